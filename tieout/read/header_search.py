"""Find the header: the first row with tieout's own columns, else with those of a format."""

import json
from collections.abc import Iterable
from dataclasses import replace

from tieout.engine import Engine
from tieout.errors import nearest
from tieout.inputs import Input
from tieout.read.header import (
    MAX_COLUMNS,
    SEARCHED_ROWS,
    Header,
    MissingHeaderError,
    check_once,
    name_key,
    not_text,
    too_many_columns,
    wanted_columns,
)
from tieout.settings import FILE_NAME, STAND_INS
from tieout.text import shorten, visible


def find_header(engine: Engine, source: Input, candidates: Iterable[Header]) -> Header:
    passed: list[Header] = []
    for header in candidates:
        found = locate(source, header)
        if any(header.cells[MAX_COLUMNS:]) and any(found.values()):
            raise too_many_columns(source, f"row {header.row_number}")
        if not source.format and any(found.values()) and not missing_columns(source, found):
            return with_rows_above(accept(source, header, found), passed)
        passed.append(header)

    from tieout.read import recognise

    rows = [each.trimmed() for each in passed if not any(each.cells[MAX_COLUMNS:])]
    if not (rows := [each for each in rows if each.cells]):
        names = ", ".join(missing_columns(source, locate(source, Header([]))))
        raise MissingHeaderError(
            f"{source.label} is empty, or its first {SEARCHED_ROWS} rows are. "
            f"It needs a header row with {names}."
        )
    if formatted := recognise.format_header(engine, source, rows):
        return with_rows_above(formatted, passed)
    closest = max(rows, key=lambda header: likeness(source, header))
    message = explain_missing(source, closest, recognise.near_formats(source, rows))
    raise MissingHeaderError(message, closest)


def with_rows_above(header: Header, others: list[Header]) -> Header:
    alike = (each for each in others if each.separator == header.separator)
    return replace(header, above=[x.cells for x in alike if x.row_number < header.row_number])


def locate(source: Input, header: Header) -> dict[str, list[int]]:
    """Where each wanted column stands: nowhere, once, or several times."""
    keys = [name_key(cell) for cell in header.cells[: MAX_COLUMNS + 1]]

    def places(*names: str) -> list[int]:
        wanted = set(map(name_key, names))
        return [place for place, key in enumerate(keys) if key in wanted]

    return {
        name: places(source.columns[name])
        if name in source.columns
        else places(name) or places(*column.other_names)
        for name, column in wanted_columns(source).items()
    }


def missing_columns(source: Input, found: dict[str, list[int]]) -> list[str]:
    # Defaults alone make no header: a row must have at least one of the names.
    optional = {name for name, column in wanted_columns(source).items() if column.is_optional}
    optional = (
        optional.union(source.defaults if any(found.values()) else []) - source.columns.keys()
    )
    return [column for column, places in found.items() if not places and column not in optional]


def accept(source: Input, header: Header, found: dict[str, list[int]]) -> Header:
    for column, places in found.items():
        check_once(source, header, column, places)
    firsts = {STAND_INS.get(name, name): places[0] for name, places in found.items() if places}
    return replace(header.trimmed(), places=firsts, used=frozenset(firsts.values()))


def likeness(source: Input, header: Header) -> tuple[int, int]:
    found = locate(source, header)
    return sum(map(bool, found.values())), sum(bool(cell.strip()) for cell in header.cells)


def explain_missing(source: Input, header: Header, near_formats: list[str]) -> str:
    if any("\0" in cell for cell in header.cells):
        return not_text(source, f"row {header.row_number} holds zero bytes")
    found = locate(source, header)
    missing = missing_columns(source, found)
    taken = {place for places in found.values() for place in places}
    names = [shorten(visible(cell.strip()), 60) for cell in header.cells[:100]]
    spare = [name for place, name in enumerate(names) if name and place not in taken]
    guesses = {
        column: nearest(source.columns.get(column, column), spare, 0.7) for column in missing
    }
    pairs = source.columns | {column: guess or "..." for column, guess in guesses.items()}
    line = ", ".join(
        f"{key} = {json.dumps(name, ensure_ascii=False)}" for key, name in pairs.items()
    )
    asked = (
        f"'{source.columns[each]}' ({each})" if each in source.columns else each for each in missing
    )
    hints = {
        "For a price per unit, name unit_price instead of amount.": "amount" in missing,
        'For rates that are not dollars for one unit, add base = "EUR" or inverted = true.': (
            "usd_rate" in missing
        ),
        f"`tieout init FILE` writes a {FILE_NAME} to start from.": (
            source.name == "sales" and source.may_be_recognised
        ),
    }
    return "\n".join(
        [
            f"{source.label}: none of the first {SEARCHED_ROWS} rows is a full header. "
            f"The closest, row {header.row_number}, lacks {', '.join(asked)}.",
            f"Columns found: {', '.join(filter(None, names))}",
            *near_formats,
            f"If the file has other names for them, say which in {FILE_NAME}:",
            f"    [{source.name}]",
            f"    columns = {{ {line} }}",
            f'For a column that it does not have, add: defaults = {{ {missing[-1]} = "..." }}',
            *(hint for hint, applies in hints.items() if applies),
        ]
    )
