"""Find an input's header row, and which of its columns is which."""

import json
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from tieout.errors import InputError, nearest
from tieout.job import Input
from tieout.project import PROJECT, Column
from tieout.settings import FILE_NAME, STAND_INS
from tieout.text import shorten, visible

SEARCHED_ROWS = 50
MAX_COLUMNS = 2_000
# The names that sql/intake/ gives to its own columns and tables.
RESERVED = """source_row rowid file_cells _position _line _field_count _has_line_break _beyond
    _has_odd_line_break
    _cell_types _is_blank _overlong_row _blank _absent""".split()


class MissingHeaderError(InputError):
    """No row holds the required names."""


@dataclass(frozen=True)
class Header:
    cells: list[str]
    row_number: int = 1
    separator: str = ""
    last_line: int = 1  # a quoted line break makes this more than the row number
    places: dict[str, int] = field(default_factory=dict)  # of each of tieout's columns that it has
    used: frozenset[int] = frozenset()  # the places of all columns that are read
    field_count: int = 0  # blank names at the end included
    above: list[list[str]] = field(default_factory=list)

    @cached_property
    def names(self) -> list[str]:
        """The cells as SQL column names: trimmed, and numbered where blank or taken."""
        names, taken = [], set(RESERVED)
        for number, cell in enumerate(self.cells, 1):
            name = shown_letters(cell).replace("\0", "").strip() or f"column_{number}"
            while name.casefold() in taken:
                name += f"_{number}"
            names.append(name)
            taken.add(name.casefold())
        return names

    def may_be_money(self, place: int, _cell: object) -> bool:
        return place == self.places.get("amount")


def shown_letters(name: str) -> str:
    name = re.sub('^="(.*)"$', r"\1", name)
    shown = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFC", shown)


def name_key(name: str) -> str:
    """A column name without its case, padding and zero-width marks, and with _ for a space."""
    return re.sub(r"\s+", "_", shown_letters(name).strip().casefold())


def wanted_columns(source: Input) -> dict[str, Column]:
    """The input's columns, under the names that the settings use for them."""
    named = {
        STAND_INS[name]: name for name in source.columns | source.defaults if name in STAND_INS
    }
    return {
        named.get(name, name): each for name, each in PROJECT.input_columns[source.name].items()
    }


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


def find_header(source: Input, candidates: Iterable[Header]) -> Header:
    """The first candidate with the required names, up to its last name."""
    best, best_score, passed = None, (0, 0), list[Header]()
    for header in candidates:
        found = locate(source, header)
        if any(header.cells[MAX_COLUMNS:]) and any(found.values()):
            raise too_many_columns(source, f"row {header.row_number}")
        if any(found.values()) and not missing_columns(source, found):
            above = [each.cells for each in passed if each.separator == header.separator]
            return accept(source, replace(header, above=above), found)
        passed.append(header)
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


def accept(source: Input, header: Header, found: dict[str, list[int]]) -> Header:
    for column, places in found.items():
        if len(places) > 1:
            raise InputError(
                f"{source.label}, row {header.row_number}: {column} appears twice, as columns "
                f"{places[0] + 1} and {places[1] + 1}. Rename or remove one."
            )
    width = max(place for place, cell in enumerate(header.cells, 1) if name_key(cell))
    firsts = {STAND_INS.get(name, name): places[0] for name, places in found.items() if places}
    return replace(
        header,
        cells=header.cells[:width],
        places=firsts,
        used=frozenset(firsts.values()),
        field_count=len(header.cells) if header.separator else width,
    )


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
        "If it is a binary file, export it as CSV, or give it its ending, like .xlsx or .gz, "
        f"and name it in {FILE_NAME}."
    )
