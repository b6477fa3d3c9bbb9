"""OpenAI, and the servers that speak its protocol: vLLM, llama-server and others."""

import base64
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import openai

from gleanery.llm.messages import Finish, Reply, Request, ServiceError
from gleanery.llm.schemas import LONGEST, without
from gleanery.model.settings.models import Role

FINISHES: dict[str, Finish] = {"length": "cut_off", "content_filter": "refused"}
# How vLLM ends the requests under way when it stops. Such a reply must not be stored.
INTERRUPTED = ("abort", "error")
THIS_MACHINE = ("127.0.0.1", "::1", "localhost")


def openai_client(role: Role, url: str, key: str) -> openai.OpenAI:
    # Clusters often set `http_proxy`, which would carry documents and key off the machine.
    is_here = urlsplit(url).hostname in THIS_MACHINE
    return openai.OpenAI(
        base_url=url or None,
        # Given no key, the SDK would send OPENAI_API_KEY to whatever server this is.
        api_key=key or "none",
        timeout=role.timeout_seconds,
        max_retries=0,
        http_client=openai.DefaultHttpxClient(trust_env=False) if is_here else None,
    )


@contextmanager
def as_service_errors() -> Iterator[None]:
    try:
        yield
    except openai.APIStatusError as error:
        retry_after = error.response.headers.get("retry-after", "")
        raise ServiceError(error.message, error.status_code, retry_after) from None
    except (openai.APIError, ValueError) as error:
        raise ServiceError(str(error).rstrip(".")) from None


class Client:
    def __init__(self, role: Role, url: str, key: str) -> None:
        self._role = role
        self._sdk = openai_client(role, url, key)

    def send(self, request: Request) -> Reply:
        # In a string of bounded length, vLLM's grammar is slow and allows no quotation mark.
        bounds = () if self._role.provider == "llama_server" else (LONGEST,)
        schema = {"name": "answer", "schema": without(request.schema, *bounds), "strict": True}
        body: dict[str, Any] = {
            "model": self._role.model,
            "messages": [
                {"role": "system", "content": request.system},
                {"role": "user", "content": _content(request)},
            ],
            "response_format": {"type": "json_schema", "json_schema": schema},
        }
        # OpenAI's reasoning models refuse both `max_tokens` and a temperature.
        if self._role.provider == "openai":
            body |= {"max_completion_tokens": request.max_tokens}
        else:
            body |= {"max_tokens": request.max_tokens, "temperature": 0}
        with as_service_errors():
            completion = self._sdk.chat.completions.create(**body, extra_body=self._role.options)
        if not getattr(completion, "choices", None):
            raise ServiceError("what came back is no chat completion")
        choice, usage = completion.choices[0], completion.usage
        if choice.message is None or choice.finish_reason in INTERRUPTED:
            raise ServiceError("the server broke off its reply")
        return Reply(
            choice.message.content or "",
            "refused" if choice.message.refusal else FINISHES.get(choice.finish_reason, "complete"),
            (usage.prompt_tokens or 0) if usage else 0,
            (usage.completion_tokens or 0) if usage else 0,
        )


def _content(request: Request) -> str | list[dict[str, Any]]:
    urls = [f"data:image/png;base64,{base64.b64encode(png).decode()}" for png in request.images]
    parts = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
    # vLLM and llama-server take a printed `<|im_end|>` for the end of the user's turn.
    text = request.user.replace("<|", "< |")
    return [*parts, {"type": "text", "text": text}] if parts else text
