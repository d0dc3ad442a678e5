"""What each command does with its arguments. Each returns its exit status."""

from argparse import Namespace
from collections.abc import Iterable
from inspect import signature
from pathlib import Path
from typing import Any

from tieout import api
from tieout.checksums import Record
from tieout.engine import plain_failures
from tieout.job import (
    DATA_FILES,
    OUTPUTS,
    REPORT,
    Job,
    find_workspace,
    plan_job,
    with_named_lookups_only,
)
from tieout.paths import absolute, with_home
from tieout.settings import Settings, read_settings
from tieout.terminal import show, show_json, warn
from tieout.text import listed, visible
from tieout.write.outputs import FURTHER_FILES, plan_targets, write_outputs
from tieout.write.sentences import SHOWN_GATES
from tieout.write.summary import json_members, summary

CHECK_FAILED = 1


def options(arguments: Namespace, recorded: Iterable[str] = ()) -> dict[str, Any]:
    """The options that were given, as arguments of `tieout.run`."""
    given = {name: vars(arguments).get(name) for name in signature(api.run).parameters}
    if arguments.sales or arguments.channels:
        given = with_named_lookups_only(given, recorded)
    return {name: value for name, value in given.items() if value is not None}


def job_of(arguments: Namespace, recorded: Settings | None = None) -> Job:
    return plan_job(options(arguments, recorded or ()) | {"out": arguments.out}, recorded)


def record_of(arguments: Namespace) -> Record:
    out = absolute(arguments.out or find_workspace(arguments.workspace) / "out")
    with plain_failures(f"reading {out / REPORT}"):
        return Record(out / REPORT)


def tell_options(job: Job) -> None:
    taken = (f"{key} = {listed(texts)}" for key, texts in job.options.items())
    warn(visible(f"going by {REPORT} and your options: {'; '.join(taken)}."))


def database_of(arguments: Namespace) -> Path | None:
    return absolute(arguments.database) if arguments.database else None


def clean(arguments: Namespace) -> int:
    job = job_of(arguments)
    database = database_of(arguments)
    # Checked first, so that no long run is wasted.
    targets = plan_targets(job, vars(arguments))
    with api.run_job(job, database, not arguments.quiet, targets) as result:
        review = result._review
        write_outputs(review, targets)
    for gate in result.failed_gates[:SHOWN_GATES]:
        warn(f"gate failed: {visible(gate)}")
    status = CHECK_FAILED if result.failed_gates else 0
    further = {name: path for name in FURTHER_FILES if (path := getattr(arguments, name))}
    if not review.is_proved and (journal := further.pop("journal", None)):
        earlier = " The file there is of an earlier run." if absolute(journal).exists() else ""
        warn(f"{visible(journal)} is not written, because a proof failed.{earlier}")
    try:
        if arguments.json:
            outputs = {Path(name).stem: targets.out / name for name in OUTPUTS}
            outputs |= {name: absolute(path) for name, path in further.items()}
            members = json_members(review, outputs)
            show_json(status, None, totals=vars(result.totals), **members)
        elif not arguments.quiet:
            show(summary(review, [targets.out, *further.values()]))
    except OSError as error:
        warn(f"the outputs are written, but the summary cannot be shown: {error.strerror}.")
    return status


def shell(arguments: Namespace) -> int:
    from tieout.tools.shell import open_shell

    return open_shell(
        job_of(arguments), database_of(arguments), not arguments.quiet, arguments.query
    )


def explain(arguments: Namespace) -> int:
    from tieout.tools.explain import explain_rows
    from tieout.tools.verify import has_sales_of

    record = record_of(arguments)
    job = job_of(arguments, record.settings)
    if (arguments.sales or arguments.channels) and not has_sales_of(job, record):
        job = job_of(arguments)  # the options of a run on other sales say nothing about these
    elif record.settings and not arguments.quiet:
        tell_options(job)
    for text in explain_rows(job, arguments.order_id, arguments.row, not arguments.quiet):
        show(text)
    return 0


def verify(arguments: Namespace) -> int:
    from tieout.tools.verify import verify_files

    record = record_of(arguments)
    job = job_of(arguments, record.settings)
    further = {
        role: absolute(getattr(arguments, role) or job.workspace / with_home(place))
        for role, place in record.further_files.items()
    }
    return 0 if verify_files(job, record, further, arguments.quiet) else CHECK_FAILED


def diff(arguments: Namespace) -> int:
    from tieout.tools.diff import diff_published, diff_revision, diff_workspaces

    given = options(arguments) | {"progress": not arguments.quiet}
    other = absolute(arguments.against or ".")
    if arguments.rev is not None:
        markdown, has_changes = diff_revision(job_of(arguments), given, arguments.rev)
    elif (other / DATA_FILES[0]).exists() and not (other / "in").exists():
        # Without the period and the files of that run, the change would be no adjusting entry.
        stated = read_settings(find_workspace(arguments.workspace))
        recorded = {
            key: x for key, x in Record(other / REPORT).settings.items() if key not in stated
        }
        job = job_of(arguments, recorded)
        if recorded and not arguments.quiet:
            tell_options(job)
        markdown, has_changes = diff_published(job, not arguments.quiet, other)
    else:
        markdown, has_changes = diff_workspaces(job_of(arguments), given, other)
    show(markdown)
    return CHECK_FAILED if has_changes and arguments.exit_code else 0


def lineage(arguments: Namespace) -> int:
    from tieout.tools.lineage import describe_lineage

    show(describe_lineage(arguments.column, job_of(arguments).models, arguments.all))
    return 0


def formats(_: Namespace) -> int:
    from tieout.tools.init import list_formats

    show(list_formats())
    return 0


def init(arguments: Namespace) -> int:
    from tieout.tools.init import write_settings

    write_settings(find_workspace(arguments.workspace), with_home(arguments.file), vars(arguments))
    return 0
