"""Which files a run reads, and how the settings say to read each."""

import glob
import io
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol, TypeAlias

from tieout.errors import InputError, suggest
from tieout.paths import PathLike, real, recorded_path, with_home
from tieout.project import PROJECT, SqlFile, users_file
from tieout.settings import FILE_NAME, SALES_COLUMNS, Settings, mapped_columns, section

if TYPE_CHECKING:
    import polars as pl

Data: TypeAlias = "PathLike | ArrowStream | pl.LazyFrame"
Given: TypeAlias = "Data | Sequence[Data] | Literal[False] | None"

DEFAULT_FILES = {
    "sales": "in/messy_sales.csv",
    "customers": "in/customer_dictionary.csv",
    "rates": "in/fx_rates.csv",
}
READ_LIKE = {"books": "sales"}
TURNED_OFF = ["false"]
CHANNELS = "sales.channels."


class ArrowStream(Protocol):
    def __arrow_c_stream__(self) -> object: ...


@dataclass(frozen=True)
class Input:
    """One input file, and how to read it."""

    name: str  # its role
    data: "Path | pl.DataFrame | None"  # none for an input that is turned off
    label: str  # for messages and the report, so never an absolute path
    encoding: str
    sheet: str | None
    columns: dict[str, str]
    defaults: dict[str, str]
    format: SqlFile | None  # the one that the settings name
    may_be_recognised: bool  # as one of the built-in formats
    has_own_base: bool  # rates that are not dollars for one unit
    named_columns: list[str]  # of the file's own, in the rules of the settings
    discount_column: str | None
    workspace: Path
    channel: str | None = None  # the account that it is given to

    @property
    def place(self) -> str:
        """Where a report says that it is."""
        return (
            recorded_path(self.data, self.workspace) if isinstance(self.data, Path) else self.label
        )


def plan_inputs(name: str, given: Given, workspace: Path, settings: Settings) -> list[Input]:
    """One for each file of that role. A lookup that is turned off has one with no data."""
    chosen = section(settings, f"{name}.")
    if name not in DEFAULT_FILES and given is None:
        if chosen and "file" not in chosen:
            raise InputError(f'{FILE_NAME}: [{name}] needs file = "...".')
        if not chosen or settings[f"{name}.file"] == TURNED_OFF:
            return []
    columns, defaults = mapped_columns(settings, name), section(settings, f"{name}.defaults.")
    has_own_base = "base" in chosen or "inverted" in chosen
    discounts = section(settings, f"{name}.discount.")
    template = Input(
        name=name,
        data=None,
        label=TURNED_OFF[0],
        encoding=checked_encoding(name, chosen.get("encoding", "utf-8")),
        sheet=chosen.get("sheet"),
        columns=columns,
        defaults=defaults | ({"locale": chosen["locale"]} if "locale" in chosen else {}),
        format=named_format(name, chosen["format"], workspace) if "format" in chosen else None,
        may_be_recognised=not (columns or defaults or has_own_base),
        has_own_base=has_own_base,
        named_columns=named_columns(name, settings),
        discount_column=next((x for x, kind in discounts.items() if kind != "none"), None),
        workspace=workspace,
    )
    sources = find_sources(name, given, workspace, settings)
    labels = [label_of(name, source, workspace, sources) for source in sources]
    channels = channels_of_files(workspace, settings) if name == "sales" else {}
    return [
        replace(
            template,
            data=source,
            label=label if labels.count(label) == 1 else f"{label} ({n})",
            channel=channels.get(real(source)) if isinstance(source, Path) else None,
        )
        for n, (source, label) in enumerate(zip(sources, labels, strict=True), 1)
    ] or [replace(template, columns={}, defaults={}, format=None, named_columns=[])]


def find_sources(
    name: str, given: Given, workspace: Path, settings: Settings
) -> "list[Path | pl.DataFrame]":
    folder, parts = Path.cwd(), as_list(given)
    if given is None:
        in_channels = [
            x for key in settings if key.startswith(f"{name}.channels.") for x in settings[key]
        ]
        named = settings.get(f"{name}.file", []) + in_channels or [DEFAULT_FILES[name]]
        folder, parts = workspace, [] if named == TURNED_OFF else named
    found: list[Path | pl.DataFrame] = []
    for part in parts:
        found += expand(folder, part) if isinstance(part, str | os.PathLike) else [part]
    if name == "sales" and (channels := channels_of_files(workspace, settings)):
        # A file that is in a channel is read once, however often it is named.
        keys = [real(x) if isinstance(x, Path) else None for x in found]
        found = [
            x for n, x in enumerate(found) if keys[n] not in channels or keys[n] not in keys[:n]
        ]
    return checked_count(name, found)


def as_list(given: Given) -> list[Any]:
    if given is None or given is False:
        return []
    return list(given) if isinstance(given, list | tuple) else [given]


def channels_of_files(workspace: Path, settings: Settings) -> dict[Path | None, str]:
    channels: dict[Path | None, str] = {}
    for channel in section(settings, CHANNELS):
        if not re.fullmatch(r"[\w-]+", channel):
            raise InputError(f"'{channel}' cannot name a channel. Use letters, digits and _ alone.")
        for path in (x for name in settings[CHANNELS + channel] for x in expand(workspace, name)):
            if (other := channels.setdefault(real(path), channel)) != channel:
                raise InputError(f"{path} is in the channels {other} and {channel}. Keep one.")
    return channels


def checked_count(name: str, sources: "list[Path | pl.DataFrame]") -> "list[Path | pl.DataFrame]":
    if name == "sales" and not sources:
        raise InputError("there is nothing to clean without sales. Name at least one file.")
    if name in ("customers", "rates") and len(sources) > 1:
        raise InputError(f"{name} takes one file, and {len(sources)} were given.")
    return sources


def expand(folder: Path, name: PathLike) -> list[Path]:
    """The file of that name, else those that match it as a pattern, less Excel's lock files."""
    if with_home(name) != Path(name):  # the home folder's own name is no pattern
        home, *rest = Path(name).parts
        folder, name = with_home(home), Path(*rest)
    if os.path.lexists(folder / name):
        return [folder / name]
    matches = sorted(folder / each for each in glob.glob(os.fspath(name), root_dir=folder))  # noqa: PTH207
    return [path for path in matches if not path.name.startswith("~$")] or [folder / name]


def label_of(name: str, source: object, workspace: Path, others: Sequence[object]) -> str:
    if not isinstance(source, Path):
        return f"{name} data frame"
    if workspace in source.parents and ".." not in source.relative_to(workspace).parts:
        return source.relative_to(workspace).as_posix()
    is_shared = any(isinstance(x, Path) and x != source and x.name == source.name for x in others)
    return f"{source.parent.name}/{source.name}" if is_shared else source.name


def checked_encoding(name: str, encoding: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding)
    except LookupError as error:
        raise InputError(
            f"'{encoding}' is not a text encoding. Name one like cp1252 or utf-16 for {name}."
        ) from error
    return encoding


def built_in_formats(name: str) -> dict[str, SqlFile]:
    role = READ_LIKE.get(name, name)
    return {key: file for key, file in PROJECT.formats.items() if role in file.says("Input")}


def named_format(name: str, choice: str, workspace: Path) -> SqlFile:
    if choice.lower().endswith(".sql"):
        return users_file(workspace, with_home(choice).as_posix())
    if choice not in (known := built_in_formats(name)):
        raise InputError(
            f"{FILE_NAME}: {name}.format must be a .sql file or a known format, not '{choice}'. "
            + (suggest(choice, known) if known else "")
        )
    return known[choice]


def named_columns(name: str, settings: Settings) -> list[str]:
    named = list(section(settings, f"{name}.set_aside."))
    if name == "sales":
        named += settings.get("rules.duplicate_key", []) + settings.get("books.match_on", [])
        named += settings.get("sales.columns.customer_name", [])
        named += section(settings, "sales.discount.")
        named += [x for x in settings.get("report.total_by", []) if x != "customer_name"]
    return [column for column in dict.fromkeys(named) if column not in SALES_COLUMNS]
