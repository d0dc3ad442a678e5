"""The report's sections on the close: corrections, payouts and the match to the books."""

from tieout.text import counted, escape, exact, paragraphs, rest, signed, table
from tieout.write.figures import Figures


def corrections(figures: Figures) -> str:
    rows, code = figures.corrections, figures.totals.currency
    lines = [
        (
            f"{escape(each.order_id, 30)} (row {each.source_row})",
            each.column_name,
            *(escape(text, 40) for text in (each.was, each.now, each.made_by)),
            escape(each.why, 200),
            " → ".join(map(escape, dict.fromkeys([each.outcome_before, each.outcome_after]))),
            "see the row's last correction" if each.effect is None else signed(each.effect),
        )
        for each in rows
    ]
    return bool(rows) * paragraphs(
        "## Corrections",
        "The export is unchanged. The effect is on the kept total.",
        table(["Order", "Column", "Was", "Now", "By", "Why", "Outcome", f"{code} effect:"], lines),
        rest(rows.more, "correction", "corrections"),
    )


def payouts(figures: Figures) -> str:
    rows = figures.payouts
    lines = [
        (
            escape(each.payout or "not paid out yet", 40),
            escape(each.currency, 20),
            *map(exact, (each.sales, each.refunds, each.fees, each.other, each.net)),
        )
        for each in rows
    ]
    return bool(rows) * paragraphs(
        "## Payouts",
        "Net is the line on the bank statement. Every row of the export counts, kept or not.",
        table(["Payout", "Currency", "Sales:", "Refunds:", "Fees:", "Other:", "Net:"], lines),
        rest(rows.more, "payout", "payouts"),
    )


def match(figures: Figures) -> str:
    walk = [
        (escape(each.currency, 20), f"**{each.title}**", "", f"**{exact(each.amount)}**")
        if each.order_count is None
        else (escape(each.currency, 20), each.title, each.order_count, signed(each.amount))
        for each in figures.match_walk
    ]
    largest = [
        (
            escape(each.order_id, 40),
            escape(each.currency, 20),
            f"`{each.result}`",
            *("" if x is None else exact(x) for x in (each.sales_amount, each.books_amount)),
            signed(each.difference),
        )
        for each in figures.differences
    ]
    header = ["Order", "Currency", "Result", "Sales:", "Books:", "Difference:"]
    return bool(figures.settings.has_books) * paragraphs(
        "## Match to the books",
        "Both sides are summed by order id, in their own currency. A difference is books less "
        f"sales, and one of up to {exact(figures.settings.tolerance)} counts as matched.",
        table(["Currency", "Line", "Orders:", "Amount:"], walk),
        rest(figures.match_totals.more, "currency code", "match_walk"),
        table(header, largest) if largest else "Every order is matched.",
        rest(figures.differences.more, "unmatched order", "matches"),
    )


def close_in_brief(figures: Figures) -> list[str]:
    """Points for the report's opening."""
    count = len(figures.corrections) + figures.corrections.more
    return [
        *(
            f"**Books less sales:** **{signed(each.difference)} {escape(each.currency, 20)}**, "
            f"with {each.unmatched_orders:,} of {counted(each.order_count, 'order')} unmatched."
            for each in figures.match_totals
        ),
        f"**Corrected:** {counted(count, 'cell')}, listed below." * bool(count),
    ]
