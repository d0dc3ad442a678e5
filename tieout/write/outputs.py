"""Write a run's four files, and its workbook and journal if they are wanted."""

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

from tieout.engine import plain_failures
from tieout.errors import InputError
from tieout.job import OUTPUTS, REPORT, Job, is_same_file
from tieout.options import settings_of
from tieout.project import PROJECT
from tieout.write.exports import write_data_files, write_journal
from tieout.write.publish import staging_beside, staging_in, swap_in
from tieout.write.report import report
from tieout.write.review import Review

FURTHER_FILES = ("workbook", "journal", "database")


@dataclass(frozen=True)
class Targets:
    out: Path
    workbook: Path | None
    journal: Path | None
    journal_format: str | None


def plan_targets(job: Job, given: Mapping[str, Any]) -> Targets:
    settings_of(given)
    paths = {name: Path(given[name]).absolute() for name in FURTHER_FILES if given.get(name)}
    out, workbook = Path(given.get("out") or job.out).absolute(), paths.get("workbook")
    for name in OUTPUTS:
        job.check_target(out / name)
    for path in paths.values():
        job.check_target(path, *(out / name for name in OUTPUTS))
    for one, other in combinations(paths, 2):
        if is_same_file(paths[one], paths[other]):
            raise InputError(f"--{one} and --{other} name the same file. Choose two names.")
    if workbook and workbook.suffix.lower() != ".xlsx":
        raise InputError(f"the workbook's name must end in .xlsx, and {workbook} does not.")
    if ("journal" in paths) != bool(given.get("journal_format")):
        raise InputError("--journal FILE and --journal-format NAME go together. Give both.")
    return Targets(out, workbook, paths.get("journal"), given.get("journal_format"))


def write_outputs(review: Review, targets: Targets) -> None:
    run, out, progress = review.run, targets.out, review.run.progress
    with (
        progress.bar(),
        plain_failures(f"writing to {out}"),
        staging_in(out) as stage,
        ExitStack() as stack,
    ):
        staged = {}
        if (journal := targets.journal) and targets.journal_format:
            staged[journal] = stack.enter_context(staging_beside(journal))
            write_journal(run, targets.journal_format, staged[journal])
        digests = write_data_files(run, stage, review.totals.currency)
        fingerprint = PROJECT.fingerprint(run.job.users_sql)
        (stage / REPORT).write_bytes(report(review, fingerprint, digests))
        if workbook := targets.workbook:
            from tieout.write.workbook import write_workbook

            with progress.step(workbook.name), plain_failures(f"writing {workbook}"):
                staged[workbook] = stack.enter_context(staging_beside(workbook))
                write_workbook(review, fingerprint, staged[workbook])
        run.watch.check()
        # The report goes last: it holds the others' checksums, so `verify` sees a half-done swap.
        swap_in(staged | {out / name: stage / name for name in OUTPUTS})
