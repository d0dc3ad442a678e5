"""A row that may be a header, its names, and what can be wrong with it."""

import re
import unicodedata
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from tieout.errors import InputError
from tieout.inputs import Input
from tieout.project import SqlFile
from tieout.settings import FILE_NAME

SEARCHED_ROWS = 50
MAX_COLUMNS = 2_000
# The names that sql/intake/ gives to its own columns and tables.
RESERVED = """source_row rowid file_cells file_rows _position _line _field_count _has_line_break
    _beyond _has_odd_line_break _cell_types _is_blank _overlong_row _blank _absent _named_cells
    _no_money _switched_off _facts _file _start _numbers _dates""".split()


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
