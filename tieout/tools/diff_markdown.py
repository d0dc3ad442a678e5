"""A comparison as Markdown for a pull request. The money comes first."""

from collections.abc import Sequence
from decimal import Decimal

from tieout.engine import Engine
from tieout.text import counted, escape, exact, paragraphs, signed, table
from tieout.tools.sql_changes import SqlChanges

LISTED_ROWS = 25


def render(
    engine: Engine,
    title: str,
    stops: list[str],
    changes: list[str],
    lesser: Sequence[str] = (),
    notes: Sequence[str] = (),
    closing: str = "",
) -> tuple[str, bool]:
    """The Markdown, and whether anything changes. What is lesser is told, but does not count."""
    code = engine.value("select getvariable('currency')")
    change_count = engine.value("select count(*) from changes")
    if has_changes := bool(change_count or changes or stops):
        body = paragraphs(
            months(engine),
            changed_rows(engine, change_count, code) if change_count else "",
            paragraphs("### Files and tables", bullets(changes)) if changes else "",
        )
    elif lesser:
        body = paragraphs(
            "Only row numbers, notes or the way that rows are written differ:", bullets(lesser)
        )
    else:
        body = "Nothing changes."
    warnings = (f"> {text}" for text in [*stops, *notes])
    return paragraphs(f"## {title}", *warnings, totals(engine, code), body, closing), has_changes


def bullets(lines: Sequence[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def sql_section(changes: SqlChanges) -> str:
    lines = [f"**{how.capitalize()}:** {escape(what)}" for what, how in changes.changed.items()]
    lines = lines or ["No model or macro changed its logic."]
    if changes.cosmetic:
        lines.append(
            f"Comments or layout only: {', '.join(escape(x, 200) for x in changes.cosmetic)}"
        )
    return paragraphs("### SQL", bullets(lines))


def before_and_after(name: str, old: Decimal, new: Decimal) -> tuple[str, ...]:
    return name, exact(old), exact(new), signed(new - old)


def totals(engine: Engine, code: str) -> str:
    outcomes = engine.rows("from totals")

    def sums(figure: str) -> list[Decimal]:
        names = (f"{side}_{figure}" for side in ("old", "new"))
        return [sum((getattr(each, name) for each in outcomes), Decimal(0)) for name in names]

    lines: list[Sequence[object]] = [
        before_and_after(f"**Total amount_{code.lower()}**", *sums("total"))
    ]
    if len(set(left_out := sums("left_out"))) > 1:
        lines.append(before_and_after(f"{code} rejected or set aside", *left_out))
    lines += [
        (
            "Kept rows" if each.outcome == "kept" else escape(each.outcome),
            each.old_rows,
            each.new_rows,
            f"{each.new_rows - each.old_rows:+,}" if each.new_rows != each.old_rows else "0",
        )
        for each in outcomes
    ]
    return table(["Figure", "Before:", "After:", "Change:"], lines)


def months(engine: Engine) -> str:
    rows = engine.rows("from months order by month")
    lines = (before_and_after(escape(x.month), x.old_total, x.new_total) for x in rows)
    return table(["Month", "Before:", "After:", "Change:"], lines) if rows else ""


def changed_rows(engine: Engine, change_count: int, code: str) -> str:
    has_causes = "cause" in [each.column_name for each in engine.rows("describe changes")]
    order = "order by abs(effect) desc, order_id, new_row, old_row"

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
    header = ["Order", "Row", "Change", "Detail", *["Cause"] * has_causes, f"{code} effect:"]
    return paragraphs(
        f"### {counted(change_count)} changed", bullets(summary), table(header, lines)
    )
