"""Let a vision model propose the points of charts that the parser could not read."""

import json
from decimal import Decimal

from gleanery.enrich.replies import list_of, record, text, tidy
from gleanery.enrich.visuals import Draw
from gleanery.llm.messages import Request
from gleanery.llm.model import Conversation
from gleanery.model.chart import Chart, ChartPoint
from gleanery.model.document import Region
from gleanery.model.enriched import Enriched

MOST_POINTS = 80
LONGEST_NAME = 120
POINTS_TOKENS = 3000
PROPOSED = "a vision model proposed it"

_NAME = text(LONGEST_NAME)
_POINT = record(series=_NAME, category=_NAME, value={"type": "number"}, unit=_NAME)
POINTS_SCHEMA = record(points=list_of(_POINT, MOST_POINTS))


def propose_points(document: Enriched, draw: Draw, prompt: str) -> Conversation[None]:
    """They are all in doubt and get no table, so no reader, search or question meets them."""
    unread = {chart.figure for chart in document.charts}
    unread -= {chart.figure for chart in document.charts if chart.table}
    figures = [figure for figure in document.figures if figure.id in unread]
    texts = {block.id: block.text for block in document.blocks}
    pictures = draw([Region(figure.page, figure.box) for figure in figures])
    known = [{"printed_caption": texts.get(figure.caption)} for figure in figures]
    answers = yield [
        Request(prompt, json.dumps(own, ensure_ascii=False), POINTS_SCHEMA, (png,), POINTS_TOKENS)
        for own, png in zip(known, pictures, strict=True)
    ]
    for figure, answer in zip(figures, answers, strict=True):
        if answer.problem:
            document.problems.append(f"page {figure.page}: a chart was not read: {answer.problem}")
            continue
        points = [
            ChartPoint(
                tidy(said["series"]),
                tidy(said["category"]),
                value,
                "model",
                figure.box,
                unit=tidy(said["unit"]),
                doubt=PROPOSED,
            )
            for said in answer.data["points"]
            if (value := Decimal(str(said["value"]))).is_finite()
        ]
        if points:
            name = f"c{len(document.charts) + 1}"
            document.charts.append(Chart(name, figure.id, figure.page, figure.box, points=points))
