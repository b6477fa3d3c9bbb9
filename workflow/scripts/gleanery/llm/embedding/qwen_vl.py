"""Qwen3-VL-Embedding in the job's own process, with a copy on each visible GPU."""

import io
import threading
from collections.abc import Sequence
from queue import SimpleQueue
from typing import Any

import numpy as np
import torch
import transformers
from PIL import Image, ImageOps

from gleanery.llm.embedding.service import Item
from gleanery.llm.messages import ModelError, ServiceError
from gleanery.llm.providers.special_tokens import as_plain_text
from gleanery.model.settings.models import Role

# The model was trained with these as its system message.
INSTRUCTION = "Represent the user's input."
QUERY_INSTRUCTION = "Retrieve images or text relevant to the user's query."
# One token stands for 32 by 32 pixels; the makers allow 4 to 1,800 for a picture.
PIXELS = {"shortest_edge": 4 * 32 * 32, "longest_edge": 1800 * 32 * 32}
# The processor refuses a picture whose sides differ more than 200-fold.
MOST_OBLONG = 100


class Client:
    batch_size = 16

    def __init__(self, role: Role, url: str, key: str) -> None:
        devices = [f"cuda:{number}" for number in range(torch.cuda.device_count())] or ["cpu"]
        self.concurrency = len(devices)
        self._lock = threading.Lock()
        self._idle: SimpleQueue[Any] = SimpleQueue()
        try:
            for device in devices:
                self._idle.put(_load(role.model).to(device))
            self._processor = transformers.AutoProcessor.from_pretrained(role.model)
        except (OSError, ValueError) as error:
            raise ModelError(f"The model {role.model} cannot be loaded: {error}") from error
        self._processor.tokenizer.padding_side = "right"

    def embed(self, items: Sequence[Item], *, as_query: bool) -> tuple[np.ndarray, int | None]:
        with self._lock:
            inputs = self._inputs(items, QUERY_INSTRUCTION if as_query else INSTRUCTION)
        lengths = inputs["attention_mask"].sum(dim=1)
        model = self._idle.get()
        try:
            with torch.inference_mode():
                states = model(**inputs.to(model.device), use_cache=False).last_hidden_state
                last = states[range(len(items)), lengths.to(model.device) - 1]
                return last.float().cpu().numpy(), int(lengths.sum())
        except torch.OutOfMemoryError:
            raise ServiceError("the batch is too large for the GPU", 413) from None
        finally:
            self._idle.put(model)

    def _inputs(self, items: Sequence[Item], instruction: str) -> Any:
        def conversation(item: Item) -> list[dict[str, Any]]:
            text = {"type": "text", "text": as_plain_text(item.text, self._processor.tokenizer)}
            return [
                {"role": "system", "content": [{"type": "text", "text": instruction}]},
                {"role": "user", "content": [{"type": "image"}, text] if item.image else [text]},
            ]

        prompts = self._processor.apply_chat_template(
            [*map(conversation, items)], add_generation_prompt=True, tokenize=False
        )
        images = [_picture(item.image) for item in items if item.image]
        return self._processor(
            text=prompts,
            images=images or None,
            images_kwargs={"size": PIXELS},
            padding=True,
            return_tensors="pt",
        )


def _load(name: str) -> Any:
    if transformers.AutoConfig.from_pretrained(name).model_type != "qwen3_vl":
        raise ModelError(
            f"The provider transformers embeds with Qwen3-VL-Embedding, which {name} is not. "
            "Name a sentence-transformers model under `index.model` instead."
        )
    model, report = transformers.AutoModel.from_pretrained(
        name, dtype=torch.bfloat16, output_loading_info=True
    )
    if missing := sorted(report["missing_keys"]):
        raise ModelError(f"The files of {name} lack weights, such as {missing[0]}.")
    return model.eval()


def _picture(png: bytes) -> Image.Image:
    image = Image.open(io.BytesIO(png)).convert("RGB")
    least = max(image.size) // MOST_OBLONG
    size = max(image.width, least), max(image.height, least)
    return ImageOps.pad(image, size, color="white")
