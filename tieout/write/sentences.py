"""The review's sentences. They are plain text, which each kind of output escapes for itself."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from tieout.engine import Row
from tieout.text import counted, listed

if TYPE_CHECKING:
    from tieout.write.review import Review

SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "vertical bars"}
BOOK_DOUBTS = {
    "spelling": "some ids differ only in spelling, like {} in the sales and {} in the books. "
    "To compare them as the same, set loose_ids = true under [books].",
    "ids": "their ids seem to be those of the export's column {}. "
    "To match by it, name it as match_on under [books].",
    "status": "rows with these statuses are counted, but may be no sales: {}. "
    "To leave them out, give set_aside under [books].",
    "column": "the column {} is read, but {} is not. "
    "If that has refunds, name it as refunded under columns.",
}


class Point(NamedTuple):
    """A line of the opening, which has what the reviewer must know if they read no further."""

    lead: str
    text: str
    is_warning: bool = False


def opening(review: "Review") -> list[Point]:
    return [
        point
        for part in (locale, gates, month, outcomes, books, coverage, sources)
        for point in part(review)
    ]


def locale(review: "Review") -> Iterator[Point]:
    for each in review.rows("better_locale"):
        text = f"It cannot read {counted(each.row_count)}, and {each.locale} reads them all."
        yield Point("The locale looks wrong.", f"{text} Try --locale {each.locale}.", True)


def gates(review: "Review") -> Iterator[Point]:
    if failed := [f"{x.label}: {x.finding}" for x in review.gates if not x.is_passed]:
        yield Point("GATE FAILED", f"{listed(failed, '; ')}.", True)


def month(review: "Review") -> Iterator[Point]:
    totals = review.rows("statement_totals")
    for each in totals[:4]:
        figures = {"revenue": each.revenue, "tax": each.tax, "fees": each.fees}
        figures |= {} if each.closing is None else {"closing balance": each.closing}
        said = (f"{name} {review.money(amount, each.currency)}" for name, amount in figures.items())
        yield Point(f"{each.title}:", f"{', '.join(said)}.")
    if totals[4:]:
        yield Point("", f"And {counted(len(totals) - 4, 'smaller statement')}.")


def coverage(review: "Review") -> Iterator[Point]:
    if gaps := review.rows("coverage_gaps"):
        said = [f"{x.channel} from {x.first_day} to {x.last_day}, as {x.cause}" for x in gaps]
        yield Point("Rows are missing", f"for {listed(said, '; ')}.", True)
    if late := [each for each in review.rows("payout_differences") if not each.is_early]:
        said = [
            f"{x.payout_id} of {x.payout_date} is {review.money(x.stated_total, x.currency)}, "
            f"but its rows add up to {review.money(x.net, x.currency)}"
            for x in late
        ]
        yield Point("Check these payouts:", f"{listed(said, '; ')}.", True)
    counting = {each.channel for each in review.rows("statement_totals") if each.is_counted}
    note = " With no --opening-balance, the balance counts from that first day."
    for each in (each for each in review.rows("channels") if each.first_day):
        days = f"{each.title} has rows from {each.first_day} to {each.last_day}."
        yield Point("", days + note * (each.channel in counting))


def outcomes(review: "Review") -> Iterator[Point]:
    totals, bridge = review.totals, review.rows("printed_bridge", "line_number")
    yield Point("Kept", f"{counted(totals.valid_rows)}: {review.money(totals.total)}.")
    yield Point("Rejected", rejects(review, bridge), totals.rejected_rows > 0)
    if totals.rate_hint:
        yield Point("", totals.rate_hint, True)
    if totals.set_aside_rows:
        # With a statement, each kind of row has its own line there, and their sum means nothing.
        is_summed = totals.set_aside_total is not None and not review.run.constants["has_month"]
        worth = f": {review.money(totals.set_aside_total)}" if is_summed else ""
        yield Point("Set aside", f"{counted(totals.set_aside_rows)} as no sale of this run{worth}.")
    if unknown := [each for each in bridge if each.is_unknown_kind]:
        kinds = [f"{x.line.partition(': ')[2]} ({size(review, x)})" for x in unknown]
        text = f"which the format does not know and has set aside: {listed(kinds, '; ')}."
        yield Point("Check these kinds of row,", text, True)
    if totals.flagged_rows:
        yield Point("Flagged", f"{counted(totals.flagged_rows)} to check before signing.", True)
    else:
        yield Point("", "No sales row is flagged.")
    for each in review.rows("lookup_flag_totals"):
        text = f"{each.flag} on {counted(each.row_count)}, first on data row {each.first_row}."
        yield Point(f"Check {each.file_name}:", text, True)


def size(review: "Review", line: Row) -> str:
    worth = "" if line.converted_amount is None else f", {review.money(line.converted_amount)}"
    return counted(line.row_count) + worth


def rejects(review: "Review", bridge: list[Row]) -> str:
    totals = review.totals
    rows = counted(totals.rejected_rows)
    if totals.rejected_total is None:
        return f"{rows}, of unknown value." if totals.rejected_rows else f"{rows}."
    causes = (x for x in bridge if x.outcome == "rejected" and x.row_count > x.unpriced_rows)
    largest = max(causes, key=lambda line: abs(line.converted_amount))
    unknown = f", not counting {totals.unpriced_rows:,} of unknown value" * bool(
        totals.unpriced_rows
    )
    cause = f"The largest cause is {largest.line} ({size(review, largest)})."
    return f"{rows}: {review.money(totals.rejected_total)}{unknown}. {cause}"


def books(review: "Review") -> Iterator[Point]:
    if totals := review.rows("match_totals", "unmatched_amount desc, currency"):
        parts = [
            f"{review.money(each.difference, each.currency, '+')}, with {each.unmatched_orders:,} "
            f"of {counted(each.order_count, 'order')} unmatched"
            for each in totals
        ]
        is_open = any(each.unmatched_orders for each in totals)
        yield Point("The books minus the kept sales:", f"{listed(parts, '; ')}.", is_open)
    for each in review.rows("book_doubts", "doubt"):
        yield Point("Check the books:", BOOK_DOUBTS[each.doubt].format(*each.texts), True)


def sources(review: "Review") -> Iterator[Point]:
    settings, facts = review.settings, review.run.constants
    if corrections := review.rows("corrections"):
        yield Point("Corrected", f"{counted(len(corrections), 'cell')}.")
    days = settings.first_day and f"{settings.first_day} to {settings.last_day}"
    zone = settings.timezone and f"by the day in {settings.timezone}"
    if days or zone:
        yield Point("Period:", f"{', '.join(filter(None, [days, zone]))}.")
    for each in review.rows("unzoned_totals"):
        text = f"{counted(each.row_count, 'date')} with no time zone, so each stands as written."
        yield Point("Not moved:", text, True)
    formats = [f"{x.file_name} as {x.format_title}" for x in review.files if x.format_title]
    read_as = f", from {listed(formats, '; ')}" * bool(formats)
    yield Point("Read", f"{counted(review.totals.input_rows)}{read_as}.")
    if not facts["checks_customers"]:
        has_list = settings.reads_customers
        cause = "an export has no customer ids" if has_list else "no dictionary was given"
        yield Point("", f"Customers were not checked: {cause}.")
    if passed := [gate.finding for gate in review.gates if gate.is_passed]:
        yield Point("Gates passed:", f"{listed(passed, '; ')}.")


def duplicate_rule(review: "Review") -> list[str]:
    facts, key = review.run.constants, " and ".join(review.settings.key_columns)
    if not facts["has_duplicate_key"] and not facts["is_keyed_by_order_id"]:
        return ["The export's format says which rows are the same order."]
    return [f"Rows with the same {key} are the same order." if key else "No row is a duplicate."]


def conversion(review: "Review") -> list[str]:
    settings, totals = review.settings, review.totals
    timing = "One rate for each currency holds on every date."
    if totals.has_dated_rates:
        age = counted(settings.max_rate_age_days, "day")
        timing = f"An order takes the latest rate on or before its date, if at most {age} old."
    rounding = f" Rounding added {totals.kept_rounding:+,.6f} {totals.currency} to the kept total."
    statuses = ", ".join(sorted(settings.refund_statuses)) or "none"
    has_formats = any(each.format_title for each in review.files)
    return [
        f"The amount is the row's total{', price times quantity' * settings.is_unit_price}. "
        f"Its value in {totals.currency} is amount times rate, rounded once to the "
        f"{'cent' if settings.decimals == 2 else 'minor unit'}, half away from zero. {timing}"
        + rounding
        * bool(totals.kept_rounding),
        f"A refund is negative whichever sign it came with (refund statuses: {statuses})"
        + (", unless the export's format says otherwise." if has_formats else "."),
    ]


# What stands below a section's caption, by the section's name.
BY_SECTION = {"reasons": duplicate_rule, "rates": conversion}


def how_it_was_made(review: "Review") -> list[str]:
    treatment = "left as written" if review.settings.is_raw_text else "given a leading apostrophe"
    count = review.totals.formula_cells
    guarded = f"{counted(count, 'cell')} in the two CSVs could pass for a formula: {treatment}."
    return [*(how_read(file) for file in review.files if file.format), *[guarded] * bool(count)]


def how_read(file: Row) -> str:
    if file.format == "csv":
        form = f"{file.encoding} text separated by {SEPARATORS[file.separator]}"
    elif file.sheet:
        form = f"sheet {file.sheet} of a workbook"
    else:
        form = "a Parquet file" if file.format == "parquet" else "a data frame"
    facts = [
        f"{file.file_name}: {counted(file.data_rows, 'data row')}, read as {form}",
        file.format_name and f"format {file.format_name}",
        file.remark,
        file.header_row > 1 and f"{counted(file.header_row - 1)} above the header skipped",
        file.blank_rows and f"{counted(file.blank_rows, 'blank row')} skipped",
        file.ignored_columns and f"columns ignored: {listed(file.ignored_columns)}",
    ]
    return "; ".join(filter(None, facts)) + "."
