"""Write `0.1.0.tar.xz`: a project as a user of release 0.1.0 leaves it.

Run it with the Python that has that release (commit dc50f4b) installed, never a later one:

    PYTHONPATH=OLD/tests OLD/.venv/bin/python tests/releases/write_0_1_0.py

It needs the default embedding model. Its web server and its language model are scripted.
"""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import pymupdf
import yaml

from gleanery.extract.review.decide import Reviewer
from gleanery.extract.review.decisions import DecisionStore
from gleanery.extract.spec.load import load_spec
from gleanery.model.document import read_document
from gleanery.model.paths import WORKFLOW
from gleanery.ui.results import Results
from link_server import LinkServer
from model_answers import at, silence
from model_server import ModelServer, completion

ARCHIVE = Path(__file__).with_name("0.1.0.tar.xz")
SHIPPED = WORKFLOW / "config/corpora"

OWN_SPEC = r"""
documents:
  permit_list: {titles: [Permit list], words: [Permit, Street, Fee]}
  lease: {titles: [Lease], words: [Lease no, rent]}
records:
  permit:
    document: permit_list
    read: listing
    fields:
      fee: {type: money, labels: Fee, required: true}
      number: {labels: Permit, pattern: 'P-\d+', required: true}
      street: {labels: Street}
  lease:
    document: lease
    read: form
    fields:
      number: {labels: Lease no, required: true}
      rent: {type: money, question: "What is the rent?"}
"""
SETTINGS = """\
ocr: never
shapes: shapes.ttl
ingest: {key: key, group_by: key}
"""
PERMITS = [("P-101", "Mill Lane", "120.50"), ("P-102", "Quay Road", "l8O.25")]
PERMITS += [("P-103", "Kiln Yard", "waived"), ("P-104", "Orchard Way", "12.40")]


def pdf_of(title, rows):
    with pymupdf.open() as pdf:
        page = pdf.new_page()
        page.insert_text((50, 70), title, fontsize=18)
        for number, row in enumerate(rows):
            for x, text in zip((50, 150, 400), row, strict=False):
                font = "helv" if number else "hebo"
                page.insert_text((x, 120 + 24 * number), text, fontsize=10, fontname=font)
        return pdf.tobytes()


def write_corpora(project):
    """`town` began as a copy of the example; the others are copies of the shipped corpora."""
    for shipped in SHIPPED.iterdir():
        if shipped.name not in ("default", "example"):
            shutil.copytree(shipped, project / f"config/corpora/own_{shipped.name}")
    town = project / "config/corpora/town"
    shutil.copytree(SHIPPED / "example", town, ignore=shutil.ignore_patterns("sources", "pdfs"))
    spec = yaml.safe_load((town / "spec.yaml").read_text())
    for section, entries in yaml.safe_load(OWN_SPEC).items():
        spec[section] |= entries
    (town / "spec.yaml").write_text(yaml.safe_dump(spec, sort_keys=False))
    (town / "corpus.yaml").write_text(SETTINGS)
    (project / "config/config.yaml").write_text("corpus: town\nregister: register.csv\n")


def write_register(project, permits, published, *, with_office):
    rows = [("permits", permits, published, "Works")]
    rows += [(pdf.stem, f"pdfs/{pdf.name}", "2024-01-15", "Clerk") for pdf in local_pdfs(project)]
    rows.insert(0, ("key", "link", "published", "office"))
    lines = (",".join(row if with_office else row[:-1]) for row in rows)
    (project / "register.csv").write_text("\n".join(lines) + "\n")


def local_pdfs(project):
    return sorted(project.glob("pdfs/*.pdf"))


def answer(body):
    if "rent" in silence(body):
        return completion({name: at(body, "710.50") for name in silence(body)})
    return completion(silence(body))


def run(project, model, *targets):
    command = [sys.executable, "-c", "from gleanery.ui.cli import main; main()", "run", "-c1"]
    command += [f"--target={target}" for target in targets]
    command += ["--set", f"llm_url={model.url}", "--set", "llm_model=scripted"]
    subprocess.run(command, cwd=project, check=True)


def decide(project, permits):
    """On a part, and on the records of each reader."""
    results = Results(project / "results/town")
    store = DecisionStore(project / "store/town")
    reviewer = Reviewer(store, load_spec(results.settings()), "reviewer")

    def found(file, **values):
        for record in results.harvest(file):
            fields = {name: str(field.value) for name, field in record.fields.items()}
            if values.items() <= fields.items():
                return results.entry(file), record
        raise LookupError(values)

    reviewer.correct(*found(permits, number="P-102"), {"fee": "180.25"})
    reviewer.reject(*found(permits, number="P-103"), note="no fee")
    reviewer.accept(*found("pdfs/heat_plan.pdf", value="85000", carrier="district_heating"))
    reviewer.accept(*found("pdfs/annual_accounts.pdf", label="Total assets"))
    reviewer.accept(*found("pdfs/fault_log.pdf"))
    reviewer.accept(*found("pdfs/invoices.pdf"))
    reviewer.accept(*found("pdfs/lease.pdf", rent="710.50"))
    letter = results.entry("pdfs/letter.pdf")
    reviewer.set_part(letter, read_document(results.paths.document(letter.id)), None, 1, 1)


def pack(project):
    """The test puts its own folders in place of `/PROJECT` and `/GLEANERY`."""
    shutil.rmtree(project / ".snakemake")
    shutil.rmtree(project / "results/town/logs")
    folders = {str(project): "/PROJECT", str(WORKFLOW): "/GLEANERY"}
    for path in filter(Path.is_file, project.rglob("*")):
        content = path.read_bytes()
        for folder, name in folders.items():
            if path.suffix in (".json", ""):
                content = content.replace(folder.encode(), name.encode())
            assert folder.encode() not in content, path
        path.write_bytes(content)

    def without_owner(member):
        return member.replace(uid=0, gid=0, uname="", gname="", deep=False)

    with tarfile.open(ARCHIVE, "w:xz") as archive:
        archive.add(project, ".", filter=without_owner)


def write(project):
    write_corpora(project)
    shutil.copytree(SHIPPED / "example/pdfs", project / "pdfs")
    lease = [("Lease no: L-17",), (), ("The rent is EUR 710.50 a month.",)]
    (project / "pdfs/lease.pdf").write_bytes(pdf_of("Lease", lease))
    (project / "pdfs/letter.pdf").write_bytes(pdf_of("Dear council", [("The swans are back.",)]))
    (project / "pdfs/broken.pdf").write_text("no PDF")
    header = [("Permit", "Street", "Fee")]
    with LinkServer() as web, ModelServer(answer) as model:
        earlier = web.serve("/permits_2023.pdf", pdf_of("Permit list", header + PERMITS[::3]))
        write_register(project, earlier, "2023-03-01", with_office=True)
        run(project, model, "records")
        permits = web.serve("/permits_2024.pdf", pdf_of("Permit list", header + PERMITS))
        write_register(project, permits, "2024-03-01", with_office=False)
        run(project, model, "records")
        decide(project, permits)
        run(project, model, "records", "index", "graph")
    pack(project)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        write(Path(folder).resolve())
