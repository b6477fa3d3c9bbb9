import shutil
from pathlib import Path

import pytest

from gleanery import GleaneryError
from gleanery.extract.spec.load import load_spec, parse_spec
from gleanery.model.paths import WORKFLOW
from gleanery.model.settings.load import load_settings
from gleanery.model.settings.unread import unread_files


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text, encoding="utf-8")


@pytest.mark.parametrize(
    ("overrides", "corpus"),
    [({}, "example"), ({"pdfs": "mine"}, "default"), ({"register": "list.csv"}, "default")],
)
def test_the_source_chooses_the_corpus_and_its_folders(overrides, corpus):
    settings = load_settings(overrides)
    assert settings.corpus == corpus
    assert (settings.results, settings.store) == (Path("results", corpus), Path("store", corpus))


def test_layers_override_key_by_key():
    write("config/corpora/base/corpus.yaml", "ocr: never\nlimits: {pages: 5, memory_mb: 600}")
    write("config/corpora/mine/corpus.yaml", "extends: base\nlimits: {pages: 6, file_mb: 1}")
    write("config/config.yaml", "corpus: mine\nlimits: {file_mb: 2, page_seconds: 3}")
    settings = load_settings({"limits.page_seconds": "4"})
    limits = settings.limits
    assert settings.ocr == "never"
    assert (limits.memory_mb, limits.pages, limits.file_mb, limits.page_seconds) == (600, 6, 2, 4)


def test_a_path_in_a_corpus_starts_at_its_folder(tmp_path):
    write("elsewhere/logs/corpus.yaml", "pdfs: papers")
    assert load_settings({"corpus": "elsewhere/logs"}).pdfs == str(
        tmp_path / "elsewhere/logs/papers"
    )


def test_a_register_replaces_the_corpus_own_folder():
    settings = load_settings({"corpus": "example", "register": "list.csv"})
    assert (settings.pdfs, settings.register_file) == (None, Path("list.csv"))


def test_jobs_get_the_settings_of_the_launcher():
    settings = load_settings({"register": "list.csv", "shapes": "a.ttl", "limits.pages": 3})
    stored = settings.model_dump_json(by_alias=True)
    assert type(settings).model_validate_json(stored).model_dump() == settings.model_dump()


def test_a_corpus_may_extend_the_shipped_one_of_its_name():
    write("config/corpora/example/corpus.yaml", "extends: example\nocr: never")
    settings = load_settings()
    assert settings.ocr == "never"
    assert Path(settings.pdfs, "heat_plan.pdf").is_file()


def test_an_installed_package_can_offer_a_corpus(monkeypatch):
    write("site/town_logs/__init__.py", "")
    write("site/town_logs/corpus.yaml", "ocr: redo")
    write("site/town_logs-1.dist-info/METADATA", "Name: town-logs\nVersion: 1")
    write("site/town_logs-1.dist-info/entry_points.txt", "[gleanery.corpora]\nlogs = town_logs")
    monkeypatch.syspath_prepend(Path("site").resolve())
    assert load_settings({"corpus": "logs"}).ocr == "redo"


def test_a_file_saved_on_windows_is_read():
    Path("config").mkdir()
    Path("config/config.yaml").write_bytes("\ufeffpdfs: Wärme\r\nvectors: No\r\n".encode())
    settings = load_settings()
    assert (settings.pdfs, settings.vectors) == ("Wärme", False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("ocr: auto\nlimits:\n  page: 3", "line 3: unknown key `limits.page`.*`limits.pages`"),
        ("Results: out", "line 1: unknown key `Results`. Did you mean `results`"),
        ("ocr: sometimes", "line 1: `ocr`: .*'never'.*sometimes"),
        ("ocr: auto\nocr: never", "line 2: `ocr` is set twice"),
        ("limits:\n\tpages: 3", "line 2: not valid YAML: indent with spaces"),
        ("ocr:\xa0never\nvectors: no", "`ocr:` has a no-break space after it"),
        ("ocr:\nvectors: no", "line 1: `ocr` has no value"),
        ("- pdfs", "expected lines of `key: value`"),
    ],
)
def test_a_faulty_file_is_named_with_line_and_key(text, message):
    write("config/config.yaml", text)
    with pytest.raises(GleaneryError, match=f"config/config.yaml.*{message}"):
        load_settings()


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"corpus": "exampel"}, "no corpus `exampel`. Did you mean `example`"),
        ({"results": "out{1}"}, "cannot hold braces"),
        ({"results": ""}, "cannot be empty"),
    ],
)
def test_faulty_overrides_are_explained(overrides, message):
    with pytest.raises(GleaneryError, match=message):
        load_settings(overrides)


def test_corpora_that_extend_each_other_are_refused():
    write("config/corpora/a/corpus.yaml", "extends: b")
    write("config/corpora/b/corpus.yaml", "extends: a")
    with pytest.raises(GleaneryError, match="in a circle"):
        load_settings({"corpus": "a"})


SPEC = "records: {permit: {read: form, fields: {number: {labels: [%s]}}}}"


def test_yml_is_read_like_yaml():
    write("config/config.yml", "corpus: mine")
    write("config/corpora/mine/corpus.yml", "ocr: never")
    write("config/corpora/mine/spec.yml", SPEC % "Permit")
    write("config/corpora/mine/language/en.yml", "common: {total: [altogether]}")
    settings = load_settings()
    spec = load_spec(settings)
    assert (settings.ocr, [*spec.records], len(spec.overlays)) == ("never", ["permit"], 1)
    assert unread_files(settings) == []


@pytest.mark.parametrize(
    ("file", "remark"),
    [
        ("spec.yaml.txt", "spec.yaml.txt is not read. Did you mean `spec.yaml`?"),
        ("specs.yaml", "specs.yaml is not read. Did you mean `spec.yaml`?"),
        ("corpus.yml", "corpus.yml is not read; corpus.yaml is."),
        ("questions.xlsx", "questions.xlsx is not read. Did you mean `questions.csv`?"),
        ("languages/de.yaml", "languages is not read. Did you mean `language`?"),
        ("language/de.txt", "language/de.txt is not read. Did you mean `de.yaml`?"),
        ("prompts/tables.txt", "prompts/tables.txt is not read. Did you mean `table.md`?"),
        ("labels.csv", "labels.csv is not read. If that is right, say so"),
    ],
)
def test_a_file_that_nothing_reads_is_named(tmp_path, file, remark):
    write("mine/corpus.yaml", "# In two languages; see notes.txt.\nshapes: rdf/shapes.ttl")
    for known in (
        "README.md",
        ".DS_Store",
        "notes.txt",
        "rdf/shapes.ttl",
        "prompts/answer.md",
    ):
        write(f"mine/{known}", "")
    write(f"mine/{file}", "")
    (found,) = unread_files(load_settings({"corpus": "mine"}))
    assert found.startswith(f"{tmp_path}/mine/{remark}")


@pytest.mark.parametrize("source", ["pdfs: .", "register: list.csv"])
def test_documents_and_results_may_lie_in_the_corpus(source):
    write("corpus.yaml", source)
    for file in ("list.csv", "a.pdf", "2024/b.pdf", "results/x/run.json", "store/x/register.json"):
        write(file, "")
    assert unread_files(load_settings({"corpus": "."})) == []


def test_a_copy_of_the_example_is_understood():
    shutil.copytree(WORKFLOW / "config/corpora/example", "mine")
    assert unread_files(load_settings({"corpus": "mine"})) == []


@pytest.mark.parametrize("label", ["No", "on", "2024-03-02"])
def test_a_word_that_yaml_takes_for_something_else_gets_a_hint(label):
    with pytest.raises(GleaneryError, match=r"line 1: .*labels.0`: YAML reads .* in quotes"):
        parse_spec(SPEC % label)


def test_keys_and_times_stay_as_typed():
    write("config/config.yaml", "ingest: {overrides: {06611000: a.pdf}}\nlimits: {pages: 010}")
    settings = load_settings()
    assert ([*settings.ingest.overrides], settings.limits.pages) == (["06611000"], 10)
    assert parse_spec(SPEC % "12:30").records["permit"].fields["number"].labels == ["12:30"]
