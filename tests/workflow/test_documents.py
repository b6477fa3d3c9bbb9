"""The `parse` target, run by Snakemake on folders as users bring them."""

import csv
import os
import shutil

import pymupdf
import pytest

from gleanery.jobs.claim import lock_results
from gleanery.model.paths import Paths


def write_pdf(path, text, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    with pymupdf.open() as pdf:
        pdf.new_page().insert_text((72, 100), text)
        pdf.save(path, **options)


def listed(folder):
    with (folder / "results/default/documents.csv").open(encoding="utf-8") as file:
        return {row["file"]: row for row in csv.DictReader(file)}


def markdown(folder, file):
    return folder / "results/default/documents" / listed(folder)[file]["id"] / "document.md"


def parsed_in_last_run(folder):
    logs = list((folder / "results/default/logs").glob("parse_*.log"))
    lines = [line for log in logs for line in log.read_text().splitlines()]
    for log in logs:
        log.unlink()
    return sum(line.startswith("built ") for line in lines)


def test_awkward_and_broken_files_are_all_accounted_for(tmp_path, snakemake):
    pdfs = tmp_path / "my pdfs"
    good = ["a/plan.pdf", "b/plan.pdf", "Plan.PDF", "Wärme {v1.2} [neu].pdf", "$(x) 'y'.pdf"]
    for number, name in enumerate(good):
        write_pdf(pdfs / name, f"This is plan number {number}.")
    (pdfs / "empty.pdf").touch()
    (pdfs / "login.pdf").write_text("<!DOCTYPE html><html><body>Sign in</body></html>")
    (pdfs / "cut.pdf").write_bytes((pdfs / "Plan.PDF").read_bytes()[:200])
    write_pdf(pdfs / "locked.pdf", "x", encryption=pymupdf.PDF_ENCRYPT_AES_256, user_pw="secret")

    run = snakemake(tmp_path, "parse", pdfs=pdfs)

    rows = listed(tmp_path)
    for number, name in enumerate(good):
        assert f"plan number {number}" in markdown(tmp_path, name).read_text()
    causes = {"empty": "empty", "login": "HTML", "cut": "truncated", "locked": "password"}
    for name, cause in causes.items():
        assert rows[f"{name}.pdf"]["state"] == "rejected"
        assert cause in rows[f"{name}.pdf"]["reason"]
    assert "Read 5 of 9 documents (5 pages)." in run.stdout
    assert "rejected: locked.pdf" in run.stdout


@pytest.mark.system
def test_only_what_changed_is_done_again(tmp_path, snakemake):
    def run(target="parse"):
        output = snakemake(tmp_path, target, pdfs="pdfs").stdout
        return output, parsed_in_last_run(tmp_path)

    pdfs = tmp_path / "pdfs"
    write_pdf(pdfs / "one.pdf", "Demand is 111 MWh.")
    shutil.copy(pdfs / "one.pdf", pdfs / "copy.pdf")
    assert run()[1] == 1
    assert "Nothing to be done" in run()[0]

    write_pdf(pdfs / "two.pdf", "Demand is 222 MWh.")
    assert run()[1] == 1

    # As `cp -p` or an unpacked archive would: other content under the old date.
    before = (pdfs / "two.pdf").stat()
    write_pdf(pdfs / "two.pdf", "Demand is 333 MWh.")
    os.utime(pdfs / "two.pdf", ns=(before.st_atime_ns, before.st_mtime_ns))
    gone = markdown(tmp_path, "copy.pdf").parent
    (pdfs / "copy.pdf").unlink()
    shutil.rmtree(tmp_path / ".snakemake")
    assert run()[1] == 1
    assert "333" in markdown(tmp_path, "two.pdf").read_text()
    assert set(listed(tmp_path)) == {"one.pdf", "two.pdf"}
    assert not gone.exists()

    (artefact := markdown(tmp_path, "one.pdf")).unlink()
    assert run(artefact.relative_to(tmp_path))[1] == 0
    assert "111" in artefact.read_text()


def test_results_refuse_another_source_and_a_second_run(tmp_path, snakemake):
    write_pdf(tmp_path / "first/plan.pdf", "The first plan.")
    write_pdf(tmp_path / "second/other.pdf", "The second plan.")
    snakemake(tmp_path, "parse", pdfs="first")

    run = snakemake(tmp_path, "parse", pdfs="second", check=False)
    assert run.returncode == 1
    assert "results=" in run.stdout
    assert set(listed(tmp_path)) == {"plan.pdf"}

    lock_results(Paths(tmp_path / "results/default"))
    write_pdf(tmp_path / "first/plan.pdf", "The first plan, revised.")
    assert "Another run" in snakemake(tmp_path, "parse", pdfs="first", check=False).stdout


def test_a_missing_folder_is_an_error_that_says_so(tmp_path, snakemake):
    run = snakemake(tmp_path, pdfs="nowhere", check=False)
    assert run.returncode == 1
    assert "nowhere does not exist" in run.stdout
    assert "Traceback" not in run.stdout
    assert not (tmp_path / "results").exists()
