"""Read one sheet of a workbook, cell by cell, taking typed cells at their value."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import date, datetime
from decimal import Decimal
from itertools import count, islice, takewhile
from pathlib import Path
from xml.etree.ElementTree import ParseError

from olefile.olefile import OleFileError
from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    SheetTypeEnum,
    SheetVisibleEnum,
)
from xlsxwriter.utility import xl_rowcol_to_cell

from tieout.engine import Engine
from tieout.errors import InputError, despite_panics, suggest
from tieout.inputs import Input
from tieout.project import PROJECT
from tieout.read.header import SEARCHED_ROWS, Header, MissingHeaderError
from tieout.read.records import Reading, cell_names, describe_header, load_records, stage_rows
from tieout.read.search import find_header
from tieout.read.sheet_survey import UNCALCULATED, Cell, Findings, Merge, inspect
from tieout.settings import FILE_NAME


class Percent(str):
    """A stored number as its cell shows it, like 12.5%. No locale applies to it."""


CELL_TYPES = {int: "f", float: "f", Percent: "f", date: "d", datetime: "d"}
DAMAGE = (
    CalamineError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    RuntimeError,
    ParseError,
    KeyError,
    ValueError,
    OleFileError,
)


@contextmanager
def muted_stderr() -> Iterator[None]:
    """On a damaged file the reader panics, and prints that before it can be caught."""
    saved = os.dup(2)
    with Path(os.devnull).open("w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)


def read(engine: Engine, source: Input, path: Path) -> Reading:
    try:
        findings = inspect(source, path, engine.scratch)
        # From the open file, so that the content says what kind it is, whatever the ending.
        with despite_panics(), muted_stderr(), findings.path.open("rb") as file:
            workbook = CalamineWorkbook.from_filelike(file)
            sheet, header = find_sheet(engine, source, workbook, findings)
    except DAMAGE as error:
        raise InputError(
            f"{source.label} cannot be read as a workbook: {error}. Some programs give this "
            "ending to a web page or to text. Open it, and save it as .xlsx or CSV, without a "
            "password."
        ) from error
    merges = findings.merges.get(sheet.name) or sheet.merged_cell_ranges or []
    rows: Iterator[list[object]] = islice(sheet_rows(source, sheet), header.row_number, None)
    if percents := findings.percents.get(sheet.name):
        rows = percent_rows(source, sheet, header, rows, percents)
    rows = merged_rows(header, rows, repeated_cells(engine, source, sheet, header, merges))
    if findings.has_uncalculated:
        rows = calculated_rows(source, sheet, header, rows)
    facts = ["cell_types", "field_count", "beyond"]
    records = replace(
        stage_rows(engine, text_rows(rows, header), cell_names(len(header.cells)) + facts),
        cell_types="cell_types",
        field_count="field_count",
        beyond="beyond",
    )
    record_count = load_records(engine, source, header, records)
    return Reading(findings.format, header, record_count, sheet=sheet.name)


def find_sheet(
    engine: Engine, source: Input, workbook: CalamineWorkbook, findings: Findings
) -> tuple[CalamineSheet, Header]:
    """The sheet that the settings name, else the only visible one that has the columns."""
    sheets = [each for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    names = [each.name for each in sheets]
    hidden = [each.name for each in sheets if each.visible != SheetVisibleEnum.Visible]
    choice = f'sheet = "..." under [{source.name}] in {FILE_NAME}'
    if source.sheet and source.sheet not in names:
        raise InputError(
            f"{source.label} has no sheet '{source.sheet}'. {suggest(source.sheet, names)}"
        )
    found, refusals = [], []
    misses: dict[str, Header] = {}
    for name in [source.sheet] if source.sheet else [n for n in names if n not in hidden]:
        sheet = workbook.get_sheet_by_name(name)
        rows = enumerate(islice(sheet_rows(source, sheet), SEARCHED_ROWS), 1)
        try:
            candidates = (Header(list(map(str, cells)), n, last_line=n) for n, cells in rows)
            on_sheet = replace(source, label=f"{source.label}, sheet '{name}'")
            found.append((sheet, find_header(engine, on_sheet, candidates)))
        except MissingHeaderError as error:
            refusals.append(str(error))
            misses |= {name: error.closest} if error.closest else {}
    rivals = [sheet.name for sheet, _ in found]
    rivals += [name for name, x in misses.items() if found and is_alike(x, found[0][1])]
    if len(rivals) > 1:
        listed = ", ".join(f"'{name}'" for name in rivals)
        raise InputError(
            f"{source.label}: the sheets {listed} all have the columns, or most of them. "
            f"Choose one with {choice}, or give --sheet to init."
        )
    if not found:
        if hidden and not source.sheet:
            refusals.append(f"A hidden sheet ({', '.join(hidden)}) is read only with {choice}.")
        message = "\n".join(refusals) or f"{source.label} has no worksheet."
        raise MissingHeaderError(message, next(iter(misses.values()), None))
    if refusal := findings.too_large.get(found[0][0].name):
        raise InputError(refusal)
    return found[0]


def is_alike(other: Header, header: Header) -> bool:
    """Such a sheet may have more of the same rows, under a name that someone typed differently."""
    return len(set(other.names) & set(header.names)) * 4 >= len(header.names) * 3


def sheet_rows(source: Input, sheet: CalamineSheet) -> Iterator[list[object]]:
    """From the sheet's first row, and from its first column that holds anything."""
    if not sheet.start:  # the reader panics when asked for the rows of a sheet that has none
        return
    rows = sheet.iter_rows()
    # In batches, since muting stderr throughout would also hide the progress bar.
    for first_row in count(1, SEARCHED_ROWS):
        batch: list[list[object]] = []
        try:
            with despite_panics(), muted_stderr():
                batch.extend(map(list, islice(rows, SEARCHED_ROWS)))
        except (RuntimeError, OverflowError, ValueError) as error:
            raise InputError(
                f"{source.label}, sheet '{sheet.name}', row {first_row + len(batch)}: a cell is "
                "formatted as a date or a time, and its number is too large to be one. A "
                "spreadsheet shows it as ####. Correct it, or format it as a number."
            ) from error
        if not batch:
            return
        yield from batch


def first_column(sheet: CalamineSheet) -> int:
    return sheet.start[1] if sheet.start else 0


def repeated_cells(
    engine: Engine, source: Input, sheet: CalamineSheet, header: Header, merges: list[Merge]
) -> dict[Cell, int]:
    """The last row of each merged cell that holds for all of its rows, by its row and place."""
    last_rows = {
        (top, left - first_column(sheet)): bottom
        for (top, left), (bottom, _) in merges
        if bottom > top >= header.row_number
    }
    if not last_rows:
        return {}
    rows = enumerate(sheet_rows(source, sheet))
    cells = ((top, n, x) for top, row in rows for n, x in enumerate(row) if (top, n) in last_rows)
    staged = stage_rows(engine, cells, ["top_row", "place", "text"])
    describe_header(engine, source, header)
    engine.execute(f"create view merged_cells as from {staged.relation}")
    repeated = engine.rows(PROJECT.file("sql/intake/repeated_cells.sql").text)
    return {(x.top_row, x.place): last_rows[x.top_row, x.place] for x in repeated}


def percent_rows(
    source: Input,
    sheet: CalamineSheet,
    header: Header,
    rows: Iterator[list[object]],
    percents: set[Cell],
) -> Iterator[list[object]]:
    """A discount that was typed as 10% is stored as 0.1, and would be taken for ten cents."""
    place = header.place_of(source.discount_column or "")
    for number, row in enumerate(rows, header.row_number):
        if (
            place is not None
            and (number, place + first_column(sheet)) in percents
            and type(row[place]) in (int, float)
        ):
            row[place] = Percent(f"{Decimal(str(row[place])).scaleb(2):f}%")
        yield row


def merged_rows(
    header: Header, rows: Iterator[list[object]], last_rows: dict[Cell, int]
) -> Iterator[list[object]]:
    """The rows below the header, with each of those merged cells on all of its rows."""
    held: dict[int, tuple[object, int]] = {}
    for number, row in enumerate(rows, header.row_number):
        # A row with nothing of its own is only the lower half of a tall one.
        if last_rows and any(cell != "" for cell in row):
            for place, cell in enumerate(row):
                if (number, place) in last_rows:
                    held[place] = cell, last_rows[number, place]
                elif place in held and number <= held[place][1]:
                    row[place] = held[place][0]
        yield row


def calculated_rows(
    source: Input, sheet: CalamineSheet, header: Header, rows: Iterator[list[object]]
) -> Iterator[list[object]]:
    for number, row in enumerate(rows, header.row_number):
        for place in sorted(header.used):
            if row[place] == UNCALCULATED:
                address = xl_rowcol_to_cell(number, place + first_column(sheet))
                raise InputError(
                    f"{source.label}, sheet '{sheet.name}', cell {address} "
                    f"({header.names[place]}): the formula was never calculated. Open the file in "
                    "a spreadsheet, recalculate it and save it."
                )
        yield ["" if cell == UNCALCULATED else cell for cell in row]


def text_rows(rows: Iterator[list[object]], header: Header) -> Iterator[list[object]]:
    """Each row's cells, how they were stored, its field count and its further cells."""
    width = len(header.cells)
    for row in rows:
        cells = row[:width]
        kinds = "".join([CELL_TYPES.get(type(cell), "t") for cell in cells])
        # A sheet may be a CSV file that was opened and saved, with its shifted cells. Those
        # touch the table, and what stands apart from it is a note.
        beyond = list(map(str, takewhile(lambda cell: cell != "", row[width:])))
        yield [*cells, kinds, width + len(beyond), ",".join(beyond)]
