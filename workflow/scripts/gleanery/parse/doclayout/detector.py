"""Run PP-DocLayoutV3 over the pages of a document, in batches."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import huggingface_hub
import pymupdf
import torch
from PIL import Image
from transformers import AutoImageProcessor, AutoModelForObjectDetection

from gleanery.model.box import Box
from gleanery.model.errors import GleaneryError
from gleanery.model.heartbeat import beat
from gleanery.model.settings.doclayout import DocLayoutSettings
from gleanery.parse.doclayout.layout import Detection, Layout
from gleanery.pdf.files import load_page
from gleanery.pdf.render import render

# The model sees 800 by 800 pixels, scaled down without smoothing; more would only add aliasing.
PAGE_PIXELS = 1200


class Detector:
    """The weights are fetched at once but loaded on first use: CUDA does not survive a fork."""

    def __init__(self, settings: DocLayoutSettings) -> None:
        self._settings = settings
        self.folder = settings.folder or _downloaded(settings.model)

    def detect(self, pdf: pymupdf.Document) -> Layout:
        numbers = range(1, pdf.page_count + 1)
        size = self._settings.batch_size
        pages: list[list[Detection]] = []
        for start in range(0, len(numbers), size):
            pages += self._detect([load_page(pdf, n) for n in numbers[start : start + size]])
            beat()
        return Layout(pages=pages)

    def _detect(self, pages: Sequence[pymupdf.Page]) -> list[list[Detection]]:
        processor, model = self._loaded
        inputs = processor(images=[*map(_picture, pages)], return_tensors="pt").to(model.device)
        try:
            with torch.inference_mode():
                outputs = model(**inputs)
        except torch.OutOfMemoryError:
            raise GleaneryError("The GPU is full. Lower parse.doclayout.batch_size.") from None
        results = processor.post_process_object_detection(
            outputs,
            threshold=self._settings.threshold,
            target_sizes=[(PAGE_PIXELS, PAGE_PIXELS)] * len(pages),
        )
        return [
            _detections(result, page.rect, model.config.id2label)
            for result, page in zip(results, pages, strict=True)
        ]

    @cached_property
    def _loaded(self) -> tuple[Any, Any]:
        has_gpu = torch.cuda.is_available()
        if self._settings.device == "cuda" and not has_gpu:
            raise GleaneryError("parse.doclayout.device is cuda, but torch sees no GPU.")
        try:
            processor = AutoImageProcessor.from_pretrained(self.folder)
            model = AutoModelForObjectDetection.from_pretrained(self.folder)
        except (OSError, ValueError) as error:
            raise GleaneryError(f"{self.folder} holds no PP-DocLayoutV3 model: {error}") from error
        device = "cuda" if has_gpu and self._settings.device != "cpu" else "cpu"
        return processor, model.to(device).eval()


def _downloaded(name: str) -> Path:
    try:
        return Path(huggingface_hub.snapshot_download(name))
    except (OSError, ValueError) as error:
        raise GleaneryError(
            f"parse.doclayout.model: {name} is no folder, and cannot be downloaded from "
            f"Hugging Face ({str(error).strip().splitlines()[0]})"
        ) from error


def _picture(page: pymupdf.Page) -> Image.Image:
    pixmap = render(page, dpi=72 * PAGE_PIXELS / max(page.rect.width, page.rect.height))
    return Image.frombytes("RGB", (pixmap.width, pixmap.height), pixmap.samples)


def _detections(result: Any, page: pymupdf.Rect, labels: dict[int, str]) -> list[Detection]:
    to_points = pymupdf.Matrix(page.width / PAGE_PIXELS, page.height / PAGE_PIXELS)
    columns = (result[name].tolist() for name in ("labels", "boxes", "scores"))
    return [
        Detection(labels[label], Box.rounded(*shown), round(score, 3))
        for label, box, score in zip(*columns, strict=True)
        if not (shown := pymupdf.Rect(box) * to_points & page).is_empty
    ]
