"""The review, laid out once for the report, the workbook's Summary and the terminal.

A section is a SELECT in a report/ folder. docs/architecture.md says how its columns are read.
"""

import re
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from itertools import groupby
from typing import Any

from tieout.engine import Row, blaming
from tieout.project import PROJECT, SqlFile
from tieout.runner import Run
from tieout.write import sentences

# The report of a plain file leads with these sections.
LEADING = ("reasons", "locales", "rates", "settings", "years")


@dataclass
class Section:
    name: str
    title: str
    paragraphs: list[str]
    rows: list[dict[str, Any]] = field(default_factory=list)
    more: str = ""  # where to find the rows that are not shown

    @cached_property
    def headings(self) -> list[str]:
        """The columns that start with no small letter, and have something on some row."""
        filled = {name for row in self.rows for name, cell in row.items() if cell is not None}
        return [x for row in self.rows[:1] for x in row if x in filled and not x[0].islower()]

    @property
    def header(self) -> list[str]:
        """The headings for a table of text, in which a colon aligns a column to the right."""
        return [f"{name}:" if self.is_numeric(name) else name for name in self.headings]

    def is_numeric(self, heading: str) -> bool:
        return any(isinstance(row[heading], int | Decimal) for row in self.rows)


class Review:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.totals, self.settings = self.rows("run_totals")[0], self.rows("settings")[0]
        self.gates = self.rows("gate_results", "gate, currency, finding")
        self.failures = [
            f"{x.label}: {x.finding}" + (f". {x.cure}" if x.cure else "")
            for x in self.gates
            if not x.is_passed
        ]
        self.is_proved = all(x.is_passed or x.name is None for x in self.gates)
        self.verdict = next(iter(self.rows("verdict")), None)  # only a month has one
        self.statement = self.rows("statement")
        self.journal_note = ""
        self.flags = self.rows("flag_totals", "at_stake desc nulls last, flag")
        self.files = self.rows("raw_files", "file_number")
        self._decimals = {each.currency: each.decimals for each in self.rows("minor_units")}

    def rows(self, table: str, order: str = "") -> list[Row]:
        """No rows if its model is switched off. A table that no model makes is an error."""
        if any(x.name == table and not self.run.is_in_use(x) for x in PROJECT.models):
            return []
        return self.run.engine.rows(f"from {table} order by {order}" if order else f"from {table}")

    def in_minor_units(self, amount: Decimal, currency: str | None = None) -> Decimal:
        """With the currency's decimals, and with more only if it has them."""
        decimals = self._decimals.get(currency or self.totals.currency, 2)
        whole, _, fraction = f"{amount:f}".partition(".")
        return Decimal(f"{whole}.{fraction.rstrip('0'):0<{decimals}}")

    def money(self, amount: Decimal, currency: str | None = None, sign: str = "") -> str:
        code = self.totals.currency if currency is None else currency
        return f"{self.in_minor_units(amount, code):{sign},f} {code}"

    @cached_property
    def opening(self) -> list[sentences.Point]:
        return sentences.opening(self)

    @cached_property
    def sections(self) -> list[Section]:
        files = self.run.in_use("report/")
        if not self.verdict:
            files.sort(key=lambda file: file.name not in LEADING)
        return [each for file in files for each in self._sections_of(file)]

    def _sections_of(self, file: SqlFile) -> list[Section]:
        with blaming(file):
            rows = [self._as_shown(vars(row)) for row in self.run.engine.rows(file.text)]
        title, *caption = file.heading
        own = sentences.BY_SECTION[file.name](self) if file.name in sentences.BY_SECTION else []
        paragraphs = list(filter(None, [" ".join(caption), *own]))
        table = re.findall(r"^from (\w+)", file.text, re.MULTILINE)[-1]
        sections = []
        for name, group in groupby(rows, key=lambda row: row.get("title", title)):
            shown = list(group)
            more = shown[0].get("all_rows", len(shown)) - len(shown)
            rest = f"And {more:,} more: see the table {table}." if more else ""
            sections.append(Section(file.name, name, paragraphs, shown, rest))
        return (
            [Section(file.name, title, paragraphs)]
            if own and not (sections or self.verdict)
            else sections
        )

    def _as_shown(self, row: dict[str, Any]) -> dict[str, Any]:
        code = row.get("Currency", row.get("currency"))
        return {
            name.replace("¤", self.totals.currency): (
                self.in_minor_units(cell, code) if isinstance(cell, Decimal) else cell
            )
            for name, cell in row.items()
        }
