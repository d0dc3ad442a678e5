"""Open the real DuckDB shell on a job's tables."""

import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

from tieout.errors import InputError, TieoutError
from tieout.job import Job
from tieout.paths import temporary_folder
from tieout.runner import Run
from tieout.terminal import warn, write_line
from tieout.text import shorten, visible
from tieout.write.database import check_database_target, save_database
from tieout.write.guide import guide

WHOLE_RESULT = ["-cmd", ".maxrows -1", "-cmd", ".maxwidth 100000"]


def shown_map(rows: list[tuple[str, str, str]]) -> str:
    tables = [
        (f"{x} *" if kind == "stable" else x, text) for x, kind, text in rows if kind != "query"
    ]
    lines = ["The way of a row, and then the other main tables. Those marked * are stable."]
    lines += [f"  {visible(name):23} {shorten(visible(text), 110)}" for name, text in tables]
    lines += [f"-- {text}\n{query}" for query, kind, text in rows if kind == "query"]
    return "\n".join([*lines, "The table guide has this map.\n"])


def find_shell() -> str:
    # It is installed beside this Python, which is not on PATH unless activated.
    program = shutil.which("duckdb", path=sysconfig.get_path("scripts")) or shutil.which("duckdb")
    if program is None:
        raise InputError(
            "the DuckDB shell is missing. Install it with `pip install duckdb-cli`, or save the "
            "tables with --database FILE and open that elsewhere."
        )
    return program


def open_shell(job: Job, database: Path | None, progress: bool, query: str | None) -> int:
    program = find_shell()
    if database:
        check_database_target(job, database)
    with temporary_folder() as folder:
        database = database or folder / "tieout.duckdb"
        failure = None
        with Run(job, progress=progress) as run:
            try:
                run.build()
            except TieoutError as error:
                if not run.files:
                    raise
                failure = error
                warn(f"{error}\nThe shell opens on the tables that were built.")
            save_database(run, database)
            if query is None:
                write_line(sys.stderr, shown_map(guide(run)))
        # In the shell, Ctrl-C cancels a query. It must not end this process and take the file away.
        signal.signal(signal.SIGINT, lambda *_: None)
        words = [program, str(database), *([] if query is None else [*WHOLE_RESULT, "-c", query])]
        status = subprocess.run(words, check=False).returncode
    if failure:
        raise type(failure)("the tables in that shell were those of a failed run.")
    return status
