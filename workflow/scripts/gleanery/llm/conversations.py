"""What a job that asks a model about many documents must know of each conversation."""

import sys
import traceback
from typing import TypeVar

from gleanery.llm.model import Conversation
from gleanery.model.catalog import Entry

Result = TypeVar("Result")


def or_reason(conversation: Conversation[Result], entry: Entry) -> Conversation[Result | str]:
    """The result, or why there is none. A failing service raises outside the conversation."""
    try:
        return (yield from conversation)
    except (OSError, ImportError):
        raise
    except Exception as error:
        print(f"{entry.file}:", traceback.format_exc(), file=sys.stderr)
        return f"the model reader failed on this file ({type(error).__name__}: {error})"


def with_completeness(conversation: Conversation[Result]) -> Conversation[tuple[Result, bool]]:
    """Also whether every request was answered. Only then may the result be cached."""
    is_complete = True
    try:
        requests = next(conversation)
        while True:
            answers = yield requests
            is_complete &= not any(answer.problem for answer in answers)
            requests = conversation.send(answers)
    except StopIteration as end:
        return end.value, is_complete
