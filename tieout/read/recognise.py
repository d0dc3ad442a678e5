"""Find the row that has the columns of a format."""

import re
from dataclasses import replace
from functools import cache, lru_cache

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
    formats.load_words(engine)
    rows = engine.rows("from export_words where subject = 'column'")
    return {(x.format, name.casefold()): x.meaning for x in rows for name in x.words.split("|")}


def translated(engine: Engine, file: SqlFile, rows: list[Header]) -> list[Header]:
    def aliases(header: Header) -> dict[str, str]:
        keys = {name.casefold().replace("\u2019", "'"): name for name in header.names[::-1]}
        words = {column_words(engine).get((file.name, key)): name for key, name in keys.items()}
        return {name: ours for ours, name in words.items() if ours and ours.casefold() not in keys}

    return [replace(row, aliases=found) if (found := aliases(row)) else row for row in rows]


def near_format(engine: Engine, source: Input, rows: list[Header]) -> str:
    """What the built-in format that is most like a row makes of it. Blank if none comes close."""
    likely = []
    for file in built_in_formats(source.name).values():
        for header in translated(engine, file, rows):
            if fits(file, header):
                return (
                    f"It looks like {file.title}, but the settings describe it otherwise. "
                    f'To read it so, give format = "{file.name}" and no columns.'
                )
            missing, found = lacking(file, header), len(mentioned(file, header))
            # Names like Date and Amount are anyone's, so much more must be there than is missing.
            if missing and found >= 3 + 2 * len(missing):
                likely.append((found - 2 * len(missing), file, header))
    if not likely:
        return ""
    _, file, header = max(likely, key=lambda each: each[0])
    words = column_words(engine).items() if header.aliases else []
    others = {
        x: [y for (at, y), ours in words if (at, ours) == (file.name, x)]
        for x in lacking(file, header)
    }
    missing = [f"{x} (or {', '.join(names)})" if names else x for x, names in others.items()]
    return (
        f"It looks like {file.title}, but row {header.row_number} lacks {'; '.join(missing)}. "
        "Download it again with all its columns."
    )


@cache
def needed(file: SqlFile) -> list[str]:
    optional = file.says("Optional")
    return [x for x in formats.quoted_names(file) + file.says("Required") if x not in optional]


def lacking(file: SqlFile, header: Header) -> list[str]:
    present = {name.casefold() for name in header.format_names}
    return [x for x in needed(file) if present.isdisjoint(x.casefold().split(" or "))]


def fits(file: SqlFile, header: Header) -> bool:
    pattern = ",".join(file.says("Header")) or ".*"
    return not lacking(file, header) and bool(
        re.fullmatch(pattern, ",".join(header.format_names), re.IGNORECASE | re.DOTALL)
    )


def mentioned(file: SqlFile, header: Header) -> frozenset[int]:
    """The places of the columns that the SELECT names."""
    names = formats.quoted_names(file) + file.says("Optional") + file.says("Required")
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
        f"{source.label}: {file.title} runs on none of the first {SEARCHED_ROWS} rows as "
        f"the header. The closest is row {closest.row_number}. {fault}\n"
        f"Columns found: {shorten(', '.join(closest.names), 2000)}"
    )
