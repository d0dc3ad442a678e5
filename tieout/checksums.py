"""SHA-256 of files, the seals with which they end, and what a report records of its run."""

import hashlib
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

# Every later release must still read these four forms.
REPORT_SEAL = "SHA-256 of this report above this line: `{}`\n"
FILE_SEAL = "; Written by tieout. SHA-256 of all before this comment: {}\n"
RECORDED_FILE = re.compile(r"^\| (\w+) +\| .* \| `([0-9a-f]{64})` +\|$", re.MULTILINE)
RECORDED_OPTIONS = re.compile(r"^    (\{.*\})\r?$", re.MULTILINE)


def file_blocks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while block := file.read(1 << 22):
            yield block


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def sealed(content: bytes, seal: str) -> bytes:
    return content + seal.format(hashlib.sha256(content).hexdigest()).encode()


def is_sealed(content: bytes, seal: str) -> bool:
    return sealed(content[: -len(sealed(b"", seal))], seal) == content


def sealed_zip(archive: bytes) -> bytes:
    """The seal is the archive's comment, whose length its last two bytes give."""
    return sealed(archive[:-2] + len(sealed(b"", FILE_SEAL)).to_bytes(2, "little"), FILE_SEAL)


class Record:
    """What a report says of its run. It is empty if there is no report."""

    def __init__(self, report: Path) -> None:
        content = report.read_bytes() if report.is_file() else b""
        text = content.decode(errors="replace")
        self.is_unedited = is_sealed(content, REPORT_SEAL)
        self.digests: list[tuple[str, str]] = RECORDED_FILE.findall(text)  # each with its role
        self.settings: dict[str, list[str]] = {}  # those that the run was given
        with suppress(IndexError, TypeError, ValueError):  # there were none, or they were edited
            options = json.loads(RECORDED_OPTIONS.findall(text)[-1])
            self.settings = {key: list(map(str, texts)) for key, texts in options.items()}
        roles = (role for role in ("journal", "workbook") if self.settings.get(role))
        self.further_files = {role: self.settings.pop(role)[0] for role in roles}
