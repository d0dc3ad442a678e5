"""Find an input's header row, and which of its columns is which."""

import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace

from tieout.errors import InputError, nearest
from tieout.job import Input
from tieout.settings import COLUMNS, FILE_NAME
from tieout.text import shorten, visible

SEARCHED_ROWS = 50
MAX_COLUMNS = 2_000
OTHER_NAMES = {
    ("customers", "customer_name"): ["name"],
    ("customers", "status"): ["active", "is_active"],
    ("rates", "usd_rate"): ["rate_to_usd"],
}


class MissingHeaderError(InputError):
    """No row holds the required names."""


@dataclass(frozen=True)
class Header:
    cells: list[str]
    row_number: int = 1
    separator: str = ""
    last_line: int = 1  # a quoted line break makes this more than the row number


def name_key(name: str) -> str:
    """A column name without its case, padding and zero-width marks, and with _ for a space."""
    shown = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return re.sub(r"\s+", "_", unicodedata.normalize("NFC", shown).strip().casefold())


def wanted_columns(source: Input) -> list[str]:
    unused = "amount" if "unit_price" in source.columns | source.defaults else "unit_price"
    return [column for column in COLUMNS[source.name] if column != unused]


def locate(source: Input, header: Header) -> dict[str, list[int]]:
    """Where each wanted column stands: nowhere, once, or several times."""
    keys = [name_key(cell) for cell in header.cells[: MAX_COLUMNS + 1]]

    def places(*names: str) -> list[int]:
        wanted = set(map(name_key, names))
        return [place for place, key in enumerate(keys) if key in wanted]

    return {
        column: places(source.columns[column])
        if column in source.columns
        else places(column) or places(*OTHER_NAMES.get((source.name, column), []))
        for column in wanted_columns(source)
    }


def missing_columns(source: Input, found: dict[str, list[int]]) -> list[str]:
    # Defaults alone make no header: a row must have at least one of the names.
    optional = {"date", *(source.defaults if any(found.values()) else [])} - source.columns.keys()
    return [column for column, places in found.items() if not places and column not in optional]


def find_header(source: Input, candidates: Iterable[Header]) -> tuple[Header, dict[str, int]]:
    """The first candidate with the required names, up to its last name, and each column's place."""
    best, best_score = None, (0, 0)
    for header in candidates:
        found = locate(source, header)
        if len(header.cells) > MAX_COLUMNS and any(found.values()):
            raise too_many_columns(source, f"row {header.row_number}")
        if any(found.values()) and not missing_columns(source, found):
            return accept(source, header, found)
        score = sum(map(bool, found.values())), sum(bool(cell.strip()) for cell in header.cells)
        if score > best_score:
            best, best_score = header, score
    if best is None:
        names = ", ".join(missing_columns(source, locate(source, Header([]))))
        raise MissingHeaderError(
            f"{source.label} is empty, or its first {SEARCHED_ROWS} rows are. "
            f"It needs a header row with {names}."
        )
    raise MissingHeaderError(explain_missing(source, best))


def accept(
    source: Input, header: Header, found: dict[str, list[int]]
) -> tuple[Header, dict[str, int]]:
    for column, places in found.items():
        if len(places) > 1:
            raise InputError(
                f"{source.label}, row {header.row_number}: {column} appears twice, as columns "
                f"{places[0] + 1} and {places[1] + 1}. Rename or remove one."
            )
    width = max(place for place, cell in enumerate(header.cells, 1) if name_key(cell))
    places_by_column = {column: places[0] for column, places in found.items() if places}
    return replace(header, cells=header.cells[:width]), places_by_column


def too_many_columns(source: Input, place: str) -> InputError:
    return InputError(
        f"{source.label}, {place}: more than the limit of {MAX_COLUMNS:,} columns. "
        "Export fewer columns."
    )


def explain_missing(source: Input, header: Header) -> str:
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
    return "\n".join(
        [
            f"{source.label}: none of the first {SEARCHED_ROWS} rows is a full header. "
            f"The closest, row {header.row_number}, lacks {', '.join(asked)}.",
            f"Columns found: {', '.join(filter(None, names))}",
            f"If the file has other names for them, say which in {FILE_NAME}:",
            f"    [{source.name}]",
            f"    columns = {{ {line} }}",
            f'For a column that it does not have, add: defaults = {{ {missing[-1]} = "..." }}',
            *(["For a price per unit, name unit_price instead of amount."] * ("amount" in missing)),
        ]
    )


def not_text(source: Input, evidence: str) -> str:
    return (
        f"{source.label} is not {source.encoding.upper()} text: {evidence}. If it is text in "
        f"another encoding, name that: --encoding {source.name}=cp1252 or {source.name}=utf-16. "
        "If it is a binary file, export it as CSV, or give it its .xlsx or .parquet ending "
        f"and name it in {FILE_NAME}."
    )
