"""Write a run's four files, and its workbook and journal if they are wanted."""

import shutil
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from typing import Any

from tieout.checksums import FILE_SEAL, Record, file_sha256, is_sealed
from tieout.engine import plain_failures
from tieout.errors import InputError
from tieout.job import OUTPUTS, REPORT, Job, is_same_file
from tieout.options import settings_of
from tieout.paths import absolute, recorded_path
from tieout.project import PROJECT
from tieout.runner import Run
from tieout.write.exports import journal_of, make_journal, write_data_files
from tieout.write.publish import not_replaceable, staging_beside, staging_in, swap_in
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
    paths = {name: absolute(given[name]) for name in FURTHER_FILES if given.get(name)}
    out, workbook = absolute(given.get("out") or job.out), paths.get("workbook")
    for name in OUTPUTS:
        job.check_target(out / name, *(out / other for other in OUTPUTS if other != name))
    for path in paths.values():
        job.check_target(path, *(out / name for name in OUTPUTS))
    for one, other in combinations(paths, 2):
        if is_same_file(paths[one], paths[other]):
            raise InputError(f"--{one} and --{other} name the same file. Choose two names.")
    if workbook and workbook.suffix.lower() != ".xlsx":
        raise InputError(f"the workbook's name must end in .xlsx, and {workbook} does not.")
    if ("journal" in paths) != bool(given.get("journal_format")):
        raise InputError("--journal FILE and --journal-format NAME go together. Give both.")
    if workbook:
        check_replaceable(workbook, out)
    return Targets(out, workbook, paths.get("journal"), given.get("journal_format"))


def check_replaceable(
    path: Path, out: Path, new_content: Callable[[], bytes] | None = None
) -> None:
    """A file is unchanged if its seal or the last report says so, or it is the new one."""
    with plain_failures(f"reading {path}"):
        if not path.exists():
            return
        if path.is_file():
            if is_sealed(path.read_bytes(), FILE_SEAL):
                return
            record = Record(out / REPORT)
            if record.is_unedited and ("journal", file_sha256(path)) in record.digests:
                return
            if new_content and new_content() == path.read_bytes():
                return
    raise not_replaceable(path)


def check_targets(run: Run, targets: Targets) -> None:
    """This needs the tables, since a journal may be known only by being the same as the new one."""
    if targets.journal and (kind := targets.journal_format):
        check_replaceable(targets.journal, targets.out, lambda: journal_of(run, kind))
    if targets.workbook:
        check_replaceable(targets.workbook, targets.out)


def write_outputs(review: Review, targets: Targets) -> None:
    run, out, progress = review.run, targets.out, review.run.progress
    with (
        progress.bar(),
        plain_failures(f"writing to {out}"),
        staging_in(out) as stage,
        ExitStack() as stack,
    ):
        staged, further, review.journal_note = {}, {}, ""
        if (journal := targets.journal) and targets.journal_format and review.is_proved:
            staged[journal] = stack.enter_context(staging_beside(journal))
            staged[journal].write_bytes(journal_of(run, targets.journal_format))
            further["journal"] = journal
            review.journal_note = run.engine.value("select note from journal_notes")
        digests = write_data_files(run, stage, review.totals.currency)
        fingerprint = PROJECT.fingerprint(run.job.users_sql)
        if workbook := targets.workbook:
            from tieout.write.workbook import write_workbook

            with progress.step(workbook.name), plain_failures(f"writing {workbook}"):
                staged[workbook] = stack.enter_context(staging_beside(workbook))
                if "journal" not in further:
                    make_journal(run, "hledger")
                write_workbook(review, fingerprint, staged[workbook])
            further["workbook"] = workbook
        written = [(Path(name).stem, name, digest) for name, digest in digests.items()]
        written += [(role, path.name, file_sha256(staged[path])) for role, path in further.items()]
        places = {role: [recorded_path(path, run.job.workspace)] for role, path in further.items()}
        (stage / REPORT).write_bytes(report(review, fingerprint, written, run.job.options | places))
        # The report goes last: it holds the others' checksums, so `verify` sees a half-done swap.
        for name in OUTPUTS:
            staged[out / name] = stage / name
            if (out / name).is_symlink():  # which may lead to another disk
                staged[out / name] = stack.enter_context(staging_beside(out / name))
                shutil.move(stage / name, staged[out / name])
        run.watch.check()
        swap_in(staged, lambda: check_targets(run, targets))
