"""DP-Bench's measures of Markdown: reading order, tables and headings."""

from __future__ import annotations

import html
import re
from dataclasses import dataclass, field
from statistics import mean

import lxml.html
from apted import APTED, Config
from rapidfuzz.distance import Indel, Levenshtein

PIPE_TABLE = re.compile(
    r"^(.*\|.*)\n[ \t]*(?=.*\|)\|?(?: *:?-+:? *\|?)+[ \t]*(?:\n|\Z)((?:.*\|.*(?:\n|\Z))*)",
    re.MULTILINE,
)
HEADING = re.compile(r"^#{1,6}[ \t]+(.*)$", re.MULTILINE)


@dataclass
class Node:
    kind: str
    text: str = ""
    children: list[Node] = field(default_factory=list)

    def size(self) -> int:
        return 1 + sum(child.size() for child in self.children)


class TextCost(Config):
    def rename(self, left: Node, right: Node) -> float:
        if left.kind != right.kind:
            return 1.0
        return Levenshtein.normalized_distance(left.text, right.text)


def squeeze(text: str) -> str:
    return " ".join(text.split())


def pipe_table_as_html(match: re.Match[str]) -> str:
    rows = [
        [cell.strip() for cell in line.strip().removeprefix("|").removesuffix("|").split("|")]
        for line in [match[1], *match[2].splitlines()]
    ]
    width = len(rows[0])
    if len(rows) > 1 and not any(rows[0]):
        del rows[0]
    markup = ""
    for number, row in enumerate(rows):
        tag = "td" if number else "th"
        cells = (row + [""] * width)[:width]
        markup += "<tr>" + "".join(f"<{tag}>{html.escape(c)}</{tag}>" for c in cells) + "</tr>"
    return f"<table>{markup}</table>\n"


def cell_node(cell: lxml.html.HtmlElement) -> Node:
    span = f"{cell.get('rowspan', '1')}x{cell.get('colspan', '1')}"
    return Node(span, squeeze(re.sub(r"<br\s*/?>", " ", " ".join(cell.itertext()))))


def table_node(markup: str) -> Node:
    rows = lxml.html.fromstring(markup).iter("tr")
    return Node(
        "table", "", [Node("row", "", [cell_node(c) for c in r.iter("td", "th")]) for r in rows]
    )


def tables(markdown: str) -> Node | None:
    found = re.findall(r"<table.*?</table>", markdown, re.DOTALL | re.IGNORECASE)
    return Node("page", "", [table_node(markup) for markup in found]) if found else None


def tables_in(markdown: str) -> list[Node]:
    page = tables(PIPE_TABLE.sub(pipe_table_as_html, markdown))
    return page.children if page else []


def outline(markdown: str) -> Node | None:
    """Headings, whatever their level, each over the text that follows it."""
    lead, *rest = HEADING.split(markdown)
    if not rest:
        return None

    def body(text: str) -> list[Node]:
        return [Node("text", squeeze(text))] if text.strip() else []

    sections = [
        Node("heading", squeeze(h), body(t)) for h, t in zip(rest[::2], rest[1::2], strict=True)
    ]
    return Node("page", "", body(lead) + sections)


def tree_similarity(truth: Node, predicted: Node | None, count_root: bool) -> float:
    if predicted is None:
        return 0.0
    nodes = max(truth.size(), predicted.size()) - (not count_root)
    distance = APTED(predicted, truth, TextCost()).compute_edit_distance()
    return max(0.0, 1 - distance / max(nodes, 1))


def score(truth: str, predicted: str) -> dict[str, float]:
    truth, predicted = (PIPE_TABLE.sub(pipe_table_as_html, text) for text in (truth, predicted))
    scores = {"order": Indel.normalized_similarity(squeeze(truth), squeeze(predicted))}
    if grids := tables(truth):
        scores["tables"] = tree_similarity(grids, tables(predicted), count_root=False)
    if headings := outline(truth):
        scores["headings"] = tree_similarity(headings, outline(predicted), count_root=True)
    return {"overall": mean(scores.values()), **scores}
