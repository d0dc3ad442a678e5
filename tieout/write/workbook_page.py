"""A sheet that is written from the top down, as lines and small tables."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal

from tieout.write.figures import Listing
from tieout.write.workbook_cells import (
    BLUE,
    HEADING,
    LINE_HEIGHT,
    NOT_PRICED,
    TEXT,
    TO_FILL_IN,
    Pack,
    write_text,
)

FIRST_WIDTH, OTHER_WIDTH = 44, 15
PAGE_ROWS = 51
FILL_IN = object()


@dataclass(frozen=True)
class Formula:
    text: str
    value: Decimal | int  # cached, for a viewer that does not calculate


class Page:
    def __init__(self, pack: Pack, title: str) -> None:
        self.pack, self.sheet, self.row = pack, pack.add_sheet(title), 0
        self.sheet.hide_gridlines(2)
        self.sheet.set_default_row(LINE_HEIGHT)
        self.sheet.set_column(0, 0, FIRST_WIDTH)
        self.sheet.set_column(1, 5, OTHER_WIDTH)

    def line(self, *cells: object, number: str = "", wrap: bool = False, **look: object) -> None:
        sheet, style = self.sheet, self.pack.style
        if wrap:
            sheet.set_row(self.row, LINE_HEIGHT * (1 + len(str(cells[0])) // (FIRST_WIDTH + 4)))
        for column, cell in enumerate(cells):
            value = cell.value if isinstance(cell, Formula) else cell
            code = "#,##0" if isinstance(value, int) else number or self.pack.money
            if isinstance(cell, str):
                text = style(**TEXT, **look, text_wrap=wrap and not column)
                write_text(sheet, self.row, column, cell, text)
            elif cell is None:
                sheet.write_string(self.row, column, "not priced", style(**NOT_PRICED))
            elif cell is FILL_IN:
                sheet.write_blank(self.row, column, None, style(**TO_FILL_IN))
            elif isinstance(cell, Formula):
                formula = style(num_format=code, **look)
                sheet.write_formula(self.row, column, cell.text, formula, value)
            else:
                sheet.write_number(self.row, column, cell, style(num_format=code, **look))
        self.row += 1

    def table(
        self, title: str, header: Sequence[str], rows: Iterable[Sequence[object]], number: str = ""
    ) -> range:
        """A heading that ends in `:` aligns right. Return the rows below the header."""
        self.row += 1
        self.line(title, bold=True, font_size=12, font_color=BLUE)
        for column, name in enumerate(header):
            style = self.pack.style(**HEADING, **{"align": "right"} if name[-1] == ":" else TEXT)
            write_text(self.sheet, self.row, column, name.removesuffix(":"), style)
        first = self.row = self.row + 1
        for cells in rows:
            self.line(*cells, number=number, wrap=True)
        written = range(first, self.row)
        if not written:
            self.line("None.", italic=True)
        return written

    def rest(self, *listings: Listing) -> None:
        if more := sum(listing.more for listing in listings):
            self.line(f"And {more:,} more.", italic=True)
