"""What one run is asked to do: its files, settings and gates, checked before any work starts."""

import io
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from tieout.errors import InputError, suggest
from tieout.settings import COLUMNS, FILE_NAME, Settings, read_settings

if TYPE_CHECKING:
    import polars as pl

PathLike: TypeAlias = str | os.PathLike[str]
Data: TypeAlias = "PathLike | pl.DataFrame"
Number: TypeAlias = Decimal | int | str
Gate: TypeAlias = tuple[str, str | None, Decimal]

DEFAULT_FILES = {
    "sales": "in/messy_sales.csv",
    "customers": "in/customer_dictionary.csv",
    "rates": "in/fx_rates.csv",
}
DATA_FILES = ("cleaned_sales.csv", "reject_ledger.csv", "reject_summary.json")
REPORT = "cleaning_report.md"
OUTPUTS = (*DATA_FILES, REPORT)


@dataclass(frozen=True)
class Input:
    """One of the three inputs, and how to read it."""

    name: str
    data: "Path | pl.DataFrame"
    label: str  # for messages and the report, so never an absolute path
    encoding: str
    sheet: str | None
    columns: dict[str, str]
    defaults: dict[str, str]


@dataclass(frozen=True)
class Job:
    workspace: Path
    inputs: list[Input]
    settings: Settings
    gates: list[Gate]
    memory_limit: str | None
    threads: int | None

    @property
    def out(self) -> Path:
        return self.workspace / "out"

    def files(self) -> dict[str, Path]:
        """The paths that the run depends on. The settings file is one even when it is absent."""
        paths = {each.name: each.data for each in self.inputs if isinstance(each.data, Path)}
        return paths | {"settings": self.workspace / FILE_NAME}

    def check_target(self, target: Path, *other_targets: Path) -> None:
        """Refuse to write over an input, by whatever name it is reached, or another output."""
        for name, path in self.files().items():
            if is_same_file(target, path):
                raise InputError(f"{target} is the {name} input. Write the output somewhere else.")
        if any(is_same_file(target, other) for other in other_targets):
            raise InputError(f"{target} is one of the four outputs. Choose another name.")


def is_same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def plan_job(
    workspace: PathLike | None = None,
    *,
    sales: "Data | None" = None,
    customers: "Data | None" = None,
    rates: "Data | None" = None,
    encodings: Mapping[str, str] | None = None,
    raw_text: bool = False,
    expect_rows: Number | None = None,
    expect_totals: Mapping[str, Number] | None = None,
    max_reject_rate: Number | float | None = None,
    memory_limit: str | None = None,
    threads: int | None = None,
) -> Job:
    """The arguments are those of `tieout.run`."""
    gates = plan_gates(expect_rows, expect_totals or {}, max_reject_rate)
    folder = Path(workspace or os.environ.get("WORKSPACE") or ".").absolute()
    if not folder.is_dir():
        raise InputError(f"the workspace {folder} is not a folder. Name one with --workspace.")
    settings = read_settings(folder)
    for name, encoding in (encodings or {}).items():
        if name not in COLUMNS:
            raise InputError(
                f"--encoding names the unknown input '{name}'. {suggest(name, COLUMNS)}"
            )
        settings[f"{name}.encoding"] = [encoding]
    if raw_text:
        settings["raw_text"] = ["true"]
    data = {"sales": sales, "customers": customers, "rates": rates}
    inputs = [plan_input(name, given, folder, settings) for name, given in data.items()]
    for each in inputs:
        # The report lists the settings, and it holds no absolute path.
        settings.pop(f"{each.name}.file", None)
        if each.label != DEFAULT_FILES[each.name]:
            settings[f"{each.name}.file"] = [each.label]
    return Job(folder, inputs, settings, gates, memory_limit, threads)


def plan_input(name: str, given: "Data | None", workspace: Path, settings: Settings) -> Input:
    def section(prefix: str) -> dict[str, str]:
        return {
            key.removeprefix(prefix): value[0]
            for key, value in settings.items()
            if key.startswith(prefix)
        }

    chosen = section(f"{name}.")
    if given is None:
        given = workspace / chosen.get("file", DEFAULT_FILES[name])
    data: Path | pl.DataFrame
    if isinstance(given, str | os.PathLike):
        data = Path(given).absolute()
        label = data.relative_to(workspace).as_posix() if workspace in data.parents else data.name
    else:
        data, label = given, f"{name} data frame"
    encoding = chosen.get("encoding", "utf-8")
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)
    except LookupError as error:
        raise InputError(
            f"'{encoding}' is not a text encoding. Name one like cp1252 or utf-16 for {name}."
        ) from error
    columns, defaults = section(f"{name}.columns."), section(f"{name}.defaults.")
    return Input(name, data, label, encoding, chosen.get("sheet"), columns, defaults)


def plan_gates(
    rows: Number | None, totals: Mapping[str, Number], reject_rate: Number | float | None
) -> list[Gate]:
    def gate(name: str, currency: str | None, value: object, shape: str, wanted: str) -> Gate:
        text = f"{Decimal(str(value)):f}" if isinstance(value, Decimal | float) else str(value)
        if not re.fullmatch(shape, text.strip(), re.ASCII):
            raise InputError(f"--{name} takes {wanted}, not '{value}'.")
        return name, currency, Decimal(text)

    amount = r"[+-]?\d{1,20}(\.\d{1,18})?", "a currency and a plain number, like EUR=1234.50"
    gates = [gate("expect-total", key.strip(), value, *amount) for key, value in totals.items()]
    if rows is not None:
        gates.append(gate("expect-rows", None, rows, r"\d{1,18}", "a whole number"))
    if reject_rate is not None:
        fraction = r"0|0?\.\d{1,18}|1(\.0+)?", "a fraction from 0 to 1, like 0.05"
        gates.append(gate("max-reject-rate", None, reject_rate, *fraction))
    return gates
