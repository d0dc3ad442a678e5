"""What one run is asked to do: its files and settings, checked before any work starts."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeAlias

from tieout.errors import InputError, suggest
from tieout.inputs import CHANNELS, DEFAULT_FILES, TURNED_OFF, Input, as_list, expand, plan_inputs
from tieout.options import settings_of
from tieout.paths import PathLike, absolute, real, recorded_path, with_home
from tieout.project import SqlFile, users_folder
from tieout.settings import COLUMNS, FILE_NAME, Settings, read_settings, section

Number: TypeAlias = Decimal | int | str
Files: TypeAlias = list[SqlFile]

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
    models: Files  # the workspace's own
    audits: Files
    checks: Files
    options: Settings = field(default_factory=dict)  # what was given beside tieout.toml

    @property
    def users_sql(self) -> list[SqlFile]:
        formats = (each.format for each in self.inputs if each.format and each.format.is_users)
        return list(dict.fromkeys([*formats, *self.checks, *self.models, *self.audits]))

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
        if os.path.lexists(real(target)) and not (target.is_file() or target.is_dir()):
            raise InputError(f"{target} is no ordinary file. Write the output somewhere else.")


def is_same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return real(one) == real(other)


def find_workspace(workspace: PathLike | None) -> Path:
    folder = absolute(workspace or os.environ.get("WORKSPACE") or ".")
    if not folder.is_dir():
        raise InputError(f"the workspace {folder} is not a folder. Name one with --workspace.")
    return folder


def with_named_lookups_only(
    options: Mapping[str, Any], recorded: Iterable[str] = ()
) -> dict[str, Any]:
    """The lookups that happen to lie in in/ may be the sample's, and must not price other sales."""
    settings_of(options)
    settings = read_settings(find_workspace(options.get("workspace")), options.get("settings"))
    unset = (
        name for name in ("customers", "rates") if f"{name}.file" not in [*settings, *recorded]
    )
    return {**options, **{name: False for name in unset if options.get(name) is None}}


def plan_job(options: Mapping[str, Any], recorded: Settings | None = None) -> Job:
    """The options are arguments of `tieout.run`, and `out`. They win over those of a report."""
    given = options.get
    chosen = settings_of(options)
    folder = find_workspace(given("workspace"))
    for name in given("encodings") or {}:
        if name not in COLUMNS:
            raise InputError(
                f"--encoding names the unknown input '{name}'. {suggest(name, COLUMNS)}"
            )
    stated = read_settings(folder)
    named = {name: given(name) for name in COLUMNS}
    for channel, patterns in (given("channels") or {}).items():
        paths = [path for pattern in as_list(patterns) for path in expand(Path.cwd(), pattern)]
        chosen[CHANNELS + channel.strip()] = [str(path) for path in paths]
        named["sales"] = as_list(named["sales"]) + paths
    chosen = laid_over(recorded or {}, chosen)
    settings = laid_over(read_settings(folder, given("settings")), chosen)
    inputs = []
    own = {key: x for key, x in settings.items() if key in chosen or x != stated.get(key)}
    for key, value in own.items():
        if key.startswith("sql.") or key.endswith(".format"):
            own[key] = [recorded_path(folder / with_home(name), folder) for name in value]
    for name in COLUMNS:
        files = plan_inputs(name, named[name], folder, settings)
        inputs += files
        if named[name] is not None or f"{name}.file" in own:
            own[f"{name}.file"] = [each.place for each in files] or TURNED_OFF
        # The report lists the settings, and it holds no absolute path.
        settings.pop(f"{name}.file", None)
        if files and (labels := [each.label for each in files]) != [DEFAULT_FILES.get(name)]:
            settings[f"{name}.file"] = labels
    for channel in section(settings, CHANNELS):
        files = [each for each in inputs if each.channel == channel]
        settings[CHANNELS + channel] = [each.label for each in files]
        if "sales.file" in own or CHANNELS + channel in own:
            own[CHANNELS + channel] = [each.place for each in files]
    out = absolute(given("out") or folder / "out")
    limits = given("memory_limit"), given("threads")
    return Job(folder, out, inputs, settings, *limits, *plan_users_sql(folder, settings), own)


def laid_over(settings: Settings, later: Settings) -> Settings:
    replaced = {key.lower() for key in later}
    return {key: value for key, value in settings.items() if key.lower() not in replaced} | later


def plan_users_sql(workspace: Path, settings: Settings) -> tuple[Files, Files, Files]:
    """Its models, audits and checks. Only a folder that the settings name is ever run."""
    folders = section(settings, "sql.")
    models, audits, checks = (
        users_folder(workspace, with_home(folders[kind]).as_posix()) if kind in folders else []
        for kind in ("models", "audits", "checks")
    )
    models = [file for file in models if file not in audits + checks]
    owners = dict.fromkeys(RESERVED, "tieout")
    for file in models:
        if (owner := owners.setdefault(file.name.lower(), file.path)) != file.path:
            raise InputError(
                f"{file.path}: {owner} has a table {file.name} already. Rename the file."
            )
    return models, audits, checks
