"""Hold a workspace's files against the checksums in its report."""

from itertools import zip_longest
from pathlib import Path

from tieout.checksums import RECORDED_FILE, file_sha256, is_sealed
from tieout.engine import plain_failures
from tieout.job import DATA_FILES, REPORT, Job


def find_differences(job: Job) -> list[str]:
    """One line for each file that is not as the report recorded it."""
    report_path = job.out / REPORT
    if not report_path.is_file():
        return [f"{report_path} is missing, so nothing can be verified. Run the pipeline."]
    with plain_failures("reading the files to verify"):
        report = report_path.read_bytes()
        differences = (
            [] if is_sealed(report) else [f"out/{REPORT} was edited after it was written."]
        )
        recorded = RECORDED_FILE.findall(report.decode(errors="replace"))
        if not recorded:
            return differences
        outputs = [(Path(name).stem, job.out / name) for name in DATA_FILES]
        files = job.files() + outputs
        for role in dict.fromkeys(role for role, _ in files + recorded):
            paths = (path for own, path in files if own == role)
            for path, digest in zip_longest(paths, (x for own, x in recorded if own == role)):
                if fault := fault_of(job, role, path, digest, (role, path) in outputs):
                    differences.append(fault)
    return differences


def fault_of(job: Job, role: str, path: Path | None, digest: str | None, is_output: bool) -> str:
    if path is None:
        return f"the outputs were made from a further {role} file. Name the run's files again."
    if (file_sha256(path) if path.is_file() else None) == digest:
        return ""
    shown = (path.relative_to(job.workspace) if job.workspace in path.parents else path).as_posix()
    if not path.is_file():
        return f"{shown} is missing."
    if is_output:
        return f"{shown} was edited, or comes from another run than the report."
    return f"{shown} is not the {role} file that the outputs were made from."
