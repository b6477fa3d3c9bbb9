"""A model loaded by transformers into the job itself, with llguidance holding it to the schema."""

import io
import threading
from typing import Any

import llguidance
import llguidance.hf
import llguidance.numpy
import torch
import transformers
from PIL import Image

from gleanery.llm.messages import ModelError, Reply, Request
from gleanery.llm.providers.special_tokens import as_plain_text
from gleanery.model.settings.models import Role


class Client:
    def __init__(self, role: Role, url: str, key: str) -> None:
        self._role = role
        self._lock = threading.Lock()
        try:
            config = transformers.AutoConfig.from_pretrained(role.model)
            self._sees = hasattr(config, "vision_config")
            kind = "AutoModelForImageTextToText" if self._sees else "AutoModelForCausalLM"
            on_gpu = torch.cuda.is_available()
            self._model = getattr(transformers, kind).from_pretrained(
                role.model,
                dtype=torch.bfloat16 if on_gpu else torch.float32,
                device_map="auto" if on_gpu else None,
            )
            self._processor = transformers.AutoProcessor.from_pretrained(role.model)
        except OSError as error:
            raise ModelError(f"The model {role.model} cannot be loaded: {error}") from error
        self._context = config.get_text_config().max_position_embeddings
        self._tokenizer = self._processor.tokenizer if self._sees else self._processor
        self._vocabulary = llguidance.hf.from_tokenizer(self._tokenizer)

    def send(self, request: Request) -> Reply:
        if request.images and not self._sees:
            raise ModelError(f"{self._role.model} cannot look at images.")
        with self._lock, torch.inference_mode():
            inputs = self._processor.apply_chat_template(
                self._messages(request),
                add_generation_prompt=True,
                tokenize=True,
                return_dict=True,
                return_tensors="pt",
                **self._role.options,
            ).to(self._model.device)
            sent = inputs["input_ids"].shape[1]
            if sent + request.max_tokens > self._context:
                return Reply("", "too_long")
            tokens = self._model.generate(
                **inputs,
                max_new_tokens=request.max_tokens,
                do_sample=False,
                eos_token_id=self._vocabulary.eos_token,
                logits_processor=[_SchemaMask(self._vocabulary, request.schema, sent)],
            )[0, sent:]
            text = self._tokenizer.decode(tokens, skip_special_tokens=True)
        is_complete = tokens[-1] == self._vocabulary.eos_token
        return Reply(text, "complete" if is_complete else "cut_off", sent, len(tokens))

    def _messages(self, request: Request) -> list[dict[str, Any]]:
        def content(text: str, images: tuple[bytes, ...] = ()) -> Any:
            parts = [{"type": "image", "image": Image.open(io.BytesIO(png))} for png in images]
            text = as_plain_text(text, self._tokenizer)
            return [*parts, {"type": "text", "text": text}] if self._sees else text

        return [
            {"role": "system", "content": content(request.system)},
            {"role": "user", "content": content(request.user, request.images)},
        ]


class _SchemaMask:
    """Rules out every next token that the schema does not allow."""

    def __init__(self, vocabulary: Any, schema: dict[str, Any], prompt_length: int) -> None:
        grammar = llguidance.LLMatcher.grammar_from_json_schema(
            schema, defaults={"whitespace_flexible": False}
        )
        self._matcher = llguidance.LLMatcher(vocabulary, grammar)
        self._mask = llguidance.numpy.allocate_token_bitmask(1, vocabulary.vocab_size)
        self._prompt_length = prompt_length

    def __call__(self, tokens: torch.Tensor, scores: torch.Tensor) -> torch.Tensor:
        if tokens.shape[1] > self._prompt_length:
            self._matcher.consume_token(int(tokens[0, -1]))
        llguidance.numpy.fill_next_token_bitmask(self._matcher, self._mask)
        masked = scores.float().cpu().numpy()
        llguidance.numpy.apply_token_bitmask_inplace(masked, self._mask)
        return torch.from_numpy(masked).to(scores.device)
