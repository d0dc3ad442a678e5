"""Check tieout.toml and pass its values on. What they mean, and their defaults, are in SQL."""

import tomllib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any

from tieout.errors import InputError, suggest
from tieout.project import PROJECT

FILE_NAME = "tieout.toml"
SALES_COLUMNS = list(PROJECT.input_columns["sales"])
KEY_COLUMNS = [name for name in SALES_COLUMNS if name != "locale"]
# Names that the settings may use in place of a column's own, to say what it holds.
STAND_INS = {"unit_price": "amount"}
COLUMNS = {
    "sales": [*SALES_COLUMNS, *STAND_INS],
    **{role: list(PROJECT.input_columns[role]) for role in ("customers", "rates")},
}

# A setting by its dotted name, such as `sales.columns.order_id`, as a list of text.
Settings = dict[str, list[str]]


@dataclass(frozen=True)
class Kind:
    wanted: str
    accepts: Callable[[Any], bool]


def is_name(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip()) and "\0" not in value


def is_names(value: object) -> bool:
    return isinstance(value, list) and all(map(is_name, value))


NAME = Kind("text in quotes", is_name)
# A decimal number is left out: as a cell it would be read under each row's locale.
CELL = Kind("text in quotes, or a whole number", lambda value: isinstance(value, str | int))
SCHEMA: dict[str, Any] = {
    **{
        section: {
            "file": NAME,
            "sheet": NAME,
            "encoding": NAME,
            "columns": dict.fromkeys(columns, NAME),
            "defaults": dict.fromkeys(columns, CELL),
        }
        for section, columns in COLUMNS.items()
    },
    "rules": {
        "duplicate_key": Kind('a list like ["order_id", "sku"]', lambda v: is_names(v) and v != []),
        "refund_statuses": Kind('a list like ["refund", "storno"]', is_names),
        "sale_statuses": Kind('a list like ["booked", "sent"]', is_names),
        "negative_quantity": Kind('"reject" or "refund"', lambda v: v in ("reject", "refund")),
        "max_rate_age_days": Kind(
            "a whole number of days from 0 to 100000", lambda v: type(v) is int and 0 <= v <= 10**5
        ),
    },
}
SCHEMA["rates"]["defaults"]["usd_rate"] = Kind(
    "a number", lambda value: isinstance(value, str | int | Decimal)
)


def flatten(given: object, schema: dict[str, Any], path: str) -> Iterator[tuple[str, list[str]]]:
    if not isinstance(given, dict):
        raise InputError(f"{FILE_NAME}: {path[:-1]} must be a table of {', '.join(schema)}.")
    for key, value in given.items():
        kind = schema.get(key)
        if kind is None:
            homes = [name for name, keys in SCHEMA.items() if key in keys]
            cure = f"It belongs under [{homes[0]}]." if homes else suggest(key, schema)
            raise InputError(f"{FILE_NAME}: unknown key '{path}{key}'. {cure}")
        if isinstance(kind, dict):
            yield from flatten(value, kind, f"{path}{key}.")
        elif kind.accepts(value):
            yield path + key, value if isinstance(value, list) else [as_text(value)]
        else:
            raise InputError(f"{FILE_NAME}: {path}{key} must be {kind.wanted}, not '{value}'.")


def as_text(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def read_settings(workspace: Path) -> Settings:
    path = workspace / FILE_NAME
    if not path.exists():
        return {}
    try:
        document = tomllib.loads(path.read_text(encoding="utf-8-sig"), parse_float=Decimal)
    except (OSError, UnicodeError, tomllib.TOMLDecodeError) as error:
        raise InputError(f"{FILE_NAME} cannot be read as TOML in UTF-8: {error}") from error
    settings = dict(flatten(document, SCHEMA, ""))
    for column in settings.get("rules.duplicate_key", []):
        if column not in KEY_COLUMNS:
            raise InputError(
                f"{FILE_NAME}: rules.duplicate_key names the unknown column '{column}'. "
                + suggest(column, KEY_COLUMNS)
            )
    if {"amount", "unit_price"} <= {name.rpartition(".")[2] for name in settings}:
        raise InputError(f"{FILE_NAME}: [sales] names both amount and unit_price. Keep one.")
    return settings
