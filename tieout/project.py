"""The SQL files: where they are, what they are called and in which order they run."""

import hashlib
import re
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from tieout.errors import RunError

PACKAGE = Path(__file__).resolve().parent
# A wheel holds the SQL inside the package; a checkout holds it beside the package.
ROOT = PACKAGE if (PACKAGE / "sql").is_dir() else PACKAGE.parent


@dataclass(frozen=True)
class SqlFile:
    path: str
    text: str

    @property
    def name(self) -> str:
        """The file's name less its number, which for a model is its table."""
        return re.sub(r"^\d+_", "", Path(self.path).stem)

    @property
    def description(self) -> str:
        """The comment at the top."""
        lines = takewhile(lambda line: line.startswith("--"), self.text.splitlines())
        return " ".join(line.removeprefix("--").strip() for line in lines)

    @property
    def subquery(self) -> str:
        return "(" + re.sub(r";\s*$", "", self.text) + "\n)"


class Project:
    """The macros/ and sql/ folders under one root."""

    def __init__(self, root: Path = ROOT) -> None:
        self.root = root
        self.macros = self.files("macros/*.sql")
        self.models = self.files("sql/[0-9]*/*.sql")
        self.audits = self.files("sql/audits/*.sql")
        self.exports = self.files("sql/exports/*.sql")
        if not (self.macros and self.models and self.audits):
            raise RunError(f"{root} lacks its macros, models or audits. Install tieout again.")

    def files(self, pattern: str) -> list[SqlFile]:
        paths = (path.relative_to(self.root).as_posix() for path in self.root.glob(pattern))
        return [self.file(path) for path in sorted(paths) if "/." not in path]

    def file(self, path: str) -> SqlFile:
        try:
            return SqlFile(path, (self.root / path).read_text(encoding="utf-8-sig"))
        except (OSError, UnicodeError) as error:
            raise RunError(f"{path} cannot be read as UTF-8 text: {error}") from error

    def rule_files(self) -> list[SqlFile]:
        """Every file that shapes the outputs."""
        return self.macros + self.models + self.audits + self.exports

    def fingerprint(self) -> str:
        listing = "".join(f"{file.path}\0{file.text}\0" for file in self.rule_files())
        return hashlib.sha256(listing.encode()).hexdigest()
