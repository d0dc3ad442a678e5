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
from tieout.project import SqlFile
from tieout.runner import Run
from tieout.write import sentences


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

    def is_numeric(self, heading: str) -> bool:
        return any(isinstance(row[heading], int | Decimal) for row in self.rows)


class Review:
    def __init__(self, run: Run) -> None:
        self.run = run
        self.totals, self.settings = self.rows("run_totals")[0], self.rows("settings")[0]
        self.gates = self.rows("gate_results", "gate, currency, finding")
        self.flags = self.rows("flag_totals", "at_stake desc nulls last, flag")
        self.files = self.rows("raw_files", "file_number")
        self._decimals = {each.currency: each.decimals for each in self.rows("minor_units")}

    def rows(self, table: str, order: str = "") -> list[Row]:
        """None, if the table is that of a feature that is not in use."""
        if not any(each.relation == f"main.{table}" for each in self.run.tables.values()):
            return []
        return self.run.engine.rows(f"from {table}" + f" order by {order}" * bool(order))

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
        return [each for file in self.run.in_use("report/") for each in self._sections_of(file)]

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
            rest = f"And {more:,} more: see the table {table}." * bool(more)
            sections.append(Section(file.name, name, paragraphs, shown, rest))
        return sections or [Section(file.name, title, paragraphs)] * any(own)

    def _as_shown(self, row: dict[str, Any]) -> dict[str, Any]:
        code = row.get("Currency", row.get("currency"))
        return {
            name.replace("¤", self.totals.currency): (
                self.in_minor_units(cell, code) if isinstance(cell, Decimal) else cell
            )
            for name, cell in row.items()
        }
