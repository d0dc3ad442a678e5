"""Write a run's four files, and its workbook if one is wanted."""

from contextlib import ExitStack
from pathlib import Path

from tieout.engine import plain_failures
from tieout.errors import InputError
from tieout.job import OUTPUTS, REPORT, Job
from tieout.project import PROJECT
from tieout.runner import Run
from tieout.write.exports import write_data_files
from tieout.write.publish import staging_beside, staging_in, swap_in
from tieout.write.report import report
from tieout.write.review import Review


def check_targets(job: Job, out: Path, workbook: Path | None) -> None:
    for name in OUTPUTS:
        job.check_target(out / name)
    if workbook:
        job.check_target(workbook, *(out / name for name in OUTPUTS))
        if workbook.suffix.lower() != ".xlsx":
            raise InputError(f"the workbook's name must end in .xlsx, and {workbook} does not.")


def write_outputs(run: Run, review: Review, out: Path, workbook: Path | None = None) -> None:
    check_targets(run.job, out, workbook)
    progress = run.progress
    with (
        progress.bar(),
        plain_failures(f"writing to {out}"),
        staging_in(out) as stage,
        ExitStack() as stack,
    ):
        digests = write_data_files(run, stage, review.totals.currency)
        fingerprint = PROJECT.fingerprint(run.job.users_sql)
        (stage / REPORT).write_bytes(report(review, fingerprint, digests))
        staged = {}
        if workbook:
            from tieout.write.workbook import write_workbook

            with progress.step(workbook.name), plain_failures(f"writing {workbook}"):
                staged[workbook] = stack.enter_context(staging_beside(workbook))
                write_workbook(review, fingerprint, staged[workbook])
        run.watch.check()
        # The report goes last: it holds the others' checksums, so `verify` sees a half-done swap.
        swap_in(staged | {out / name: stage / name for name in OUTPUTS})
