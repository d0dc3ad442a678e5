"""Hold a run's files against the checksums in its report."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

from tieout.checksums import FILE_SEAL, Record, file_sha256, is_sealed
from tieout.engine import plain_failures
from tieout.job import DATA_FILES, REPORT, Job
from tieout.options import OPTIONS
from tieout.paths import recorded_path
from tieout.terminal import show, warn
from tieout.text import visible

OPTION_OF = {each.name: each.word for each in OPTIONS if "verify" in each.commands.split()}


def verify_files(job: Job, record: Record, further: dict[str, Path], is_quiet: bool) -> bool:
    """Say what is not as the report recorded it, and return whether the run still stands."""
    if not (job.out / REPORT).is_file():
        warn(
            visible(f"{job.out / REPORT} is missing, so nothing can be verified. Run the pipeline.")
        )
        return False
    if not (stands := record.is_unedited):
        warn(f"out/{REPORT} was edited after it was written.")
    unedited = dict(further)
    outputs = {Path(name).stem: job.out / name for name in DATA_FILES} | further
    with plain_failures("reading the files to verify"):
        for role, path, digest in pairs([*job.files(), *outputs.items()], record):
            if fault := fault_of(job, role, path, digest, role in outputs):
                warn(visible(fault))
                unedited.pop(role, None)
                stands &= role == "workbook" and is_edited(path)
    if stands and not is_quiet:
        show("The four outputs are unedited and come from these inputs.")
        for role, path in unedited.items():
            show(visible(f"The {role} {recorded_path(path, job.workspace)} is unedited."))
        if unwritten := [role for role in ("journal", "workbook") if role not in further]:
            show(f"That run wrote no {' and no '.join(unwritten)}.")
    return stands


def pairs(
    files: list[tuple[str, Path]], record: Record
) -> Iterator[tuple[str, Path | None, str | None]]:
    """Each role's files in turn, with the checksums that the report has for that role."""
    for role in dict.fromkeys(role for role, _ in files + record.digests if record.digests):
        paths = (path for own, path in files if own == role)
        for path, digest in zip_longest(paths, (x for own, x in record.digests if own == role)):
            yield role, path, digest


def is_edited(workbook: Path | None) -> bool:
    """As a signature leaves it. One whose seal still holds is another run's."""
    return bool(workbook and workbook.is_file() and not is_sealed(workbook.read_bytes(), FILE_SEAL))


def fault_of(job: Job, role: str, path: Path | None, digest: str | None, is_output: bool) -> str:
    if path is None:
        return f"the outputs were made from a further {role} file. Name the run's files again."
    shown = recorded_path(path, job.workspace)
    if not path.is_file():
        cure = f" If it is elsewhere, name it with {OPTION_OF[role]}." if role in OPTION_OF else ""
        return f"{shown} is missing.{cure}" if digest or role != "settings" else ""
    if file_sha256(path) == digest:
        return ""
    if role == "workbook" and is_edited(path):
        return f"the workbook {shown} was edited, as signing it does. Its figures are not checked."
    if role == "workbook":
        return f"{shown} comes from another run than the report."
    if is_output:
        return f"{shown} was edited, or comes from another run than the report."
    return f"{shown} is not the {role} file that the outputs were made from."


def has_sales_of(job: Job, record: Record) -> bool:
    sales = (path for role, path in job.files() if role == "sales" and path.is_file())
    with plain_failures("reading the sales"):
        return any(("sales", file_sha256(path)) in record.digests for path in sales)
