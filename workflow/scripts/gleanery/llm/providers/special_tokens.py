"""A document may print the very strings by which a chat template marks turns and images."""

from typing import Any


def as_plain_text(text: str, tokenizer: Any) -> str:
    for token in tokenizer.added_tokens_decoder.values():
        if token.special and token.content in text:
            text = text.replace(token.content, f"{token.content[0]} {token.content[1:]}")
    return text
