"""The report's opening: what the reviewer must know even if they read no further."""

from tieout.text import counted, escape, file_column, money, paragraphs, table
from tieout.write.figures import TOP, Figures, kind_of
from tieout.write.report_close import close_in_brief


def opening(figures: Figures) -> str:
    totals, gates = figures.totals, figures.gates
    failed = [
        f"> **GATE FAILED** `{gate.label}`: {escape(gate.finding, 200)}."
        for gate in gates
        if not gate.is_passed
    ]
    passed = [escape(gate.finding, 200) for gate in gates if gate.is_passed]
    passed[TOP:] = [f"and {len(passed) - TOP:,} more"] * (len(passed) > TOP)
    points = [
        f"**Period:** {escape(figures.period, 200)}." * bool(figures.period),
        f"**Kept:** {totals.valid_rows:,} of {counted(totals.input_rows)}, "
        f"worth **{money(totals.total)} {totals.currency}**.",
        rejects_in_brief(figures),
        *set_aside_in_brief(figures),
        f"**Check before signing:** {counted(totals.flagged_rows, 'flagged row')}."
        if totals.flagged_rows
        else "No sales row is flagged.",
        *close_in_brief(figures),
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
    start = f"**Rejected:** {counted(totals.rejected_rows)}"
    if totals.rejected_total is None:
        return f"{start}, of unknown worth: none can be priced."
    causes = [each for each in figures.lines("rejected") if each.row_count]
    largest = max(
        causes, key=lambda each: -1 if each.converted_amount is None else abs(each.converted_amount)
    )
    unpriced = f", not counting {totals.unpriced_rows:,} that cannot be priced"
    return (
        f"{start}, worth **{money(totals.rejected_total)} {totals.currency}**"
        f"{unpriced if totals.unpriced_rows else ''}. "
        f"The largest cause is `{largest.line}`, at "
        f"{money(largest.converted_amount)} {totals.currency}."
    )
