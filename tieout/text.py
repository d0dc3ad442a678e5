"""Figures and users' text, made fit to show in a terminal or in Markdown."""

import os
import re
import shlex
from collections.abc import Iterable, Sequence
from decimal import Decimal

# Control characters, line separators and direction overrides: each could disguise what is shown.
HIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
# An underscore inside a word is no markup. The last two patterns would become links.
MARKUP = re.compile(r"[\\`*\[\]|~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", re.IGNORECASE)
PLAIN_IN_CMD = re.compile(r"[\w.:/\\=-]+")
ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def visible(text: object) -> str:
    """The text on one line, with hidden characters spelled out."""
    return HIDDEN.sub(lambda match: match[0].encode("unicode_escape").decode(), str(text))


def visible_lines(message: str) -> str:
    return "\n".join(map(visible, message.replace("\n\t", "\n  ").split("\n")))


def command_line(words: Iterable[str], is_windows: bool = os.name == "nt") -> str:
    """The words as the user's shell takes them. cmd.exe knows only double quotes."""
    if not is_windows:
        return shlex.join(words)
    return " ".join(word if PLAIN_IN_CMD.fullmatch(word) else cmd_quoted(word) for word in words)


def cmd_quoted(word: str) -> str:
    # Backslashes before a quote would escape it, and %NAME% is replaced even inside quotes.
    text = re.sub(r'(\\+)(?=["%]|$)', r"\1\1", word).replace('"', '""')
    return '"' + text.replace("%", '"^%"') + '"'


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def escape(text: object, limit: int = 80) -> str:
    """Users' text for Markdown: shortened, and unable to become markup."""
    if text == "":
        return "(blank)"
    return MARKUP.sub(r"\\\g<0>", shorten(visible(text), limit)).translate(ENTITIES)


def exact(number: Decimal) -> str:
    """Grouped digits, with two decimals or as many more as the number has."""
    whole, _, decimals = f"{number:,f}".partition(".")
    return f"{whole}.{decimals.rstrip('0'):0<2}"


def shown(cell: object) -> str:
    if isinstance(cell, int | Decimal):
        return f"{Decimal(cell):,f}"
    return "" if cell is None else str(cell)


def file_column(name: str, currency: str) -> str:
    """In a file, a converted column is named for its currency."""
    code = currency.lower()
    return {"converted_amount": f"amount_{code}", "rate": f"{code}_rate"}.get(name, name)


def signed(amount: Decimal) -> str:
    return ("+" if amount > 0 else "") + exact(amount)


def listed(texts: Sequence[str], between: str = ", ", limit: int = 10) -> str:
    more = [f"and {len(texts) - limit:,} more"] if len(texts) > limit else []
    return between.join([*(shorten(text, 250) for text in texts[:limit]), *more])


def counted(count: int, noun: str = "row") -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def padded(header: Sequence[str], rows: Iterable[Sequence[object]]) -> list[list[str]]:
    """A table's cells, each as wide as its column. A heading that ends in `:` aligns right."""
    lines = [[name.removesuffix(":") for name in header], *(list(map(shown, row)) for row in rows)]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    pads = [str.rjust if name.endswith(":") else str.ljust for name in header]
    return [[pad(x, n) for pad, x, n in zip(pads, line, widths, strict=True)] for line in lines]


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table that also reads well as plain text."""
    top, *lines = padded(header, rows)
    ends = (":" if name.endswith(":") else "-" for name in header)
    rule = [end.rjust(len(cell), "-") for end, cell in zip(ends, top, strict=True)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in [top, rule, *lines])


def paragraphs(*blocks: str) -> str:
    """The blocks that have text, a blank line apart."""
    return "\n\n".join(block for block in blocks if block)
