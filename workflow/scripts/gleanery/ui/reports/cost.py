"""What the language and vision models were asked, and what came of it."""

from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

import msgspec
import pandas as pd

from gleanery.llm.store import Exchange
from gleanery.llm.usage import Tally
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


def by_stage(results: str) -> Iterator[object]:
    rows = []
    for path in sorted(Results(Path(results)).paths.usage("").parent.glob("*.json")):
        tally = msgspec.json.decode(path.read_bytes(), type=Tally)
        rows.append(
            {
                "stage": path.stem,
                "model": tally.model,
                "requests sent": tally.sent.requests,
                "tokens sent": tally.sent.input_tokens,
                "tokens received": tally.sent.output_tokens,
                "price": round(tally.sent.price, 4),
                "replies from the store": tally.stored.requests,
                "unusable replies": tally.unusable,
            }
        )
    yield table(pd.DataFrame(rows), "No stage has asked a model.")


def in_store(results: str) -> Iterator[object]:
    settings = Results(Path(results)).settings()
    roles = (settings.models.text, settings.models.vision)
    prices = {role.model: (role.input_price, role.output_price) for role in roles}
    rows = []
    for path in (settings.store / "replies").glob("*/*.json"):
        with suppress(msgspec.DecodeError):  # A damaged reply is asked for again.
            exchange = msgspec.json.decode(path.read_bytes(), type=Exchange)
            model, reply = exchange.request["model"], exchange.reply
            sent, received = prices.get(model, (0, 0))
            price = (reply.input_tokens * sent + reply.output_tokens * received) / 1e6
            rows.append((model, 1, reply.input_tokens, reply.output_tokens, price))
    columns = ["model", "requests", "tokens sent", "tokens received", "price"]
    totals = pd.DataFrame(rows, columns=columns).groupby("model", as_index=False).sum()
    yield table(totals.round(4), "The store holds no replies.")


def gains(results: str) -> Iterator[object]:
    with closing(Results(Path(results)).connect_records()) as database:
        found = pd.read_sql(MODEL_RECORDS, database)
    if found.empty:
        yield paragraph("No record has a field from the model reader.")
        return
    counts = found.pivot(index="type", columns="status", values="records").fillna(0)
    statuses = [status for status in STATUS_COLOURS if status in counts]
    yield bar_chart(counts[statuses], "Records that the model added or completed", STATUS_COLOURS)
