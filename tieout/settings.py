"""Check tieout.toml and pass its values on. What they mean, and their defaults, are in SQL."""

import os
import re
import tomllib
from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import reduce
from pathlib import Path
from typing import Any

from tieout.errors import InputError, nearest, suggest
from tieout.options import NAME, OPTIONS, PATHS, SETTINGS_ALONE, TEXT, Kind, is_name
from tieout.project import PROJECT
from tieout.text import shorten

FILE_NAME = "tieout.toml"
OPEN = "..."  # stands for an answer that is missing, and stops a run
MAX_LENGTH, MAX_DOTS = 1_000_000, 1_000
PATH_KEY = re.compile(r"\w+\.(file|format|channels\..*)|sql\.\w+")
PATH_CURE = (
    "Between double quotes, a backslash starts an escape. Write a path with forward slashes, "
    r"""like "in/sales.csv", or in single quotes, like 'in\sales.csv'."""
)
SALES_COLUMNS = list(PROJECT.input_columns["sales"])
# Names that the settings may use in place of a column's own, to say what it holds.
STAND_INS = {"unit_price": "amount", "rate": "usd_rate", "paid_in": "amount"}
STAND_IN_OF = {"sales": "unit_price", "books": "unit_price", "rates": "rate", "bank": "paid_in"}
COLUMNS = {
    role: [*columns, *filter(None, [STAND_IN_OF.get(role)])]
    for role, columns in sorted(PROJECT.input_columns.items(), key=lambda item: item[0] != "sales")
}

# A setting by its dotted name, such as `sales.columns.order_id`, as a list of text.
Settings = dict[str, list[str]]


ANY_KEY = "*"
LOOKUP = Kind("a name in quotes, or false", lambda value: is_name(value) or value is False)
# A decimal number is left out: as a cell it would be read under each row's locale.
CELL = Kind("text in quotes, or a whole number", lambda value: isinstance(value, str | int))
NUMBER = Kind("a number", lambda value: isinstance(value, str | int | Decimal))
TEXTS = Kind(
    'a list like ["Payout", ""]', lambda v: isinstance(v, list) and all(map(TEXT.accepts, v))
)


def make_schema() -> dict[str, Any]:
    """The kind of every key, in the shape of the file."""
    schema: dict[str, Any] = {}
    for role, columns in COLUMNS.items():
        schema[role] = {
            "file": LOOKUP if role in ("customers", "rates") else PATHS,
            **dict.fromkeys(["sheet", "encoding"], NAME),
            **({} if role in ("corrections", "bank") else {"format": NAME}),
            "columns": dict.fromkeys(columns, LOOKUP),
            "defaults": {name: NUMBER if name.endswith("rate") else CELL for name in columns},
            **({"set_aside": {ANY_KEY: TEXTS}} if role in ("sales", "books") else {}),
        }
    schema["sales"]["columns"]["customer_name"] = NAME
    with_option = {each.setting: each.kind for each in OPTIONS if re.match(r"\w+\.", each.setting)}
    for path, kind in (with_option | SETTINGS_ALONE).items():
        *tables, key = path.split(".")
        reduce(lambda table, name: table.setdefault(name, {}), tables, schema)[key] = kind
    return schema


SCHEMA = make_schema()


def flatten(given: object, schema: dict[str, Any], path: str) -> Iterator[tuple[str, list[str]]]:
    if not isinstance(given, Mapping):
        keys = (
            "names, each with " + schema[ANY_KEY].wanted if ANY_KEY in schema else ", ".join(schema)
        )
        raise InputError(f"{path[:-1] or 'it'} must be a table of {keys}.")
    for key, raw in given.items():
        kind, value = schema.get(key, schema.get(ANY_KEY)), as_in_toml(raw)
        if kind is None:
            raise InputError(f"unknown key '{path}{key}'. {cure_for(str(key), schema)}")
        if path in ("opening_balance.", "journal.accounts.") and isinstance(
            value, Mapping
        ):  # of one channel
            kind = schema
        if isinstance(kind, dict):
            yield from flatten(value, kind, f"{path}{key}.")
        else:
            kind.check(f"{path}{key}", value)
            if value == OPEN and path.startswith("sales."):
                raise InputError(
                    f'{path}{key} is still "{OPEN}". Fill it in or, if `tieout init` wrote the '
                    "file, run that again with the answers that it asks for."
                )
            texts = value if isinstance(value, list) else [kind.text(value)]
            if PATH_KEY.fullmatch(f"{path}{key}") and re.search("[\b\t\n\f\r\x1b]", "".join(texts)):
                raise InputError(f"{path}{key} has a control character in it. {PATH_CURE}")
            yield f"{path}{key}", texts


def as_in_toml(value: object) -> object:
    """A value from Python as tieout.toml would have given it."""
    if isinstance(value, list | tuple):
        return list(map(as_in_toml, value))
    if isinstance(value, float):
        return Decimal(str(value))
    return os.fspath(value) if isinstance(value, os.PathLike) else value


def cure_for(key: str, schema: dict[str, Any]) -> str:
    if homes := [name for name, keys in SCHEMA.items() if key in keys]:
        return f"It belongs under [{homes[0]}]."
    # The nearest name would be refund_statuses, which subtracts such rows instead.
    is_about_statuses = "status" in key and not nearest(key, schema, 0.9)
    if is_about_statuses or re.search("exclu|ignor|skip|drop|filter|omit", key):
        return 'To leave rows out, write set_aside = { status = ["failed"] } under [sales].'
    return suggest(key, schema)


def read_document(path: Path) -> dict[str, Any]:
    text = ""
    try:
        if not path.exists():
            return {}
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_LENGTH + 1)
        # The parser's memory grows with the square of a key's parts.
        if len(text) > MAX_LENGTH or any(line.count(".") > MAX_DOTS for line in text.split("\n")):
            raise InputError(
                f"{FILE_NAME} is past the limit of {MAX_LENGTH:,} characters, or of {MAX_DOTS:,} "
                "dots on a line. Check that it is the settings file."
            )
        return tomllib.loads(text, parse_float=Decimal)
    except (OSError, ValueError, ArithmeticError, RecursionError) as error:
        cause = shorten(str(error), 200)
        if isinstance(error, tomllib.TOMLDecodeError) and has_quoted_backslash(text):
            cause += f". {PATH_CURE}"
        raise InputError(f"{FILE_NAME} cannot be read as TOML in UTF-8: {cause}") from error


def has_quoted_backslash(text: str) -> bool:
    return any("\\" in line.partition('"')[2] for line in text.split("\n"))


def read_settings(workspace: Path, overrides: object = None) -> Settings:
    """Those of tieout.toml, and over them, key by key, those of a dict in its shape."""
    settings: Settings = {}
    documents = {
        FILE_NAME: read_document(workspace / FILE_NAME),
        "settings": overrides or {},
    }
    for origin, document in documents.items():
        try:
            settings |= flatten(document, SCHEMA, "")
        except (InputError, ValueError, RecursionError) as error:  # an endless number or list
            raise InputError(f"{origin}: {shorten(str(error), 600)}") from None
    for role in COLUMNS:
        named = section(settings, f"{role}.columns.") | section(settings, f"{role}.defaults.")
        for stand_in, own in STAND_INS.items():
            if stand_in in named and own in named:
                raise InputError(
                    f"{FILE_NAME}: [{role}] names both {own} and {stand_in}. Keep one."
                )
        if f"{role}.format" in settings and mapped_columns(settings, role):
            raise InputError(f"{FILE_NAME}: [{role}] has both a format and columns. Keep one.")
    has_prices = any(f"sales.{table}.unit_price" in settings for table in ("columns", "defaults"))
    if sum(kind != "none" for kind in section(settings, "sales.discount.").values()) > has_prices:
        raise InputError(f"{FILE_NAME}: sales.discount takes one column, and needs a unit_price.")
    return settings


def mapped_columns(settings: Settings, role: str) -> dict[str, str]:
    """Those that the header must have. A customer's name is only carried along with the sales."""
    named = section(settings, f"{role}.columns.")
    return {name: own for name, own in named.items() if name in COLUMNS[role]}


def section(settings: Settings, prefix: str) -> dict[str, str]:
    """The settings under a prefix, each with its first value."""
    return {
        key.removeprefix(prefix): "".join(value[:1])
        for key, value in settings.items()
        if key.startswith(prefix)
    }
