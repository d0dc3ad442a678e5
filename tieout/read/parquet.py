"""Read a Parquet file or a data frame, taking typed cells at their value."""

import base64
import io
import os
from pathlib import Path
from typing import TYPE_CHECKING

import duckdb

from tieout.engine import MACHINE_FAULTS, Engine, identifier, literal, one_file
from tieout.errors import InputError, RunError, despite_panics
from tieout.inputs import Input
from tieout.read.header import Header
from tieout.read.records import Reading, Records, load_records
from tieout.read.search import find_header

if TYPE_CHECKING:
    import polars as pl

# By the first part of DuckDB's name for the type. Any other is text.
CELL_TYPES = {
    "FLOAT": "f",
    "DOUBLE": "f",
    "INT": "n",
    "DECIMAL": "n",
    "DATE": "d",
    "TIMESTAMP": "d",
}
# Without it, Polars refuses a zone like +05:30.
ANY_ZONE = "POLARS_IGNORE_TIMEZONE_PARSE_ERROR"


def read(engine: Engine, source: Input, data: "Path | pl.DataFrame") -> Reading:
    path = data if isinstance(data, Path) else stage_frame(source, data, engine.scratch)
    try:
        return read_file(engine, source, path, "parquet" if path is data else "frame")
    except (duckdb.Error, RunError) as error:
        cause = error.__cause__ or error
        if isinstance(cause, MACHINE_FAULTS) or not isinstance(cause, duckdb.Error):
            raise
        raise unreadable(source, cause) from error


def unreadable(source: Input, cause: BaseException) -> InputError:
    return InputError(
        f"{source.label} cannot be read as a table of text, numbers and dates: "
        f"{str(cause).splitlines()[0]}. Export it again."
    )


def stage_frame(source: Input, frame: "pl.DataFrame", scratch: Path) -> Path:
    import polars as pl

    if not (isinstance(frame, pl.LazyFrame) or hasattr(frame, "__arrow_c_stream__")):
        raise InputError(
            f"{source.name} must be a path, or a data frame with an Arrow stream such as those of "
            f"Polars and pandas, not {type(frame).__name__}."
        )
    path = scratch / "frame.parquet"
    try:
        with despite_panics():
            frame = frame.collect() if isinstance(frame, pl.LazyFrame) else frame
            frame = frame if isinstance(frame, pl.DataFrame) else pl.DataFrame(frame)
            objects = pl.col(pl.Object).map_elements(str, return_dtype=pl.String)
            frame.with_columns(objects, pl.col(pl.Int128).cast(pl.String)).write_parquet(path)
    except (pl.exceptions.PolarsError, RuntimeError, ImportError, TypeError, ValueError) as error:
        raise unreadable(source, error) from error
    return path


def read_file(engine: Engine, source: Input, path: Path, form: str) -> Reading:
    file = f"read_parquet({one_file(path)}, hive_partitioning = false)"
    columns = engine.rows(f"describe from {file}")
    # DuckDB numbers a name that repeats, which would hide that it does.
    stored = [each.name for each in engine.rows(f"from parquet_schema({one_file(path)})")][1:]
    names = stored if len(stored) == len(columns) else [each.column_name for each in columns]
    header = find_header(engine, source, [Header(names, last_line=0)])
    zoned = [
        place
        for place, each in enumerate(columns)
        if each.column_type.startswith(("TIMESTAMP WITH", "TIMESTAMPTZ"))
    ]
    zones = stored_zones(engine, path) if zoned else {}
    cells, types = [], ""
    for place, each in enumerate(columns):
        column, kind = identifier(each.column_name), each.column_type
        types += cell_type(kind)
        if place in header.used and is_nested(kind):
            raise InputError(
                f"{source.label}: the column '{names[place]}' holds {kind}, and not one value "
                "to a row. Export it as text, a number or a date."
            )
        if place in zoned:
            text = with_offset(column, zones.get(names[place], "UTC"))
        elif kind == "BLOB" and place in header.used:
            text = f"decode({column})"
        else:
            text = f"nullif({column}, 'nan')" if types[-1] == "f" else column
        cells.append(f"{text}::varchar as c{place}")
    records = Records(f"(select {', '.join(cells)} from {file})", cell_types=literal(types))
    zoneless = [names[n] for n in zoned if n in header.used and names[n] not in zones]
    remark = f"the file gives no zone for {', '.join(zoneless)}, so each day is the one in UTC"
    count = load_records(engine, source, header, records)
    return Reading(form, header, count, remark=remark if zoneless else None)


def is_nested(kind: str) -> bool:
    return kind.endswith("]") or kind.startswith(("STRUCT", "MAP"))


def cell_type(kind: str) -> str:
    if is_nested(kind) or kind == "INTERVAL":
        return "t"
    return next((letter for part, letter in CELL_TYPES.items() if part in kind), "t")


def stored_zones(engine: Engine, path: Path) -> dict[str, str]:
    """Parquet keeps no zone, but most writers add Arrow's schema, which does."""
    import polars as pl

    entries = engine.rows(f"from parquet_kv_metadata({one_file(path)}) where key = 'ARROW:schema'")
    if not entries:
        return {}
    is_ours = ANY_ZONE not in os.environ
    os.environ.setdefault(ANY_ZONE, "1")
    try:
        with despite_panics():
            schema = pl.read_ipc_stream(io.BytesIO(base64.b64decode(entries[0].value))).schema
    except (pl.exceptions.PolarsError, RuntimeError, ValueError):
        return {}  # and the report says that the days are UTC's
    finally:
        if is_ours:
            del os.environ[ANY_ZONE]
    return {
        name: dtype.time_zone
        for name, dtype in schema.items()
        if isinstance(dtype, pl.Datetime) and dtype.time_zone
    }


def with_offset(column: str, zone: str) -> str:
    """An instant as the clock in that zone showed it, like 2025-03-01 00:30:00+01:00."""
    name = literal(f"GMT{zone}" if zone[0] in "+-" else zone)
    local, utc = (f"timezone({each}, {column}::timestamptz)" for each in (name, "'UTC'"))
    return f"({local}::varchar || offset_text(date_diff('minute', {utc}, {local})))"
