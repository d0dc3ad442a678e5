"""The workbook's first sheet: the opening, a place to sign, and the review's sections."""

from decimal import Decimal
from typing import Any

import polars as pl
from xlsxwriter.utility import xl_col_to_name

from tieout import __version__
from tieout.text import shorten
from tieout.write.review import Review, Section
from tieout.write.sentences import how_it_was_made, how_read
from tieout.write.workbook_cells import (
    BLUE,
    GREEN,
    GREY,
    HEADING,
    LINE_HEIGHT,
    RED,
    TEXT,
    TO_FILL_IN,
    Pack,
    number_format,
    write_text,
)

WIDTHS = [44, 16, 16, 16, 17, 26]


def bar(one_end: Decimal, other_end: Decimal) -> list[Decimal]:
    """A floating bar as stacked ones: the gap from zero, and its parts above and below zero."""
    above = sorted(max(end, Decimal(0)) for end in (one_end, other_end))
    below = sorted(min(end, Decimal(0)) for end in (one_end, other_end))
    return [above[0] + below[1], above[1] - above[0], below[0] - below[1]]


class Summary:
    def __init__(self, pack: Pack, review: Review) -> None:
        self.pack, self.review, self.sheet, self.row = pack, review, pack.add_sheet("Summary"), 0
        self.sheet.hide_gridlines(2)
        for column, width in enumerate(WIDTHS):
            self.sheet.set_column(column, column, width)
        self.sheet.set_column(len(WIDTHS), len(WIDTHS) + 2, options={"hidden": True})  # for bar()

    def write(self, fingerprint: str, contents: dict[str, pl.DataFrame]) -> None:
        verdict = self.review.verdict
        self.sentence(
            verdict.title if verdict else "Cleaning review",
            bold=True,
            font_size=16,
            font_color=BLUE,
        )
        for number, (lead, text, is_warning) in enumerate(self.review.opening):
            look = {
                "bold": is_warning or lead == "Kept" or bool(verdict and not number),
                "font_color": RED if is_warning else "black",
            }
            self.sentence(f"{lead} {text}".strip(), **look)
        self.row += 1
        for role in ("Prepared by", "Reviewed by"):
            self.sheet.set_row(self.row, 24)
            self.sheet.write_row(self.row, 0, [role, "", "", "", "Date"], self.pack.style(**TEXT))
            self.sheet.merge_range(self.row, 1, self.row, 3, "", self.pack.style(**TO_FILL_IN))
            self.sheet.write_blank(self.row, 5, None, self.pack.style(**TO_FILL_IN))
            self.row += 1
        for section in self.review.sections:
            top = self.section(section)
            if section.name == "bridge" and "Cleaned" in contents:
                self.checks(section, top, {k: v for k, v in contents.items() if "Cleaned" in k})
            self.chart(section, top)
            self.walk(section, top)
        sheets = [{"Sheet": title, "Rows": frame.height} for title, frame in contents.items()]
        self.section(Section("", "Sheets in this workbook", [], sheets))
        self.section(Section("", "Run record", how_it_was_made(self.review)))
        self.sentence(f"tieout {__version__}, SQL fingerprint {fingerprint}", font_color=GREY)
        for file in (file for file in self.review.files if file.sha256):
            how = f"{how_read(file)} SHA-256 {file.sha256}".lstrip()
            self.sentence(f"{file.file_name}: {how}", font_color=GREY)

    def sentence(self, text: str, **look: Any) -> None:
        style = self.pack.style(**TEXT, **look, text_wrap=True)
        lines = 1 + len(text) // sum(WIDTHS)
        self.sheet.set_row(self.row, LINE_HEIGHT * lines * look.get("font_size", 10) / 10)
        self.sheet.merge_range(self.row, 0, self.row, len(WIDTHS) - 1, "", style)
        write_text(self.sheet, self.row, 0, text, style)
        self.row += 1

    def line(self, cells: list[Any], **look: object) -> None:
        texts = {n: shorten(x, 300) or "(blank)" for n, x in enumerate(cells) if isinstance(x, str)}
        last = len(cells) - 1
        widths = [*WIDTHS[:last], sum(WIDTHS[last:])]  # the last text runs on to the edge
        lines = max((len(text) // widths[column] for column, text in texts.items()), default=0) + 1
        self.sheet.set_row(self.row, LINE_HEIGHT * lines)
        for column, cell in enumerate(cells):
            if column in texts:
                style = self.pack.style(**TEXT | look | {"text_wrap": True})
                if column == last < len(WIDTHS) - 1:
                    self.sheet.merge_range(self.row, last, self.row, len(WIDTHS) - 1, "", style)
                write_text(self.sheet, self.row, column, texts[column], style)
            elif cell is not None:
                formula, value = cell if isinstance(cell, tuple) else (None, cell)
                code = number_format(len(f"{Decimal(value):f}".partition(".")[2]))
                style = self.pack.style(num_format=code, **look)
                if formula:  # with its value, for a viewer that does not calculate
                    self.sheet.write_formula(self.row, column, formula, style, value)
                else:
                    self.sheet.write_number(self.row, column, value, style)
        self.row += 1

    def section(self, section: Section) -> int:
        """Write it, and return the row below its headings."""
        self.row += 1
        self.sentence(section.title, bold=True, font_size=12, font_color=BLUE)
        for text in section.paragraphs:
            self.sentence(text)
        for column, name in enumerate(section.headings):
            align = {"align": "right"} if section.is_numeric(name) else TEXT
            write_text(self.sheet, self.row, column, name, self.pack.style(**HEADING, **align))
        top = self.row = self.row + bool(section.rows)
        for row in section.rows:
            if row.get("walk_to") is not None:
                self.sheet.write_row(self.row, len(WIDTHS), bar(row["walk_from"], row["walk_to"]))
            self.line([row[name] for name in section.headings], bold=bool(row.get("is_total")))
        if section.more:
            self.sentence(section.more, italic=True)
        return top

    def checks(self, bridge: Section, top: int, cleaned: dict[str, pl.DataFrame]) -> None:
        """Live formulas that tie the bridge's lines to its input, and the Cleaned sheet to Kept."""
        letter = xl_col_to_name(cleaned["Cleaned"].get_column_index("converted_amount"))
        amounts = pl.concat(cleaned.values())["converted_amount"]
        on_sheet: list[tuple[str, Any]] = [
            ("+".join(f"COUNT('{title}'!A:A)" for title in cleaned), len(amounts)),
            ("+".join(f"SUM('{title}'!{letter}:{letter})" for title in cleaned), amounts.sum()),
        ]
        sums, to_input, to_kept = [], [], []
        last, decimals = self.row, self.pack.decimals
        for x, name, (formula, value) in zip("BC", bridge.headings[1:], on_sheet, strict=False):
            whole, *parts = (row[name] or 0 * value for row in bridge.rows)
            sums.append((f"=SUM({x}{top + 2}:{x}{last})", sum(parts)))
            to_input.append(
                (f"=ROUND(N({x}{top + 1})-{x}{last + 1},{decimals})", whole - sum(parts))
            )
            to_kept.append((f"=ROUND({formula}-{x}{top + 2},{decimals})", value - parts[0]))
        self.line(["Accounted for", *sums], bold=True, top=1)
        self.line(["Difference to the input", *to_input])
        self.line(["Difference of the Cleaned sheet to Kept", *to_kept])

    def chart(self, section: Section, top: int) -> None:
        """Bars for the last column of money, on the rows that the section marks."""
        money = [x for x in section.headings if any(type(r[x]) is Decimal for r in section.rows)]
        marked = {top + n: row for n, row in enumerate(section.rows) if row.get("is_charted")}
        amounts = [row[money[-1]] for row in marked.values() if row[money[-1]]]
        if len(amounts) < 2:
            return
        column, font = section.headings.index(money[-1]), {"size": 9}
        chart = self.pack.book.add_chart({"type": "bar"})
        series = {
            "categories": ["Summary", min(marked), 0, max(marked), 0],
            "values": ["Summary", min(marked), column, max(marked), column],
            "fill": {"color": RED if section.name == "bridge" else BLUE},
            "gap": 60,
            "data_labels": {"value": True, "font": font},
        }
        chart.add_series(series)
        # Left to itself, an axis may start above zero and make small differences look large.
        start = None if min(amounts) < 0 else 0
        chart.set_x_axis({"min": start, "visible": False, "major_gridlines": {"visible": False}})
        chart.set_y_axis({"label_position": "low", "num_font": font, "reverse": True})
        self.place(chart, max(len(marked) + 2, 8))

    def walk(self, section: Section, top: int) -> None:
        """A waterfall from the opening balance to the closing."""
        if len(section.rows) < 3 or section.rows[0].get("walk_to") is None:
            return
        chart = self.pack.book.add_chart({"type": "column", "subtype": "stacked"})
        colours = (
            BLUE if x["is_total"] else GREEN if x["Amount"] > 0 else RED for x in section.rows
        )
        points, last = [{"fill": {"color": x}} for x in colours], top + len(section.rows) - 1
        for column in range(len(WIDTHS), len(WIDTHS) + 3):
            look = {"points": points} if column > len(WIDTHS) else {"fill": {"none": True}}
            cells = {
                "categories": ["Summary", top, 0, last, 0],
                "values": ["Summary", top, column, last, column],
            }
            chart.add_series(cells | look | {"gap": 40})
        chart.show_hidden_data()
        chart.set_x_axis({"label_position": "low", "num_font": {"size": 8}})
        lines = {"visible": True, "line": {"color": "#DDDDDD"}}
        chart.set_y_axis({"num_format": "#,##0", "num_font": {"size": 8}, "major_gridlines": lines})
        self.place(chart, 11)

    def place(self, chart: Any, height: int) -> None:
        chart.set_legend({"none": True})
        chart.set_size({"width": 700, "height": 20 * height})
        self.sheet.insert_chart(self.row + 1, 0, chart)
        self.row += height + 1
