"""The SQL files: where they are, what they say about themselves and in which order they run."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path

from tieout.errors import InputError, RunError

PACKAGE = Path(__file__).resolve().parent
# A wheel holds the SQL inside the package; a checkout holds it beside the package.
ROOT = PACKAGE if (PACKAGE / "sql").is_dir() else PACKAGE.parent
# The lines of a file's first comment that are meant for the runner. docs/architecture.md has them.
DIRECTIVE = re.compile(
    r"(Stored as|Input|Needs|Amends|Replayed without|Filled by|Stable"
    r"|Must return|Header|Required|Optional|Dates|Money): (.*)"
)
# A feature, a stage with a letter like 1b, and the stages 7 and 8 run only if a fact says so.
OPTIONAL = re.compile(r"sql/(?:features/(?P<has>\w+)|(?:\d[a-z]|[78])_(?P<runs>\w+))/")
# A feature is laid over sql/, and a folder like report/ means the same wherever it lies.
BEFORE_PLACE = re.compile(
    r"^sql/(.*/(?=(audits|explain|journal|macros|report|workbook)/)|features/\w+/)?"
)
FOR_TOOLS = ("diff/", "explain/", "tools/")
CELL = re.compile(r"\b(optional_)?cell\('(\w+)'(?:, also := \[([^]]*)\])?")
FORMAT_COLUMN = re.compile(r"\bformat_(text|money|switch)\('(\w+)'\)")


@dataclass(frozen=True)
class SqlFile:
    path: str
    text: str
    is_users: bool = False  # from a workspace, and so run under confinement

    @cached_property
    def name(self) -> str:
        """The file's name less its number, which for a model is its table."""
        return re.sub(r"^\d+_", "", Path(self.path).stem)

    @property
    def table(self) -> str:
        """The table that a model makes or amends."""
        return "".join(self.says("Amends")) or self.name

    @cached_property
    def feature(self) -> str:
        """The name of the optional folder that it lies in, if any."""
        return self.switch.partition("_")[2]

    @cached_property
    def switch(self) -> str:
        """The fact that turns it on, like has_period."""
        found = OPTIONAL.match(self.path)
        return f"{found.lastgroup}_{found['has'] or found['runs']}" if found else ""

    @cached_property
    def place(self) -> str:
        """Its path without sql/ and its feature's folder, by which files are put in order."""
        return BEFORE_PLACE.sub("", self.path)

    @property
    def is_spine(self) -> bool:
        return not (self.feature or self.is_users) and self.place[0] in "1234"

    @cached_property
    def heading(self) -> list[str]:
        lines = takewhile(lambda line: line.startswith("--"), self.text.splitlines())
        return [line.removeprefix("--").strip() for line in lines]

    @property
    def description(self) -> str:
        return " ".join(line for line in self.heading if not DIRECTIVE.fullmatch(line))

    @property
    def title(self) -> str:
        """A built-in format's first comment starts with its name in words."""
        return Path(self.path).name if self.is_users else self.description.partition(":")[0]

    @cached_property
    def directives(self) -> list[re.Match[str]]:
        return list(filter(None, map(DIRECTIVE.fullmatch, self.heading)))

    def says(self, key: str) -> list[str]:
        """The comma-separated values of a directive."""
        if self.is_users and key not in ("Optional", "Dates", "Money"):
            return []
        lines = (each[2] for each in self.directives if each[1] == key)
        return [value.strip() for line in lines for value in line.split(",")]

    @property
    def subquery(self) -> str:
        return "(" + re.sub(r";(\s|--[^\n'\"]*)*\Z", "", self.text) + "\n)"


def users_file(workspace: Path, path: str) -> SqlFile:
    try:
        return SqlFile(path, (workspace / path).read_text(encoding="utf-8-sig"), is_users=True)
    except (OSError, UnicodeError) as error:
        raise InputError(f"{path} cannot be read as UTF-8 text: {error}") from error


def users_folder(workspace: Path, folder: str) -> list[SqlFile]:
    """Its SQL files at any depth, in path order."""
    if not (root := workspace / folder).is_dir():
        raise InputError(f"the settings name the folder {folder}, which the workspace lacks.")
    names = sorted(path.relative_to(root).as_posix() for path in root.rglob("*.sql"))
    paths = ((Path(folder) / name).as_posix() for name in names if "/." not in f"/{name}")
    return [users_file(workspace, path) for path in paths]


@dataclass(frozen=True)
class Column:
    """One of an input's columns, as its raw_ model declares it."""

    other_names: list[str]
    is_optional: bool


class Project:
    """The macros/ and sql/ folders under one root."""

    def __init__(self, root: Path = ROOT) -> None:
        self.root = root
        paths = (
            path.relative_to(root).as_posix()
            for folder in ("macros", "sql")
            for path in (root / folder).rglob("*.sql")
        )
        files = (self._read(path) for path in paths if "/." not in path)
        self._files = {x.path: x for x in sorted(files, key=lambda x: (x.place, x.path))}
        self.macros = self.files("macros/")
        self.models = self.files(*"0123456789")
        self.audits = self.files("audits/")
        if not (self.macros and self.models and self.audits):
            raise RunError(f"{root} lacks its macros, models or audits. Install tieout again.")

    def _read(self, path: str) -> SqlFile:
        try:
            return SqlFile(path, (self.root / path).read_text(encoding="utf-8-sig"))
        except (OSError, UnicodeError) as error:
            raise RunError(f"{path} cannot be read as UTF-8 text: {error}") from error

    def files(self, *starts: str) -> list[SqlFile]:
        """Those whose place starts so, like `report/`, with the features' merged in."""
        return [file for file in self._files.values() if file.place.startswith(starts)]

    def file(self, path: str) -> SqlFile:
        return self._files.get(path) or self._read(path)

    def steps(self) -> list[SqlFile]:
        """Models in order, with each macro file as early as the tables that it needs allow."""
        steps: list[SqlFile] = []
        waiting = list(self.macros)
        for model in self.models:
            while waiting and set(waiting[0].says("Needs")) <= {step.name for step in steps}:
                steps.append(waiting.pop(0))
            steps.append(model)
        return steps + waiting

    @cached_property
    def input_columns(self) -> dict[str, dict[str, Column]]:
        """Each input's columns: those that its model asks for with cell()."""
        columns: dict[str, dict[str, Column]] = {}
        for model in self.models:
            for role in model.says("Input"):
                columns[role] = columns.get(role, {}) | {
                    name: Column(re.findall("'(.*?)'", also), bool(optional))
                    for optional, name, also in CELL.findall(model.text)
                }
        return columns

    def format_columns(self, role: str) -> dict[str, str]:
        """The further columns that a format may give to an input, each with its kind."""
        readers = (
            file for file in self.files("intake/") + self.models if role in file.says("Input")
        )
        return {name: kind for file in readers for kind, name in FORMAT_COLUMN.findall(file.text)}

    @cached_property
    def formats(self) -> dict[str, SqlFile]:
        return {file.name: file for file in self.files("formats/")}

    def rule_files(self) -> list[SqlFile]:
        """Every file that shapes the outputs."""
        return [file for file in self.files("") if not file.place.startswith(FOR_TOOLS)]

    def fingerprint(self, users_files: Iterable[SqlFile] = ()) -> str:
        files = [*self.rule_files(), *users_files]
        listing = "".join(
            f"{Path(file.path).name if file.is_users else file.path}\0{file.text}\0"
            for file in files
        )
        return hashlib.sha256(listing.encode()).hexdigest()


PROJECT = Project()
