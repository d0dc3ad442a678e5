"""Turn a reader's records into raw_sales, raw_customers or raw_rates: text, numbered by row."""

import csv
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import count

from tieout.checksums import file_blocks
from tieout.engine import Engine, literal, one_file
from tieout.errors import RunError
from tieout.header import Header, wanted_columns
from tieout.job import Input

RAW_NAMES = {"unit_price": "amount", "date": "rate_date"}
# The sniffer misreads real files, so the whole dialect is stated. A line feed stands for null
# because no unquoted cell can be one, which tells an empty cell from a missing one.
DIALECT = """
    auto_detect = false, header = false, quote = '"', escape = '"', strict_mode = true,
    nullstr = chr(10), allow_quoted_nulls = false, compression = 'none', hive_partitioning = false
"""


@dataclass(frozen=True)
class Records:
    """A FROM clause with the cells as text columns c0, c1, ..., and SQL for each row's facts."""

    relation: str
    known_count: int | None = None
    field_count: str | None = None  # the header's, unless given
    has_line_break: str | None = None  # looked for in the cells, unless given
    beyond: str = "''"  # the fields after the last column, as written
    number_cells: str = "''"  # an n at the place of each cell that was stored as a number


@dataclass(frozen=True)
class Reading:
    """How a file was read, for the run record."""

    format: str
    header: Header
    places: dict[str, int]
    record_count: int
    empty_lines: int = 0
    sheet: str | None = None


def text_columns(names: Iterable[str]) -> str:
    return "{" + ", ".join(f"{name}: 'varchar'" for name in names) + "}"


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


def load_records(
    engine: Engine, source: Input, header: Header, places: dict[str, int], records: Records
) -> int:
    """Load the records, blank ones included, and count them."""
    cells = cell_names(len(header.cells))
    separator = literal(header.separator or ",")
    beyond_text = f"replace({records.beyond}, {separator}, '')"
    whole_row = f"concat({', '.join(cells)}, {beyond_text})"

    def is_number(column: str) -> str:
        if column not in places:
            return "false"
        return f"substr({records.number_cells}, {places[column] + 1}, 1) = 'n'"

    def text(column: str) -> str:
        if column not in places:
            # Only the rates' date is optional: null there says that the rates are undated.
            is_undated = column == "date" and column not in source.defaults
            return "null::varchar" if is_undated else "''"
        cell = cells[places[column]]
        return f"coalesce(if({is_number(column)}, typed_number_text({cell}), {cell}), '')"

    def as_written(cell: str) -> str:
        return f"if(contains({cell}, {separator}), in_double_quotes({cell}), {cell})"

    columns = {RAW_NAMES.get(column, column): text(column) for column in wanted_columns(source)}
    if source.name == "sales":
        columns["is_quantity_typed"] = is_number("quantity")
        columns["is_amount_typed"] = f"{is_number('amount')} or {is_number('unit_price')}"
    columns["field_count"] = f"({records.field_count or len(cells)})::smallint"
    columns["has_line_break"] = records.has_line_break or rf"regexp_matches({whole_row}, '[\r\n]')"
    columns["overlong_row"] = f"""case when {records.beyond} <> '' and not is_blank({beyond_text})
        then concat_ws({separator}, {", ".join(map(as_written, cells))}, {records.beyond}) end"""
    columns["is_blank_row"] = f"""case when ascii({cells[min(places.values())]}) between 33 and 126
        then false else is_blank({whole_row}) end"""
    selected = ", ".join(f"{sql} as {name}" for name, sql in columns.items())
    create = f"create or replace table loaded_{source.name} as"
    loaded = int(engine.value(f"{create} select {selected} from {records.relation}"))
    # Some of DuckDB's reader options lose rows with no error, so it is never taken on trust.
    if records.known_count not in (None, loaded):
        raise RunError(
            f"{source.label} has {records.known_count:,} records, but DuckDB loaded {loaded:,}. "
            "This is a fault in tieout: please report it."
        )
    return loaded


def number_rows(engine: Engine, source: Input) -> int:
    """Leave out the blank rows, number the others as raw_<input>, and count those."""
    loaded = f"loaded_{source.name}"
    if engine.value(f"select bool_or(is_blank_row) from {loaded}"):
        engine.execute(f"create or replace table {loaded} as from {loaded} where not is_blank_row")
    # After CREATE TABLE AS, rowid is file order, and unlike row_number() it uses every core.
    engine.execute(f"""
        create view raw_{source.name} as
        select rowid + 1 as source_row, * exclude (is_blank_row) from {loaded}
    """)
    return int(engine.value(f"select count(*) from {loaded}"))
