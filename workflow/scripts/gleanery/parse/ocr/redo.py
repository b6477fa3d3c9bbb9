"""`ocr=redo`: a searchable copy of a document, made by OCRmyPDF and Tesseract."""

import importlib.util
import shutil
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Sequence
from pathlib import Path

import pymupdf

from gleanery.model.errors import GleaneryError, RejectedError
from gleanery.model.files import write_bytes
from gleanery.model.heartbeat import beat
from gleanery.model.settings.root import Settings
from gleanery.pdf.files import open_pdf

SEARCHABLE_PDF = "searchable.pdf"
MISSING_DEPENDENCY = 3  # OCRmyPDF's exit code.
# No deskewing, turning or cleaning: boxes must fit the original file too.
OPTIONS = (
    "--output-type=pdf",
    "--optimize=0",
    "--invalidate-digital-signatures",
    "--no-progress-bar",
    "--verbose=1",
)


def tesseract_version(languages: Sequence[str]) -> str:
    """Raises `GleaneryError`, saying what to install, if `ocr=redo` cannot run."""
    if not importlib.util.find_spec("ocrmypdf"):
        raise _missing("OCRmyPDF", "install gleanery with its `ocrmypdf` extra")
    if not shutil.which("tesseract"):
        raise _missing("Tesseract", "run `apt install tesseract-ocr tesseract-ocr-deu`")
    installed = subprocess.check_output(["tesseract", "--list-langs"], text=True).splitlines()
    for language in languages:
        if language not in installed:
            remedy = f"run `apt install tesseract-ocr-{language}`, or change scans.languages"
            raise _missing(f"Tesseract's data for `{language}`", remedy)
    return subprocess.check_output(["tesseract", "--version"], text=True).partition("\n")[0]


def _missing(what: str, remedy: str) -> GleaneryError:
    return GleaneryError(
        f"ocr=redo needs {what}, which is not installed: {remedy}. "
        "`--sdm conda` installs it for you; ocr=auto does not need it."
    )


def write_searchable(source: Path, target: Path, settings: Settings, cores: int = 1) -> None:
    with open_pdf(source, settings.limits.pages) as pdf, tempfile.TemporaryDirectory() as folder:
        plain, redone = Path(folder, "plain.pdf"), Path(folder, "redone.pdf")
        pdf.save(plain, encryption=pymupdf.PDF_ENCRYPT_NONE)
        # OCRmyPDF refuses to redo a fillable form, but will read its pages that have no text.
        has_form = pdf.xref_get_key(pdf.pdf_catalog(), "AcroForm")[0] != "null"
        mode = "skip" if has_form else "redo"
        _run_ocrmypdf(plain, redone, mode, settings.scans.languages, cores)
        with pymupdf.open(redone) as searchable:
            # Otherwise the metadata would describe this run, not the document.
            searchable.set_metadata(pdf.metadata)
            searchable.del_xml_metadata()
            if xmp := pdf.get_xml_metadata():
                searchable.set_xml_metadata(xmp)
            write_bytes(target, searchable.tobytes(garbage=1, deflate=True, no_new_id=True))


def _run_ocrmypdf(
    source: Path, target: Path, mode: str, languages: Sequence[str], cores: int
) -> None:
    command = [sys.executable, "-m", "ocrmypdf", *OPTIONS, f"--mode={mode}"]
    command += [f"--language={'+'.join(languages)}", f"--jobs={cores}"]
    last_lines: deque[str] = deque(maxlen=3)
    with subprocess.Popen(
        [*command, source, target], stderr=subprocess.PIPE, text=True, errors="replace"
    ) as process:
        for line in process.stderr or ():  # It logs each page, which shows that it is alive.
            beat()
            last_lines.extend(filter(None, [line.strip()]))
    if process.returncode:
        error = GleaneryError if process.returncode == MISSING_DEPENDENCY else RejectedError
        raise error(f"OCRmyPDF failed: {' '.join(last_lines)}")
