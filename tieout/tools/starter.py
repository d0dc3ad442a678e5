"""Help with a first run: the known formats, and a tieout.toml for a file that is none of them."""

import json
import os
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from tieout.engine import Engine, identifier, plain_failures
from tieout.errors import InputError, nearest
from tieout.inputs import FORMER_NAMES, Input, plan_inputs
from tieout.job import is_same_file
from tieout.project import PROJECT
from tieout.read.files import check_readable, read
from tieout.read.formats import title
from tieout.read.header import Header, MissingHeaderError, name_key
from tieout.read.records import Reading
from tieout.settings import FILE_NAME, SALES_COLUMNS
from tieout.text import paragraphs, shorten, table, visible

SUGGESTED_DEFAULTS = {"locale": "en_US", "quantity": "1", "currency": "USD", "status": "paid"}
CLOSING = """# To check customers or convert currencies, name a file in place of false.
[customers]
file = false

[rates]
file = false

[rules]
# currency = "EUR"                     # the books' currency, if it is not USD
# duplicate_key = ["order_id", "sku"]  # if an order has several lines; [] for no key
"""


def list_formats() -> str:
    formats = sorted(PROJECT.formats.values(), key=lambda file: file.says("Input") == ["rates"])
    rows = [(file.name, file.says("Input")[0], title(file)) for file in formats]
    rows += [(old, "sales", f"another name for {new}") for old, new in FORMER_NAMES.items()]
    return table(["Format", "Input", "Export"], rows)


def write_starter(workspace: Path, file: Path, encodings: dict[str, str]) -> Path:
    target = workspace / FILE_NAME
    if os.path.lexists(target):
        raise InputError(f"{target} exists already. Move it away, or name another --workspace.")
    settings = {f"{name}.encoding": [codec] for name, codec in encodings.items()}
    source = plan_inputs("sales", file, workspace, settings)[0]
    check_readable(source)
    is_inside = is_same_file(workspace / source.label, file)
    place = source.label if is_inside else file.resolve().as_posix()
    lines = ["[sales]", f"file = {quoted(place)}"]
    lines += [f"encoding = {quoted(source.encoding)}"] * ("sales" in encodings)
    with plain_failures(f"writing {target}"), closing(Engine()) as engine:
        text = paragraphs("\n".join(lines), describe(engine, source), CLOSING)
        with target.open("x", encoding="utf-8") as written:
            written.write(text)
    return target


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False).replace("\x7f", r"\u007f")


def describe(engine: Engine, source: Input) -> str:
    for macros in (file for file in PROJECT.macros if not file.says("Needs")):
        engine.run(macros)
    try:
        known = read(engine, source).header.format
    except MissingHeaderError as error:
        if error.closest is None or any("\0" in cell for cell in error.closest.cells):
            raise
        header = read_under(engine, source, error.closest).header
        return paragraphs(samples(engine, header), mapping(header))
    return f"# Its header is recognised, as {title(known) if known else 'that of tieout itself'}."


def read_under(engine: Engine, source: Input, header: Header) -> Reading:
    """Load the file, with some of the row's own names standing for tieout's to find it by."""
    keys = list(map(name_key, header.cells))
    names = [
        cell for cell, key in zip(header.cells, keys, strict=True) if key and keys.count(key) == 1
    ]
    columns = dict(zip(SALES_COLUMNS, names, strict=False))
    return read(engine, replace(source, columns=columns, defaults=dict.fromkeys(SALES_COLUMNS, "")))


def samples(engine: Engine, header: Header) -> str:
    lines = ["# The file's columns, each with some of its values:"]
    rows = engine.db.execute(
        f"select {', '.join(map(identifier, header.names))} from records limit 200"
    ).fetchall()
    width = min(max(map(len, header.names)), 30)
    for place, name in enumerate(header.names):
        values = list(dict.fromkeys(row[place] for row in rows if row[place].strip()))[:3]
        shown = " | ".join(shorten(visible(value), 25) for value in values)
        lines.append(f"#   {visible(name):{width}}  {shown}".rstrip())
    return "\n".join([*lines, '# set_aside = { Type = ["Payout"] }  # for rows that are no sale'])


def mapping(header: Header) -> str:
    """Only a column of the very name is filled in. A likely one is left for the user to confirm."""
    columns = ["# Say which column is which. For a price per unit, write unit_price for amount."]
    defaults = ["# Or say what stands in for a column that the file lacks."]
    spare = [name for name in header.names if name_key(name) not in SALES_COLUMNS]
    for column in SALES_COLUMNS:
        if (place := header.place_of(column)) is not None:
            columns.append(f"{column} = {quoted(header.names[place])}")
            continue
        columns.append(f"# {column} = {quoted(nearest(column, spare, 0.7) or '...')}")
        if column not in ("order_id", "order_date", "amount"):
            defaults.append(f"# {column} = {quoted(SUGGESTED_DEFAULTS.get(column, ''))}")
    return paragraphs(
        "\n".join(["[sales.columns]", *columns]), "\n".join(["[sales.defaults]", *defaults])
    )
