"""Anthropic's Messages API."""

import base64
import json
import re
from typing import Any

import anthropic
from msgspec.structs import replace

from gleanery.llm.messages import Finish, Reply, Request, ServiceError
from gleanery.model.settings.models import Role

FINISHES: dict[str | None, Finish] = {
    "max_tokens": "cut_off",
    "model_context_window_exceeded": "too_long",
    "refusal": "refused",
    "schema_enforcement_failed": "refused",
}
SCHEMA_TOO_LARGE = re.compile("grammar is too large|schema is too complex", re.IGNORECASE)
FOLLOW_SCHEMA = "Reply with one JSON object and nothing else. It must follow this JSON Schema:"


class Client:
    def __init__(self, role: Role, url: str, key: str) -> None:
        self._role = role
        self._sdk = anthropic.Anthropic(
            base_url=url or None, api_key=key, timeout=role.timeout_seconds, max_retries=0
        )

    def send(self, request: Request) -> Reply:
        # The API refuses bounds such as `maxItems`; the SDK moves them into descriptions.
        schema = anthropic.transform_schema(request.schema)
        try:
            return self._send(request, {"format": {"type": "json_schema", "schema": schema}})
        except ServiceError as error:
            if error.status != 400 or not SCHEMA_TOO_LARGE.search(str(error)):
                raise
        # Its limit is not published. The reply is checked against the schema in any case.
        system = f"{request.system}\n\n{FOLLOW_SCHEMA}\n{json.dumps(request.schema)}"
        reply = self._send(replace(request, system=system), {})
        return replace(reply, text=reply.text.strip().removeprefix("```json").strip("`"))

    def _send(self, request: Request, output: dict[str, Any]) -> Reply:
        content: list[Any] = [*map(_image, request.images), {"type": "text", "text": request.user}]
        options = self._role.options
        # The user's `output_config` may set the effort, and must not displace the format.
        output = options.get("output_config", {}) | output
        try:
            message = self._sdk.messages.create(
                model=self._role.model,
                max_tokens=request.max_tokens,
                system=request.system,
                messages=[{"role": "user", "content": content}],
                extra_body=options | ({"output_config": output} if output else {}),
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
