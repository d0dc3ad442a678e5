"""Make the two sides of a diff, each by its own runner in a process of its own."""

import csv
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import duckdb

from tieout.engine import MACHINE_FAULTS, Engine, literal
from tieout.errors import InputError, RunError
from tieout.job import DATA_FILES
from tieout.project import PACKAGE
from tieout.write.exports import header_of, written_file

# Without the rest of the line, which quotes a row.
FAILED_AUDIT = re.compile(r"^audit .+? failed\.", re.MULTILINE)


def attach_side(
    engine: Engine, name: str, label: str, options: dict[str, Any], root: Path = PACKAGE.parent
) -> list[str]:
    """Attach the side's tables as a database of that name, and return its failed audits."""
    folder = engine.scratch / name
    folder.mkdir()
    script = Path(__file__).with_name("run_side.py")
    done = subprocess.run(
        [sys.executable, "-P", "-B", script, root, folder, json.dumps(options)],
        # Whatever the side leaves behind goes when this folder does.
        env=os.environ | {"TMPDIR": str(folder)},
        check=False,
    )
    if done.returncode:
        raise RunError(f"{label} does not run: it ended with status {done.returncode}.")
    audits = []
    if (failure := folder / "failure.json").exists():
        kind, message = json.loads(failure.read_text())
        # What a change does is worth seeing even when, or most when, it fails an audit.
        audits = FAILED_AUDIT.findall(message)
        if kind != "RunError" or not audits:
            error = InputError if kind == "InputError" else RunError
            raise error(f"{label} does not run: {message}")
    engine.execute(f"attach {literal(folder / 'tables.duckdb')} as {name} (read_only)")
    return audits


def attach_files(engine: Engine, name: str, folder: Path) -> str:
    """Load a folder's two CSV files into a database of that name, and return their currency."""
    engine.execute(f"attach ':memory:' as {name}")
    for path in (folder / file for file in DATA_FILES[:2]):
        try:
            engine.execute(f"create table {name}.{path.stem} as from {written_file(path)}")
            engine.execute(
                f"select sum(converted_amount::decimal(18, 4)) from {name}.cleaned_sales"
            )
        except MACHINE_FAULTS:
            raise
        except (OSError, UnicodeError, csv.Error, duckdb.Error) as error:
            cause = str(error).splitlines()[0]
            raise InputError(f"{path} is not a file as tieout writes it: {cause}") from error
    amount = next(x for x in header_of(folder / DATA_FILES[0]) if x.startswith("amount_"))
    return amount.removeprefix("amount_").upper()
