"""Compare two versions of the SQL, of the inputs or of the outputs."""

import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from tieout.api import run_job
from tieout.checksums import RECORDED_FILE, file_sha256
from tieout.engine import Engine, literal, plain_failures
from tieout.errors import InputError
from tieout.job import DATA_FILES, REPORT, Job, plan_job
from tieout.project import PACKAGE, PROJECT, Project
from tieout.terminal import warn
from tieout.text import escape
from tieout.tools.diff_markdown import render, render_first_reading, sql_section
from tieout.tools.diff_tables import (
    figure_changes,
    file_changes,
    report_changes,
    statement_changes,
    table_changes,
)
from tieout.tools.revision import find_commits, program_at, workspace_at
from tieout.tools.sides import attach_files, attach_side
from tieout.tools.sql_changes import compare_sql

SIDES = ("old", "new")
NEWER_SETTINGS = (
    "Both sides were given today's settings. If a setting is new, keep the workspace in git "
    "and leave that setting uncommitted, so that only the working tree has it."
)
SEE_ROWS = "Run tieout itself to see what it found."
Verdict = tuple[str, bool]  # the Markdown, and whether anything changes


def diff_revision(job: Job, options: dict[str, Any], revision: str) -> Verdict:
    ours, theirs = find_commits(job.workspace, revision)
    with comparing(job) as engine:
        root = program_at(ours, engine.scratch / "program") if ours else PACKAGE.parent
        then = workspace_at(theirs, job, options, engine.scratch / "files") if theirs else options
        after = attach_side(engine, "new", "the working tree", options)
        old, old_job = Project(root) if ours else PROJECT, plan_job(then)
        sources = [
            f"{name} from commit {commit[:7]}" if commit else f"{name} unchanged"
            for name, commit in (
                ("tieout's program", ours),
                ("the workspace's SQL and settings", theirs),
            )
        ]
        title = f"SQL diff: {escape(revision)} → working tree"
        sql = sql_section(compare_sql(old, PROJECT, old_job, job), sources)
        try:
            before = attach_side(engine, "old", f"the revision {revision}", then, root)
        except InputError as error:
            if "unknown key" in str(error):
                raise InputError(f"{error}\n{NEWER_SETTINGS}") if not theirs else error from None
            warn(str(error))  # which may quote a cell, and so stays out of the Markdown
            return render_first_reading(engine, title, stops([], after), sql), True
        compare_rows(engine, currencies_of(engine), "side", None)
        models = [*old.models, *PROJECT.models, *old_job.models, *job.models]
        return render(
            engine,
            title,
            stops(before, after),
            figure_changes(engine) + report_changes(*map(report_in, outs(engine))),
            file_changes(*outs(engine)),
            table_changes(engine, models, is_exact=True),
            closing=sql,
            statement=statement_changes(*map(report_in, outs(engine))),
        )


def diff_workspaces(job: Job, options: dict[str, Any], other: Path) -> Verdict:
    if not other.is_dir():
        raise InputError(f"{other} is not a folder. Name a workspace, or the out/ of one.")
    with comparing(job) as engine:
        audits = [
            attach_side(engine, name, f"the workspace {path}", options | {"workspace": str(path)})
            for name, path in zip(SIDES, (other, job.workspace), strict=True)
        ]
        compare_rows(engine, currencies_of(engine), "side", "facts")
        make(engine, "changes", "causes")
        models = PROJECT.models + job.models
        return render(
            engine,
            f"Input diff: {escape(other.resolve().name)} → {escape(job.workspace.resolve().name)}",
            stops(*audits),
            figure_changes(engine),
            file_changes(*outs(engine)),
            table_changes(engine, models, is_exact=False),
            # Row numbers, notes and spellings follow from where and how a row is written.
            lesser=table_changes(engine, models, is_exact=True),
            notes=never_published(engine, plan_job(options | {"workspace": other})),
            statement=statement_changes(*map(report_in, outs(engine))),
        )


def diff_published(job: Job, progress: bool, folder: Path) -> Verdict:
    with comparing(job) as engine:
        with run_job(job, None, progress) as result:
            folders = folder, result.write(engine.scratch / "out")
        codes = [attach_files(engine, *each) for each in zip(SIDES, folders, strict=True)]
        compare_rows(engine, codes, "side_of_files", "facts_of_files")
        recorded = dict(RECORDED_FILE.findall(report_in(folder)))
        edited = [
            f"**{name} is not as its report recorded it.** It may have been edited since."
            for name in DATA_FILES[:2]
            if recorded and recorded.get(Path(name).stem) != file_sha256(folder / name)
        ]
        title = f"Output diff: {escape(folder.resolve().name)} → a run today"
        old, new = map(report_in, folders)
        # Each release words its report in its own way, but all have the same bridge.
        is_alike = re.findall(r"^tieout \S+", old, re.M) == re.findall(r"^tieout \S+", new, re.M)
        if old and not is_alike:
            edited.append(
                "Another release wrote that report, so only its bridge and statements are compared."
            )
        changes = report_changes(old, new, only="" if is_alike else "Bridge")
        files, lines = file_changes(*folders), statement_changes(old, new)
        return render(engine, title, [], changes, files, [], notes=edited, statement=lines)


@contextmanager
def comparing(job: Job) -> Iterator[Engine]:
    with plain_failures("comparing"), closing(Engine(job.memory_limit, job.threads)) as engine:
        yield engine


def outs(engine: Engine) -> list[Path]:
    return [engine.scratch / side / "out" for side in SIDES]


def currencies_of(engine: Engine) -> list[str]:
    """The first release had no such column, and knew only dollars."""
    return [getattr(engine.rows(f"from {side}.run_totals")[0], "currency", "USD") for side in SIDES]


def make(engine: Engine, table: str, query: str) -> None:
    engine.run(PROJECT.file(f"sql/diff/{query}.sql"), f"create or replace table memory.{table} as ")


def compare_rows(engine: Engine, currencies: list[str], rows: str, facts: str | None) -> None:
    """Make `changes` and its sums from the databases `old` and `new`, with these queries.

    Without facts the inputs are the same, so that a row is known by its number.
    """
    old, new = currencies
    if old != new:
        raise InputError(f"the books were in {old} and are in {new}. Name one with --currency.")
    engine.execute(
        f"set variable has_same_inputs = {not facts}; set variable currency = {literal(new)}"
    )
    engine.run(PROJECT.file("sql/diff/macros.sql"))
    for side in SIDES:
        with engine.using(side):
            make(engine, f"{side}_side", rows)
            if facts:
                engine.execute(f"create or replace view memory.side as from memory.{side}_side")
                make(engine, f"{side}_facts", facts)
    make(engine, "pairs", "pairs_by_order" if facts else "pairs_by_row")
    for name in ("changes", "totals", "months"):
        make(engine, name, name)


def stops(before: list[str], after: list[str]) -> list[str]:
    return [
        f"**{when}, a run would stop:** {escape(failure, 600)} {SEE_ROWS}"
        for when, failures in (("Before", before), ("After", after))
        for failure in failures
    ]


def report_in(folder: Path) -> str:
    path = folder / REPORT
    return path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""


def never_published(engine: Engine, other: Job) -> list[str]:
    """A warning if "Before", which is rebuilt, may not be what that workspace's out/ holds."""
    found = re.search(r"SQL fingerprint `(\w+)`", report_in(other.out))
    if not found:
        return []
    if found[1] != PROJECT.fingerprint(other.users_sql):
        cause = "under other SQL, with another fingerprint"
    elif DATA_FILES[0] in "".join(file_changes(other.out, outs(engine)[0])):
        cause = "from other inputs or options"
    else:
        return []
    return [
        f"**Before is rebuilt today, and may never have been published.** That workspace's outputs "
        f"were made {cause}. To compare with them, give its out/ folder to `--against`."
    ]
