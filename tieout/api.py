"""The Python API: `run` and what it returns."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, fields
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

from tieout.engine import plain_failures
from tieout.errors import TieoutError
from tieout.inputs import Data, PathLike
from tieout.job import Job, Number, plan_job
from tieout.options import SWITCH
from tieout.queries import check_name, run_model, run_query
from tieout.runner import Run
from tieout.write.database import check_database_target, save_database
from tieout.write.outputs import plan_targets, write_outputs
from tieout.write.review import Review

if TYPE_CHECKING:
    import polars as pl


@dataclass(frozen=True, kw_only=True)
class Totals:
    """A run's headline figures, as in the table run_totals."""

    input_rows: int
    valid_rows: int
    rejected_rows: int
    duplicate_rows: int
    flagged_rows: int
    total_usd: Decimal  # this and the next are None unless the books are in dollars
    rejected_usd: Decimal | None
    unpriced_rows: int
    rejects_by_reason: dict[str, int]
    currency: str = "USD"
    total: Decimal = Decimal(0)
    rejected_total: Decimal | None = None
    set_aside_rows: int = 0
    set_aside_total: Decimal | None = None


class Result:
    """The audited tables of one run. Close it, or use it in a `with` block, to free them."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self.table_names: list[str] = list(run.tables)
        self._review = review = Review(run)
        reasons = run.engine.rows("from reject_summary order by priority")
        by_reason = {each.reason: each.row_count for each in reasons}
        names = (field.name for field in fields(Totals) if field.name != "rejects_by_reason")
        totals = {name: getattr(review.totals, name) for name in names}
        self.totals = Totals(**totals, rejects_by_reason=by_reason)
        self.failed_gates: list[str] = [
            f"{gate.label}: {gate.finding}" for gate in review.gates if not gate.is_passed
        ]

    def table(self, name: str) -> "pl.DataFrame":
        """Any raw table or model as a Polars DataFrame, with money as Decimal."""
        check_name(name, self.table_names)
        with plain_failures(f"reading the table {name}"):
            return self._run.engine.frame(f"from {self._run.tables[name].relation}")

    def sql(self, query: str) -> "pl.DataFrame":
        """The rows of one SELECT on the run's tables. Nothing can change what was audited."""
        return run_query(self._run, query)

    def try_model(self, name: str, /, **given: Sequence[Mapping[str, object]]) -> "pl.DataFrame":
        """What one model makes of the given rows, in place of those of the tables that it reads."""
        return run_model(self._run, name, given)

    def write(
        self,
        out: PathLike | None = None,
        *,
        workbook: PathLike | None = None,
        journal: PathLike | None = None,
        journal_format: str | None = None,
    ) -> Path:
        """Write the four files, by default to the workspace's out/, and return that folder."""
        targets = plan_targets(self._run.job, locals())
        write_outputs(self._review, targets)
        return targets.out

    def close(self) -> None:
        self._run.engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def run(
    workspace: PathLike | None = None,
    *,
    sales: "Data | Sequence[Data] | None" = None,
    customers: "Data | Literal[False] | None" = None,
    rates: "Data | Literal[False] | None" = None,
    settings: Mapping[str, Any] | None = None,
    locale: str | None = None,
    currency: str | None = None,
    period: str | None = None,
    timezone: str | None = None,
    opening_balances: Mapping[str, Number] | None = None,
    encodings: Mapping[str, str] | None = None,
    raw_text: bool = False,
    expect_rows: Number | None = None,
    expect_totals: Mapping[str, Number] | None = None,
    max_reject_rate: Number | float | None = None,
    max_difference: Number | None = None,
    database: PathLike | None = None,
    memory_limit: str | None = None,
    threads: int | None = None,
    progress: bool = False,
) -> Result:
    """Clean the three inputs and audit the result. Only `database` is written at this point.

    Each input is a path or a data frame; one that is left out comes from the workspace, and False
    turns a lookup off. The other arguments mean what the command's flags of the same names do.
    """
    job = plan_job(locals())
    SWITCH.check("progress", progress or False)
    return run_job(job, Path(database).absolute() if database else None, progress)


def run_job(job: Job, database: Path | None, progress: bool) -> Result:
    if database:
        check_database_target(job, database)
    with ExitStack() as unless_returned:
        run = unless_returned.enter_context(Run(job, progress))
        try:
            run.build()
        except TieoutError:
            # A failure is when the tables are needed most, if it came late enough to leave any.
            if database and run.files:
                save_database(run, database)
            raise
        if database:
            save_database(run, database)
        with run.progress.step("the review"), plain_failures("reading the totals"):
            result = Result(run)
        unless_returned.pop_all()
    return result
