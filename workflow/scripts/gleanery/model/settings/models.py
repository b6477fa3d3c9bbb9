"""Settings under `models`."""

from typing import Any, Literal
from urllib.parse import urlsplit

from pydantic import (
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    field_validator,
)

from gleanery.model.settings.base import Section

ProviderName = Literal[
    "openai_compatible", "vllm", "llama_server", "openai", "anthropic", "gemini", "transformers"
]
HOSTED = ("openai", "anthropic", "gemini")
ROLES = ("text", "vision", "embedding")


class Role(Section):
    """One model, and how to reach it. A role with no `model` is off."""

    model: str = ""
    """The model's name at its provider; for `llama_server`, a GGUF file."""
    provider: ProviderName = "openai_compatible"
    """`vllm` and `llama_server` are started by the job; `openai_compatible` is running already."""
    url: str = ""
    """The address of a running server, such as `http://localhost:8000/v1`."""
    key_variable: str = ""
    """The environment variable that holds the key. Hosted providers default to their usual one."""
    concurrency: PositiveInt = 8
    """Requests under way at once."""
    requests_per_minute: PositiveFloat | None = None
    """The rate limit, retries included."""
    timeout_seconds: PositiveFloat = 600
    """How long one request may take."""
    retries: NonNegativeInt = 5
    """Further tries after a timeout, a 429 or a 5xx, with growing pauses."""
    thinking_tokens: NonNegativeInt = 8000
    """Room for a model that thinks, added to that for each answer. Only what it uses is billed."""
    reply_tokens: PositiveInt = 16_000
    """The most tokens that one reply may have, its thinking included."""
    options: dict[str, Any] = {}
    """Further fields for each request, as the provider spells them."""
    arguments: list[str] = []
    """Further arguments for the server that the job starts."""
    startup_seconds: PositiveFloat = 1800
    """How long that server may take to load its model."""
    gpus: NonNegativeInt = 0
    """GPUs that the job asks the scheduler for."""
    input_price: NonNegativeFloat = 0
    """Price of a million tokens sent."""
    output_price: NonNegativeFloat = 0
    """Price of a million tokens received."""

    @field_validator("url")
    @classmethod
    def _is_http(cls, url: str) -> str:
        if url and urlsplit(url).scheme not in ("http", "https"):
            raise ValueError("the address must begin with http:// or https://")
        return url

    def identity(self) -> dict[str, Any]:
        """What decides a reply, as opposed to how it is fetched."""
        return {"model": self.model, "options": self.options}

    def conditions(self) -> list[object]:
        """What may decide whether a request fails."""
        return [self.provider, self.arguments, self.thinking_tokens, self.reply_tokens]

    @property
    def is_hosted(self) -> bool:
        return self.provider in HOSTED


class Budget(Section):
    """What one run may spend on new requests. At any of these it stops, with its replies kept."""

    requests: NonNegativeInt | None = None
    """Requests."""
    tokens: NonNegativeInt | None = None
    """Tokens, sent and received."""
    price: NonNegativeFloat | None = None
    """Money, in the currency of the prices."""


class ModelSettings(Section):
    """Language and vision models. All are off by default."""

    preset: Literal["one_80gb_card", "qwen3.5-122b"] | None = None
    """Ready-made roles for vLLM on a cluster, which other settings override."""
    text: Role = Role()
    """Reads the values that the spec's readers leave open, refines sections, answers questions."""
    vision: Role = Role()
    """Transcribes doubtful tables and describes figures."""
    embedding: Role = Role()
    """Takes the place of the index's own embedding model."""
    replay: bool = False
    """Use stored replies alone, and stop at a request that has none."""
    budget: Budget = Budget()
