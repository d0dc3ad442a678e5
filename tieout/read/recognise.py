"""Find the row that has the columns of a format."""

import re
from dataclasses import replace
from functools import cache, lru_cache

import duckdb

from tieout.engine import MACHINE_FAULTS, Engine
from tieout.errors import InputError
from tieout.inputs import Input, built_in_formats
from tieout.project import PROJECT, SqlFile
from tieout.read import formats
from tieout.read.header import SEARCHED_ROWS, Header, MissingHeaderError, check_once, name_key
from tieout.settings import FILE_NAME
from tieout.text import shorten


def format_header(engine: Engine, source: Input, rows: list[Header]) -> Header | None:
    """For the format that the settings name, else for the one built-in format that fits."""
    if source.format and source.format.is_users:
        return header_that_binds(engine, source, source.format, rows)
    if file := source.format:
        header = min(translated(engine, file, rows), key=lambda row: len(lacking(file, row)))
        if missing := lacking(file, header):
            raise no_header(source, file, header, f"It lacks {', '.join(missing)}.")
        return accept(source, file, header)
    for row in rows if source.may_be_recognised else []:
        tried = {x: translated(engine, x, [row])[0] for x in built_in_formats(source.name).values()}
        fitting = [file for file, header in tried.items() if fits(file, header)]
        if len(fitting) > 1:
            raise InputError(
                f"{source.label} fits the formats {' and '.join(file.name for file in fitting)}. "
                f'Name one with format = "..." under [{source.name}] in {FILE_NAME}.'
            )
        if fitting:
            return accept(source, fitting[0], tried[fitting[0]])
    return None


@lru_cache(maxsize=1)
def column_words(engine: Engine) -> dict[tuple[str, str], str]:
    """A format's own name for a column, by the format and the name in another language."""
    engine.run(
        PROJECT.file("sql/intake/export_words.sql"), "create or replace table main.export_words as "
    )
    rows = engine.rows("from export_words where subject = 'column'")
    return {(x.format, name.casefold()): x.meaning for x in rows for name in x.words.split("|")}


def translated(engine: Engine, file: SqlFile, rows: list[Header]) -> list[Header]:
    def aliases(header: Header) -> dict[str, str]:
        words = {column_words(engine).get((file.name, x.casefold())): x for x in header.names[::-1]}
        return {name: ours for ours, name in words.items() if ours and ours not in header.names}

    return [replace(row, aliases=found) if (found := aliases(row)) else row for row in rows]


def near_formats(engine: Engine, source: Input, rows: list[Header]) -> list[str]:
    """A sentence for each built-in format that a row just misses."""
    sentences = []
    for file in built_in_formats(source.name).values():
        headers = translated(engine, file, rows)
        missing = min((lacking(file, row) for row in headers), key=len)
        if any(fits(file, row) for row in headers):
            sentences.append(
                f"It looks like {formats.title(file)}, but the settings describe it otherwise. "
                f'To read it so, give format = "{file.name}" and no columns.'
            )
        elif missing and len(missing) * 4 <= len(needed(file)):
            sentences.append(f"As {formats.title(file)}, it lacks only {', '.join(missing)}.")
    return sentences


@cache
def needed(file: SqlFile) -> list[str]:
    optional = file.says("Optional")
    return [x for x in formats.quoted_names(file) + file.says("Needs") if x not in optional]


def lacking(file: SqlFile, header: Header) -> list[str]:
    present = {name.casefold() for name in header.format_names}
    return [name for name in needed(file) if name.casefold() not in present]


def fits(file: SqlFile, header: Header) -> bool:
    pattern = ",".join(file.says("Header")) or ".*"
    return not lacking(file, header) and bool(
        re.fullmatch(pattern, ",".join(header.format_names), re.IGNORECASE | re.DOTALL)
    )


def mentioned(file: SqlFile, header: Header) -> frozenset[int]:
    """The places of the columns that the SELECT names."""
    names = formats.quoted_names(file) + file.says("Optional") + file.says("Needs")
    if file.is_users:
        names += re.findall(r"\w+", formats.bare_sql(file))
    keys = {name.casefold() for name in names}
    return frozenset(n for n, name in enumerate(header.format_names) if name.casefold() in keys)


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
