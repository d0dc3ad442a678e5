"""Find the header: the first row with tieout's own columns, else with those of a format."""

import json
import os
import re
import shlex
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from tieout.engine import Engine
from tieout.errors import InputError, nearest
from tieout.inputs import TURNED_OFF, Input
from tieout.project import PROJECT, Column, SqlFile
from tieout.settings import FILE_NAME, STAND_INS
from tieout.text import shorten, visible

SEARCHED_ROWS = 50
MAX_COLUMNS = 2_000
# The names that sql/intake/ gives to its own columns and tables.
RESERVED = """source_row rowid file_cells _position _line _field_count _has_line_break _beyond
    _has_odd_line_break _cell_types _is_blank _overlong_row _blank _absent _named_cells
    _start _numbers _dates""".split()
# What a column's values must look like before a message suggests it.
SHAPES = {
    **dict.fromkeys(["order_date", "date"], r".*(\d[ /.-].*\d\d|\d{8}).*"),
    **dict.fromkeys(["quantity", "unit", "usd_rate", "rate"], r"[-+]?[\d.,]+(e[-+]?\d+)?"),
    "currency": "[a-z]{3}",
    "locale": "iso|[a-z]{2,3}[-_][a-z]{2}",
    "status": r".*(paid|ed|ing|complete|refund|return|sale|active|bezahlt)|true|false|yes|no",
}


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
    format: SqlFile | None = None  # which gives tieout's columns, in place of `places`
    aliases: dict[str, str] = field(default_factory=dict)  # the format's own name for a column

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

    @cached_property
    def format_names(self) -> list[str]:
        return [self.aliases.get(name, name) for name in self.names]

    def trimmed(self) -> "Header":
        """Up to its last name."""
        width = max((n for n, cell in enumerate(self.cells, 1) if name_key(cell)), default=0)
        count = len(self.cells) if self.separator else width
        return replace(self, cells=self.cells[:width], field_count=count)

    def place_of(self, name: str) -> int | None:
        keys = list(map(name_key, self.names))
        return keys.index(name_key(name)) if name_key(name) in keys else None

    def may_be_money(self, place: int, cell: object) -> bool:
        if self.format:
            return not re.search(r"[^\W\d]{4}|\d[-/:]\d", str(cell))
        return place == self.places.get("amount")


class MissingHeaderError(InputError):
    """No row holds the required names."""

    def __init__(self, message: str, closest: Header | None = None) -> None:
        super().__init__(message)
        self.closest = closest


def shown_letters(name: str) -> str:
    name = re.sub('^="(.*)"$', r"\1", name)
    shown = "".join(letter for letter in name if unicodedata.category(letter) != "Cf")
    return unicodedata.normalize("NFC", shown)


@lru_cache(maxsize=4096)  # each header is held against every format
def name_key(name: str) -> str:
    """A column name without its case, padding and zero-width marks, and with _ for a space."""
    return re.sub(r"\s+", "_", shown_letters(name).strip().casefold())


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


def check_once(source: Input, header: Header, column: str, places: list[int]) -> None:
    if len(places) > 1:
        raise InputError(
            f"{source.label}, row {header.row_number}: {column} appears twice, as columns "
            f"{places[0] + 1} and {places[1] + 1}. Rename or remove one."
        )


def too_many_columns(source: Input, place: str) -> InputError:
    return InputError(
        f"{source.label}, {place}: more than the limit of {MAX_COLUMNS:,} columns. "
        "Export fewer columns."
    )


def not_text(source: Input, evidence: str) -> str:
    return (
        f"{source.label} is not {source.encoding.upper()} text: {evidence}. If it is text in "
        f"another encoding, name that: --encoding {source.name}=cp1252 or {source.name}=utf-16. "
        "If it is a binary file, export it as CSV, or give it its ending, like .xlsx or .gz, "
        f"and name it in {FILE_NAME}."
    )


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
    closest = max(rows, key=lambda header: likeness(source, header, rows))
    near = recognise.near_formats(engine, source, rows)
    message = explain_missing(source, closest, rows_below(closest, rows), near)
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

    return {
        name: places(source.columns[name])
        if name in source.columns
        else places(name) or places(*column.other_names)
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
    words = sum(bool(re.search(r"^\D*[^\W\d]\D*\d?$", cell.strip())) for cell in header.cells)
    found = sum(map(bool, locate(source, header).values()))
    return found, (words - 1) * (1 + len(rows_below(header, rows)))


def fitting_name(column: str, wanted: str, spare: dict[str, list[str]]) -> str:
    """A column of nearly that name whose first values fit. The money is never suggested."""
    if column in ("amount", "unit_price") and wanted == column:
        return "..."
    shape = re.compile(SHAPES.get(column, ".*"), re.IGNORECASE | re.DOTALL)
    fitting = (name for name, cells in spare.items() if all(map(shape.fullmatch, cells or [""])))
    return nearest(wanted, fitting, 0.7) or "..."


def init_command(source: Input) -> str:
    words = ["tieout", "init", str(source.data).removeprefix(f"{Path.cwd()}{os.sep}")]
    words += ["--workspace", str(source.workspace)] * (source.workspace != Path.cwd())
    words += ["--encoding", f"sales={source.encoding}"] * (source.encoding != "utf-8")
    return shlex.join(words)


def explain_missing(source: Input, header: Header, below: list[Header], near: list[str]) -> str:
    if any("\0" in cell for cell in header.cells):
        return not_text(source, f"row {header.row_number} holds zero bytes")
    found = locate(source, header)
    missing = missing_columns(source, found)
    taken = {place for places in found.values() for place in places}
    names = [shorten(visible(cell.strip()), 60) for cell in header.cells[:100]]
    spare = {
        name: [cell for row in below for cell in map(str.strip, row.cells[n : n + 1]) if cell]
        for n, name in enumerate(names)
        if name and n not in taken
    }
    pairs = source.columns | {x: fitting_name(x, source.columns.get(x, x), spare) for x in missing}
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
        f"Or let tieout read the file and write {FILE_NAME}:\n    {init_command(source)}": (
            source.name == "sales" and source.may_be_recognised and isinstance(source.data, Path)
        ),
    }
    return "\n".join(
        [
            f"{source.label}: none of the first {SEARCHED_ROWS} rows is a full header. "
            f"The closest, row {header.row_number}, lacks {', '.join(asked)}.",
            f"Columns found: {', '.join(filter(None, names))}",
            *near,
            f"If the file has other names for them, say which in {FILE_NAME}:",
            f"    [{source.name}]",
            f"    columns = {{ {line} }}",
            f'For a column that it does not have, add: defaults = {{ {missing[-1]} = "..." }}',
            *(hint for hint, applies in hints.items() if applies),
        ]
    )
