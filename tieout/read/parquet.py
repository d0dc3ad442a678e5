"""Read a Parquet file or a data frame, taking typed cells at their value.

Polars reads it, because it knows a timestamp's own zone and so the day as it was written.
"""

from pathlib import Path

import polars as pl

from tieout.engine import Engine, literal, one_file
from tieout.errors import InputError
from tieout.job import Input
from tieout.read.header import Header, find_header
from tieout.read.records import Reading, Records, load_records


def read(engine: Engine, source: Input, data: Path | pl.DataFrame) -> Reading:
    if not isinstance(data, Path | pl.DataFrame):
        raise InputError(f"{source.name} must be a path or a Polars DataFrame, not {type(data)}.")
    staged = engine.scratch / "rows.parquet"
    try:
        if isinstance(data, Path):
            frame = pl.scan_parquet(data, glob=False, hive_partitioning=False)
        else:
            frame = data.lazy()
        schema = frame.collect_schema()
        header = find_header(source, [Header(schema.names())])
        frame.select(
            as_text(pl.nth(place), dtype, place in header.places.values()).alias(f"c{place}")
            for place, dtype in enumerate(schema.dtypes())
        ).sink_parquet(staged)
    except (pl.exceptions.PolarsError, pl.exceptions.PanicException) as error:
        raise InputError(
            f"{source.label} cannot be read as a table of text, numbers and dates: "
            f"{str(error).splitlines()[0]}. Export it again."
        ) from error
    records = Records(
        f"read_parquet({one_file(staged)}, hive_partitioning = false)",
        cell_types=literal("".join("n" if each.is_numeric() else "t" for each in schema.dtypes())),
    )
    kind = "parquet" if isinstance(data, Path) else "frame"
    return Reading(kind, header, load_records(engine, source, header, records))


def as_text(column: pl.Expr, dtype: pl.DataType, is_wanted: bool) -> pl.Expr:
    if dtype.is_float():
        column = column.fill_nan(None)
    if not is_wanted and dtype != pl.String:
        # Of an extra column, all that matters is whether it makes the row not blank.
        return pl.when(column.is_not_null()).then(pl.lit("x"))
    if isinstance(dtype, pl.Datetime):
        column = column.dt.date()
    return column.cast(pl.String)
