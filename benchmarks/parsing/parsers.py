"""Convert PDFs to Markdown with one parser, in a process of its own.

`python -m benchmarks.parsing.parsers NAME OUT PDF...` writes OUT/0.md, OUT/1.md and so on,
and what they cost to OUT/cost.json.
"""

import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

Convert = Callable[[Path], str]


def _gleanery(ocr: str, preset: str) -> Convert:
    from gleanery.model.paths import DOCUMENT_MARKDOWN
    from gleanery.model.settings.load import load_settings
    from gleanery.parse.read import parse_file, write_artefacts

    settings = load_settings({"pdfs": ".", "ocr": ocr, "parse": {"preset": preset}})

    def convert(pdf: Path) -> str:
        with tempfile.TemporaryDirectory() as folder:
            write_artefacts(parse_file(pdf, "", settings), Path(folder))
            return Path(folder, DOCUMENT_MARKDOWN).read_text("utf-8")

    return convert


def _liteparse() -> Convert:
    from liteparse import LiteParse

    parser = LiteParse(ocr_enabled=False, output_format="markdown", image_mode="off", quiet=True)
    return lambda pdf: parser.parse(pdf).text


def _pymupdf4llm() -> Convert:
    import onnxruntime

    def one_thread(plain=onnxruntime.SessionOptions):
        options = plain()
        options.intra_op_num_threads = 1
        return options

    # Like the others. Its idle threads would spin, and count against it.
    onnxruntime.SessionOptions = one_thread
    import pymupdf4llm

    return partial(pymupdf4llm.to_markdown, use_ocr=False)


def _rapidocr() -> Convert:
    """rapidocr's own pipeline, around the same two networks as ours."""
    import pymupdf
    from rapidocr import RapidOCR

    read = RapidOCR(params={"EngineConfig.onnxruntime.intra_op_num_threads": 1})

    def convert(pdf: Path) -> str:
        pictures = (page.get_pixmap(dpi=200).tobytes("png") for page in pymupdf.open(pdf))
        return "\n".join(line for picture in pictures for line in read(picture).txts or ())

    return convert


def _tesseract() -> Convert:
    import pymupdf

    def read(page: pymupdf.Page) -> str:
        picture = page.get_pixmap(dpi=300, colorspace=pymupdf.csGRAY).tobytes("pgm")
        command = ["tesseract", "-", "-", "--dpi", "300", "-l", "eng+deu"]
        environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
        return subprocess.check_output(command, input=picture, env=environment).decode()

    return lambda pdf: "\n".join(map(read, pymupdf.open(pdf)))


PARSERS: dict[str, Callable[[], Convert]] = {
    "pymupdf4llm": _pymupdf4llm,
    "liteparse": _liteparse,
    "rapidocr": _rapidocr,
    "tesseract": _tesseract,
    "gleanery": partial(_gleanery, "auto", "balanced"),
    "gleanery, ocr=never": partial(_gleanery, "never", "balanced"),
    "gleanery, fast, ocr=never": partial(_gleanery, "never", "fast"),
}


def _peak_megabytes() -> float:
    # Unlike ru_maxrss, this does not start at the size of the process that launched this one.
    status = Path("/proc/self/status").read_text()
    own = int(re.findall(r"VmHWM:\s+(\d+)", status)[0])
    return max(own, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss) * 1024 / 1e6


def _cpu_seconds() -> float:
    """Of this process and the programs that it has run."""
    return sum(os.times()[:4])


def main(name: str, out: str, *pdfs: str) -> None:
    convert = PARSERS[name]()
    start_up, failed = _cpu_seconds(), 0
    for position, pdf in enumerate(pdfs):
        try:
            markdown = convert(Path(pdf))
        except Exception:  # It scores nothing for this file, and the report counts it.
            traceback.print_exc()
            markdown, failed = "", failed + 1
        Path(out, f"{position}.md").write_text(markdown, "utf-8", errors="replace")
    cost = {
        "start_up": start_up,
        "seconds": _cpu_seconds() - start_up,
        "megabytes": _peak_megabytes(),
        "failed": failed,
    }
    Path(out, "cost.json").write_text(json.dumps(cost))


if __name__ == "__main__":
    main(*sys.argv[1:])
