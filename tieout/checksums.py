"""SHA-256 of files, and the checksum with which a report ends."""

import hashlib
import re
from collections.abc import Iterator
from pathlib import Path

SEAL = "SHA-256 of this report above this line: `{}`\n"
# A row of the run record's table of files. Every later release must still read this form.
RECORDED_FILE = re.compile(r"^\| (\w+) +\| .* \| `([0-9a-f]{64})` +\|$", re.MULTILINE)


def file_blocks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while block := file.read(1 << 22):
            yield block


def file_sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def sealed(report: bytes) -> bytes:
    return report + SEAL.format(hashlib.sha256(report).hexdigest()).encode()


def is_sealed(report: bytes) -> bool:
    return sealed(report[: -len(sealed(b""))]) == report
