"""Give tables and figures their captions and notes."""

from gleanery.model.box import Box
from gleanery.parse.parts import Part
from gleanery.parse.patterns import NOTE, caption_label, is_value

# In points.
MAX_CAPTION_GAP = 50.0
MAX_TITLE_GAP = 14.0
MAX_NOTE_GAP = 22.0
OTHER_SIDE_PENALTY = 25.0
MAX_SUBTITLE_LINES = 3


def attach_captions(parts: list[Part], body_size: float) -> None:
    """Works on the parts of one page."""
    items = [part for part in parts if part.block.kind in ("table", "figure")]
    if not items:
        return
    captions = [part for part in parts if part.block.kind == "caption"]
    for group in ([i for i in items if i.table], [i for i in items if not i.table]):
        # Stacked tables have a caption on both sides; the side that serves most of them is theirs.
        choices = [_paired(captions, group, are_above=side) for side in (True, False)]
        for _, caption, item in min(choices, key=lambda c: (-len(c), sum(pair[0] for pair in c))):
            if not any(_suits_better(caption, item, other) for other in items):
                item.caption = caption
                captions.remove(caption)
    for item in items:
        if item.caption:
            _absorb_subtitle(item.caption, item, parts)
        if item.table:
            item.caption = item.caption or _unlabelled_title(item, parts, body_size)
    for item in items:
        if item.table:
            item.notes = _notes(item, parts, body_size)


def _paired(
    captions: list[Part], items: list[Part], *, are_above: bool
) -> list[tuple[float, Part, Part]]:
    near = [
        ((caption.box.y_mid < item.box.y_mid) != are_above, distance, caption, item)
        for caption in captions
        for item in items
        if (distance := _distance(caption, item)) < MAX_CAPTION_GAP
    ]
    pairs, used = [], set()
    for is_other_side, distance, caption, item in sorted(near, key=lambda pair: pair[:2]):
        if caption not in used and item not in used:
            used |= {caption, item}
            pairs.append((distance + OTHER_SIDE_PENALTY * is_other_side, caption, item))
    return pairs


def _suits_better(caption: Part, item: Part, other: Part) -> bool:
    is_rival = bool(item.table) and not other.table
    return is_rival and _distance(caption, other) < _distance(caption, item)


def _distance(caption: Part, item: Part) -> float:
    label = caption_label(caption.block.text)
    other_kind = "figure" if item.table else "table"
    a, b = caption.box, item.box
    distance = max(-a.y_overlap(b), 0)
    if a.x_overlap(b) <= 0:
        is_beside = a.y_overlap(b) > 0
        distance += min(-a.x_overlap(b), MAX_CAPTION_GAP / 2) if is_beside else -a.x_overlap(b) / 5
    if label and label[other_kind]:
        distance += MAX_CAPTION_GAP / 2
    return distance


def _absorb_subtitle(caption: Part, item: Part, parts: list[Part]) -> None:
    """The line between a caption and its table often holds the unit."""
    gap = Box(caption.box.x0, caption.box.y1, max(item.box.x1, caption.box.x1), item.box.y0)
    between = [p for p in parts if p.block.kind == "paragraph" and gap.holds_centre_of(p.box)]
    if sum(part.lines for part in between) > MAX_SUBTITLE_LINES:
        return
    for part in between:
        caption.absorb(part)
        parts.remove(part)


def _unlabelled_title(item: Part, parts: list[Part], body_size: float) -> Part | None:
    position = parts.index(item)
    above = parts[position - 1] if position else None
    if not above or above.block.kind != "paragraph" or above.lines > 2:
        return None
    is_near = -2 < item.box.y0 - above.box.y1 < MAX_TITLE_GAP and above.box.x_overlap(item.box) > 0
    is_title = above.hint == "caption" or above.style.size < 0.9 * body_size
    if not is_near or not is_title or is_value(above.block.text) or NOTE.match(above.block.text):
        return None
    above.block.kind = "caption"
    return above


def _notes(item: Part, parts: list[Part], body_size: float) -> list[Part]:
    notes = []
    bottom = item.box.y1
    for part in sorted(parts, key=lambda part: part.box.y0):
        if part.box.y0 < item.box.y1 - 4 or part.box.x_overlap(item.box.padded(30)) <= 0:
            continue
        if part is not item.caption:
            is_small = part.style.size < 0.9 * body_size and not part.style.bold
            is_text = part.block.kind in ("paragraph", "footnote", "list_item")
            is_near = part.box.y0 - bottom < MAX_NOTE_GAP
            if not (is_text and is_near and (is_small or NOTE.match(part.block.text))):
                break
            part.block.kind = "footnote"
            notes.append(part)
        bottom = part.box.y1
    return notes
