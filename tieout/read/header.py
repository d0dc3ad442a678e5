"""A row that may be a file's header, and which of its columns is which."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cached_property

from tieout.errors import InputError
from tieout.inputs import Input
from tieout.project import PROJECT, Column, SqlFile
from tieout.settings import FILE_NAME, STAND_INS

SEARCHED_ROWS = 50
MAX_COLUMNS = 2_000
# The names that sql/intake/ gives to its own columns and tables.
RESERVED = """source_row rowid file_cells _position _line _field_count _has_line_break _beyond
    _has_odd_line_break _cell_types _is_blank _overlong_row _blank _absent _named_cells
    _start""".split()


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
