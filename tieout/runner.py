"""Run a job: make each model's table in order, then audit them."""

from collections.abc import Iterable
from contextlib import nullcontext
from dataclasses import dataclass, field
from typing import Self

import duckdb

from tieout.engine import Engine, blaming, identifier, literal, plain_failures
from tieout.errors import InputError, RunError
from tieout.facts import FACT_TABLES
from tieout.job import OUTPUTS, Job
from tieout.progress import Progress
from tieout.project import PROJECT, SqlFile
from tieout.read.files import InputWatch, LoadedFile, load_files, load_settings
from tieout.read.intake import make_input_model
from tieout.text import counted, shorten, visible

SHOWN_PROBLEMS = 5
# Below this many records, storing a view costs less than planning it again for each reader.
FEW_RECORDS = 10_000


@dataclass
class Table:
    relation: str  # its name in SQL
    description: str
    models: list[SqlFile] = field(default_factory=list)  # its own, and then its amendments


class Run:
    """One job's tables. They live until the run is closed."""

    def __init__(self, job: Job, progress: bool = False) -> None:
        self.job = job
        self.done: list[SqlFile] = []
        self.files: list[LoadedFile] = []
        self.constants: dict[str, object] = {}
        self.tables = {
            name: Table(f"main.{name}", x.description) for name, x in FACT_TABLES.items()
        }
        self.is_built = False
        always = [x for x in PROJECT.macros + PROJECT.models + PROJECT.audits if not x.feature]
        self.progress = Progress(progress, len(always) + len(job.models) + len(OUTPUTS))
        with plain_failures("starting"):
            self.watch = InputWatch(job)
            self.engine = Engine(job.memory_limit, job.threads)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.engine.close()

    def is_in_use(self, file: SqlFile) -> bool:
        is_on = not file.switch or self.constants[file.switch]
        return bool(is_on) and all(table in self.tables for table in file.says("Amends"))

    def in_use(self, folder: str) -> list[SqlFile]:
        return list(filter(self.is_in_use, PROJECT.files(folder)))

    def build(self, is_audited: bool = True, until: str = "") -> None:
        with self.progress.bar():
            with plain_failures("reading the settings"):
                load_settings(self.engine, self.job)
                for file in self.job.users_sql:
                    self.engine.check_select(file)
                if self.job.users_sql:
                    self.engine.confine()
                self.engine.execute("create schema workspace")
            for step in filter(self.is_in_use, PROJECT.steps()):
                if step.says("Input") and not self.files:
                    self.load()
                with self.progress.step(step.name):
                    self.take(step)
                self.note(step)
                if step.says("Stored as") == ["guard"]:
                    self.refuse_problems(step)
                if step.name == until:
                    return
            for model in self.job.models:
                self.take_users_model(model)
            self.is_built = True
            if is_audited:
                self.audit(self.in_use("audits/") + self.job.audits)
        self.watch.check()

    def load(self) -> None:
        with self.progress.step("reading the inputs"), plain_failures("reading the inputs"):
            try:
                self.files = load_files(self.engine, self.job)
            finally:
                # A file that is still being written would otherwise be blamed for its content.
                self.watch.check()

    def take(self, step: SqlFile) -> None:
        name, storage = identifier(step.table), step.says("Stored as")
        records = sum(file.reading.record_count for file in self.files)
        kind = "view" if "view" in storage and records > FEW_RECORDS else "table"
        self.engine.optimise(records)
        try:
            if step in PROJECT.macros:
                self.engine.run(step)
            elif step.says("Input"):
                make_input_model(self.engine, step, self.files, kind)
            elif step.says("Amends"):
                earlier = identifier(f"{step.table} before {step.name}")
                self.engine.execute(f"alter table {name} rename to {earlier}")
                reading = f"with {name} as not materialized (from {earlier})"
                self.engine.run(step, f"create {kind} {name} as {reading} from ")
            elif left_out := step.says("Replayed without"):
                self.replay(step, left_out[0])
            else:
                self.engine.run(step, f"create {kind} {name} as ")
            if step.says("Filled by"):
                self.run_checks(name)
            self.set_constants(step)
        except RunError as error:
            if isinstance(error.__cause__, duckdb.DataError | duckdb.InvalidInputException):
                self.blame_a_view()
            raise

    def run_checks(self, table: str) -> None:
        for place, check in enumerate(self.job.checks, 1):
            about = ", ".join(map(literal, (place, check.path, check.name, check.description)))
            found = "list(struct_pack(source_row, notes))"
            self.engine.run(check, f"insert into {table} select {about}, {found} from ")

    def set_constants(self, step: SqlFile) -> None:
        if step.says("Stored as") == ["constant"]:
            self.engine.execute(f"set variable {step.name} = (select it from {step.name} as it)")
            self.constants |= vars(self.engine.rows(f"from {step.name}")[0])

    def note(self, step: SqlFile) -> None:
        self.done.append(step)
        if step not in PROJECT.macros:
            table = self.tables.setdefault(step.table, Table(f"main.{step.name}", step.description))
            table.models.append(step)
            if step.says("Amends"):
                table.description += f" Amended by {step.feature}, in {step.path}."

    def replay(self, step: SqlFile, left_out: str) -> None:
        """Make the model as it would be if an earlier amendment had been left out."""
        steps = PROJECT.steps()
        start = [each.name for each in steps].index(left_out)
        table = steps[start].table
        self.engine.execute("create schema replay")
        with self.engine.using("replay"):
            self.engine.execute(f'create view {table} as from main."{table} before {left_out}"')
            # The rows may now switch other features on or off.
            between = steps[start + 1 : steps.index(step)]
            remade = {table, *(each.name for each in between)}
            for each in filter(self.is_in_use, between):
                if each.table in remade:
                    self.take(each)
            self.engine.run(step, f"create table main.{step.name} as ")
        self.engine.execute("drop schema replay cascade")
        for each in self.done:
            self.set_constants(each)

    def take_users_model(self, model: SqlFile) -> None:
        """It has a schema of its own, where it may share a name with a table of tieout's."""
        relation = f"workspace.{identifier(model.name)}"
        with self.progress.step(model.name), self.engine.using("workspace"):
            # As a subquery, in which DuckDB refuses a CTE that would change a table.
            self.engine.run(model, f"create table {relation} as from ")
        if ours := self.tables.pop(model.name.lower(), None):
            self.tables[f"tieout_{model.name.lower()}"] = ours
        self.tables[model.name] = Table(relation, model.description, [model])

    def blame_a_view(self) -> None:
        """A view fails only when it is read. Run each one, so that the right file is named."""
        views = (step for step in self.done if step.says("Stored as") == ["view"])
        for view in (view for view in views if not view.says("Input")):
            self.engine.run(view, "create temp table trial as ")
            self.engine.execute("drop table trial")

    def refuse_problems(self, guard: SqlFile) -> None:
        if not (found := self.engine.rows(f"from {guard.name} order by problem limit 20")):
            return
        if "file_number" not in vars(found[0]):
            raise InputError("\n".join(f"{visible(each.problem)}." for each in found))
        problems = self.engine.rows(f"""
            select concat_ws(', sheet ', file_name, quoted(any_value(sheet))) as file_name, problem,
                min(source_row, 10) as source_rows, count(*) as row_count,
                count(*) over () as problem_count
            from (select distinct * from {guard.name})
            inner join raw_files using (file_number)
            group by raw_files.file_name, problem
            order by file_name, min(source_row), problem
            limit {SHOWN_PROBLEMS}
        """)
        lines = []
        for each in problems:
            rows = ", ".join(map(str, each.source_rows)) + (", ..." if each.row_count > 10 else "")
            place = f"{each.file_name}, data row{'s' if each.row_count > 1 else ''} {rows}"
            lines.append(f"{place}: {shorten(visible(each.problem), 400)}.")
        if more := problems[0].problem_count - len(problems):
            lines.append(f"The table {guard.name} has {counted(more, 'more fault')}.")
        raise InputError("\n".join(lines))

    def audit(self, audits: Iterable[SqlFile]) -> None:
        """Stop with a message for each audit that returns a row."""
        failures = []
        for audit in audits:
            within = self.engine.using("workspace") if audit.is_users else nullcontext()
            with self.progress.step(f"audit {audit.name}"), within, blaming(audit):
                rows = self.engine.rows(f"select * from {audit.subquery} limit 1")
            for row in rows:
                found = shorten(visible(", ".join(f"{k} = {v}" for k, v in vars(row).items())), 300)
                purpose = f" It checks: {audit.description}" if audit.description else ""
                failures.append(f"audit {audit.path} failed.{purpose} It found: {found}.")
        if failures:
            cure = "Nothing was written. Look at the tables with the shell command or --database."
            raise RunError("\n".join([*failures, cure]))
