"""The review pack for Excel: a summary to sign, then a sheet for each list of rows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import polars as pl
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.worksheet import Worksheet

from tieout.checksums import sealed_zip
from tieout.engine import blaming
from tieout.progress import Progress
from tieout.text import file_column
from tieout.write.review import Review
from tieout.write.workbook_cells import HEADING, LINE_HEIGHT, TEXT, TO_FILL_IN, Pack, write_text
from tieout.write.workbook_summary import Summary

ROWS_PER_SHEET = 1_048_575  # Excel's limit, less the header
EXCEL_DAY_OF_1970 = 25_569
NUMBER_FORMATS = {"source_row": "0", "rate": "0.00##########"}
CONVERTED = ("converted_amount", "debit", "credit", "effect", "at_stake")
FOR_THE_REVIEWER = {"checked": 9, "comment": 30}
EVEN_IF_EMPTY = ("Cleaned", "Rejects", "Flags", "Differences")
# Longer text wraps, so that a page's width holds the sheet at a readable size.
WIDEST, WIDEST_SENTENCE = 24, 46
SENTENCES = ("notes", "meaning", "why", "kind", "narration", "account", "description")


def write_workbook(review: Review, fingerprint: str, path: Path) -> None:
    engine, progress = review.run.engine, review.run.progress
    pack = Pack(engine.scratch, review.settings.currency, review.settings.decimals)
    summary, contents = Summary(pack, review), {}
    for query in review.run.in_use("workbook/"):
        name = query.name.replace("_", " ").capitalize()
        with blaming(query):
            frame = engine.frame(query.text)
        starts = range(
            0, max(frame.height, name in EVEN_IF_EMPTY and not review.verdict), ROWS_PER_SHEET
        )
        for part, start in enumerate(starts, 1):
            title = name if part == 1 else f"{name} {part}"
            contents[title] = frame.slice(start, ROWS_PER_SHEET)
            write_sheet(pack, title, contents[title], progress)
    summary.write(fingerprint, contents)
    progress.say("packing the workbook")
    try:
        pack.book.close()
    except FileCreateError as error:
        raise OSError(str(error)) from error
    path.write_bytes(sealed_zip(pack.zipped.getvalue()))


def write_sheet(pack: Pack, title: str, frame: pl.DataFrame, progress: Progress) -> None:
    sheet = pack.add_sheet(title)
    sheet.set_landscape()
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, frame.height, frame.width - 1)
    sheet.repeat_rows(0)
    sheet.set_row(0, 30)  # the filter buttons sit below the names
    columns = [
        (place, *lay_out_column(pack, sheet, place, series)) for place, series in enumerate(frame)
    ]
    unknown, heights = pack.style(italic=True, align="right"), lines_needed(frame)
    # Excel holds every number and date as a float, and Polars makes those quickest.
    cells = frame.with_columns(
        pl.col(pl.Decimal).cast(pl.Float64), pl.col(pl.Date).cast(pl.Int32) + EXCEL_DAY_OF_1970
    )
    for row, values in enumerate(cells.iter_rows(), 1):
        if row % 1000 == 0:
            progress.say(f"{title}: {row:,} of {frame.height:,}")
        if heights[row - 1] > 1:
            sheet.set_row(row, LINE_HEIGHT * heights[row - 1])
        for (place, write, style), value in zip(columns, values, strict=True):
            if value is not None:
                write(row, place, value, style)
            elif frame.columns[place] == "converted_amount":
                sheet.write_string(row, place, "unknown", unknown)


def widest(name: str) -> int:
    return WIDEST_SENTENCE if name in SENTENCES else WIDEST


def lines_needed(frame: pl.DataFrame) -> list[int]:
    """For each row. Not every spreadsheet fits a row to its wrapped text by itself."""
    lines = (
        (pl.col(name).str.len_chars() + 1) // (widest(name) + 1) + 1
        for name in frame.select(pl.col(pl.String)).columns
    )
    return frame.select(pl.max_horizontal(lines).clip(1, 20)).to_series().to_list()


def lay_out_column(
    pack: Pack, sheet: Worksheet, place: int, series: pl.Series
) -> tuple[Callable[..., object], Any]:
    """Write its heading and set its width. Return how to write its cells, and in which style."""
    name, is_text = series.name, series.dtype == pl.String
    heading = file_column(name, pack.currency)
    align = TEXT if is_text else {"align": "right"}
    sheet.write_string(0, place, heading, pack.style(**HEADING, **align))
    if name in FOR_THE_REVIEWER:
        sheet.set_column(place, place, FOR_THE_REVIEWER[name])
        return sheet.write_blank, pack.style(**TO_FILL_IN)
    texts = series.cast(pl.String)
    lengths = (texts if is_text else texts.str.strip_chars_end("0")).str.len_chars()
    least = 10 if series.dtype.is_decimal() else 0
    needed = max(len(heading), least, *lengths.top_k(1).drop_nulls()) + 2
    limit = widest(name)
    sheet.set_column(place, place, min(needed, limit))
    if is_text:
        return partial(write_text, sheet), pack.style(**TEXT, text_wrap=needed > limit)
    if series.dtype.is_decimal():
        code = pack.money if name in CONVERTED else "#,##0.00####"
    else:
        code = "yyyy-mm-dd" if series.dtype == pl.Date else "#,##0"
    return sheet.write_number, pack.style(num_format=NUMBER_FORMATS.get(name, code))
