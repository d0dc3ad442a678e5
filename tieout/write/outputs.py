"""Write a run's four files, and its workbook if one is wanted."""

import shutil
from contextlib import ExitStack
from pathlib import Path

from tieout.checksums import file_sha256, sealed
from tieout.engine import Engine, identifier, literal, plain_failures
from tieout.errors import InputError
from tieout.job import DATA_FILES, OUTPUTS, REPORT, Job
from tieout.project import PROJECT
from tieout.runner import Run
from tieout.text import file_column, paragraphs
from tieout.write.figures import Figures
from tieout.write.publish import staging_beside, staging_in, swap_in
from tieout.write.report import review_sections
from tieout.write.run_record import record_sections


def check_targets(job: Job, out: Path, workbook: Path | None) -> None:
    for name in OUTPUTS:
        job.check_target(out / name)
    if workbook:
        job.check_target(workbook, *(out / name for name in OUTPUTS))
        if workbook.suffix.lower() != ".xlsx":
            raise InputError(f"the workbook's name must end in .xlsx, and {workbook} does not.")


def write_outputs(run: Run, figures: Figures, out: Path, workbook: Path | None = None) -> None:
    check_targets(run.job, out, workbook)
    engine, progress = run.engine, run.progress
    with (
        progress.bar(),
        plain_failures(f"writing to {out}"),
        staging_in(out) as stage,
        ExitStack() as stack,
    ):
        digests = {}
        for name in DATA_FILES:
            with progress.step(name):
                export(engine, stage / name, figures.totals.currency)
                digests[name] = file_sha256(stage / name)
        fingerprint = PROJECT.fingerprint(run.job.users_sql)
        record = record_sections(figures, fingerprint, digests)
        report = paragraphs(review_sections(figures), record) + "\n\n"
        (stage / REPORT).write_bytes(sealed(report.encode()))
        staged = {}
        if workbook:
            from tieout.write.workbook import write_workbook

            with progress.step(workbook.name), plain_failures(f"writing {workbook}"):
                staged[workbook] = stack.enter_context(staging_beside(workbook))
                write_workbook(engine, figures, fingerprint, staged[workbook], progress)
        run.watch.check()
        # The report goes last: it holds the others' checksums, so `verify` sees a half-done swap.
        swap_in(staged | {out / name: stage / name for name in OUTPUTS})


def export(engine: Engine, path: Path, currency: str) -> None:
    """Stream an export query to its file. The query does its own quoting."""
    query = PROJECT.file(f"sql/exports/{path.stem}.sql")
    made = engine.scratch / path.name if engine.is_confined else path
    with plain_failures(f"writing {path.name} with {query.path}"):
        names = [each.column_name for each in engine.rows(f"describe {query.subquery}")]
        columns = ", ".join(
            f"{identifier(name)} as {identifier(file_column(name, currency))}" for name in names
        )
        engine.execute(f"""copy (select {columns} from {query.subquery}) to {literal(made)} (
            format csv, header {path.suffix == ".csv"}, quote '', escape '', new_line e'\\n',
            use_tmp_file false
        )""")
        if made != path:
            shutil.move(made, path)
