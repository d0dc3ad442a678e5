"""Make the two sides of a diff, each by its own runner in a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path
from typing import Any

from tieout.engine import Engine, literal
from tieout.errors import InputError, RunError
from tieout.project import PACKAGE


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
        audits = [line for line in message.splitlines() if line.startswith("audit ")]
        if kind != "RunError" or not audits:
            error = InputError if kind == "InputError" else RunError
            raise error(f"{label} does not run: {message}")
    engine.execute(f"attach {literal(folder / 'tables.duckdb')} as {name} (read_only)")
    return audits
