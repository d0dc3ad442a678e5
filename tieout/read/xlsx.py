"""Read one sheet of a workbook, cell by cell, taking typed cells at their value."""

import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum
from xlsxwriter.utility import xl_cell_to_rowcol

from tieout.engine import Engine
from tieout.errors import InputError, suggest
from tieout.job import Input
from tieout.read.header import (
    MAX_COLUMNS,
    SEARCHED_ROWS,
    Header,
    MissingHeaderError,
    find_header,
    too_many_columns,
)
from tieout.read.records import Reading, cell_names, load_records, stage_rows
from tieout.settings import FILE_NAME

MAX_UNPACKED_BYTES = 1_000_000_000
# Real sheets pack about tenfold. Past this size, a hundredfold is no real sheet.
SUSPECT_BYTES, MAX_PACKING = 50_000_000, 100
MAX_CELLS = 50_000_000
# The address of a cell that holds something, from column AA on or past Excel's usual rows.
FAR_CELL = re.compile(rb' r="([A-Z]{2,3}\d+|[A-Z]\d{7,})"[^<>]*(?<!/)>')
ERROR_CELL = re.compile(rb'(<(?:\w+:)?c [^<>]*?\b)t="e"')
ROW_NUMBER = re.compile(rb'row r="(\d+)"')


def read(engine: Engine, source: Input, path: Path) -> Reading:
    try:
        check_size(source, path)
        with CalamineWorkbook.from_path(with_errors_as_text(path, engine.scratch)) as workbook:
            sheet, header = find_sheet(source, workbook)
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise InputError(
            f"{source.label} cannot be read as a workbook: {error}. "
            "Save it again as .xlsx, without a password."
        ) from error
    facts = ["cell_types", "field_count", "beyond"]
    records = replace(
        stage_rows(engine, text_rows(sheet, header), cell_names(len(header.cells)) + facts),
        cell_types="cell_types",
        field_count="field_count",
        beyond="beyond",
    )
    count = load_records(engine, source, header, records)
    return Reading("xlsx", header, count, sheet=sheet.name)


def check_size(source: Input, path: Path) -> None:
    """Refuse what would fill memory: the reader holds a sheet as one rectangle of cells."""
    with zipfile.ZipFile(path) as archive:
        size = sum(member.file_size for member in archive.infolist())
        limit = min(MAX_UNPACKED_BYTES, max(SUSPECT_BYTES, MAX_PACKING * path.stat().st_size))
        if size > limit:
            raise InputError(
                f"{source.label} unpacks to {size:,} bytes, past the limit of {limit:,} for a "
                "workbook of its size. Export the sheet as CSV or Parquet."
            )
        for member in archive.infolist():
            rows, columns = 0, 26
            with archive.open(member) as file:
                while block := file.read(1 << 22) + file.readline(1 << 10):
                    rows = max([rows, *map(int, ROW_NUMBER.findall(block))])
                    for address in FAR_CELL.findall(block):
                        row, column = xl_cell_to_rowcol(address.decode())
                        rows, columns = max(rows, row + 1), max(columns, column + 1)
            if columns > MAX_COLUMNS:
                raise too_many_columns(source, member.filename)
            if rows * columns > MAX_CELLS:
                raise InputError(
                    f"{source.label}: a sheet spans {rows:,} rows by {columns:,} columns, past the "
                    f"limit of {MAX_CELLS:,} cells. Clear stray cells, or export it as CSV."
                )


def with_errors_as_text(path: Path, scratch: Path) -> Path:
    """The reader gives a blank for #N/A, which a default would then fill. Retype such cells."""
    with zipfile.ZipFile(path) as archive:
        names = archive.namelist()
        if not any(b't="e"' in archive.read(name) for name in names):
            return path
        copy = scratch / "retyped.xlsx"
        with zipfile.ZipFile(copy, "w") as retyped:
            for name in names:
                retyped.writestr(name, ERROR_CELL.sub(rb'\1t="str"', archive.read(name)))
    return copy


def find_sheet(source: Input, workbook: CalamineWorkbook) -> tuple[CalamineSheet, Header]:
    """The sheet that the settings name, else the only one that has the columns."""
    names = [each.name for each in workbook.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    if source.sheet and source.sheet not in names:
        raise InputError(
            f"{source.label} has no sheet '{source.sheet}'. {suggest(source.sheet, names)}"
        )
    found, refusals = [], []
    for name in [source.sheet] if source.sheet else names:
        sheet = workbook.get_sheet_by_name(name)
        rows = enumerate(islice(sheet_rows(sheet), SEARCHED_ROWS), 1)
        try:
            candidates = (Header(list(map(str, cells)), n, last_line=n) for n, cells in rows)
            found.append((sheet, find_header(source, candidates)))
        except MissingHeaderError as error:
            refusals.append(f"Sheet '{name}' of {error}")
    if len(found) > 1:
        sheets = ", ".join(f"'{sheet.name}'" for sheet, _ in found)
        raise InputError(
            f"{source.label}: the sheets {sheets} all have the columns. "
            f'Choose one with sheet = "..." under [{source.name}] in {FILE_NAME}.'
        )
    if not found:
        raise InputError("\n".join(refusals) or f"{source.label} has no worksheet.")
    return found[0]


def sheet_rows(sheet: CalamineSheet) -> Iterator[Sequence[object]]:
    # The reader panics when asked for the rows of a sheet that has none.
    return sheet.iter_rows() if sheet.start else iter(())


def text_rows(sheet: CalamineSheet, header: Header) -> Iterator[list[object]]:
    """Each row's cells, which of them were numbers, its field count and its further cells."""
    width = len(header.cells)
    for row in islice(sheet_rows(sheet), header.row_number, None):
        cells = row[:width]
        kinds = "".join(["n" if type(cell) in (int, float) else "t" for cell in cells])
        # A sheet may be a CSV file that was opened and saved, with its shifted cells.
        beyond = [str(cell) for cell in row[width:] if cell != ""]
        yield [*cells, kinds, width + len(beyond), ",".join(beyond)]
