"""Run two versions of the SQL or of the inputs, and show in Markdown what moved."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from decimal import Decimal

from tieout.build import Build, blaming
from tieout.engine import Engine, literal, one_file, plain_failures
from tieout.errors import TieoutError
from tieout.job import Job
from tieout.project import Project
from tieout.revision import project_at
from tieout.settings import Settings
from tieout.sql_changes import SqlChanges, compare_sql
from tieout.text import counted, escape, exact, paragraphs, table

LISTED_ROWS = 25


@dataclass(frozen=True)
class Side:
    label: str
    job: Job
    project: Project


def diff_revision(job: Job, revision: str, progress: bool) -> tuple[str, bool]:
    """The Markdown, and whether any row differs."""
    with comparing(job) as engine:
        old = Side(f"the SQL of {revision}", job, project_at(revision, engine.scratch / "revision"))
        new = Side("the working tree's SQL", job, Project())
        warnings = compare(engine, old, new, progress)
        return render(
            engine,
            f"## SQL diff: {escape(revision)} → working tree",
            *warnings,
            sql_section(compare_sql(old.project, new.project)),
        )


def diff_workspaces(old_job: Job, new_job: Job, progress: bool) -> tuple[str, bool]:
    """The Markdown, and whether any row differs."""
    old, new = (
        Side(f"the workspace {job.workspace}", job, Project()) for job in (old_job, new_job)
    )
    with comparing(new_job) as engine:
        warnings = compare(engine, old, new, progress)
        names = " → ".join(escape(job.workspace.resolve().name) for job in (old_job, new_job))
        return render(engine, f"## Input diff: {names}", *warnings)


@contextmanager
def comparing(job: Job) -> Iterator[Engine]:
    with plain_failures("comparing"), closing(Engine(job.memory_limit, job.threads)) as engine:
        yield engine


def compare(engine: Engine, old: Side, new: Side, progress: bool) -> list[str]:
    """Make the tables `changes` and `totals`, and return a warning for each failed audit."""
    warnings = snapshot(engine, "old_side", old, progress)
    warnings += snapshot(engine, "new_side", new, progress)
    has_same_inputs = old.job is new.job
    engine.execute(f"set variable has_same_inputs = {has_same_inputs}")
    engine.execute(f"set variable has_same_settings = {rules_of(old.job) == rules_of(new.job)}")
    for name, opening in (
        ("macros", ""),
        ("pairs_by_row" if has_same_inputs else "pairs_by_order", "create table pairs as "),
        ("changes", "create table changes as "),
        ("totals", "create table totals as "),
    ):
        query = new.project.file(f"sql/diff/{name}.sql")
        with blaming(query):
            engine.execute(opening + query.text)
    return warnings


def rules_of(job: Job) -> Settings:
    """The settings that can move a row, which where and how a file is stored cannot."""
    storage = (".file", ".sheet", ".encoding")
    return {name: value for name, value in job.settings.items() if not name.endswith(storage)}


def snapshot(engine: Engine, name: str, side: Side, progress: bool) -> list[str]:
    """Build one side in a database of its own, so that neither sees the other's macros."""
    path = engine.scratch / f"{name}.parquet"
    try:
        with Build(side.job, side.project, progress) as build:
            # What a change does is worth seeing even when, or most when, it fails an audit.
            build.run(is_audited=False)
            failures = build.audit()
            query = side.project.file("sql/diff/snapshot.sql")
            with blaming(query):
                build.engine.execute(f"copy {query.subquery} to {literal(path)}")
    except TieoutError as error:
        raise type(error)(f"{side.label} does not run: {error}") from error
    engine.execute(f"""
        create view {name} as select *, file_row_number as entry
        from read_parquet({one_file(path)}, hive_partitioning = false)
    """)
    when = "Before" if name == "old_side" else "After"
    return [f"> **{when}, a run would stop:** {escape(failure, 600)}" for failure in failures]


def sql_section(changes: SqlChanges) -> str:
    def names(texts: list[str]) -> str:
        return ", ".join(escape(text, 200) for text in texts)

    lines = [f"- **{how.capitalize()}:** {escape(what)}" for what, how in changes.changed.items()]
    lines = lines or ["- No model or macro changed its logic."]
    if changes.cosmetic:
        lines.append(f"- Comments or layout only: {names(changes.cosmetic)}")
    if changes.downstream:
        lines.append(f"- Downstream: {names(changes.downstream)}")
    return "\n".join(lines)


def signed(amount: Decimal) -> str:
    return ("+" if amount > 0 else "") + exact(amount)


def render(engine: Engine, *opening: str) -> tuple[str, bool]:
    change_count = engine.value("select count(*) from changes")
    rows = changed_rows(engine, change_count) if change_count else "No row changes."
    return paragraphs(*opening, totals(engine), rows), bool(change_count)


def totals(engine: Engine) -> str:
    old, new = (
        Decimal(engine.value(f"select coalesce(sum({side}_usd), 0) from totals"))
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
    total = ("**Total amount_usd**", exact(old), exact(new), signed(new - old))
    return table(["Figure", "Before:", "After:", "Change:"], [total, *counts])


def changed_rows(engine: Engine, change_count: int) -> str:
    has_causes = not engine.value("select getvariable('has_same_inputs')")
    order = "order by abs(effect_usd) desc, order_id, new_row, old_row"

    def line(*cells: object, cause: str, effect: Decimal) -> list[object]:
        return [*cells, *([cause] if has_causes else []), signed(effect)]

    kinds = engine.rows(f"""
        select change, {"cause" if has_causes else "''"} as cause, count(*) as row_count,
            sum(effect_usd) as effect_usd
        from changes group by all order by abs(sum(effect_usd)) desc, change, 2
    """)
    summary = "\n".join(
        f"- {each.change.capitalize()}{f' by {each.cause}' if each.cause else ''}: "
        f"{counted(each.row_count)}, {signed(each.effect_usd)} USD"
        for each in kinds
    )
    lines = [
        line(
            escape(each.order_id, 40),
            " → ".join(str(row or "none") for row in dict.fromkeys([each.old_row, each.new_row])),
            each.change,
            escape(each.detail, 160),
            cause=each.cause,
            effect=each.effect_usd,
        )
        for each in engine.rows(f"from changes {order} limit {LISTED_ROWS}")
    ]
    if change_count > LISTED_ROWS:
        rest = engine.value(
            f"select sum(effect_usd) from (from changes {order} offset {LISTED_ROWS})"
        )
        lines.append(
            line("The rest", "", counted(change_count - LISTED_ROWS), "", cause="", effect=rest)
        )
    header = ["Order", "Row", "Change", "Detail", *(["Cause"] if has_causes else []), "USD effect:"]
    return paragraphs(f"### {counted(change_count)} changed", summary, table(header, lines))
