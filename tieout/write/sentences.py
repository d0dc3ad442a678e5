"""The review's sentences. They are plain text, which each kind of output escapes for itself."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from tieout.engine import Row
from tieout.text import counted, listed

if TYPE_CHECKING:
    from tieout.write.review import Review

SHOWN_GATES = 10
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
        for part in (verdict, locale, gates, proofs, month, outcomes, books, coverage, sources)
        for point in part(review)
    ]


def verdict(review: "Review") -> Iterator[Point]:
    if review.verdict:
        yield Point(review.verdict.verdict, "", review.verdict.is_warning)


def proofs(review: "Review") -> Iterator[Point]:
    for each in review.rows("proof_results", "proof_number"):
        is_warning = each.result in ("failed", "differs")
        yield Point(f"{each.title}: {each.result}.", each.detail, is_warning)


def locale(review: "Review") -> Iterator[Point]:
    for each in review.rows("better_locale"):
        text = f"It cannot read {counted(each.row_count)}, and {each.locale} reads them all."
        yield Point("The locale looks wrong.", f"{text} Try --locale {each.locale}.", True)


def gates(review: "Review") -> Iterator[Point]:
    for text in review.failures[:SHOWN_GATES]:
        yield Point("GATE FAILED", f"{text}.", True)
    if more := len(review.failures[SHOWN_GATES:]):
        yield Point("", f"And {counted(more, 'more gate')}: see the table gate_results.", True)
    for each in (each for each in review.gates if each.accepted_because):
        yield Point("Accepted:", f"{each.finding}. Reason: {each.accepted_because}", True)


def month(review: "Review") -> Iterator[Point]:
    totals = review.rows("statement_totals")
    for each in totals[:4]:
        figures = {"revenue": each.revenue, "tax": each.tax, "fees": each.fees}
        if each.orders:
            own = figures if each.revenue else {"fees": each.fees}
            figures = {"payments for orders": each.orders} | own
        if each.has_balance:
            figures["closing balance"] = each.closing
        said = (
            f"{name} {'not stated' if x is None else review.money(x, each.currency)}"
            for name, x in figures.items()
        )
        yield Point(f"{each.title}:", f"{', '.join(said)}.")
    if totals[4:]:
        yield Point("", f"And {counted(len(totals) - 4, 'smaller statement')}.")


def coverage(review: "Review") -> Iterator[Point]:
    totals = review.rows("statement_totals")
    if any(not x.basis and x.currency != review.totals.currency for x in totals):
        yield Point("", "Where a balance is not known, its exchange differences are left to you.")
    for each in (each for each in review.rows("channels") if each.first_day):
        days = f"{each.title} has rows from {each.first_day} to {each.last_day}."
        if each.has_unproved_rows:
            days += " Some are only in the list of orders, so its balance is not stated."
        yield Point("", days)
        for text in each.caveats:
            yield Point(f"{each.title}:", text, True)
    for each in review.rows("unread_columns", "file_name, column_name"):
        text = f"is not read, but holds what the known columns leave of {counted(each.row_count)}."
        yield Point(f"The column {each.column_name} of {each.file_name}", text, True)


def outcomes(review: "Review") -> Iterator[Point]:
    totals, bridge = review.totals, review.rows("printed_bridge", "line_number")
    yield Point("Kept", f"{counted(totals.valid_rows)}: {review.money(totals.total)}.")
    yield Point("Rejected", rejects(review, bridge), totals.rejected_rows > 0)
    if totals.rate_hint:
        yield Point("", totals.rate_hint, True)
    if totals.set_aside_rows:
        # With a statement, each kind of row has its own line there, and their sum means nothing.
        is_summed = totals.set_aside_total is not None and not review.run.constants["runs_month"]
        worth = f": {review.money(totals.set_aside_total)}" if is_summed else ""
        yield Point("Set aside", f"{counted(totals.set_aside_rows)} as no sale of this run{worth}.")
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
    causes = [x for x in bridge if x.outcome == "rejected" and x.row_count]
    priced = [x for x in causes if x.row_count > x.unpriced_rows]
    if not priced:
        return f"{rows}, of unknown value." if causes else f"{rows}."
    largest = max(priced, key=lambda line: abs(line.converted_amount))
    worth, cause = review.money(totals.rejected_total), f"{largest.line} ({size(review, largest)})"
    if not (count := totals.unpriced_rows):
        return f"{rows}: {worth}. The largest cause is {cause}."
    # Rows of unknown value may be worth more than all the others.
    unknown = max(causes, key=lambda line: line.unpriced_rows)
    return (
        f"{rows}: {worth}, not counting {count:,} of unknown value, with {unknown.line} as the "
        f"commonest cause of those. Of the known value, the largest part is {cause}."
    )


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
        if each.home_zones:
            yield Point("", f"Amazon's days are those of its marketplace, {each.home_zones}.")
        if each.row_count:
            dates = counted(each.row_count, "date")
            yield Point(
                "Not moved:", f"{dates} with no time zone, so each stands as written.", True
            )
    names: dict[str, list[str]] = {}
    for file in (file for file in review.files if file.format_title):
        names.setdefault(file.format_title, []).append(file.file_name)
    formats = [f"{listed(files, limit=3)} as {title}" for title, files in names.items()]
    read_as = f", from {listed(formats, '; ')}" if formats else ""
    yield Point("Read", f"{counted(review.totals.input_rows)}{read_as}.")
    if not facts["checks_customers"] and (settings.reads_customers or not review.verdict):
        has_list = settings.reads_customers
        cause = "an export has no customer ids" if has_list else "no dictionary was given"
        yield Point("", f"Customers were not checked: {cause}.")
    if passed := [
        gate.finding for gate in review.gates if gate.is_passed and gate.label.startswith("--")
    ]:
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
    product = ", price times quantity" if settings.is_unit_price else ""
    product += ", less the discount" if settings.discount_column else ""
    return [
        f"The amount is the row's total{product}. "
        f"Its value in {totals.currency} is amount times rate, rounded once to the "
        f"{'cent' if settings.decimals == 2 else 'minor unit'}, half away from zero. {timing}"
        + (rounding if totals.kept_rounding else ""),
        f"A refund is negative whichever sign it came with (refund statuses: {statuses})"
        + (", unless the export's format says otherwise." if has_formats else "."),
    ]


# What stands below a section's caption, by the section's name.
BY_SECTION = {"reasons": duplicate_rule, "rates": conversion}


def how_it_was_made(review: "Review") -> list[str]:
    treatment = "left as written" if review.settings.is_raw_text else "given a leading apostrophe"
    count = review.totals.formula_cells
    guarded = f"{counted(count, 'cell')} in the two CSVs could pass for a formula: {treatment}."
    return list(filter(None, [count and guarded, review.journal_note]))


def how_read(file: Row) -> str:
    if not file.format:
        return ""
    if file.format == "csv":
        form = f"{file.encoding} text separated by {SEPARATORS[file.separator]}"
    elif file.sheet:
        form = f"sheet {file.sheet} of a workbook"
    else:
        form = "a Parquet file" if file.format == "parquet" else "a data frame"
    facts = [
        f"{counted(file.data_rows, 'data row')}, read as {form}",
        file.format_name and f"format {file.format_name}",
        file.remark,
        file.header_row > 1 and f"{counted(file.header_row - 1)} above the header skipped",
        file.blank_rows and f"{counted(file.blank_rows, 'blank row')} skipped",
        file.ignored_columns and f"columns ignored: {listed(file.ignored_columns)}",
    ]
    return "; ".join(filter(None, facts)) + "."
