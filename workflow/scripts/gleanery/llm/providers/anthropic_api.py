"""Anthropic's Messages API."""

import base64
from typing import Any

import anthropic

from gleanery.llm.messages import Finish, Reply, Request, ServiceError
from gleanery.model.settings.models import Role

FINISHES: dict[str | None, Finish] = {
    "max_tokens": "cut_off",
    "model_context_window_exceeded": "too_long",
    "refusal": "refused",
    "schema_enforcement_failed": "refused",
}


class Client:
    def __init__(self, role: Role, url: str, key: str) -> None:
        self._role = role
        self._sdk = anthropic.Anthropic(
            base_url=url or None, api_key=key, timeout=role.timeout_seconds, max_retries=0
        )

    def send(self, request: Request) -> Reply:
        content: list[Any] = [*map(_image, request.images), {"type": "text", "text": request.user}]
        # The API refuses bounds such as `maxItems`; the SDK moves them into descriptions.
        schema = anthropic.transform_schema(request.schema)
        try:
            message = self._sdk.messages.create(
                model=self._role.model,
                max_tokens=request.max_tokens,
                system=request.system,
                messages=[{"role": "user", "content": content}],
                output_config={"format": {"type": "json_schema", "schema": schema}},
                extra_body=self._role.options,
            )
        except anthropic.APIStatusError as error:
            retry_after = error.response.headers.get("retry-after", "")
            raise ServiceError(error.message, error.status_code, retry_after) from None
        except anthropic.APIError as error:
            raise ServiceError(error.message.rstrip(".")) from None
        return Reply(
            "".join(block.text for block in message.content if block.type == "text"),
            FINISHES.get(message.stop_reason, "complete"),
            message.usage.input_tokens,
            message.usage.output_tokens,
        )


def _image(png: bytes) -> dict[str, Any]:
    source = {"type": "base64", "media_type": "image/png", "data": base64.b64encode(png).decode()}
    return {"type": "image", "source": source}
