"""Run a job: make each model's table in order, then audit them."""

from typing import Self

import duckdb

from tieout.engine import Engine, blaming, identifier, plain_failures
from tieout.errors import InputError, RunError
from tieout.job import OUTPUTS, Job
from tieout.progress import Progress
from tieout.project import PROJECT, SqlFile
from tieout.read.files import InputWatch, LoadedFile, load_files, load_settings
from tieout.read.intake import make_input_model
from tieout.text import counted, shorten, visible

SHOWN_PROBLEMS = 5
# Below this many records, storing a view costs less than planning it again for each reader.
FEW_RECORDS = 10_000


class Run:
    """One job's tables. They live until the run is closed."""

    def __init__(self, job: Job, progress: bool = False) -> None:
        self.job = job
        self.steps = PROJECT.steps() + job.models
        self.done: list[SqlFile] = []
        self.files: list[LoadedFile] = []
        self.constants: dict[str, object] = {}
        self.is_built = False
        self.progress = Progress(progress, len(self.steps) + len(PROJECT.audits) + len(OUTPUTS))
        with plain_failures("starting"):
            self.watch = InputWatch(job)
            self.engine = Engine(job.memory_limit, job.threads)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.engine.close()

    @property
    def models(self) -> list[SqlFile]:
        """Those that have been made so far."""
        return [step for step in self.done if step not in PROJECT.macros]

    def build(self, is_audited: bool = True) -> None:
        with self.progress.bar():
            with plain_failures("reading the settings"):
                load_settings(self.engine, self.job)
                for file in self.job.users_sql:
                    self.engine.check_select(file)
                if self.job.users_sql:
                    self.engine.confine()
            for step in self.steps:
                if not self.is_wanted(step):
                    self.stand_in_for(step)
                    continue
                if step.says("Input") and not self.files:
                    self.load()
                with self.progress.step(step.name):
                    self.take(step)
                self.done.append(step)
                if step.says("Stored as") == ["guard"]:
                    self.refuse_problems(step)
            self.is_built = True
            if is_audited:
                self.audit(PROJECT.audits + self.job.audits)
        self.watch.check()

    def is_wanted(self, file: SqlFile) -> bool:
        return all(self.constants[name] for name in file.says("Only with"))

    def stand_in_for(self, step: SqlFile) -> None:
        for other in step.says("Otherwise"):
            self.engine.execute(f"create view {step.name} as from {other}")

    def replay(self, step: SqlFile, left_out: str) -> None:
        """Make the model as it would be if an earlier one had been left out."""
        start = [each.name for each in self.steps].index(left_out)
        self.engine.execute("create schema replay")
        with self.engine.using("replay"):
            for each in self.steps[start : self.steps.index(step)]:
                if each.name != left_out and each in self.models:
                    self.take(each)
                else:
                    self.stand_in_for(each)
            self.engine.run(step, f"create table main.{step.name} as ")
        self.engine.execute("drop schema replay cascade")

    def load(self) -> None:
        with self.progress.step("reading the inputs"), plain_failures("reading the inputs"):
            try:
                self.files = load_files(self.engine, self.job)
            finally:
                # A file that is still being written would otherwise be blamed for its content.
                self.watch.check()

    def take(self, step: SqlFile) -> None:
        name, storage = identifier(step.name), step.says("Stored as")
        is_large = sum(file.reading.record_count for file in self.files) > FEW_RECORDS
        kind = "view" if "view" in storage and is_large else "table"
        try:
            if step in PROJECT.macros:
                self.engine.run(step)
            elif step.says("Input"):
                make_input_model(self.engine, step, self.files, kind)
            elif left_out := step.says("Replayed without"):
                self.replay(step, left_out[0])
            else:
                self.engine.run(step, f"create {kind} {name} as ")
            for other in step.says("Adds to"):
                self.engine.execute(f"insert into {other} by name from {name}")
            if "constant" in storage:
                self.engine.execute(f"set variable {name} = (select {name} from {name})")
                self.constants |= vars(self.engine.rows(f"from {name}")[0])
        except RunError as error:
            if isinstance(error.__cause__, duckdb.DataError | duckdb.InvalidInputException):
                self.blame_a_view()
            raise

    def blame_a_view(self) -> None:
        """A view fails only when it is read. Run each one, so that the right file is named."""
        views = (step for step in self.done if step.says("Stored as") == ["view"])
        for view in (view for view in views if not view.says("Input")):
            self.engine.run(view, "create temp table trial as ")
            self.engine.execute("drop table trial")

    def refuse_problems(self, guard: SqlFile) -> None:
        if not self.engine.rows(f"from {identifier(guard.name)} limit 1"):
            return
        if not self.files:
            found = self.engine.rows(f"from {identifier(guard.name)} order by problem")
            raise InputError("\n".join(f"{visible(each.problem)}." for each in found))
        problems = self.engine.rows(f"""
            select concat_ws(', sheet ', file_name, quoted(any_value(sheet))) as file_name, problem,
                min(source_row, 10) as source_rows, count(*) as row_count,
                count(*) over () as problem_count
            from (select distinct * from {identifier(guard.name)})
            inner join raw_files using (file_number)
            group by raw_files.file_name, problem
            order by file_name, min(source_row), problem
            limit {SHOWN_PROBLEMS}
        """)
        lines = []
        for each in problems:
            rows = ", ".join(map(str, each.source_rows)) + (", ..." if each.row_count > 10 else "")
            place = f"{each.file_name}, data row{'s' * (each.row_count > 1)} {rows}"
            lines.append(f"{place}: {shorten(visible(each.problem), 400)}.")
        if more := problems[0].problem_count - len(problems):
            lines.append(f"The table {guard.name} has {counted(more, 'more fault')}.")
        raise InputError("\n".join(lines))

    def audit(self, audits: list[SqlFile]) -> None:
        """Stop with a message for each audit that returns a row."""
        failures = []
        for audit in filter(self.is_wanted, audits):
            with self.progress.step(f"audit {audit.name}"), blaming(audit):
                rows = self.engine.rows(f"select * from {audit.subquery} limit 1")
            for row in rows:
                found = shorten(visible(", ".join(f"{k} = {v}" for k, v in vars(row).items())), 300)
                purpose = f" It checks: {audit.description}" if audit.description else ""
                failures.append(f"audit {audit.path} failed.{purpose} It found: {found}.")
        if failures:
            cure = "Nothing was written. Look at the tables with the shell command or --database."
            raise RunError("\n".join([*failures, cure]))
