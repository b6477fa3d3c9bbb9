"""What a query asks for, once its instructions are gone and its abbreviations are written out."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from gleanery.index.terms import STOP_WORDS
from gleanery.model.glossary import Glossary
from gleanery.model.lexicon import lexicon_of

# How much speaks for a table: it is named, a derived measure needs it, or it has such a row.
NAMED, NEEDED, HAS_ROW = 0.6, 0.6, 0.3
# A table has the figures, and not the reasons for them.
WHEN_ASKED_WHY = 0.4
WEIGHT_OF_TERM, WEIGHT_OF_PART = 1.0, 0.4
LAST_SHORT_YEAR = 69
_SENTENCE_END = re.compile(r"(?<=[?!])\s+|(?<=[^\s.]{3}\.)\s+(?=[^a-z])")
_NAME, _YEAR = re.compile(r"[\w,] \d*[A-ZÄÖÜ]"), re.compile(r"\b(?:19|20)\d\d\b")
# With fewer words of its own, a question leans on the sentence before it: `How many are planned?`
FEWEST_WORDS = 2


@dataclass(frozen=True)
class Query:
    text: str
    phrases: dict[tuple[str, ...], float] = field(default_factory=dict)
    """For each term that is meant, the ways in which a page may print it, and its weight."""
    tables: dict[str, float] = field(default_factory=dict)
    """The glossary's tables that should hold the answer, each with a weight from 0 to 1."""

    @classmethod
    def read(
        cls,
        typed: str,
        glossary: Glossary,
        spell_out: Callable[[str], str],
        is_printed: Callable[[str], bool],
    ) -> Query:
        """The documents' own abbreviations and words outrank the glossary's."""
        typed = with_whole_years(typed)
        asked = spell_out(without_instructions(typed))
        named = [mention.term for mention in glossary.mentions(asked)]
        parts = [part for term in named for part in glossary.made_of(term)]
        weights = dict.fromkeys(parts, WEIGHT_OF_PART) | dict.fromkeys(named, WEIGHT_OF_TERM)
        terms = glossary.terms
        phrases = {(*terms[t].names, *terms[t].also): weight for t, weight in weights.items()}
        tables = _tables(named, HAS_ROW, glossary) | _tables(parts, NEEDED, glossary)
        if lexicon_of().find("question.explaining", asked):
            tables = {table: WHEN_ASKED_WHY * weight for table, weight in tables.items()}
        # An instruction counts only where it says which table to use.
        tables |= {m.term: NAMED for m in glossary.mentions(typed) if glossary.rows_of(m.term)}
        return cls(_written_out(asked, glossary, is_printed), phrases, tables)


def with_whole_years(text: str) -> str:
    """`FY19` and `FY2019` are 2019."""

    def whole(match: re.Match[str]) -> str:
        century = "20" if int(match["year"]) <= LAST_SHORT_YEAR else "19"
        return f" {match['century'] or century}{match['year']} "

    short = r"<question.year_marks> ?['’]?(?P<century>19|20)?(?P<year>\d\d)(?!\d)"
    return re.sub(r" ([ ?.,;:)])", r"\1", lexicon_of().pattern(short).sub(whole, text)).strip()


def without_instructions(text: str) -> str:
    """Beside a question, a sentence that opens like an order says how to answer, not what.

    It stays if it has what the question lacks: a name, a year, or the subject itself.
    """
    sentences = _SENTENCE_END.split(text)
    opening = lexicon_of().pattern(r"\W*<question.ordering>")
    asking = [one for one in sentences if one.endswith("?") or not opening.match(one)]
    # Without a question mark, the first order is the question.
    asking = asking if "?" in text else [sentences[0], *asking]
    question = " ".join(asking)
    own_words = {*re.findall(r"\w+", question.casefold())} - STOP_WORDS
    lacking = [mark for mark in (_NAME, _YEAR) if not mark.search(question)]

    def has_subject(order: str) -> bool:
        is_leant_on = order == sentences[0] and len(own_words) < FEWEST_WORDS
        return is_leant_on or any(mark.search(order) for mark in lacking)

    return " ".join(one for one in sentences if one in asking or has_subject(one)) or text


def _tables(terms: Iterable[str], weight: float, glossary: Glossary) -> dict[str, float]:
    return {table: weight for term in terms if (table := glossary.terms[term].table)}


def _written_out(text: str, glossary: Glossary, is_printed: Callable[[str], bool]) -> str:
    """Where documents have `PPE` and never its name in the glossary, they mean something else."""
    for mention in reversed([*glossary.mentions(text)]):
        name, typed = glossary.terms[mention.term].names[0], text[mention.start : mention.end]
        if not mention.is_name and (is_printed(name) or not is_printed(typed)):
            text = text[: mention.start] + name + text[mention.end :]
    return text
