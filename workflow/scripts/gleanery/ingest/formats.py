"""The kinds of file that are documents."""

from pathlib import PurePosixPath

SUFFIXES = {".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff"}
# PDF readers look this far for the header, since some servers put bytes before it.
HEAD_BYTES = 1024
IMAGE_SIGNATURES = {
    b"\x89PNG": ".png",
    b"\xff\xd8\xff": ".jpg",
    b"II*\x00": ".tif",
    b"MM\x00*": ".tif",
}


def is_document_name(name: str) -> bool:
    """macOS writes the attributes of `plan.pdf` to `._plan.pdf` on other file systems."""
    return PurePosixPath(name).suffix.lower() in SUFFIXES and not name.startswith("._")


def is_ignored_folder(name: str) -> bool:
    """Hidden folders hold programs' files: `.venv` has PDFs of its own."""
    return name.startswith(".") or name == "__MACOSX"


def suffix_of_content(head: bytes) -> str | None:
    """The suffix that the first bytes of a document call for; None for anything else."""
    for signature, suffix in IMAGE_SIGNATURES.items():
        if head.startswith(signature):
            return suffix
    return ".pdf" if b"%PDF-" in head[:HEAD_BYTES] else None
