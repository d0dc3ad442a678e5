"""A workbook that is written row by row, with one way to write each kind of cell."""

from datetime import datetime
from io import BytesIO
from pathlib import Path
from typing import Any

from xlsxwriter import Workbook
from xlsxwriter.worksheet import Worksheet

CELL_LENGTH = 32_767
CUT = " [cut at Excel's limit; the CSV has the whole text]"
BLUE, GREEN, RED, GREY = "#1F4E79", "#4C8C5A", "#B4432F", "#777777"
LINE_HEIGHT = 13.5
HEADING = {"bold": True, "font_color": "white", "bg_color": BLUE, "text_wrap": True}
# Indented, so that text does not run into the number on its left.
TEXT = {"num_format": "@", "indent": 1, "align": "left"}
TO_FILL_IN = {"bg_color": "#FFFBE6", "border": 1, "border_color": "#CCCCCC", "num_format": "@"}


def number_format(decimals: int) -> str:
    return "#,##0" + ("." + "0" * decimals if decimals else "")


class Pack:
    def __init__(self, scratch: Path, currency: str, decimals: int) -> None:
        self.currency, self.decimals = currency, decimals
        self.money = number_format(decimals)
        # Zipped in memory: a zip file that meets a full disk fails again when it is collected.
        self.zipped = BytesIO()
        options = {
            "constant_memory": True,
            "tmpdir": str(scratch),
            "use_zip64": True,
            "default_format_properties": {"font_size": 10, "valign": "top"},
        }
        self.book = Workbook(self.zipped, options)
        # A fixed date, so that the same inputs give the same bytes.
        self.book.set_properties({"title": "Cleaning review", "created": datetime(2000, 1, 1)})
        self._styles: dict[str, Any] = {}

    def style(self, **properties: object) -> Any:
        if (key := repr(properties)) not in self._styles:
            self._styles[key] = self.book.add_format(properties)
        return self._styles[key]

    def add_sheet(self, title: str) -> Worksheet:
        sheet = self.book.add_worksheet(title)
        sheet.fit_to_pages(1, 0)
        sheet.set_margins(left=0.4, right=0.4, top=0.5, bottom=0.7)
        sheet.set_footer("&L&A&RPage &P of &N")
        return sheet


def write_text(sheet: Worksheet, row: int, column: int, text: str, style: Any) -> None:
    """Never the generic write(), which takes some text for formulas and links."""
    if len(text) > CELL_LENGTH // 2 and len(text.encode("utf-16-le")) > 2 * CELL_LENGTH:
        kept = text.encode("utf-16-le")[: 2 * (CELL_LENGTH - len(CUT))]
        text = kept.decode("utf-16-le", errors="ignore") + CUT
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own rich-text XML. In pieces, it is escaped.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    elif text:
        sheet.write_string(row, column, text, style)
