"""Find the header: the first row with tieout's own columns, else with those of a format."""

import json
import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from tieout.engine import Engine
from tieout.inputs import TURNED_OFF, Input
from tieout.project import PROJECT, Column
from tieout.read import recognise
from tieout.read.header import (
    MAX_COLUMNS,
    SEARCHED_ROWS,
    Header,
    MissingHeaderError,
    check_once,
    name_key,
    not_text,
    too_many_columns,
)
from tieout.settings import FILE_NAME, STAND_INS
from tieout.text import command_line, shorten, visible


def wanted_columns(source: Input) -> dict[str, Column]:
    """The input's columns, under the names that the settings use for them."""
    named = {
        STAND_INS[name]: name for name in source.columns | source.defaults if name in STAND_INS
    }
    columns = dict(PROJECT.input_columns[source.name])
    # A bare `rate` does not say which way it is quoted, so the settings must.
    if source.has_own_base:
        columns["usd_rate"] = Column([*columns["usd_rate"].other_names, "rate"], False)
    return {named.get(name, name): each for name, each in columns.items()}


def find_header(engine: Engine, source: Input, candidates: Iterable[Header]) -> Header:
    passed: list[Header] = []
    for header in candidates:
        found = locate(source, header)
        if any(header.cells[MAX_COLUMNS:]) and any(found.values()):
            raise too_many_columns(source, f"row {header.row_number}")
        if not source.format and any(found.values()) and not missing_columns(source, found):
            return with_rows_above(accept(source, header, found), passed)
        passed.append(header)

    rows = [each.trimmed() for each in passed if not any(each.cells[MAX_COLUMNS:])]
    if not (rows := [each for each in rows if each.cells]):
        names = ", ".join(missing_columns(source, locate(source, Header([]))))
        raise MissingHeaderError(
            f"{source.label} is empty, or its first {SEARCHED_ROWS} rows are. "
            f"It needs a header row with {names}."
        )
    if formatted := recognise.format_header(engine, source, rows):
        return with_rows_above(formatted, passed)
    closest = max(rows, key=lambda header: likeness(source, header, rows))
    near = recognise.near_format(engine, source, rows)
    message = explain_missing(source, closest, near)
    raise MissingHeaderError(message, closest)


def with_rows_above(header: Header, others: list[Header]) -> Header:
    alike = (each for each in others if each.separator == header.separator)
    return replace(header, above=[x.cells for x in alike if x.row_number < header.row_number])


def locate(source: Input, header: Header) -> dict[str, list[int]]:
    """Where each wanted column stands: nowhere, once, or several times."""
    keys = [name_key(cell) for cell in header.cells[: MAX_COLUMNS + 1]]

    def places(*names: str) -> list[int]:
        wanted = set(map(name_key, names)) - {*TURNED_OFF}
        return [place for place, key in enumerate(keys) if key in wanted]

    def usual_places(name: str, others: list[str]) -> list[int]:
        # A bank prints several dates, and a dictionary several names, of which the best will do.
        if source.name in ("bank", "customers"):
            return next(filter(None, map(places, others)), [])
        # Who gives a default for a column of the sales has said what stands in for it.
        return [] if source.name == "sales" and name in source.defaults else places(*others)

    return {
        name: places(source.columns[name])
        if name in source.columns
        else places(name) or usual_places(name, column.other_names)
        for name, column in wanted_columns(source).items()
    }


def missing_columns(source: Input, found: dict[str, list[int]]) -> list[str]:
    # Defaults alone make no header: a row must have at least one of the names.
    optional = {name for name, column in wanted_columns(source).items() if column.is_optional}
    named = {name for name, own in source.columns.items() if [own] != TURNED_OFF}
    optional = optional.union(source.defaults if any(found.values()) else []) - named
    return [column for column, places in found.items() if not places and column not in optional]


def accept(source: Input, header: Header, found: dict[str, list[int]]) -> Header:
    for column, places in found.items():
        check_once(source, header, column, places)
    firsts = {STAND_INS.get(name, name): places[0] for name, places in found.items() if places}
    return replace(header.trimmed(), places=firsts, used=frozenset(firsts.values()))


def rows_below(header: Header, rows: list[Header]) -> list[Header]:
    """Those that could be its data: further down, and in a text file of the same width."""
    later = (
        x for x in rows if x.separator == header.separator and x.row_number > header.row_number
    )
    return [x for x in later if not x.separator or x.field_count == header.field_count]


def likeness(source: Input, header: Header, rows: list[Header]) -> tuple[int, int]:
    """A header has tieout's names, or else many words and many rows of its own width below it."""
    names = (cell.strip() for cell in header.cells if not cell.rstrip().endswith(":"))
    words = sum(bool(re.search(r"^\D*[^\W\d]\D*\d{0,2}$", name)) for name in names)
    found = sum(map(bool, locate(source, header).values()))
    # One name alone may be a label in a title, like Date.
    return found if found > 1 else 0, (words + found - 1) * (1 + len(rows_below(header, rows)))


def init_command(source: Input) -> str:
    words = ["tieout", "init", str(source.data).removeprefix(f"{Path.cwd()}{os.sep}")]
    if source.workspace != Path.cwd():
        words += ["--workspace", str(source.workspace)]
    if source.encoding != "utf-8":
        words += ["--encoding", f"sales={source.encoding}"]
    return command_line(words)


def explain_missing(source: Input, header: Header, near: str) -> str:
    if any("\0" in cell for cell in header.cells):
        return not_text(source, f"row {header.row_number} holds zero bytes")
    found = locate(source, header)
    missing = missing_columns(source, found)
    names = [shorten(visible(cell.strip()), 60) for cell in header.cells[:100]]
    spare = [x for n, x in enumerate(names) if x and not any(n in at for at in found.values())]
    is_one_swap = len(missing) == len(spare) == 1
    pairs = source.columns | dict.fromkeys(missing, spare[0] if is_one_swap else "...")
    line = ", ".join(
        f"{key} = {json.dumps(name, ensure_ascii=False)}" for key, name in pairs.items()
    )
    asked = (
        f"'{source.columns[each]}' ({each})" if each in source.columns else each for each in missing
    )
    hints = {
        "For a price per unit, name unit_price instead of amount.": (
            "amount" in missing and source.name != "bank"
        ),
        "For a column each way, name paid_in and paid_out instead of amount.": (
            "amount" in missing and source.name == "bank"
        ),
        'For rates that are not dollars for one unit, add base = "EUR" or inverted = true.': (
            "usd_rate" in missing
        ),
        f"Or let tieout read the file and write {FILE_NAME}:\n    {init_command(source)}": (
            source.name == "sales" and source.may_be_recognised and isinstance(source.data, Path)
        ),
    }
    own = (
        f"none of the first {SEARCHED_ROWS} rows is a full header. "
        f"The closest, row {header.row_number}, lacks {', '.join(asked)}."
    )
    return "\n".join(
        [
            f"{source.label} cannot be read. {near}\nAs a file of your own, {own}"
            if near
            else f"{source.label}: {own}",
            f"Columns found: {', '.join(filter(None, names))}",
            f"If the file has other names for them, say which in {FILE_NAME}:",
            f"    [{source.name}]",
            f"    columns = {{ {line} }}",
            f'For a column that it does not have, add: defaults = {{ {missing[-1]} = "..." }}',
            *(hint for hint, applies in hints.items() if applies),
        ]
    )
