"""Run a job: load the inputs, make each model's table in order, then audit them."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

import duckdb

from tieout.engine import MACHINE_FAULTS, Engine, identifier, plain_failures
from tieout.errors import InputError, RunError
from tieout.inputs import InputWatch, load_job
from tieout.job import OUTPUTS, Job
from tieout.progress import Progress
from tieout.project import Project, SqlFile
from tieout.text import counted, shorten, visible

# Models that are read once or only add cheap columns. Storing them would cost more than it saves.
VIEWS = {
    "stg_split_sales",
    "stg_parsed_sales",
    "checked_sales",
    "keyed_sales",
    "sale_outcomes",
    "reject_problems",
    "row_fixes",
}
SHOWN_PROBLEMS = 5


@contextmanager
def blaming(file: SqlFile) -> Iterator[None]:
    """Report a failure as the file's, with DuckDB's own message and line."""
    with plain_failures(f"running {file.path}"):
        try:
            yield
        except MACHINE_FAULTS:
            raise
        except duckdb.Error as error:
            raise RunError(f"{file.path} failed. {error}") from error


class Build:
    """One job's tables. They live until the build is closed."""

    def __init__(self, job: Job, project: Project | None = None, progress: bool = False) -> None:
        self.job = job
        self.project = project or Project()
        self.progress = Progress(progress)
        self.is_loaded = False
        self.built: list[SqlFile] = []
        self.step_count = 1 + len(self.project.models) + len(self.project.audits) + len(OUTPUTS)
        with plain_failures("starting"):
            self.watch = InputWatch(job)
            self.engine = Engine(job.memory_limit, job.threads)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.engine.close()

    @property
    def is_complete(self) -> bool:
        return self.built == self.project.models

    def run(self, is_audited: bool = True) -> None:
        with self.progress.bar(self.step_count):
            self.load()
            for model in self.project.models:
                with self.progress.step(model.name):
                    self.make(model)
                if model.name == "input_problems":
                    self.refuse_bad_lookups()
            if is_audited and (failures := self.audit()):
                cure = (
                    "Nothing was written. Look at the tables with the shell command or --database."
                )
                raise RunError("\n".join([*failures, cure]))
        self.watch.check()

    def load(self) -> None:
        with self.progress.step("reading the inputs"), plain_failures("reading the inputs"):
            for macros in self.project.macros:
                with blaming(macros):
                    self.engine.execute(macros.text)
            try:
                load_job(self.engine, self.job)
            finally:
                # A file that is still being written would otherwise be blamed for its content.
                self.watch.check()
        self.is_loaded = True

    def make(self, model: SqlFile) -> None:
        kind = "view" if model.name in VIEWS else "table"
        try:
            with blaming(model):
                # On the text's first line, so that DuckDB's line numbers are the file's.
                self.engine.execute(f"create {kind} {identifier(model.name)} as {model.text}")
        except RunError as error:
            if isinstance(error.__cause__, duckdb.DataError | duckdb.InvalidInputException):
                self.blame_a_view()
            raise
        self.built.append(model)

    def blame_a_view(self) -> None:
        """A view fails only when it is read. Run each one, so that the right file is named."""
        for view in (model for model in self.built if model.name in VIEWS):
            with blaming(view):
                self.engine.execute(f"create temp table trial as {view.text}")
                self.engine.execute("drop table trial")

    def refuse_bad_lookups(self) -> None:
        problems = self.engine.rows(f"""
            select file_name, problem, min(source_row, 10) as source_rows, count(*) as row_count,
                count(*) over () as problem_count
            from input_problems inner join raw_files using (input)
            group by file_name, problem
            order by file_name, min(source_row), problem
            limit {SHOWN_PROBLEMS}
        """)
        lines = []
        for each in problems:
            rows = ", ".join(map(str, each.source_rows)) + (", ..." if each.row_count > 10 else "")
            place = f"{each.file_name}, data row{'s' * (each.row_count > 1)} {rows}"
            lines.append(f"{place}: {shorten(visible(each.problem), 400)}.")
        if problems and (more := problems[0].problem_count - len(problems)):
            lines.append(f"The table input_problems has {counted(more, 'more fault')}.")
        if lines:
            raise InputError("\n".join(lines))

    def audit(self) -> list[str]:
        """A message for each audit that returns a row."""
        failures = []
        for audit in self.project.audits:
            with self.progress.step(f"audit {audit.name}"), blaming(audit):
                rows = self.engine.rows(f"select * from {audit.subquery} limit 1")
            if rows:
                found = shorten(
                    visible(", ".join(f"{k} = {v}" for k, v in vars(rows[0]).items())), 300
                )
                failures.append(
                    f"audit {audit.path} failed. It checks: {audit.description} It found: {found}."
                )
        return failures
