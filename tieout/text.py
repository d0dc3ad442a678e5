"""Figures and users' text, made fit to show in a terminal or in Markdown."""

import re
from collections.abc import Iterable, Sequence
from decimal import Decimal

# Control characters, line separators and direction overrides: each could disguise what is shown.
HIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# An underscore inside a word is no markup. The last two patterns would become links.
MARKUP = re.compile(r"[\\`*\[\]|~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.", re.IGNORECASE)
ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def visible(text: object) -> str:
    """The text on one line, with hidden characters spelled out."""
    return HIDDEN.sub(lambda match: match[0].encode("unicode_escape").decode(), str(text))


def visible_lines(message: str) -> str:
    return "\n".join(map(visible, message.replace("\n\t", "\n  ").split("\n")))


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


def money(amount: Decimal | None) -> str:
    """A converted amount, to its minor unit. What cannot be priced is never shown as zero."""
    return "not priced" if amount is None else f"{amount:,f}"


def file_column(name: str, currency: str) -> str:
    """In a file, a converted column is named for its currency."""
    code = currency.lower()
    return {"converted_amount": f"amount_{code}", "rate": f"{code}_rate"}.get(name, name)


def signed(amount: Decimal) -> str:
    return ("+" if amount > 0 else "") + exact(amount)


def rest(count: int, noun: str, table_name: str) -> str:
    """What stands below a list that was cut."""
    return f"And {counted(count, 'more ' + noun)}: see the table `{table_name}`." if count else ""


def in_words(code: str) -> str:
    return code[:1].upper() + code[1:].replace("_", " ")


def counted(count: int, noun: str = "row") -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A Markdown table, padded to read well as plain text. A heading ending in `:` aligns right."""
    right = [name.endswith(":") for name in header]
    lines = [[name.removesuffix(":") for name in header]]
    lines += [[f"{cell:,}" if isinstance(cell, int) else str(cell) for cell in row] for row in rows]
    widths = [max(3, *map(len, column)) for column in zip(*lines, strict=True)]
    columns = list(zip(widths, right, strict=True))
    lines.insert(1, ["-" * (width - 1) + (":" if on else "-") for width, on in columns])
    padded = (
        (
            cell.rjust(width) if on else cell.ljust(width)
            for cell, (width, on) in zip(line, columns, strict=True)
        )
        for line in lines
    )
    return "\n".join(f"| {' | '.join(cells)} |" for cells in padded)


def paragraphs(*blocks: str) -> str:
    """The blocks that have text, a blank line apart."""
    return "\n\n".join(block for block in blocks if block)
