"""Run two versions of the SQL or of the inputs, and show in Markdown what moved."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from decimal import Decimal
from pathlib import Path
from typing import Any

from tieout.engine import Engine, literal, plain_failures
from tieout.errors import InputError
from tieout.job import Job
from tieout.project import PROJECT
from tieout.text import counted, escape, exact, paragraphs, signed, table
from tieout.tools.revision import project_at
from tieout.tools.sides import attach_side
from tieout.tools.sql_changes import SqlChanges, compare_sql

LISTED_ROWS = 25


def diff_revision(job: Job, options: dict[str, Any], revision: str) -> tuple[str, bool]:
    """The Markdown, and whether any row differs."""
    with comparing(job) as engine:
        old = project_at(revision, engine.scratch / "revision")
        before = attach_side(engine, "old", f"the SQL of {revision}", options, old.root)
        after = attach_side(engine, "new", "the working tree's SQL", options)
        compare(engine, has_same_inputs=True)
        return render(
            engine,
            f"## SQL diff: {escape(revision)} → working tree",
            *warnings(before, after),
            sql_section(compare_sql(old, PROJECT)),
        )


def diff_workspaces(job: Job, options: dict[str, Any], other: str) -> tuple[str, bool]:
    """The Markdown, and whether any row differs."""
    folders = Path(other).absolute(), job.workspace
    with comparing(job) as engine:
        audits = [
            attach_side(engine, name, f"the workspace {path}", options | {"workspace": str(path)})
            for name, path in zip(("old", "new"), folders, strict=True)
        ]
        compare(engine, has_same_inputs=False)
        names = " → ".join(escape(folder.resolve().name) for folder in folders)
        return render(engine, f"## Input diff: {names}", *warnings(*audits))


@contextmanager
def comparing(job: Job) -> Iterator[Engine]:
    with plain_failures("comparing"), closing(Engine(job.memory_limit, job.threads)) as engine:
        yield engine


def compare(engine: Engine, has_same_inputs: bool) -> None:
    """Make the tables `changes` and `totals` from the databases `old` and `new`."""

    def make(table_name: str, query: str) -> None:
        opening = f"create or replace table memory.{table_name} as "
        engine.run(PROJECT.file(f"sql/diff/{query}.sql"), opening)

    engine.execute(f"set variable has_same_inputs = {has_same_inputs}")
    engine.execute(f"set variable currency = {literal(common_currency(engine))}")
    engine.run(PROJECT.file("sql/diff/macros.sql"))
    for side in ("old", "new"):
        with engine.using(side):
            make(f"{side}_side", "side")
            if not has_same_inputs:
                make(f"{side}_facts", "facts")
    make("pairs", "pairs_by_row" if has_same_inputs else "pairs_by_order")
    make("changes", "changes")
    if not has_same_inputs:
        make("changes", "causes")
    make("totals", "totals")


def common_currency(engine: Engine) -> str:
    old, new = (
        getattr(engine.rows(f"from {side}.run_totals")[0], "currency", "USD")
        for side in ("old", "new")
    )
    if old != new:
        raise InputError(f"the books were in {old} and are in {new}. Name one with --currency.")
    return new


def warnings(before: list[str], after: list[str]) -> list[str]:
    return [
        f"> **{when}, a run would stop:** {escape(failure, 600)}"
        for when, failures in (("Before", before), ("After", after))
        for failure in failures
    ]


def sql_section(changes: SqlChanges) -> str:
    def names(texts: list[str]) -> str:
        return ", ".join(escape(text, 200) for text in texts)

    lines = [f"- **{how.capitalize()}:** {escape(what)}" for what, how in changes.changed.items()]
    lines = lines or ["- No model or macro changed its logic."]
    if changes.cosmetic:
        lines.append(f"- Comments or layout only: {names(changes.cosmetic)}")
    return "\n".join(lines)


def currency(engine: Engine) -> str:
    return str(engine.value("select getvariable('currency')"))


def render(engine: Engine, *opening: str) -> tuple[str, bool]:
    change_count = engine.value("select count(*) from changes")
    rows = changed_rows(engine, change_count) if change_count else "No row changes."
    return paragraphs(*opening, totals(engine), rows), bool(change_count)


def totals(engine: Engine) -> str:
    old, new = (
        Decimal(engine.value(f"select coalesce(sum({side}_total), 0) from totals"))
        for side in ("old", "new")
    )
    counts = (
        (
            "Kept rows" if each.outcome == "kept" else escape(each.outcome),
            each.old_rows,
            each.new_rows,
            f"{each.new_rows - each.old_rows:+,}" if each.new_rows != each.old_rows else "0",
        )
        for each in engine.rows("from totals")
    )
    total = (
        f"**Total amount_{currency(engine).lower()}**",
        exact(old),
        exact(new),
        signed(new - old),
    )
    return table(["Figure", "Before:", "After:", "Change:"], [total, *counts])


def changed_rows(engine: Engine, change_count: int) -> str:
    has_causes = not engine.value("select getvariable('has_same_inputs')")
    order = "order by abs(effect) desc, order_id, new_row, old_row"

    def line(*cells: object, cause: str, effect: Decimal) -> list[object]:
        return [*cells, *([cause] if has_causes else []), signed(effect)]

    kinds = engine.rows(f"""
        select change, {"cause" if has_causes else "''"} as cause, count(*) as row_count,
            sum(effect) as effect
        from changes group by all order by abs(sum(effect)) desc, change, 2
    """)
    summary = "\n".join(
        f"- {each.change.capitalize()}{f' by {each.cause}' if each.cause else ''}: "
        f"{counted(each.row_count)}, {signed(each.effect)} {currency(engine)}"
        for each in kinds
    )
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
    if change_count > LISTED_ROWS:
        rest = engine.value(f"select sum(effect) from (from changes {order} offset {LISTED_ROWS})")
        lines.append(
            line("The rest", "", counted(change_count - LISTED_ROWS), "", cause="", effect=rest)
        )
    header = ["Order", "Row", "Change", "Detail", *(["Cause"] if has_causes else [])]
    header.append(f"{currency(engine)} effect:")
    return paragraphs(f"### {counted(change_count)} changed", summary, table(header, lines))
