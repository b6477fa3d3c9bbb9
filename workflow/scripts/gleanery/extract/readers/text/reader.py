"""Values in running text: one record for a document, or one for each value of a `many` field."""

from collections.abc import Iterator

from gleanery.extract.proposal import Claim, Proposal, Source
from gleanery.extract.readers.text.hints import TextHint
from gleanery.extract.readers.text.ranking import claims_in
from gleanery.extract.readers.text.running_text import RunningText


def read(source: Source) -> Iterator[Proposal]:
    text = RunningText.of_body(source.document, source.pages)
    shared: dict[str, Claim] = {}
    repeated: list[dict[str, Claim]] = []
    for name, field in source.record_type.fields.items():
        if hint := field.hints(TextHint):
            for claim in claims_in(text, field, hint, source.vocabularies.get(name)):
                if hint.many:
                    repeated.append({name: claim})
                else:
                    shared[name] = claim
    for own in repeated or [{}]:
        if own or shared:
            yield Proposal(shared | own)
