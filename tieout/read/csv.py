"""Read delimited text. Python's strict `csv` reader defines what the records are.

DuckDB reads an everyday UTF-8 file directly, and its result stands only if a look at the bytes
shows that the two readers agree. Any other file goes through the `csv` module.
"""

import codecs
import csv
import re
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from itertools import chain, islice, tee, zip_longest
from pathlib import Path

from tieout.engine import DIALECT, MACHINE_FAULTS, Engine, literal, one_file, text_columns
from tieout.errors import InputError, RunError
from tieout.inputs import Input
from tieout.read.header import MAX_COLUMNS, SEARCHED_ROWS, Header, not_text, too_many_columns
from tieout.read.records import (
    Reading,
    Records,
    cell_names,
    load_records,
    number_records,
    stage_rows,
)
from tieout.read.search import find_header

SEPARATORS = ",;\t|"
MAX_ROW_LENGTH = 1_000_000
SPARE_COLUMNS = 3
MAX_GAPS = 200
# By their first bytes, so that no message suggests a text encoding for them.
BINARY_FILES = {
    rb".{8}DUCK.\0|SQLite format 3\0": "a database. Export its table as CSV or Parquet",
    rb"PK\x03\x04": "a workbook or a zip file. Give it the ending .xlsx or .ods, or unpack it",
    rb"\xd0\xcf\x11\xe0": "an old workbook. Give it the ending .xls",
    rb"\x1f\x8b": "packed. Give it the ending .gz",
    rb"PAR1\x15": "a Parquet file. Give it the ending .parquet",
    rb"%PDF-": "a PDF document. Download the export as CSV",
}


def read(engine: Engine, source: Input, path: Path) -> Reading:
    header = header_of(engine, source, path)
    if is_utf8(source) and (reading := read_directly(engine, source, path, header)):
        return reading
    records = staged(engine, header, regular_rows(source, path, header))
    return Reading("csv", header, load_records(engine, source, header, records))


def read_batch(engine: Engine, header: Header, sources: dict[int, Input]) -> dict[int, Reading]:
    """Load files with one header, given by their numbers, as one table."""
    counts = dict.fromkeys(sources, 0)

    def rows() -> Iterator[list[object]]:
        for number, source in sources.items():
            assert isinstance(source.data, Path)
            for row in regular_rows(source, source.data, header):
                counts[number] += 1
                yield [*row, number]

    records = replace(staged(engine, header, rows(), "file"), file="file")
    load_records(engine, sources[min(sources)], header, records)
    return {number: Reading("csv", header, count) for number, count in counts.items()}


def header_of(engine: Engine, source: Input, path: Path) -> Header:
    refuse_binary(source, path)
    with long_fields(), closing(text_lines(source, path)) as lines:
        return find_header(engine, source, header_candidates(lines))


def staged(engine: Engine, header: Header, rows: Iterable[list[object]], *more: str) -> Records:
    names = [*cell_names(len(header.cells)), "line", "field_count", "line_count", "beyond", *more]
    with long_fields():
        return replace(
            stage_rows(engine, rows, names),
            line="line",
            field_count="field_count",
            has_line_break="line_count <> '1'",
            beyond="beyond",
        )


def refuse_binary(source: Input, path: Path) -> None:
    with path.open("rb") as file:
        start = file.read(16)
    for pattern, what in BINARY_FILES.items():
        if re.match(pattern, start, re.DOTALL):
            raise InputError(f"{source.label} is no CSV text, but {what}.")


@contextmanager
def long_fields() -> Iterator[None]:
    previous = csv.field_size_limit(MAX_ROW_LENGTH)
    try:
        yield
    finally:
        csv.field_size_limit(previous)


def is_utf8(source: Input) -> bool:
    return codecs.lookup(source.encoding).name in ("utf-8", "utf-8-sig")


def text_lines(source: Input, path: Path) -> Generator[str, None, None]:
    number = 0
    encoding = "utf-8-sig" if is_utf8(source) else source.encoding
    try:
        with path.open(encoding=encoding, newline="") as file:
            while line := file.readline(MAX_ROW_LENGTH + 1):
                number += 1
                if len(line) > MAX_ROW_LENGTH:
                    raise row_too_long(source, number)
                line.encode()  # some codecs let half of a surrogate pair through
                yield line if number > 1 else line.removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        number += 1 + error.object.count(b"\n", 0, error.start)
        evidence = f"line {number:,} has the byte 0x{error.object[error.start]:02x}"
        raise InputError(not_text(source, evidence)) from error
    except UnicodeError as error:
        raise InputError(not_text(source, str(error))) from error


def row_too_long(source: Input, line: int) -> InputError:
    return InputError(
        f"{source.label}, line {line:,}: the row is longer than the limit of {MAX_ROW_LENGTH:,} "
        "characters. Look for an unclosed quote, and check that the file is CSV text."
    )


def header_candidates(lines: Iterator[str]) -> Iterator[Header]:
    """The first row under each separator, then the second, and so on."""

    def rows(copy: Iterator[str], separator: str) -> Iterator[Header]:
        reader = csv.reader(copy, delimiter=separator, skipinitialspace=True)
        with suppress(csv.Error):
            for number, cells in enumerate(islice(reader, SEARCHED_ROWS), 1):
                yield Header(cells, number, separator, reader.line_num)

    readings = map(rows, tee(lines, len(SEPARATORS)), SEPARATORS)
    return filter(None, chain.from_iterable(zip_longest(*readings)))


def regular_rows(source: Input, path: Path, header: Header) -> Iterator[list[object]]:
    """Each record at the header's width, then its line, field count, line count and the rest."""
    width, separator = len(header.cells), header.separator
    lines = islice(text_lines(source, path), header.last_line, None)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    lines_read = 0
    try:
        for record in reader:
            count, line_count, beyond = len(record), reader.line_num - lines_read, ""
            if line_count > 1 and sum(map(len, record)) > MAX_ROW_LENGTH:
                raise row_too_long(source, header.last_line + lines_read + 1)
            if count > MAX_COLUMNS:
                raise too_many_columns(source, f"line {header.last_line + lines_read + 1:,}")
            if count != width:
                beyond = separator.join(record[width:])
                record = record[:width] + [""] * (width - count)
            yield [*record, header.last_line + lines_read + 1, count, line_count, beyond]
            lines_read += line_count
    except csv.Error as error:
        first, last = header.last_line + lines_read + 1, header.last_line + reader.line_num
        if "field limit" in str(error):
            raise row_too_long(source, first) from error
        cause = (
            "an unclosed quote runs to the end of the file"
            if "end of data" in str(error)
            else f"a quote is unclosed, or text follows its closing quote on line {last:,}"
        )
        raise InputError(
            f"{source.label}, line {first:,}: {cause}. A quoted value ends with a quote right "
            'before the separator, and a quote inside it is written twice ("12"" pipe").'
        ) from error


def read_directly(engine: Engine, source: Input, path: Path, header: Header) -> Reading | None:
    """Load the file with DuckDB alone; None if that may not give the `csv` module's records."""
    width = len(header.cells)
    names = cell_names(width + SPARE_COLUMNS)
    if header.last_line != header.row_number or len(names) > MAX_COLUMNS:
        return None
    line_count = count_plain_lines(header, line_blocks(path))
    if line_count is None:
        return None
    separator = literal(header.separator)
    last_filled = (f"when {name} is not null then {n}" for n, name in enumerate(names, 1))
    spares = ", ".join(names[width:])
    records = Records(
        f"""read_csv(
            {one_file(path)}, columns = {text_columns(names)}, delim = {separator},
            skip = {header.last_line}, null_padding = true, max_line_size = {MAX_ROW_LENGTH},
            {DIALECT}
        )""",
        field_count=f"case {' '.join(reversed(list(last_filled)))} else 0 end",
        has_line_break="false",
        beyond=f"if({names[width]} is null, '', concat_ws({separator}, {spares}))",
    )
    try:
        record_count = load_records(engine, source, header, records)
    except RunError as error:
        # What DuckDB's reader refuses may still be sound.
        if error.__cause__ is None or isinstance(error.__cause__, MACHINE_FAULTS):
            raise
        return None
    # A row that fills every spare column may have had more.
    if engine.value(f"select bool_or(_field_count = {len(names)}) from loaded"):
        return None
    # DuckDB passes over empty lines. Any other shortfall means a line break inside quotes.
    empty_lines = [] if record_count == line_count else records_before_empty_lines(path, header)
    gaps = [records_before for records_before in empty_lines if records_before < record_count]
    if record_count + len(empty_lines) != line_count or len(gaps) > MAX_GAPS:
        return None
    if gaps:
        skipped = f"len(list_filter({gaps}, lambda gap: gap <= rowid))"
        number_records(engine, records, f"rowid + {header.last_line + 1} + {skipped}")
    return Reading("csv", header, record_count, len(empty_lines))


def line_blocks(path: Path) -> Iterator[bytes]:
    """The file's bytes in blocks of whole lines."""
    with path.open("rb") as file:
        while block := file.read(1 << 20) + file.readline(MAX_ROW_LENGTH):
            yield block


def count_plain_lines(header: Header, blocks: Iterable[bytes]) -> int | None:
    """The lines below the header; None for mixed line ends or a space outside a quoted value."""
    edge = re.escape(header.separator.encode()) + rb"\r\n"
    # Each pattern starts with two fixed bytes, which are quick to find.
    space_after_quote = re.compile(rb'"  *(?![^"%s])' % edge)
    space_before_quote = re.compile(rb' "(?<![^ %s] ")' % edge)
    line_feeds = returns = pairs = 0
    block = b""
    for block in blocks:
        if space_after_quote.search(block) or space_before_quote.search(block):
            return None
        line_feeds += block.count(b"\n")
        if b"\r" in block:
            returns += block.count(b"\r")
            pairs += block.count(b"\r\n")
    if returns and not returns == pairs == line_feeds:
        return None
    return line_feeds + (not block.endswith(b"\n")) - header.last_line


def records_before_empty_lines(path: Path, header: Header) -> list[int]:
    with path.open("rb") as file:
        lines = enumerate(islice(file, header.last_line, None))
        empty = [number for number, line in lines if line in (b"\n", b"\r\n")]
    return [number - earlier for earlier, number in enumerate(empty)]
