"""A comparison as Markdown for a pull request. The verdict comes first, and then the money."""

from collections.abc import Sequence
from decimal import Decimal

from tieout.engine import Engine
from tieout.text import counted, escape, exact, paragraphs, signed, table
from tieout.tools.sql_changes import SqlChanges

LISTED_ROWS, UNFOLDED_CHANGES = 25, 5
STATEMENT = ["Channel", "Line", "Before:", "After:", "Change:"]


def render(
    engine: Engine,
    title: str,
    stops: list[str],
    findings: list[str],
    files: list[str],
    tables: list[str],
    lesser: list[str] | None = None,
    notes: Sequence[str] = (),
    closing: str = "",
    statement: Sequence[Sequence[str]] = (),
) -> tuple[str, bool]:
    """The Markdown, and whether anything changes.

    For runs on different inputs, `lesser` has what is told but does not count, as files then do.
    """
    code = engine.value("select getvariable('currency')")
    count, effect = vars(engine.rows("select count(*), sum(effect) from changes")[0]).values()
    has_changes = any([count, stops, findings, tables, statement, files and lesser is None])
    if effect:
        verdict = f"The total changes by {signed(effect)} {code}."
    elif has_changes and (files or stops):
        verdict = "The total is the same, but " + ("a run stops." if stops else "the data changes.")
    elif has_changes:
        verdict = "The three data files are identical, but the review or a table changes."
    elif files or lesser:
        verdict = "Only row numbers, notes or the way that rows are written differ."
    else:
        verdict = "Nothing changes."
    lines = files + (tables if has_changes else lesser or [])
    return paragraphs(
        f"## {title}",
        f"**{verdict}**",
        *(f"> {text}" for text in [*stops, *notes]),
        totals(engine, code),
        months(engine),
        paragraphs("### The statement", table(STATEMENT, statement)) if statement else "",
        changed_rows(engine, count, code) if count else "",
        section("Gates, flags and the report", findings),
        section("Files and tables", lines, len(lines)),
        closing,
    ), has_changes


def render_first_reading(engine: Engine, title: str, stops: list[str], closing: str) -> str:
    """The Markdown for files that only the new side can read."""
    (now,) = engine.rows("from new.run_totals")
    reasons = engine.rows("from new.reject_summary where row_count > 0 order by priority")
    counts = [("Kept", now.valid_rows), *((escape(x.reason), x.row_count) for x in reasons)]
    counts += [("Set aside", now.set_aside_rows)] if now.set_aside_rows else []
    gates = [each.gate for each in engine.rows("from new.gate_results where not is_passed")]
    return paragraphs(
        f"## {title}",
        f"**The files were unreadable before. Now they give {exact(now.total)} {now.currency}.**",
        *(f"> {text}" for text in stops),
        table(["Outcome", "Rows:"], counts),
        section("Gates that fail", [escape(gate) for gate in dict.fromkeys(gates)]),
        closing,
    )


def bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def section(title: str, lines: list[str], count: int = 0, opening: str = "") -> str:
    """With a count of many changes, the lines are folded away."""
    body = bullets(lines)
    if count > UNFOLDED_CHANGES:
        body = f"<details><summary>{count} changes</summary>\n\n{body}\n\n</details>"
    return paragraphs(f"### {title}", opening, body) if lines else ""


def sql_section(changes: SqlChanges, sources: list[str]) -> str:
    by_kind: dict[str, list[str]] = {}
    for what, how in changes.changed.items():
        by_kind.setdefault(how, []).append(escape(what, 200))
    lines = [f"**{how.capitalize()}:** {', '.join(names)}" for how, names in by_kind.items()]
    if changes.cosmetic:
        lines.append(f"Comments or layout only: {', '.join(escape(x) for x in changes.cosmetic)}")
    count, opening = len(changes.changed) + len(changes.cosmetic), " and ".join(sources)
    lines = lines or ["No SQL and no setting changed."]
    return section("SQL and settings", lines, count, f"The earlier side ran with {opening}.")


def before_and_after(name: str, old: Decimal, new: Decimal) -> tuple[str, ...]:
    return name, exact(old), exact(new), signed(new - old)


def totals(engine: Engine, code: str) -> str:
    outcomes = engine.rows("from totals")

    def sums(figure: str) -> list[Decimal]:
        names = (f"{side}_{figure}" for side in ("old", "new"))
        return [sum((getattr(each, name) for each in outcomes), Decimal(0)) for name in names]

    names = {"total": f"**Total amount_{code.lower()}**", "left_out": f"{code} not in the total"}
    lines: list[Sequence[object]] = [
        before_and_after(name, *sums(figure))
        for figure, name in names.items()
        if len(set(sums(figure))) > 1
    ]
    lines += [
        (
            "Kept rows" if each.outcome == "kept" else escape(each.outcome),
            each.old_rows,
            each.new_rows,
            f"{each.new_rows - each.old_rows:+,}",
        )
        for each in outcomes
        if each.new_rows != each.old_rows
    ]
    return table(["Figure", "Before:", "After:", "Change:"], lines) if lines else ""


def months(engine: Engine) -> str:
    rows = engine.rows("from months order by month")
    lines = (before_and_after(escape(x.month), x.old_total, x.new_total) for x in rows)
    return table(["Month", "Before:", "After:", "Change:"], lines) if rows else ""


def changed_rows(engine: Engine, change_count: int, code: str) -> str:
    has_causes = "cause" in [each.column_name for each in engine.rows("describe changes")]
    order = "order by abs(effect) desc, order_id, new_row, old_row, new_entry, old_entry"

    def line(*cells: object, cause: str, effect: Decimal) -> list[object]:
        return [*cells, *([cause] if has_causes else []), signed(effect)]

    kinds = engine.rows(f"""
        select change, {"cause" if has_causes else "''"} as cause, count(*) as row_count,
            sum(effect) as effect
        from changes group by all order by abs(sum(effect)) desc, change, 2
    """)
    summary = [
        f"{each.change.capitalize()}{f' by {each.cause}' if each.cause else ''}: "
        f"{counted(each.row_count)}, {signed(each.effect)} {code}"
        for each in kinds
    ]
    lines = [
        line(
            escape(each.order_id, 40),
            " → ".join(str(row or "none") for row in dict.fromkeys([each.old_row, each.new_row])),
            each.change,
            escape(each.detail, 160),
            cause=each.cause if has_causes else "",
            effect=each.effect,
        )
        for each in engine.rows(f"from changes {order} limit {LISTED_ROWS}")
    ]
    if (more := change_count - LISTED_ROWS) > 0:
        rest = engine.value(f"select sum(effect) from (from changes {order} offset {LISTED_ROWS})")
        lines.append(line("The rest", "", counted(more), "", cause="", effect=rest))
    cause = ["Cause"] if has_causes else []
    header = ["Order", "Row", "Change", "Detail", *cause, f"{code} effect:"]
    return paragraphs(
        f"### {counted(change_count)} changed", bullets(summary), table(header, lines)
    )
