"""What each command does with its arguments. Each returns its exit status."""

from argparse import Namespace
from pathlib import Path
from typing import Any

from tieout import api
from tieout.errors import InputError
from tieout.job import Job, is_same_file, plan_job
from tieout.terminal import show, warn
from tieout.text import counted, money, visible
from tieout.write.outputs import check_targets

CHECK_FAILED = 1


def pairs(flag: str, texts: list[str] | None, example: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in texts or []:
        key, _, value = text.partition("=")
        if not (key.strip() and value):
            raise InputError(f"{flag} takes a pair like {example}, not '{text}'.")
        if found.setdefault(key, value) != value:
            raise InputError(f"{flag} gives two values for {key}. Keep one.")
    return found


def options(arguments: Namespace) -> dict[str, Any]:
    """The flags that were given, as arguments of `tieout.run`."""
    named = ("workspace", "raw_text", "expect_rows", "max_reject_rate", "memory_limit", "threads")
    given = {name: getattr(arguments, name) for name in named} | {
        "encodings": pairs("--encoding", arguments.encoding, "sales=cp1252") or None,
        "expect_totals": pairs("--expect-total", arguments.expect_total, "EUR=699.90") or None,
    }
    return {name: value for name, value in given.items() if value is not None}


def job_of(arguments: Namespace) -> Job:
    return plan_job(**options(arguments))


def absolute(path: str | None) -> Path | None:
    return Path(path).absolute() if path else None


def clean(arguments: Namespace) -> int:
    job = job_of(arguments)
    workbook, database = absolute(arguments.workbook), absolute(arguments.database)
    # Writing checks this too, but by then a long run would have been wasted.
    check_targets(job, job.out, workbook)
    if workbook and database and is_same_file(workbook, database):
        raise InputError("--workbook and --database name the same file. Choose two names.")
    with api.run_job(job, database, progress=not arguments.quiet) as result:
        out = result.write(workbook=workbook)
    for gate in result.failed_gates:
        warn(f"gate failed: {visible(gate)}")
    try:
        if not arguments.quiet:
            show(summary(result.totals, [out, arguments.workbook, arguments.database]))
    except OSError as error:
        warn(f"the outputs are written, but the summary cannot be shown: {error.strerror}.")
    return CHECK_FAILED if result.failed_gates else 0


def summary(totals: api.Totals, written: list[Path | str | None]) -> str:
    rejected = f"Rejected {counted(totals.rejected_rows)}"
    if totals.rejected_usd is not None:
        rejected += f": {money(totals.rejected_usd)} USD"
    if totals.unpriced_rows:
        rejected += f" ({totals.unpriced_rows:,} not priced)"
    return "\n".join(
        [
            f"Read {counted(totals.input_rows)}",
            f"Kept {counted(totals.valid_rows)}: {money(totals.total_usd)} USD",
            rejected,
            *(f"  {name:22}{n:>10,}" for name, n in totals.rejects_by_reason.items() if n),
            f"Flagged {counted(totals.flagged_rows)} for review",
            *(f"Wrote {visible(path)}" for path in written if path),
        ]
    )


def shell(arguments: Namespace) -> int:
    from tieout.tools.shell import open_shell

    return open_shell(job_of(arguments), absolute(arguments.database), not arguments.quiet)


def explain(arguments: Namespace) -> int:
    from tieout.tools.explain import explain_rows

    for text in explain_rows(
        job_of(arguments), arguments.order_id, arguments.row, not arguments.quiet
    ):
        show(text)
    return 0


def verify(arguments: Namespace) -> int:
    from tieout.tools.verify import find_differences

    differences = find_differences(job_of(arguments))
    for difference in differences:
        warn(visible(difference))
    if not differences and not arguments.quiet:
        show("The four outputs are unedited and come from these inputs.")
    return CHECK_FAILED if differences else 0


def diff(arguments: Namespace) -> int:
    from tieout.tools.diff import diff_revision, diff_workspaces

    given = options(arguments) | {"progress": not arguments.quiet}
    if arguments.rev is not None:
        markdown, rows_differ = diff_revision(job_of(arguments), given, arguments.rev)
    else:
        markdown, rows_differ = diff_workspaces(job_of(arguments), given, arguments.against)
    show(markdown)
    return CHECK_FAILED if rows_differ and arguments.exit_code else 0


def lineage(arguments: Namespace) -> int:
    from tieout.tools.lineage import describe_lineage

    show(describe_lineage(arguments.column))
    return 0
