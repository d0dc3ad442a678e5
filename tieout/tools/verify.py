"""Hold a workspace's files against the checksums in its report."""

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
        recorded = dict(RECORDED_FILE.findall(report.decode(errors="replace")))
        if not recorded:
            return differences
        inputs = job.files()
        outputs = {Path(name).stem: job.out / name for name in DATA_FILES}
        for role, path in (inputs | outputs).items():
            if (file_sha256(path) if path.is_file() else None) == recorded.get(role):
                continue
            if not path.is_file():
                fault = "is missing"
            elif role in inputs:
                fault = f"is not the {role} file that the outputs were made from"
            else:
                fault = "was edited, or comes from another run than the report"
            shown = path.relative_to(job.workspace) if job.workspace in path.parents else path
            differences.append(f"{shown.as_posix()} {fault}.")
    return differences
