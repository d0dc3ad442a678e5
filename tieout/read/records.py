"""Store what a reader found as `records`: the cells as text, and the physical facts of each row."""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from tieout.checksums import file_blocks
from tieout.engine import DIALECT, Engine, identifier, one_file, text_columns
from tieout.errors import RunError
from tieout.facts import describe_file
from tieout.inputs import Input
from tieout.project import PROJECT
from tieout.read.header import Header


@dataclass(frozen=True)
class Records:
    """A FROM clause with the cells as text columns c0, c1, ..., and SQL for each row's facts."""

    relation: str
    known_count: int | None = None
    line: str | None = None  # one record to a line, unless given
    field_count: str | None = None  # the header's, unless given
    has_line_break: str | None = None  # looked for in the cells, unless given
    beyond: str = "''"  # the fields after the last column, as written
    cell_types: str | None = None  # a letter for each cell; all are text, unless given
    file: str | None = None  # its number; that of the file at hand, unless given


@dataclass(frozen=True)
class Reading:
    """How a file was read, for the run record."""

    format: str
    header: Header
    record_count: int
    empty_lines: int = 0
    sheet: str | None = None
    remark: str | None = None


def cell_names(width: int) -> list[str]:
    return [f"c{place}" for place in range(width)]


def stage_rows(engine: Engine, rows: Iterable[Sequence[object]], names: list[str]) -> Records:
    """Rows that Python has read, handed to DuckDB as a regular CSV file."""
    path = engine.scratch / "rows.csv"
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(names)
        numbers = count()
        writer.writerows(row for row, _ in zip(rows, numbers, strict=False))
    row_count = next(numbers)
    # A parallel reader guesses where a row starts, which is safe only with one row to a line.
    is_parallel = sum(block.count(b"\n") for block in file_blocks(path)) == 1 + row_count
    relation = f"""read_csv(
        {one_file(path)}, columns = {text_columns(names)}, delim = ',',
        skip = 1, parallel = {is_parallel}, max_line_size = 8000000, buffer_size = 32000000,
        {DIALECT}
    )"""
    return Records(relation, known_count=row_count)


def load_records(engine: Engine, source: Input, header: Header, records: Records) -> int:
    """Load the records, blank ones included, and count them."""
    cells = cell_names(len(header.cells))
    texts = [
        f"if({records.cell_types}[{n}] in ('n', 'f'), typed_number_text({cell}), {cell})"
        if records.cell_types
        else cell
        for n, cell in enumerate(cells, 1)
    ]
    line_break = rf"regexp_matches(concat({', '.join(cells)}), '[\r\n]')"
    columns = {
        name: f"coalesce({text}, '')" for name, text in zip(header.names, texts, strict=True)
    } | {
        "_field_count": f"({records.field_count or len(cells)})::smallint",
        "_has_line_break": records.has_line_break or line_break,
        "_beyond": records.beyond,
        **({"_cell_types": records.cell_types} if records.cell_types else {}),
        **({"_line": f"{records.line}::bigint"} if records.line else {}),
        **({"_file": f"{records.file}::smallint"} if records.file else {}),
    }
    selected = ", ".join(f"{sql} as {identifier(name)}" for name, sql in columns.items())
    describe_header(engine, source, header)
    engine.execute(
        f"create or replace view file_cells as select {selected} from {records.relation}"
    )
    engine.run(PROJECT.file("sql/intake/1_records.sql"), "create or replace table loaded as ")
    loaded = int(engine.value("select count(*) from loaded"))
    number_records(engine, records, f"rowid + {header.last_line + 1}")
    # Some of DuckDB's reader options lose rows with no error, so it is never taken on trust.
    if records.known_count not in (None, loaded):
        raise RunError(
            f"{source.label} has {records.known_count:,} records, but DuckDB loaded {loaded:,}. "
            "This is a fault in tieout: please report it."
        )
    return loaded


def header_facts(source: Input, header: Header) -> dict[str, object]:
    file = header.format
    return {
        "input": source.name,
        "separator": header.separator or None,
        "header_row": header.row_number,
        "header_fields": header.field_count,
        "column_count": len(header.cells),
        "column_names": header.names,
        "used_columns": [header.names[place] for place in sorted(header.used)],
        "mapped_columns": {column: header.names[place] for column, place in header.places.items()},
        "format_name": file and (file.title if file.is_users else file.name),
        "format_title": file and file.title,
    }


def describe_header(engine: Engine, source: Input, header: Header) -> None:
    """Give sql/intake/ what was found in the header."""
    describe_file(engine, header_facts(source, header))
    # Once for all files. What they call is looked up in the schema of the file at hand.
    if (macros := PROJECT.file("sql/intake/macros.sql")) not in engine.files_run:
        engine.run(macros)


def make_rows_above(engine: Engine, header: Header) -> None:
    engine.execute("drop table if exists above_header")
    above = enumerate(header.above, 1)
    engine.insert("above_header", {"line": "bigint", "cells": "varchar[]"}, above)


def number_records(engine: Engine, records: Records, line: str) -> None:
    """Add the facts that cost nothing until they are asked for."""
    unstored = {
        "rowid + 1 as _position": True,
        f"{line} as _line": not records.line,
        "'' as _cell_types": not records.cell_types,
        "this_file('file_number') as _file": not records.file,
    }
    facts = ", ".join(sql for sql, is_wanted in unstored.items() if is_wanted)
    # After CREATE TABLE AS, rowid is file order, and unlike row_number() it uses every core.
    engine.execute(f"create or replace view records as select *, {facts} from loaded")
