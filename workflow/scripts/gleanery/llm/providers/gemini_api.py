"""Google's Gemini API."""

import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import httpx
import httpx2
from google import genai
from google.genai import errors, types

from gleanery.llm.messages import Finish, Reply, Request, ServiceError
from gleanery.llm.schemas import LONGEST, MOST_ITEMS, without
from gleanery.model.settings.models import Role

# Every other reason, and a prompt that gets no candidate, is some kind of block.
FINISHES: dict[types.FinishReason | None, Finish] = {
    types.FinishReason.STOP: "complete",
    types.FinishReason.MAX_TOKENS: "cut_off",
}


def gemini_client(role: Role, url: str, key: str) -> genai.Client:
    options = types.HttpOptions(
        base_url=url or None,
        timeout=round(role.timeout_seconds * 1000),
        retry_options=types.HttpRetryOptions(attempts=1),
    )
    return genai.Client(vertexai=False, api_key=key, http_options=options)


@contextmanager
def as_service_errors() -> Iterator[None]:
    try:
        yield
    except errors.APIError as error:
        raise ServiceError(error.message or "", error.code, _retry_delay(error)) from None
    except (httpx.TransportError, httpx2.TransportError) as error:
        raise ServiceError(str(error)) from None


def _retry_delay(error: errors.APIError) -> str:
    """In whole seconds. It is in the body, as `53.2s`, and in no header."""
    delay = re.search(r'"retryDelay": "(\d+(?:\.\d+)?)s"', json.dumps(error.details, default=str))
    return str(math.ceil(float(delay[1]))) if delay else ""


class Client:
    def __init__(self, role: Role, url: str, key: str) -> None:
        self._role = role
        self._sdk = gemini_client(role, url, key)

    def send(self, request: Request) -> Reply:
        images = [types.Part.from_bytes(data=png, mime_type="image/png") for png in request.images]
        contents: list[Any] = [*images, request.user]
        config: dict[str, Any] = {
            "system_instruction": request.system,
            "response_mime_type": "application/json",
            # Gemini unrolls bounds, and refuses the schema if that gets large.
            "response_json_schema": without(request.schema, MOST_ITEMS, LONGEST),
            "max_output_tokens": request.max_tokens,
        }
        with as_service_errors():
            response = self._sdk.models.generate_content(
                model=self._role.model,
                contents=contents,
                config=types.GenerateContentConfig(**config | self._role.options),
            )
        reason = response.candidates[0].finish_reason if response.candidates else None
        usage = response.usage_metadata or types.GenerateContentResponseUsageMetadata()
        return Reply(
            response.text or "",
            FINISHES.get(reason, "refused"),
            usage.prompt_token_count or 0,
            (usage.candidates_token_count or 0) + (usage.thoughts_token_count or 0),
        )
