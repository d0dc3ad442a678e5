"""The review pack for Excel: a summary with charts, then the cleaned, rejected and flagged rows."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from decimal import Decimal
from io import BytesIO
from pathlib import Path
from typing import Any

import polars as pl
from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from tieout.engine import Engine, Row
from tieout.project import PROJECT
from tieout.text import file_column
from tieout.write.figures import Figures

ROWS_PER_SHEET = 1_048_575  # Excel's limit, less the header
CELL_LENGTH = 32_767
CUT = " [cut at Excel's limit; the CSV has the whole text]"
BLUE, RED = "#1F4E79", "#B4432F"
NUMBER_FORMATS = {
    "source_row": "0",
    "rate": "0.00##########",
    "original_amount": "#,##0.00####",
    int: "#,##0",
    Decimal: "#,##0.00",
    date: "yyyy-mm-dd",
}


class Pack:
    """A workbook that is written row by row, with one way to write a cell."""

    def __init__(self, scratch: Path, currency: str) -> None:
        self.currency = currency
        # Zipped in memory: a zip file that meets a full disk fails again when it is collected.
        self.zipped = BytesIO()
        options = {"constant_memory": True, "tmpdir": str(scratch), "use_zip64": True}
        self.book = Workbook(self.zipped, options)
        # A fixed date, so that the same inputs give the same bytes.
        self.book.set_properties({"title": "Cleaning review", "created": datetime(2000, 1, 1)})
        self.formats = {key: self.style(num_format=code) for key, code in NUMBER_FORMATS.items()}
        # Indented, so that text does not run into the number on its left.
        self.text = self.style(num_format="@", indent=1)
        self.not_priced = self.style(italic=True, align="right")
        heading = {"bold": True, "font_color": "white", "bg_color": BLUE}
        self.text_heading = self.style(**heading, indent=1)
        self.number_heading = self.style(**heading, align="right")

    def style(self, **properties: object) -> Any:
        return self.book.add_format(properties)

    def write_row(
        self, sheet: Worksheet, row: int, names: Sequence[str], values: Iterable[object]
    ) -> None:
        # Never the generic write(), which takes some text for formulas and links.
        for column, (name, value) in enumerate(zip(names, values, strict=True)):
            style = self.formats.get(name) or self.formats.get(type(value))
            if isinstance(value, str):
                write_text(sheet, row, column, value, self.text)
            elif isinstance(value, date):
                sheet.write_datetime(row, column, value, style)
            elif value is None:
                sheet.write_string(row, column, "not priced", self.not_priced)
            else:
                sheet.write_number(row, column, value, style)

    def write_table(self, sheet: Worksheet, row: int, frame: pl.DataFrame) -> int:
        """Write a header and the rows below it, and return the next free row."""
        for column, (name, dtype) in enumerate(frame.schema.items()):
            sheet.write_string(
                row,
                column,
                file_column(name, self.currency),
                self.text_heading if dtype == pl.String else self.number_heading,
            )
        names = frame.columns
        for number, values in enumerate(frame.iter_rows(), row + 1):
            self.write_row(sheet, number, names, values)
        return row + 1 + frame.height


def write_text(sheet: Worksheet, row: int, column: int, text: str, style: Any) -> None:
    if len(text) > CELL_LENGTH // 2 and len(text.encode("utf-16-le")) > 2 * CELL_LENGTH:
        kept = text.encode("utf-16-le")[: 2 * (CELL_LENGTH - len(CUT))]
        text = kept.decode("utf-16-le", errors="ignore") + CUT
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take this for its own rich-text XML. In pieces, it is escaped.
        sheet.write_rich_string(row, column, text[0], text[1], text[2:], style)
    elif text:
        sheet.write_string(row, column, text, style)


def write_workbook(engine: Engine, figures: Figures, path: Path) -> None:
    pack = Pack(engine.scratch, figures.totals.currency)
    summary = pack.book.add_worksheet("Summary")
    contents = []
    for name in ["Cleaned", "Rejects", "Flags"] + ["Set aside"] * bool(figures.lines("set_aside")):
        query = PROJECT.file(f"sql/workbook/{name.lower().replace(' ', '_')}.sql")
        frame = engine.frame(query.text)
        for part, start in enumerate(range(0, max(frame.height, 1), ROWS_PER_SHEET), 1):
            title, rows = (
                name if part == 1 else f"{name} {part}",
                frame.slice(start, ROWS_PER_SHEET),
            )
            write_sheet(pack, title, rows)
            contents.append({"Sheet": title, "Rows": rows.height})
    write_summary(pack, summary, figures, pl.DataFrame(contents))
    try:
        pack.book.close()
    except FileCreateError as error:
        raise OSError(str(error)) from error
    path.write_bytes(pack.zipped.getbuffer())


def write_sheet(pack: Pack, title: str, frame: pl.DataFrame) -> None:
    sheet = pack.book.add_worksheet(title)
    for column, series in enumerate(frame):
        longest = 12 if series.dtype.is_decimal() else series.cast(pl.String).str.len_chars().max()
        # The heading needs room for its filter button as well.
        width = max(len(series.name) + 4, min(longest + 3 if isinstance(longest, int) else 0, 40))
        sheet.set_column(column, column, 90 if series.name in ("notes", "meaning") else width)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, frame.height, frame.width - 1)
    sheet.repeat_rows(0)
    fit_page(sheet)
    pack.write_table(sheet, 0, frame)


def fit_page(sheet: Worksheet) -> None:
    sheet.set_landscape()
    sheet.fit_to_pages(1, 0)


def write_summary(pack: Pack, sheet: Worksheet, figures: Figures, contents: pl.DataFrame) -> None:
    code = pack.currency
    sheet.hide_gridlines(2)
    sheet.set_column(0, 0, 27)
    sheet.set_column(1, 4, 18)
    sheet.set_column(5, 5, 3)
    fit_page(sheet)
    sheet.write_string(
        0, 0, "Cleaning review", pack.style(bold=True, font_size=16, font_color=BLUE)
    )
    row = 1
    for gate in (gate for gate in figures.gates if not gate.is_passed):
        warning = f"GATE FAILED --{gate.gate}: {gate.finding}"
        sheet.write_string(row, 0, warning, pack.style(bold=True, font_color=RED))
        row += 1
    chart_row = row + 1

    def section(title: str, frame: pl.DataFrame) -> range:
        nonlocal row
        sheet.write_string(row + 1, 0, title, pack.style(bold=True, font_size=12))
        first, row = row + 3, pack.write_table(sheet, row + 2, frame)
        return range(first, row)

    def columns(rows: list[Row], **titles: str) -> pl.DataFrame:
        return pl.DataFrame({t: [getattr(row, name) for row in rows] for name, t in titles.items()})

    bridge = columns(
        figures.bridge,
        line="Line",
        row_count="Rows",
        converted_amount=code,
        unpriced_rows="Rows not priced",
    )
    flags = columns(
        figures.flags, flag="Flag", row_count="Rows", at_stake=f"{code} at stake", kept_rows="Kept"
    )
    months = columns(
        figures.months,
        value="Month",
        row_count="Rows",
        net=f"Net {code}",
        gross=f"Gross {code}",
        refunds=f"Refunds {code}",
    )
    reason_rows = section("Bridge: input = kept + rejected", bridge)[2:]
    section("Check before signing", flags)
    section("Sheets in this workbook", contents)
    month_rows = section("Kept sales by month", months)
    if month_rows:
        net = chart(pack, "column", f"Net by month ({code})", month_rows, months[f"Net {code}"])
        sheet.insert_chart(chart_row, 6, net)
    rejected = chart(
        pack, "bar", f"Rejected value by reason ({code})", reason_rows, bridge[code][2:]
    )
    sheet.insert_chart(chart_row + 16, 6, rejected)


def chart(pack: Pack, kind: str, title: str, rows: range, amounts: pl.Series) -> Any:
    """A chart of the summary's third column against its first."""
    drawn = pack.book.add_chart({"type": kind})
    drawn.add_series(
        {
            "name": title,
            "categories": ["Summary", rows[0], 0, rows[-1], 0],
            "values": ["Summary", rows[0], 2, rows[-1], 2],
            "fill": {"color": RED if kind == "bar" else BLUE},
            "gap": 60,
        }
    )
    values = {
        "num_format": "#,##0",
        # Left to itself, an axis may start above zero and make small differences look large.
        "min": None if (amounts < 0).any() else 0,
        "major_gridlines": {"visible": True, "line": {"color": "#DDDDDD"}},
    }
    drawn.set_x_axis(values if kind == "bar" else {"label_position": "low"})
    drawn.set_y_axis({"reverse": True, "label_position": "low"} if kind == "bar" else values)
    drawn.set_title({"name": title, "name_font": {"size": 12}})
    drawn.set_legend({"none": True})
    drawn.set_size({"width": 620, "height": 300})
    return drawn
