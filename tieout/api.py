"""The Python API: `run` and what it returns."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, fields
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self

from tieout.engine import plain_failures
from tieout.errors import TieoutError
from tieout.inputs import Data
from tieout.job import Job, Number, plan_job, with_named_lookups_only
from tieout.options import SWITCH
from tieout.paths import PathLike, absolute
from tieout.queries import check_name, run_model, run_query
from tieout.runner import Run
from tieout.text import counted
from tieout.write.database import check_database_target, save_database
from tieout.write.outputs import Targets, check_targets, plan_targets, write_outputs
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
    total_usd: Decimal  # None unless the books are in dollars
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
        self.failed_gates: list[str] = list(review.failures)

    def __repr__(self) -> str:
        totals, kept = self.totals, counted(self.totals.valid_rows, "kept row")
        return (
            f"<Result: {totals.total:,} {totals.currency} in {kept}, "
            f"{totals.rejected_rows:,} rejected, {totals.set_aside_rows:,} set aside, "
            f"{totals.flagged_rows:,} flagged, {counted(len(self.failed_gates), 'failed gate')}>"
        )

    def table(self, name: str) -> "pl.DataFrame":
        """Any raw table or model as a Polars DataFrame, with money as Decimal."""
        check_name(name, self.table_names)
        with plain_failures(f"reading the table {name}"):
            return self._run.engine.frame(f"from {self._run.tables[name].relation}")

    def sql(
        self, query: str, parameters: Sequence[object] | dict[str, object] | None = None
    ) -> "pl.DataFrame":
        """The rows of one SELECT, with a list for its `?` marks or a dict for those like `$day`."""
        return run_query(self._run, query, parameters)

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
        further = {"workbook": workbook, "journal": journal, "journal_format": journal_format}
        targets = plan_targets(self._run.job, {"out": out, **further})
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
    channels: Mapping[str, PathLike | list[PathLike]] | None = None,
    customers: "Data | Literal[False] | None" = None,
    rates: "Data | Literal[False] | None" = None,
    bank: "Data | Sequence[Data] | None" = None,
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
    turns a lookup off. With `sales` and no workspace, a lookup is off unless it is named. The other
    arguments mean what the command's options of the same names do.
    """
    options: dict[str, Any] = {
        "workspace": workspace,
        "sales": sales,
        "channels": channels,
        "customers": customers,
        "rates": rates,
        "bank": bank,
        "settings": settings,
        "locale": locale,
        "currency": currency,
        "period": period,
        "timezone": timezone,
        "opening_balances": opening_balances,
        "encodings": encodings,
        "raw_text": raw_text,
        "expect_rows": expect_rows,
        "expect_totals": expect_totals,
        "max_reject_rate": max_reject_rate,
        "max_difference": max_difference,
        "database": database,
        "memory_limit": memory_limit,
        "threads": threads,
    }
    if (sales is not None or channels) and not workspace:
        options = with_named_lookups_only(options)
    job = plan_job(options)
    SWITCH.check("progress", progress or False)
    return run_job(job, absolute(database) if database else None, progress)


def run_job(
    job: Job, database: Path | None, progress: bool, targets: Targets | None = None
) -> Result:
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
        if targets:  # before the database, so that a refusal leaves every file as it was
            check_targets(run, targets)
        if database:
            save_database(run, database)
        with run.progress.step("the review"), plain_failures("reading the totals"):
            result = Result(run)
        unless_returned.pop_all()
    return result
