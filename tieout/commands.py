"""What each command does with its arguments. Each returns its exit status."""

from argparse import Namespace
from inspect import signature
from pathlib import Path
from typing import Any

from tieout import api
from tieout.job import OUTPUTS, Job, find_workspace, plan_job
from tieout.settings import read_settings
from tieout.terminal import show, show_json, warn
from tieout.text import visible
from tieout.write.outputs import FURTHER_FILES, plan_targets, write_outputs
from tieout.write.summary import json_members, summary

CHECK_FAILED = 1


def options(arguments: Namespace) -> dict[str, Any]:
    """The flags that were given, as arguments of `tieout.run`."""
    given = {name: vars(arguments).get(name) for name in signature(api.run).parameters}
    if arguments.sales:
        # The lookups that happen to lie in in/ may be the sample's, and must not price real data.
        settings = read_settings(find_workspace(arguments.workspace))
        for lookup in ("customers", "rates"):
            if given[lookup] is None and f"{lookup}.file" not in settings:
                given[lookup] = False
    return {name: value for name, value in given.items() if value is not None}


def job_of(arguments: Namespace) -> Job:
    return plan_job(options(arguments) | {"out": arguments.out})


def absolute(path: str | None) -> Path | None:
    return Path(path).absolute() if path else None


def clean(arguments: Namespace) -> int:
    job = job_of(arguments)
    database = absolute(arguments.database)
    # Checked first, so that no long run is wasted.
    targets = plan_targets(job, vars(arguments))
    with api.run_job(job, database, progress=not arguments.quiet) as result:
        review = result._review
        write_outputs(review, targets)
    for gate in result.failed_gates:
        warn(f"gate failed: {visible(gate)}")
    status = CHECK_FAILED if result.failed_gates else 0
    further = {name: getattr(arguments, name) for name in FURTHER_FILES}
    try:
        if arguments.json:
            outputs = {Path(name).stem: targets.out / name for name in OUTPUTS}
            members = json_members(review, outputs | {k: absolute(x) for k, x in further.items()})
            show_json(status, None, totals=vars(result.totals), **members)
        elif not arguments.quiet:
            show(summary(review, [targets.out, *further.values()]))
    except OSError as error:
        warn(f"the outputs are written, but the summary cannot be shown: {error.strerror}.")
    return status


def shell(arguments: Namespace) -> int:
    from tieout.tools.shell import open_shell

    return open_shell(
        job_of(arguments), absolute(arguments.database), not arguments.quiet, arguments.query
    )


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
        show("A workbook or a journal is not checked.")
    return CHECK_FAILED if differences else 0


def diff(arguments: Namespace) -> int:
    from tieout.tools.diff import diff_against, diff_revision

    given = options(arguments) | {"progress": not arguments.quiet}
    if arguments.rev is not None:
        markdown, has_changes = diff_revision(job_of(arguments), given, arguments.rev)
    else:
        markdown, has_changes = diff_against(job_of(arguments), given, Path(arguments.against))
    show(markdown)
    return CHECK_FAILED if has_changes and arguments.exit_code else 0


def lineage(arguments: Namespace) -> int:
    from tieout.tools.lineage import describe_lineage

    show(describe_lineage(arguments.column, job_of(arguments).models, arguments.all))
    return 0


def formats(_: Namespace) -> int:
    from tieout.tools.starter import list_formats

    show(list_formats())
    return 0


def init(arguments: Namespace) -> int:
    from tieout.tools.starter import write_starter

    write_starter(find_workspace(arguments.workspace), Path(arguments.file), vars(arguments))
    return 0
