"""The part of the report that the reviewer signs on: the figures, laid out in Markdown."""

from typing import Any

from tieout.engine import Row
from tieout.text import counted, escape, exact, money, paragraphs, table
from tieout.write.figures import Figures


def review_sections(figures: Figures) -> str:
    sections = (verdict, bridge, flags, fixes, currency_bridge, net_sales)
    return paragraphs("# Cleaning report", *(section(figures) for section in sections))


def rest(count: int, noun: str, table_name: str) -> str:
    return f"And {counted(count, 'more ' + noun)}: see the table `{table_name}`." if count else ""


def verdict(figures: Figures) -> str:
    totals, gates = figures.totals, figures.gates
    failed = [
        f"> **GATE FAILED** `--{gate.gate}`: {escape(gate.finding, 200)}."
        for gate in gates
        if not gate.is_passed
    ]
    passed = [escape(gate.finding, 200) for gate in gates if gate.is_passed]
    points = [
        f"**Kept:** {totals.valid_rows:,} of {counted(totals.input_rows)}, "
        f"worth **{money(totals.total_usd)} USD**.",
        rejects_in_brief(figures),
        f"**Check before signing:** {counted(totals.flagged_rows, 'flagged row')}."
        if totals.flagged_rows
        else "No sales row is flagged.",
        *flagged_lookups(figures),
        f"Gates passed: {'; '.join(passed)}." if passed else "",
    ]
    # Without group marks, so that they can be pasted into a spreadsheet or found by a script.
    headline = [
        ("Valid row count", str(totals.valid_rows)),
        ("Rejected row count", str(totals.rejected_rows)),
        ("Duplicate count", str(totals.duplicate_rows)),
        ("Total amount_usd", str(totals.total_usd)),
    ]
    bullets = "\n".join(f"- {point}" for point in points if point)
    return paragraphs(*failed, bullets, table(["Figure", "Value:"], headline))


def flagged_lookups(figures: Figures) -> list[str]:
    return [
        f"**Check {escape(each.file_name)}:** `{each.flag}` on {counted(each.row_count)}, "
        f"first on data row {each.first_row}. The table `flagged_lookup_rows` lists them."
        for each in figures.flagged_lookups
    ]


def rejects_in_brief(figures: Figures) -> str:
    totals = figures.totals
    if not totals.rejected_rows:
        return "No row is rejected."
    opening = f"**Rejected:** {counted(totals.rejected_rows)}"
    if totals.rejected_usd is None:
        return f"{opening}, of unknown worth: none can be priced."
    causes = [each for each in figures.bridge if each.outcome == "rejected" and each.row_count]
    largest = max(causes, key=lambda each: -1 if each.amount_usd is None else abs(each.amount_usd))
    unpriced = f", not counting {totals.unpriced_rows:,} that cannot be priced"
    return (
        f"{opening}, worth **{money(totals.rejected_usd)} USD**"
        f"{unpriced if totals.unpriced_rows else ''}. "
        f"The largest cause is `{largest.line}`, at {money(largest.amount_usd)} USD."
    )


def line_title(line: str) -> str:
    return line.capitalize() if line in ("input", "kept") else f"`{line}`"


def bridge(figures: Figures) -> str:
    totals = figures.totals
    lines = [
        (line_title(each.line), each.row_count, money(each.amount_usd), each.unpriced_rows or "")
        for each in figures.bridge
    ]
    return paragraphs(
        "## Bridge",
        "Input equals kept plus rejected, in rows and in money. Refunds are negative.",
        table(["Line", "Rows:", "USD:", "Rows not priced:"], lines),
        f"Rounding difference: {totals.kept_rounding_usd:+,.6f} USD in the kept total and "
        f"{totals.input_rounding_usd:+,.6f} USD in the input (the sum of the rounded rows "
        "less the unrounded sum).",
    )


def flags(figures: Figures) -> str:
    def largest(rows: list[dict[str, Any]]) -> str:
        return "; ".join(
            f"{escape(row['order_id'], 20)} (row {row['source_row']}) {money(row['usd'])}"
            for row in rows
        )

    lines = [
        (
            f"`{each.flag}`: {each.meaning}",
            each.row_count,
            each.kept_rows,
            money(each.usd_at_stake) + partly_unpriced(each.usd_at_stake, each.unpriced_rows),
            largest(each.largest_rows),
        )
        for each in figures.flags
    ]
    if not lines:
        return "## Check before signing\n\nNo sales row is flagged."
    return paragraphs(
        "## Check before signing",
        "A flag never moves a row. The USD at stake ignores signs, so that nothing cancels out. "
        f"The table `flagged_rows` lists every flagged row ({figures.totals.flagged_rows:,}).",
        table(["Flag", "Rows:", "Kept:", "USD at stake:", "Largest rows"], lines),
    )


def partly_unpriced(amount: object, unpriced_rows: int) -> str:
    return f" + {unpriced_rows:,} not priced" if unpriced_rows and amount is not None else ""


def fixes(figures: Figures) -> str:
    def released(fix: Row) -> str:
        if not fix.released_rows:
            return "nothing"
        if fix.released_amount is not None:
            return f"{exact(fix.released_amount)} {escape(fix.currency, 20)}, not priced"
        return money(fix.released_usd) + partly_unpriced(fix.released_usd, fix.unpriced_rows)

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
        table(["Action", "Rows:", "Released:", "USD released:", "First row:"], lines),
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
    blocks = [f"Orders from {totals.first_date} to {totals.last_date}, in USD."]
    for dimension, largest in figures.net_sales.items():
        rows = sorted(largest, key=lambda row: row.value) if dimension == "month" else largest
        lines = (
            (escape(r.value, 40), r.row_count, *map(money, (r.gross_usd, r.refunds_usd, r.net_usd)))
            for r in rows
        )
        blocks.append(table([dimension.capitalize(), "Rows:", "Gross:", "Refunds:", "Net:"], lines))
        blocks.append(rest(largest.more, "smaller one", "net_sales"))
    return paragraphs("## Kept sales", *blocks)
