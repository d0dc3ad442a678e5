"""What one run is asked to do: its files, settings and gates, checked before any work starts."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import Any, TypeAlias

from tieout.errors import InputError, suggest
from tieout.inputs import DEFAULT_FILES, Input, PathLike, plan_inputs
from tieout.project import PROJECT, SqlFile, users_folder
from tieout.read.facts import FACT_TABLES
from tieout.settings import COLUMNS, FILE_NAME, Settings, as_text, read_settings, section

Number: TypeAlias = Decimal | int | str
Gate: TypeAlias = tuple[str, str | None, Decimal]

DATA_FILES = ("cleaned_sales.csv", "reject_ledger.csv", "reject_summary.json")
REPORT = "cleaning_report.md"
OUTPUTS = (*DATA_FILES, REPORT)
# The shape of each gate's number, and the same in words.
GATES = {
    "expect-total": (
        r"[+-]?\d{1,20}(\.\d{1,18})?",
        "a currency and a plain number, like EUR=1234.50",
    ),
    "expect-rows": (r"\d{1,18}", "a whole number"),
    "max-reject-rate": (r"0|0?\.\d{1,18}|1(\.0+)?", "a fraction from 0 to 1, like 0.05"),
    "max-difference": (r"\d{1,20}(\.\d{1,18})?", "a plain number, like 0.50"),
}
# The options that stand for a setting, and win over it.
OVERRIDES = {
    "locale": "sales.locale",
    "currency": "rules.currency",
    "period": "rules.period",
    "timezone": "rules.timezone",
    "raw_text": "raw_text",
}


@dataclass(frozen=True)
class Job:
    workspace: Path
    out: Path
    inputs: list[Input]
    settings: Settings
    gates: list[Gate]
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
    folder = find_workspace(given("workspace"))
    settings = read_settings(folder, given("settings"))
    gates = plan_gates(options, settings)
    for name, encoding in (given("encodings") or {}).items():
        if name not in COLUMNS:
            raise InputError(
                f"--encoding names the unknown input '{name}'. {suggest(name, COLUMNS)}"
            )
        settings[f"{name}.encoding"] = [encoding]
    for option, name in OVERRIDES.items():
        if given(option) or given(option) == "":
            settings[name] = [as_text(given(option))]
    inputs = []
    for name in COLUMNS:
        files = plan_inputs(name, given(name), folder, settings)
        inputs += files
        # The report lists the settings, and it holds no absolute path.
        settings.pop(f"{name}.file", None)
        if files and (labels := [each.label for each in files]) != [DEFAULT_FILES.get(name)]:
            settings[f"{name}.file"] = labels
    if "books.file" not in settings and any(gate[0] == "max-difference" for gate in gates):
        raise InputError(f"--max-difference needs [books] in {FILE_NAME} to compare with.")
    out = Path(given("out") or folder / "out").absolute()
    limits = given("memory_limit"), given("threads")
    return Job(folder, out, inputs, settings, gates, *limits, *plan_users_sql(folder, settings))


def plan_users_sql(workspace: Path, settings: Settings) -> tuple[list[SqlFile], list[SqlFile]]:
    """The workspace's models and audits. Only a folder that the settings name is ever run."""
    folders = section(settings, "sql.")
    models, audits = (
        users_folder(workspace, folders[kind]) if kind in folders else []
        for kind in ("models", "audits")
    )
    models = [file for file in models if file not in audits]
    owners = dict.fromkeys([*FACT_TABLES, *(model.name for model in PROJECT.models)], "tieout")
    for file in models:
        if (owner := owners.setdefault(file.name.lower(), file.path)) != file.path:
            raise InputError(
                f"{file.path}: {owner} has a table {file.name} already. Rename the file."
            )
    return models, audits


def plan_gates(options: Mapping[str, Any], settings: Settings) -> list[Gate]:
    """Those of the settings, each unless an option replaces it."""

    def gate(name: str, currency: str | None, value: object) -> Gate:
        shape, wanted = GATES[name]
        text = f"{Decimal(str(value)):f}" if isinstance(value, Decimal | float) else str(value)
        if not re.fullmatch(shape, text.strip(), re.ASCII):
            raise InputError(f"--{name} takes {wanted}, not '{value}'.")
        return name, currency, Decimal(text)

    asked = section(settings, "gates.") | {k: v for k, v in options.items() if v is not None}
    given = options.get("expect_totals") or {}
    replaced = {code.strip().upper() for code in given}
    stated = section(settings, "gates.expect_totals.")
    totals = {code: x for code, x in stated.items() if code.upper() not in replaced} | dict(given)
    gates = [gate("expect-total", code.strip(), value) for code, value in totals.items()]
    values = {name: asked.get(name.replace("-", "_")) for name in GATES}
    return gates + [gate(name, None, value) for name, value in values.items() if value is not None]
