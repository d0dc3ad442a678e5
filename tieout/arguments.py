"""Refuse an argument of the wrong type with an error of our own, before it fails somewhere deep."""

import os
from collections.abc import Callable, Mapping
from typing import Any

from tieout.errors import InputError


def is_path(value: object) -> bool:
    return (
        isinstance(value, str | os.PathLike)
        and isinstance(os.fspath(value), str)
        and "\0" not in str(value)
    )


def is_dict(value: object) -> bool:
    return isinstance(value, Mapping) and all(isinstance(key, str) for key in value)


# Inputs, gates and limits say for themselves what is wrong with a value.
TYPES: dict[str, tuple[str, Callable[[Any], bool]]] = {
    **dict.fromkeys(["workspace", "database", "out", "workbook"], ("a path", is_path)),
    **dict.fromkeys(
        ["locale", "currency", "period", "timezone", "query"],
        ("text", lambda x: isinstance(x, str)),
    ),
    **dict.fromkeys(["settings", "expect_totals"], ("a dict with text for keys", is_dict)),
    **dict.fromkeys(["raw_text", "progress"], ("True or False", lambda x: isinstance(x, int))),
    "encodings": (
        "a dict of text",
        lambda x: is_dict(x) and all(isinstance(v, str) for v in x.values()),
    ),
    "rows": ("a list of dicts", lambda x: isinstance(x, list | tuple) and all(map(is_dict, x))),
}


def check_types(**arguments: object) -> None:
    for name, value in arguments.items():
        if name in TYPES and value is not None and not TYPES[name][1](value):
            raise InputError(f"{name} must be {TYPES[name][0]}, not {value!r:.80}.")
