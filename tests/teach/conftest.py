import pytest

from gleanery.model.files import sha256_of
from gleanery.model.settings.load import load_settings
from gleanery.parse.read import parse_file
from gleanery.teach.course import Course
from gleanery.teach.examples import Example, Examples, Value, values_of
from gleanery.teach.folder import Folder, Sample
from gleanery.teach.spots import readings
from taught_papers import write_papers

SETTINGS = {"corpus": "default", "ocr": "never", "parse": {"preset": "fast"}}


class Class:
    """A folder of invented papers, and a course on them."""

    def __init__(self, folder, make, layouts, seed=1):
        self.truth = write_papers(folder / "pdfs", make, layouts, seed)
        settings = load_settings(SETTINGS | {"store": str(folder / "store")})
        paths = [folder / "pdfs" / file for file in self.truth]
        self.samples = {
            p.name: Sample(p.name, p, parse_file(p, sha256_of(p), settings)) for p in paths
        }
        self.course = Course(settings, Folder([*self.samples.values()]), folder)

    def examples(self, rows_by_file):
        examples = Examples(type="paper")
        for file, rows in rows_by_file.items():
            values = [{name: Value(text) for name, text in row.items()} for row in rows]
            sha256 = self.samples[file].document.sha256
            examples.documents.append(Example(file=file, sha256=sha256, rows=values, is_whole=True))
        return examples

    def teach(self, count=3, fields=None):
        given = {
            file: [{name: row[name] for name in fields or row} for row in rows]
            for file, rows in [*self.truth.items()][:count]
        }
        return self.course.learn(self.examples(given))

    def faults(self, outcome):
        """Every record that is not accepted, and every column that is not as it is printed."""
        faults = []
        for sample, records in outcome.records.items():
            faults += [(sample.file, r.reason) for r in records if r.status != "accepted"]
            for name, kind in outcome.learnt.kinds.items():
                read, true = (
                    values_of(records, name),
                    [row[name] for row in self.truth[sample.file]],
                )
                if [_plain(text, kind) for text in read] != [_plain(text, kind) for text in true]:
                    faults.append((sample.file, name, read, true))
        return faults


def _plain(text, kind):
    if kind == "boolean":
        return text in ("True", "yes")
    return text if kind == "text" else readings(text, kind)


@pytest.fixture
def papers(tmp_path):
    return lambda make, layouts, seed=1: Class(tmp_path, make, layouts, seed)
