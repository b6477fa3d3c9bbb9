"""Whether a job that has run must run again, since the model left a request unanswered."""

import msgspec

from gleanery.llm.store import ReplyStore
from gleanery.llm.usage import Tally
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings


def has_more_to_ask(settings: Settings, stage: str, role: Role) -> bool:
    try:
        tally = msgspec.json.decode(settings.paths.usage(stage).read_bytes(), type=Tally)
    except (FileNotFoundError, msgspec.DecodeError):
        return False
    store = ReplyStore(settings.store, role)
    return not settings.models.replay and not all(map(store.is_given_up, tally.unanswered))
