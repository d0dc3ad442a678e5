"""What one run is asked to do: its files and settings, checked before any work starts."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeAlias

from tieout.errors import InputError, suggest
from tieout.inputs import DEFAULT_FILES, Input, PathLike, plan_inputs
from tieout.options import settings_of
from tieout.project import SqlFile, users_folder
from tieout.settings import COLUMNS, FILE_NAME, Settings, read_settings, section

Number: TypeAlias = Decimal | int | str

DATA_FILES = ("cleaned_sales.csv", "reject_ledger.csv", "reject_summary.json")
REPORT = "cleaning_report.md"
OUTPUTS = (*DATA_FILES, REPORT)
# A workspace's model may take any other name of tieout's, so that a new table breaks none. These
# are the ones that macros and `diff` read, and those that the first two releases promised.
RESERVED = """raw_files raw_settings settings run_facts locales date_words currency_symbols
    local_symbols stg_rates run_totals gate_results raw_sales raw_export sale_outcomes cleaned_sales
    reject_ledger reject_summary set_aside_rows flagged_rows bridge currency_bridge fixes net_sales
    rates_used corrections payouts matches""".split()


@dataclass(frozen=True)
class Job:
    workspace: Path
    out: Path
    inputs: list[Input]
    settings: Settings
    memory_limit: str | None
    threads: int | None
    models: list[SqlFile]  # the workspace's own
    audits: list[SqlFile]

    @property
    def users_sql(self) -> list[SqlFile]:
        formats = (each.format for each in self.inputs if each.format and each.format.is_users)
        return list(dict.fromkeys([*formats, *self.models, *self.audits]))

    def files(self) -> list[tuple[str, Path]]:
        """Each path that the run depends on, by role. The settings file is one even if absent."""
        return [
            *((each.name, each.data) for each in self.inputs if isinstance(each.data, Path)),
            ("settings", self.workspace / FILE_NAME),
            *(("sql", self.workspace / file.path) for file in self.users_sql),
        ]

    def check_target(self, target: Path, *other_targets: Path) -> None:
        """Refuse to write over an input, by whatever name it is reached, or another output."""
        for name, path in self.files():
            if is_same_file(target, path):
                raise InputError(f"{target} is the {name} input. Write the output somewhere else.")
        if any(is_same_file(target, other) for other in other_targets):
            raise InputError(f"{target} is one of the four outputs. Choose another name.")


def is_same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def find_workspace(workspace: PathLike | None) -> Path:
    folder = Path(workspace or os.environ.get("WORKSPACE") or ".").absolute()
    if not folder.is_dir():
        raise InputError(f"the workspace {folder} is not a folder. Name one with --workspace.")
    return folder


def plan_job(options: Mapping[str, Any]) -> Job:
    """The options are arguments of `tieout.run`, and `out`."""
    given = options.get
    chosen = settings_of(options)
    folder = find_workspace(given("workspace"))
    for name in given("encodings") or {}:
        if name not in COLUMNS:
            raise InputError(
                f"--encoding names the unknown input '{name}'. {suggest(name, COLUMNS)}"
            )
    replaced = {key.lower() for key in chosen}
    stated = read_settings(folder, given("settings")).items()
    settings = {key: value for key, value in stated if key.lower() not in replaced} | chosen
    inputs = []
    for name in COLUMNS:
        files = plan_inputs(name, given(name), folder, settings)
        inputs += files
        # The report lists the settings, and it holds no absolute path.
        settings.pop(f"{name}.file", None)
        if files and (labels := [each.label for each in files]) != [DEFAULT_FILES.get(name)]:
            settings[f"{name}.file"] = labels
    out = Path(given("out") or folder / "out").absolute()
    limits = given("memory_limit"), given("threads")
    return Job(folder, out, inputs, settings, *limits, *plan_users_sql(folder, settings))


def plan_users_sql(workspace: Path, settings: Settings) -> tuple[list[SqlFile], list[SqlFile]]:
    """The workspace's models and audits. Only a folder that the settings name is ever run."""
    folders = section(settings, "sql.")
    models, audits = (
        users_folder(workspace, folders[kind]) if kind in folders else []
        for kind in ("models", "audits")
    )
    models = [file for file in models if file not in audits]
    owners = dict.fromkeys(RESERVED, "tieout")
    for file in models:
        if (owner := owners.setdefault(file.name.lower(), file.path)) != file.path:
            raise InputError(
                f"{file.path}: {owner} has a table {file.name} already. Rename the file."
            )
    return models, audits
