import os
import re
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from gleanery.model.errors import GleaneryError


def put(folder, *names):
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(b"%PDF-1.7 " + os.fsencode(name))
    return folder


def files(catalog):
    return [entry.file for entry in catalog.entries]


def test_documents_are_found_at_any_depth_in_any_letter_case(ingest, tmp_path):
    wanted = ["Plan.PDF", "Wärme {v1.2} [neu].pdf", "a/plan.pdf", "b/c/plan.pdf", "scan.TIFF"]
    others = ["._Plan.PDF", "notes.txt", "__MACOSX/a.pdf", ".venv/icon.pdf", "plan.pdf.part"]
    catalog = ingest(pdfs=put(tmp_path / "in", *wanted, *others))
    assert files(catalog) == wanted
    ids = {entry.id for entry in catalog.entries}
    assert len(ids) == len(wanted)
    assert all(re.fullmatch(r"[a-z0-9-]+", name) for name in ids)


def test_an_id_does_not_depend_on_the_other_files(ingest, tmp_path):
    (alone,) = ingest(pdfs=put(tmp_path / "one", "b/plan.pdf")).entries
    assert ingest(pdfs=put(tmp_path / "two", "a/plan.pdf", "b/plan.pdf")).entries[1].id == alone.id


def test_one_file_is_a_source(ingest, tmp_path):
    assert files(ingest(pdfs=put(tmp_path, "a.pdf", "b.pdf") / "a.pdf")) == ["a.pdf"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_name_that_is_not_utf8_is_read(ingest, tmp_path):
    catalog = ingest(pdfs=put(tmp_path / "in", os.fsdecode(b"W\xe4rme.pdf")))
    (entry,) = msgspec.json.decode(msgspec.json.encode(catalog), type=type(catalog)).entries
    assert entry.file == r"W\xe4rme.pdf"
    assert Path(entry.path).read_bytes() == b"%PDF-1.7 W\xe4rme.pdf"


def test_links_are_followed_once_and_broken_ones_listed(ingest, tmp_path):
    folder = put(tmp_path / "in", "z/real.pdf")
    (folder / "alias").symlink_to("z")
    (folder / "z/loop").symlink_to("..")
    (folder / "outside").symlink_to(put(tmp_path / "elsewhere", "far.pdf"))
    (folder / "broken.pdf").symlink_to("nothing.pdf")
    (folder / "circle.pdf").symlink_to("circle.pdf")
    os.mkfifo(folder / "pipe.pdf")
    assert {entry.file: entry.reason for entry in ingest(pdfs=folder).entries} == {
        "broken.pdf": "cannot be opened: the symbolic link leads nowhere",
        "circle.pdf": "cannot be opened: the symbolic link leads nowhere",
        "outside/far.pdf": "",
        "pipe.pdf": "not a regular file",
        "z/real.pdf": "",
    }


def test_an_unreadable_folder_is_listed(ingest, tmp_path, monkeypatch):
    folder, scandir = put(tmp_path / "in", "a.pdf", "private/b.pdf"), os.scandir

    def refuse(path):  # Permissions do not stop root, as whom containers run tests.
        if Path(path).name == "private":
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    monkeypatch.setattr(os, "scandir", refuse)
    assert [(entry.file, entry.state, entry.reason) for entry in ingest(pdfs=folder).entries] == [
        ("a.pdf", "ok", ""),
        ("private/", "rejected", "the folder cannot be read: Permission denied"),
    ]


def test_output_of_this_run_or_another_is_no_input(ingest, tmp_path, server):
    ingest(pdfs=server.serve("/web.pdf", b"%PDF-1.7"), store="other_store")
    put(tmp_path, "a.pdf", "results/default/documents/a/figure.png", "store/default/x.pdf")
    put(tmp_path, "older/.work/settings.json", "older/documents/a/figure.png")
    assert files(ingest(pdfs=".")) == ["a.pdf"]


def test_a_missing_or_empty_folder_is_an_error(ingest, tmp_path):
    with pytest.raises(GleaneryError, match="nowhere does not exist"):
        ingest(pdfs="nowhere")
    with pytest.raises(GleaneryError, match="holds no PDF"):
        ingest(pdfs=put(tmp_path / "in", "notes.txt"))


def test_a_folder_loads_no_library_for_remote_sources(tmp_path):
    script = (
        "import sys; from gleanery.ingest.collect import collect;"
        "from gleanery.model.settings.load import load_settings;"
        "collect(load_settings({'pdfs': '.'}), fetch=True);"
        "print(*{'httpx', 'openpyxl', 's3fs', 'tenacity'} & {*sys.modules})"
    )
    assert not subprocess.check_output(
        [sys.executable, "-c", script], cwd=put(tmp_path, "a.pdf")
    ).strip()
