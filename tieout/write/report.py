"""The part of the report that the reviewer signs on: the figures, laid out in Markdown."""

from typing import Any

from tieout.engine import Row
from tieout.text import counted, escape, exact, file_column, money, paragraphs, table
from tieout.write.figures import TOP, Figures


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
        f"worth **{money(totals.total)} {totals.currency}**.",
        rejects_in_brief(figures),
        *set_aside_in_brief(figures),
        f"**Check before signing:** {counted(totals.flagged_rows, 'flagged row')}."
        if totals.flagged_rows
        else "No sales row is flagged.",
        *flagged_lookups(figures),
        *sources_in_brief(figures),
        f"Gates passed: {'; '.join(passed)}." if passed else "",
    ]
    # Without group marks, so that they can be pasted into a spreadsheet or found by a script.
    headline = [
        ("Valid row count", str(totals.valid_rows)),
        ("Rejected row count", str(totals.rejected_rows)),
        ("Duplicate count", str(totals.duplicate_rows)),
        (f"Total {file_column('converted_amount', totals.currency)}", str(totals.total)),
    ]
    bullets = "\n".join(f"- {point}" for point in points if point)
    return paragraphs(*failed, bullets, table(["Figure", "Value:"], headline))


def set_aside_in_brief(figures: Figures) -> list[str]:
    totals = figures.totals
    if not totals.set_aside_rows:
        return []
    worth = f", worth **{money(totals.set_aside_total)} {totals.currency}**"
    unknown = [
        f"{escape(kind_of(each.line))} ({counted(each.row_count)}, {money(each.converted_amount)})"
        for each in figures.lines("set_aside")
        if each.is_unknown_kind
    ]
    return [
        f"**Set aside** as no sale of this run: {counted(totals.set_aside_rows)}"
        f"{'' if totals.set_aside_total is None else worth}.",
        f"**Check these kinds of row,** which the format does not know and has set aside: "
        f"{'; '.join(unknown)}." * bool(unknown),
    ]


def sources_in_brief(figures: Figures) -> list[str]:
    files, facts = figures.formatted_files, figures.facts
    read = [f"{escape(each.file_name)} as {escape(each.format_title)}" for each in files[:TOP]]
    more = f"; and {counted(len(files) - TOP, 'more file')}" if len(files) > TOP else ""
    cause = "an export has no customer ids" if facts.has_customers else "no dictionary was given"
    return [
        f"Read {'; '.join(read)}{more}." * bool(files),
        f"Customers were not checked: {cause}." * (not facts.checks_customers),
    ]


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
    if totals.rejected_total is None:
        return f"{opening}, of unknown worth: none can be priced."
    causes = [each for each in figures.lines("rejected") if each.row_count]
    largest = max(
        causes, key=lambda each: -1 if each.converted_amount is None else abs(each.converted_amount)
    )
    unpriced = f", not counting {totals.unpriced_rows:,} that cannot be priced"
    return (
        f"{opening}, worth **{money(totals.rejected_total)} {totals.currency}**"
        f"{unpriced if totals.unpriced_rows else ''}. "
        f"The largest cause is `{largest.line}`, at "
        f"{money(largest.converted_amount)} {totals.currency}."
    )


def kind_of(line: str) -> str:
    return line.removeprefix("set_aside: ")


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
        blocks.append(table([dimension.capitalize(), "Rows:", "Gross:", "Refunds:", "Net:"], lines))
        blocks.append(rest(largest.more, "smaller one", "net_sales"))
    return paragraphs("## Kept sales", *blocks)
