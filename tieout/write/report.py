"""The part of the report that the reviewer signs on: the figures, laid out in Markdown."""

from typing import Any

from tieout.engine import Row
from tieout.text import escape, exact, money, paragraphs, rest, table
from tieout.write.figures import Figures, kind_of
from tieout.write.report_close import corrections, match, payouts
from tieout.write.report_opening import opening


def review_sections(figures: Figures) -> str:
    sections = (
        opening,
        bridge,
        flags,
        fixes,
        corrections,
        match,
        payouts,
        currency_bridge,
        net_sales,
    )
    return paragraphs("# Cleaning report", *(section(figures) for section in sections))


def line_title(line: str) -> str:
    if line in ("input", "kept", "set_aside"):
        return line.capitalize().replace("_", " ")
    return f"`{line}`" if kind_of(line) == line else f"Set aside: {escape(kind_of(line))}"


def bridge(figures: Figures) -> str:
    totals, code = figures.totals, figures.totals.currency
    lines = [
        (
            line_title(each.line),
            each.row_count,
            money(each.converted_amount),
            each.unpriced_rows or "",
        )
        for each in figures.bridge
    ]
    return paragraphs(
        "## Bridge",
        f"Input equals kept plus rejected{' plus set aside' if totals.set_aside_rows else ''}, "
        "in rows and in money. Refunds are negative."
        + " The table `set_aside_rows` lists the rows set aside."
        * bool(totals.set_aside_rows),
        table(["Line", "Rows:", f"{totals.currency}:", "Rows not priced:"], lines),
        f"Rounding difference: {totals.kept_rounding:+,.6f} {code} in the kept total and "
        f"{totals.input_rounding:+,.6f} {code} in the input (the sum of the rounded rows "
        "less the unrounded sum).",
    )


def flags(figures: Figures) -> str:
    code = figures.totals.currency

    def largest(rows: list[dict[str, Any]]) -> str:
        return "; ".join(
            f"{escape(row['order_id'], 20)} (row {row['source_row']}) {money(row['value'])}"
            for row in rows
        )

    lines = [
        (
            f"`{each.flag}`: {each.meaning}",
            each.row_count,
            each.kept_rows,
            money(each.at_stake) + partly_unpriced(each.at_stake, each.unpriced_rows),
            largest(each.largest_rows),
        )
        for each in figures.flags
    ]
    if not lines:
        return "## Check before signing\n\nNo sales row is flagged."
    return paragraphs(
        "## Check before signing",
        f"A flag never moves a row. The {code} at stake ignores signs, so that nothing cancels "
        f"out. The table `flagged_rows` lists every flagged row ({figures.totals.flagged_rows:,}).",
        table(["Flag", "Rows:", "Kept:", f"{code} at stake:", "Largest rows"], lines),
    )


def partly_unpriced(amount: object, unpriced_rows: int) -> str:
    return f" + {unpriced_rows:,} not priced" if unpriced_rows and amount is not None else ""


def fixes(figures: Figures) -> str:
    code = figures.totals.currency

    def released(fix: Row) -> str:
        if not fix.released_rows:
            return "nothing"
        if fix.released_amount is not None:
            return f"{exact(fix.released_amount)} {escape(fix.currency, 20)}, not priced"
        return money(fix.released_total) + partly_unpriced(fix.released_total, fix.unpriced_rows)

    lines = [
        (
            escape(fix.action, 100),
            fix.rejected_rows,
            fix.released_rows,
            released(fix),
            str(fix.first_row),
        )
        for fix in figures.priced_fixes + figures.other_fixes
    ]
    if not lines:
        return "## What to fix\n\nNothing was rejected."
    return paragraphs(
        "## What to fix",
        "A row counts as released only if it fails nothing else and no other row holds its key.",
        table(["Action", "Rows:", "Released:", f"{code} released:", "First row:"], lines),
        rest(figures.priced_fixes.more + figures.other_fixes.more, "action", "fixes"),
    )


def currency_bridge(figures: Figures) -> str:
    def cell(part: Row | None) -> str:
        if part is None:
            return ""
        if part.amount is None:
            return f"no amount ({part.row_count:,})"
        unreadable = f", {part.unreadable_rows:,} with no amount" if part.unreadable_rows else ""
        return f"{exact(part.amount)} ({part.row_count:,}{unreadable})"

    currencies, parts = [each.currency for each in figures.currencies], figures.currency_lines
    if not currencies:
        return "## Bridge by currency\n\nThere are no rows."
    by_place = {(part.currency, part.line): part for part in parts}
    lines = list(dict.fromkeys(part.line for part in parts))
    return paragraphs(
        "## Bridge by currency",
        "Amounts in their own currency, with the number of rows in parentheses.",
        table(
            ["Currency", *(line_title(line) + ":" for line in lines)],
            (
                [escape(currency, 20), *(cell(by_place.get((currency, line))) for line in lines)]
                for currency in currencies
            ),
        ),
        rest(figures.currencies.more, "currency code", "currency_bridge"),
    )


def net_sales(figures: Figures) -> str:
    totals = figures.totals
    if not totals.valid_rows:
        return "## Kept sales\n\nNo row was kept."
    blocks = [f"Orders from {totals.first_date} to {totals.last_date}, in {totals.currency}."]
    for dimension, largest in figures.net_sales.items():
        rows = sorted(largest, key=lambda row: row.value) if dimension == "month" else largest
        lines = (
            (escape(r.value, 40), r.row_count, *map(money, (r.gross, r.refunds, r.net)))
            for r in rows
        )
        heading = escape(dimension[0].upper() + dimension[1:]).rstrip(":")
        blocks.append(table([heading, "Rows:", "Gross:", "Refunds:", "Net:"], lines))
        blocks.append(rest(largest.more, "smaller one", "net_sales"))
    return paragraphs("## Kept sales", *blocks)
