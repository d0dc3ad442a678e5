"""Find the row that has the columns of a format."""

import re
from dataclasses import replace

import duckdb

from tieout.engine import MACHINE_FAULTS, Engine
from tieout.errors import InputError
from tieout.inputs import Input, built_in_formats
from tieout.project import SqlFile
from tieout.read import formats
from tieout.read.header import SEARCHED_ROWS, Header, MissingHeaderError, check_once, name_key
from tieout.settings import FILE_NAME
from tieout.text import shorten


def format_header(engine: Engine, source: Input, rows: list[Header]) -> Header | None:
    """For the format that the settings name, else for the one built-in format that fits."""
    if source.format:
        if source.format.is_users:
            return header_that_binds(engine, source, source.format, rows)
        header = min(rows, key=lambda row: len(lacking(source.format, row)))
        if missing := lacking(source.format, header):
            raise no_header(source, source.format, header, f"It lacks {', '.join(missing)}.")
        return accept(source, source.format, header)
    for header in rows if source.may_be_recognised else []:
        fitting = [file for file in built_in_formats(source.name).values() if fits(file, header)]
        if len(fitting) > 1:
            raise InputError(
                f"{source.label} fits the formats {' and '.join(file.name for file in fitting)}. "
                f'Name one with format = "..." under [{source.name}] in {FILE_NAME}.'
            )
        if fitting:
            return accept(source, fitting[0], header)
    return None


def near_formats(source: Input, rows: list[Header]) -> list[str]:
    """A sentence for each built-in format that a row just misses."""
    sentences = []
    for file in built_in_formats(source.name).values():
        missing = min((lacking(file, row) for row in rows), key=len)
        if any(fits(file, row) for row in rows):
            sentences.append(
                f"It looks like {formats.title(file)}, but the settings describe it otherwise. "
                f'To read it so, give format = "{file.name}" and no columns.'
            )
        elif missing and len(missing) * 4 <= len(needed(file)):
            sentences.append(f"As {formats.title(file)}, it lacks only {', '.join(missing)}.")
    return sentences


def needed(file: SqlFile) -> list[str]:
    optional = file.says("Optional")
    return [x for x in formats.quoted_names(file) + file.says("Needs") if x not in optional]


def lacking(file: SqlFile | None, header: Header) -> list[str]:
    present = {name.casefold() for name in header.names}
    return [name for name in (needed(file) if file else []) if name.casefold() not in present]


def fits(file: SqlFile, header: Header) -> bool:
    pattern = ",".join(file.says("Header")) or ".*"
    return not lacking(file, header) and bool(
        re.fullmatch(pattern, ",".join(header.names), re.IGNORECASE | re.DOTALL)
    )


def mentioned(file: SqlFile, header: Header) -> frozenset[int]:
    """The places of the columns that the SELECT names."""
    names = formats.quoted_names(file) + file.says("Optional")
    if file.is_users:
        names += re.findall(r"\w+", formats.bare_sql(file))
    keys = {name.casefold() for name in names}
    return frozenset(n for n, name in enumerate(header.names) if name.casefold() in keys)


def accept(source: Input, file: SqlFile, header: Header) -> Header:
    used, keys = mentioned(file, header), list(map(name_key, header.cells))
    # A user's SELECT can tell repeated names apart by their numbers.
    for place in [] if file.is_users else sorted(used):
        twins = [n for n, key in enumerate(keys) if key == keys[place]]
        check_once(source, header, header.names[place], twins)
    if source.name == "rates":
        used = frozenset(range(len(keys)))
    return replace(header, format=file, used=used)


def header_that_binds(engine: Engine, source: Input, file: SqlFile, rows: list[Header]) -> Header:
    """A user's SELECT may name its columns in any way, so DuckDB is asked."""
    faults = []
    for header in (accept(source, file, row) for row in rows):
        try:
            formats.check_columns(source, file, formats.columns_given(engine, source, header, file))
        except MACHINE_FAULTS:
            raise
        except (duckdb.Error, InputError) as error:
            faults.append((header, str(error).partition("\n\n")[0]))
        else:
            return header
    header, fault = max(faults, key=lambda x: (len(mentioned(file, x[0])), len(x[0].cells)))
    raise no_header(source, file, header, fault)


def no_header(source: Input, file: SqlFile, closest: Header, fault: str) -> MissingHeaderError:
    return MissingHeaderError(
        f"{source.label}: {formats.title(file)} runs on none of the first {SEARCHED_ROWS} rows as "
        f"the header. The closest is row {closest.row_number}. {fault}\n"
        f"Columns found: {shorten(', '.join(closest.names), 2000)}"
    )
