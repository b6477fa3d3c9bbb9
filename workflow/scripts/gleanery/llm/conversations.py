"""Keep one document's fault from ending a job that asks a model about many."""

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
