"""Labels that stand in line with the name of a scenario name other scenarios."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from gleanery.extract.geometry.entries import Entry
from gleanery.extract.readers.quantities.outline import Outline
from gleanery.extract.readers.quantities.phrases import YEAR, Phrase, Span
from gleanery.extract.values.vocabulary import Mention


def named_as_scenarios(
    line: Mapping[Entry, Phrase], is_headed_so: bool, outline: Outline
) -> dict[Entry, Phrase]:
    """The labels of one row of heads, or of one column, that change by this."""
    scheme, timed = outline.scheme, outline.scheme.timed
    known = {e: ids for e, p in line.items() if (ids := p.ids(timed) - {scheme.present})}
    things = [e for e, p in line.items() if e not in known and p.parts(scheme.totals)]
    if not (scheme.variant and (len(known) > len(things) or is_headed_so)):
        return {}
    changed = _beside_a_surer_name(line, known, outline)
    unknown = {
        entry: label
        for entry, label in line.items()
        if label.strangers
        and not label.units
        and label.mentions.keys() <= {YEAR, timed, scheme.placed}
        and scheme.present not in label.ids(timed)
    }
    names = {e.text[slice(*_name_in(p))] for e, p in unknown.items() if e not in known}
    # Beside the trend, one other scenario is what the report aims at.
    aims = [one for one in scheme.reached.values() if not any(one in ids for ids in known.values())]
    class_id = aims[0] if aims and known and len(names) == 1 else scheme.variant
    for entry, label in unknown.items():
        named = label.of(timed) if entry in known else [Mention(class_id, *_name_in(label))]
        changed[entry] = replace(label.with_mentions(timed, named), strangers=[])
    return changed


def _beside_a_surer_name(
    line: Mapping[Entry, Phrase], known: Mapping[Entry, set[str]], outline: Outline
) -> dict[Entry, Phrase]:
    """Beside "Goal", the word "ambitious" names another scenario."""
    scheme = outline.scheme
    spelt = {e: ids for e, ids in known.items() if scheme.vocabularies[scheme.timed].find(e.text)}
    rivals = (e for e in known if e not in spelt and known[e] in spelt.values())
    return {
        entry: line[entry].with_mentions(
            scheme.timed, [replace(m, id=scheme.variant) for m in line[entry].of(scheme.timed)]
        )
        for entry in rivals
        if not line[entry].of(YEAR)
    }


def _name_in(label: Phrase) -> Span:
    return label.strangers[0][0], label.strangers[-1][1]
