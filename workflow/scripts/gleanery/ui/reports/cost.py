"""What the language and vision models were asked, and what came of it."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import msgspec
import pandas as pd

from gleanery.llm.store import exchanges_in
from gleanery.llm.usage import Tally, Usage
from gleanery.model.settings.models import Role
from gleanery.model.settings.root import Settings
from gleanery.ui.reports.style import STATUS_COLOURS, bar_chart, paragraph, table
from gleanery.ui.results import Results

MODEL_RECORDS = """
    SELECT type, status, count(*) AS records FROM records
    WHERE instr(record, '"model"') AND (json_extract(record, '$.reader') = 'model' OR EXISTS (
        SELECT 1 FROM json_each(record, '$.fields') AS field,
            json_each(field.value, '$.flags') AS flag
        WHERE flag.value = 'model'
    ))
    GROUP BY type, status
"""


def in_store(results: str) -> Iterator[object]:
    settings = Results(Path(results)).settings()
    totals: dict[str, Usage] = defaultdict(Usage)
    for exchange in exchanges_in(settings.store):
        model = exchange.request["model"]
        totals[model] += Usage.of(exchange.reply, _role_of(model, settings))
    rows = [{"model": model, **_columns(totals[model])} for model in sorted(totals)]
    yield table(pd.DataFrame(rows), "The store holds no replies.")


def by_stage(results: str) -> Iterator[object]:
    settings, rows = Results(Path(results)).settings(), []
    for path in sorted(settings.paths.usage("").parent.glob("*.json")):
        tally = msgspec.json.decode(path.read_bytes(), type=Tally)
        rows.append(
            {
                "stage": path.stem,
                "model": tally.model,
                **_columns(tally.sent.at_prices_of(_role_of(tally.model, settings))),
                "from the store": f"{tally.stored.requests:,}",
                "unusable": f"{tally.unusable:,}",
            }
        )
    yield table(pd.DataFrame(rows), "No stage has asked a model.")


def _role_of(model: str, settings: Settings) -> Role:
    roles = settings.models.text, settings.models.vision, settings.models.embedding
    return next((role for role in roles if role.model == model), Role())


def _columns(usage: Usage) -> dict[str, str]:
    return {
        "requests": f"{usage.requests:,}",
        "tokens sent": f"{usage.input_tokens:,}",
        "tokens received": f"{usage.output_tokens:,}",
        "price": f"{usage.price:,.2f}" if usage.price else "",
    }


def gains(results: str) -> Iterator[object]:
    with closing(Results(Path(results)).connect_records()) as database:
        found = pd.read_sql(MODEL_RECORDS, database)
    if found.empty:
        yield paragraph("No record has a field from the model reader.")
        return
    counts = found.pivot(index="type", columns="status", values="records").fillna(0)
    statuses = [status for status in STATUS_COLOURS if status in counts]
    yield bar_chart(counts[statuses], "Records that the model added or completed", STATUS_COLOURS)
