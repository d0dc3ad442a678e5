"""Write a build's four files, and its workbook if one is wanted."""

from contextlib import ExitStack
from pathlib import Path

from tieout.background import in_background
from tieout.build import Build
from tieout.checksums import file_blocks, sealed, sha256
from tieout.engine import literal, plain_failures
from tieout.errors import InputError
from tieout.job import DATA_FILES, OUTPUTS, REPORT, Job
from tieout.publish import staging_beside, staging_in, swap_in
from tieout.report import review_sections
from tieout.run_record import record_sections
from tieout.text import paragraphs


def check_targets(job: Job, out: Path, workbook: Path | None) -> None:
    for name in OUTPUTS:
        job.check_target(out / name)
    if workbook:
        job.check_target(workbook, *(out / name for name in OUTPUTS))
        if workbook.suffix.lower() != ".xlsx":
            raise InputError(f"the workbook's name must end in .xlsx, and {workbook} does not.")


def write_outputs(build: Build, out: Path, workbook: Path | None = None) -> None:
    check_targets(build.job, out, workbook)
    engine, progress = build.engine, build.progress
    with (
        progress.bar(build.step_count + bool(workbook)),
        plain_failures(f"writing to {out}"),
        staging_in(out) as stage,
        ExitStack() as stack,
    ):
        engine.execute("set variable is_raw_text = (select is_raw_text from settings)")
        hashing = {}
        for name in DATA_FILES:
            with progress.step(name):
                export(build, stage / name)
            hashing[name] = stack.enter_context(in_background(sha256, file_blocks(stage / name)))
        with progress.step(REPORT):
            review = review_sections(engine)
            digests = {name: digest.result() for name, digest in hashing.items()}
            report = paragraphs(review, record_sections(engine, build.project, digests)) + "\n\n"
            (stage / REPORT).write_bytes(sealed(report.encode()))
        staged = {}
        if workbook:
            from tieout.workbook import write_workbook

            with progress.step(workbook.name), plain_failures(f"writing {workbook}"):
                staged[workbook] = stack.enter_context(staging_beside(workbook))
                write_workbook(build, staged[workbook])
        build.watch.check()
        # The report goes last: it holds the others' checksums, so `verify` sees a half-done swap.
        swap_in(staged | {out / name: stage / name for name in OUTPUTS})


def export(build: Build, path: Path) -> None:
    """Stream an export query to its file. The query does its own quoting."""
    query = build.project.file(f"sql/exports/{path.stem}.sql")
    with plain_failures(f"writing {path.name} with {query.path}"):
        build.engine.execute(f"""copy {query.subquery} to {literal(path)} (
            format csv, header {path.suffix == ".csv"}, quote '', escape '', new_line e'\\n',
            use_tmp_file false
        )""")
