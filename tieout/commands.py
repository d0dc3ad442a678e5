"""What each command does with its arguments. Each returns its exit status."""

import os
import sys
from argparse import Namespace
from pathlib import Path

from tieout import api
from tieout.errors import InputError
from tieout.job import Job, is_same_file, plan_job
from tieout.outputs import check_targets
from tieout.text import counted, money, visible

CHECK_FAILED = 1


def show(text: str) -> None:
    """Print. A reader that has left, as `head` does, changes no exit status."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def pairs(flag: str, texts: list[str] | None, example: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for text in texts or []:
        key, _, value = text.partition("=")
        if not (key.strip() and value):
            raise InputError(f"{flag} takes a pair like {example}, not '{text}'.")
        if found.setdefault(key, value) != value:
            raise InputError(f"{flag} gives two values for {key}. Keep one.")
    return found


def encodings(arguments: Namespace) -> dict[str, str]:
    return pairs("--encoding", arguments.encoding, "sales=cp1252")


def job_of(arguments: Namespace, workspace: str | None = None) -> Job:
    return plan_job(
        workspace or arguments.workspace,
        encodings=encodings(arguments),
        memory_limit=arguments.memory_limit,
        threads=arguments.threads,
    )


def clean(arguments: Namespace) -> int:
    # Writing checks this too, but by then a long run would have been wasted.
    job = job_of(arguments)
    workbook = Path(arguments.workbook) if arguments.workbook else None
    check_targets(job, job.out, workbook)
    if workbook and arguments.database and is_same_file(workbook, Path(arguments.database)):
        raise InputError("--workbook and --database name the same file. Choose two names.")
    with api.run(
        arguments.workspace,
        encodings=encodings(arguments),
        raw_text=arguments.raw_text,
        expect_rows=arguments.expect_rows,
        expect_totals=pairs("--expect-total", arguments.expect_total, "EUR=699.90"),
        max_reject_rate=arguments.max_reject_rate,
        database=arguments.database,
        memory_limit=arguments.memory_limit,
        threads=arguments.threads,
        progress=not arguments.quiet,
    ) as result:
        out = result.write(workbook=workbook)
    for gate in result.failed_gates:
        print(f"tieout: gate failed: {visible(gate)}", file=sys.stderr)
    if not arguments.quiet:
        show(summary(result.totals, [out, arguments.workbook, arguments.database]))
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
    from tieout.shell import open_shell

    database = Path(arguments.database).absolute() if arguments.database else None
    return open_shell(job_of(arguments), database, progress=not arguments.quiet)


def explain(arguments: Namespace) -> int:
    from tieout.explain import explain_rows

    for text in explain_rows(
        job_of(arguments), arguments.order_id, arguments.row, not arguments.quiet
    ):
        show(text)
    return 0


def verify(arguments: Namespace) -> int:
    from tieout.verify import find_differences

    differences = find_differences(job_of(arguments))
    for difference in differences:
        print(f"tieout: {visible(difference)}", file=sys.stderr)
    if not differences and not arguments.quiet:
        show("The four outputs are unedited and come from these inputs.")
    return CHECK_FAILED if differences else 0


def diff(arguments: Namespace) -> int:
    from tieout.diff import diff_revision, diff_workspaces

    job, progress = job_of(arguments), not arguments.quiet
    if arguments.rev is not None:
        markdown, rows_differ = diff_revision(job, arguments.rev, progress)
    else:
        markdown, rows_differ = diff_workspaces(job_of(arguments, arguments.against), job, progress)
    show(markdown)
    return CHECK_FAILED if rows_differ and arguments.exit_code else 0


def lineage(arguments: Namespace) -> int:
    from tieout.lineage import describe_lineage

    show(describe_lineage(arguments.column))
    return 0
