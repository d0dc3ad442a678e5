"""The two charts of the workbook's summary."""

from collections.abc import Sequence
from decimal import Decimal
from typing import Any

from xlsxwriter.worksheet import Worksheet

from tieout.write.figures import Figures
from tieout.write.workbook_cells import BLUE, RED, Pack

CHART_ROWS = 15
FONT = {"size": 9}


def add_charts(
    pack: Pack, sheet: Worksheet, figures: Figures, row: int, bridge: range, months: range
) -> None:
    reasons = figures.lines("rejected")
    title, amounts = (
        f"Rejected value by reason ({pack.currency})",
        [x.converted_amount for x in reasons],
    )
    rejected = chart(pack, "bar", title, bridge[2 : 2 + len(reasons)], amounts)
    sheet.insert_chart(row, 0, rejected)
    if months:
        title, amounts = f"Net by month ({pack.currency})", [each.net for each in figures.months]
        sheet.insert_chart(row, 3, chart(pack, "column", title, months, amounts))


def chart(pack: Pack, kind: str, title: str, rows: range, amounts: Sequence[Decimal | None]) -> Any:
    """A chart of the summary's third column against its first."""
    drawn, is_bar = pack.book.add_chart({"type": kind}), kind == "bar"
    drawn.add_series(
        {
            "name": title,
            "categories": ["Summary", rows[0], 0, rows[-1], 0],
            "values": ["Summary", rows[0], 2, rows[-1], 2],
            "fill": {"color": RED if is_bar else BLUE},
            "gap": 60,
            "data_labels": {"value": True, "font": FONT} if is_bar else None,
        }
    )
    values = {
        "num_format": "#,##0",
        "num_font": FONT,
        # Left to itself, an axis may start above zero and make small differences look large.
        "min": None if any(amount and amount < 0 for amount in amounts) else 0,
        "visible": not is_bar,
        "major_gridlines": {"visible": not is_bar, "line": {"color": "#DDDDDD"}},
    }
    names = {"label_position": "low", "num_font": FONT, "reverse": is_bar}
    drawn.set_x_axis(values if is_bar else names)
    drawn.set_y_axis(names if is_bar else values)
    drawn.set_title({"name": title, "name_font": {"size": 11}})
    drawn.set_legend({"none": True})
    drawn.set_size({"width": 510 if is_bar else 305, "height": 235})
    return drawn
