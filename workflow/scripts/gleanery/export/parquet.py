"""Parquet in types that BigQuery and DuckDB load."""

from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from gleanery.export.flat import FlatTable

ROWS_PER_GROUP = 20_000
# BigQuery's NUMERIC. Longer fractions get a wider scale, which it loads as BIGNUMERIC.
PRECISION, USUAL_SCALE = 38, 9
INT64_DIGITS = 18


@dataclass
class Extent:
    """What a column's values need of its type."""

    whole_digits: int = 0
    scale: int = USUAL_SCALE
    has_time: bool = False

    def include(self, value: Any) -> None:
        if isinstance(value, Decimal | int):
            number = Decimal(value)
            self.whole_digits = max(self.whole_digits, number.adjusted() + 1)
            self.scale = max(self.scale, -int(number.as_tuple().exponent))
        self.has_time |= isinstance(value, datetime)

    def arrow_type(self, sql_type: str) -> Any:
        if sql_type == "INTEGER" and self.whole_digits <= INT64_DIGITS:
            return pa.int64()
        if sql_type in ("INTEGER", "NUMERIC") and self.whole_digits + self.scale <= PRECISION:
            return pa.decimal128(PRECISION, self.scale)
        if sql_type == "DATE":
            return pa.timestamp("us") if self.has_time else pa.date32()
        return pa.bool_() if sql_type == "BOOLEAN" else pa.string()


def write_parquet(table: FlatTable, path: Path) -> None:
    extents = [Extent() for _ in table.columns]
    for row in table:
        for extent, value in zip(extents, row, strict=True):
            extent.include(value)
    types = map(Extent.arrow_type, extents, table.columns.values())
    schema = pa.schema(zip(table.columns, types, strict=True))
    rows = iter(table)
    with pq.ParquetWriter(path, schema) as writer:
        while group := list(islice(rows, ROWS_PER_GROUP)):
            arrays = map(_array, zip(*group, strict=True), schema.types)
            writer.write_batch(pa.record_batch(list(arrays), schema=schema))


def _array(values: tuple[Any, ...], arrow_type: Any) -> Any:
    if pa.types.is_string(arrow_type):
        values = tuple(None if value is None else str(value) for value in values)
    elif pa.types.is_timestamp(arrow_type):
        values = tuple(datetime(v.year, v.month, v.day) if type(v) is date else v for v in values)
    return pa.array(values, arrow_type)
