"""The part of the report that the reviewer signs on: the models' figures, laid out in Markdown.

Every list shows its top entries, counts the rest and names the table that has them all.
"""

from typing import Any

from tieout.engine import Engine, Row, literal
from tieout.text import counted, escape, exact, money, paragraphs, table

TOP = 10
TOP_MONTHS = 24


def review_sections(engine: Engine) -> str:
    totals = engine.rows("from run_totals")[0]
    return paragraphs(
        "# Cleaning report",
        verdict(engine, totals),
        bridge(engine, totals),
        flags(engine, totals),
        fixes(engine),
        currency_bridge(engine),
        net_sales(engine, totals),
    )


def top(engine: Engine, source: str, order: str, limit: int = TOP) -> tuple[list[Row], int]:
    """The first rows of a table, and how many more it has."""
    rows = engine.rows(f"from {source} order by {order} limit {limit}")
    return rows, engine.value(f"select count(*) from {source}") - limit if len(rows) == limit else 0


def rest(count: int, noun: str, table_name: str) -> str:
    return f"And {counted(count, 'more ' + noun)}: see the table `{table_name}`." if count else ""


def verdict(engine: Engine, totals: Row) -> str:
    gates = engine.rows("from gate_results order by is_passed, gate, currency")
    failed = [
        f"> **GATE FAILED** `--{gate.gate}`: {escape(gate.finding, 200)}."
        for gate in gates
        if not gate.is_passed
    ]
    passed = [escape(gate.finding, 200) for gate in gates if gate.is_passed]
    points = [
        f"**Kept:** {totals.valid_rows:,} of {counted(totals.input_rows)}, "
        f"worth **{money(totals.total_usd)} USD**.",
        rejects_in_brief(engine, totals),
        f"**Check before signing:** {counted(totals.flagged_rows, 'flagged row')}."
        if totals.flagged_rows
        else "No sales row is flagged.",
        *flagged_lookups(engine),
        f"Gates passed: {'; '.join(passed)}." if passed else "",
    ]
    # Without group marks, so that they can be pasted into a spreadsheet or found by a script.
    figures = [
        ("Valid row count", str(totals.valid_rows)),
        ("Rejected row count", str(totals.rejected_rows)),
        ("Duplicate count", str(totals.duplicate_rows)),
        ("Total amount_usd", str(totals.total_usd)),
    ]
    bullets = "\n".join(f"- {point}" for point in points if point)
    return paragraphs(*failed, bullets, table(["Figure", "Value:"], figures))


def flagged_lookups(engine: Engine) -> list[str]:
    groups = engine.rows("""
        select file_name, flag, count(*) as row_count, min(source_row) as first_row
        from flagged_lookup_rows group by all order by all
    """)
    return [
        f"**Check {escape(each.file_name)}:** `{each.flag}` on {counted(each.row_count)}, "
        f"first on data row {each.first_row}. The table `flagged_lookup_rows` lists them."
        for each in groups
    ]


def rejects_in_brief(engine: Engine, totals: Row) -> str:
    if not totals.rejected_rows:
        return "No row is rejected."
    opening = f"**Rejected:** {counted(totals.rejected_rows)}"
    if totals.rejected_usd is None:
        return f"{opening}, of unknown worth: none can be priced."
    largest = engine.rows("""
        from bridge where line_number > 2 and row_count > 0
        order by abs(amount_usd) desc nulls last, line_number limit 1
    """)[0]
    unpriced = f", not counting {totals.unpriced_rows:,} that cannot be priced"
    return (
        f"{opening}, worth **{money(totals.rejected_usd)} USD**"
        f"{unpriced if totals.unpriced_rows else ''}. "
        f"The largest cause is `{largest.line}`, at {money(largest.amount_usd)} USD."
    )


def line_title(line: str) -> str:
    return line.capitalize() if line in ("input", "kept") else f"`{line}`"


def bridge(engine: Engine, totals: Row) -> str:
    lines = [
        (line_title(each.line), each.row_count, money(each.amount_usd), each.unpriced_rows or "")
        for each in engine.rows("from bridge order by line_number")
    ]
    return paragraphs(
        "## Bridge",
        "Input equals kept plus rejected, in rows and in money. Refunds are negative.",
        table(["Line", "Rows:", "USD:", "Rows not priced:"], lines),
        f"Rounding difference: {totals.kept_rounding_usd:+,.6f} USD in the kept total and "
        f"{totals.input_rounding_usd:+,.6f} USD in the input (the sum of the rounded rows "
        "less the unrounded sum).",
    )


def flags(engine: Engine, totals: Row) -> str:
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
        for each in engine.rows("from flag_totals order by usd_at_stake desc nulls last, flag")
    ]
    if not lines:
        return "## Check before signing\n\nNo sales row is flagged."
    return paragraphs(
        "## Check before signing",
        "A flag never moves a row. The USD at stake ignores signs, so that nothing cancels out. "
        f"The table `flagged_rows` lists every flagged row ({totals.flagged_rows:,}).",
        table(["Flag", "Rows:", "Kept:", "USD at stake:", "Largest rows"], lines),
    )


def partly_unpriced(amount: object, unpriced_rows: int) -> str:
    return f" + {unpriced_rows:,} not priced" if unpriced_rows and amount is not None else ""


def fixes(engine: Engine) -> str:
    def released(fix: Row) -> str:
        if not fix.released_rows:
            return "nothing"
        if fix.released_amount is not None:
            return f"{exact(fix.released_amount)} {escape(fix.currency, 20)}, not priced"
        return money(fix.released_usd) + partly_unpriced(fix.released_usd, fix.unpriced_rows)

    # Money that cannot be priced may be the most of all, so it has places of its own in the list.
    priced, more_priced = top(
        engine, "fixes where released_usd is not null", "abs(released_usd) desc, action"
    )
    others, more_others = top(
        engine, "fixes where released_usd is null", "released_rows desc, rejected_rows desc, action"
    )
    lines = [
        (
            escape(fix.action, 100),
            fix.rejected_rows,
            fix.released_rows,
            released(fix),
            str(fix.first_row),
        )
        for fix in priced + others
    ]
    if not lines:
        return "## What to fix\n\nNothing was rejected."
    return paragraphs(
        "## What to fix",
        "A row counts as released only if it fails nothing else and no other row holds its key.",
        table(["Action", "Rows:", "Released:", "USD released:", "First row:"], lines),
        rest(more_priced + more_others, "action", "fixes"),
    )


def currency_bridge(engine: Engine) -> str:
    def cell(part: Row | None) -> str:
        if part is None:
            return ""
        if part.amount is None:
            return f"no amount ({part.row_count:,})"
        unreadable = f", {part.unreadable_rows:,} with no amount" if part.unreadable_rows else ""
        return f"{exact(part.amount)} ({part.row_count:,}{unreadable})"

    inputs, more = top(
        engine,
        "currency_bridge where line = 'input'",
        "abs(amount_usd) desc nulls last, row_count desc, currency",
        2 * TOP,
    )
    if not inputs:
        return "## Bridge by currency\n\nThere are no rows."
    currencies = [each.currency for each in inputs]
    parts = engine.rows(f"""
        select parts.*
        from currency_bridge as parts inner join bridge using (line)
        where list_contains({literal(currencies)}, currency)
        order by bridge.line_number
    """)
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
        rest(more, "currency code", "currency_bridge"),
    )


def net_sales(engine: Engine, totals: Row) -> str:
    if not totals.valid_rows:
        return "## Kept sales\n\nNo row was kept."
    blocks = [f"Orders from {totals.first_date} to {totals.last_date}, in USD."]
    for dimension in ("month", "currency", "status"):
        source = f"net_sales where dimension = '{dimension}'"
        limit = TOP_MONTHS if dimension == "month" else TOP
        rows, more = top(engine, source, "gross_usd - refunds_usd desc, value", limit)
        if dimension == "month":
            rows.sort(key=lambda row: row.value)
        lines = (
            (escape(r.value, 40), r.row_count, *map(money, (r.gross_usd, r.refunds_usd, r.net_usd)))
            for r in rows
        )
        blocks.append(table([dimension.capitalize(), "Rows:", "Gross:", "Refunds:", "Net:"], lines))
        blocks.append(rest(more, "smaller one", "net_sales"))
    return paragraphs("## Kept sales", *blocks)
