"""Write the files that are one SELECT each. The three data files are then read back."""

import csv
import hashlib
import re
import shutil
from pathlib import Path

from tieout.checksums import FILE_SEAL, file_blocks, sealed
from tieout.engine import (
    DIALECT,
    Engine,
    identifier,
    literal,
    one_file,
    plain_failures,
    text_columns,
)
from tieout.errors import InputError
from tieout.job import DATA_FILES
from tieout.project import PROJECT, SqlFile
from tieout.runner import Run
from tieout.text import file_column


def write_data_files(run: Run, folder: Path, currency: str) -> dict[str, str]:
    """Put them in the folder once they tie to the tables, and return their checksums."""
    engine, digests = run.engine, {}
    first_folder = folder if engine.can_reach(folder) else engine.scratch
    engine.execute("create schema if not exists read_back")
    for name in DATA_FILES:
        path = first_folder / name
        with run.progress.step(name):
            query = PROJECT.file(f"sql/exports/{path.stem}.sql")
            amount = identifier(file_column("converted_amount", currency))
            renamed = f"rename (converted_amount as {amount})" if name == DATA_FILES[0] else ""
            row_count = export(engine, query, path, path.suffix == ".csv", renamed)
            digest, line_count = hashlib.sha256(), 0
            for block in file_blocks(path):
                digest.update(block)
                line_count += block.count(b"\n")
            digests[name] = digest.hexdigest()
        relation = written_file(path, is_parallel=line_count <= row_count + 1)
        engine.execute(f"create or replace view read_back.written_{path.stem} as from {relation}")
    with engine.using("read_back"):
        run.audit(PROJECT.files("read_back/"))
    for name in DATA_FILES if first_folder != folder else []:
        shutil.move(first_folder / name, folder / name)
    return digests


def make_journal(run: Run, kind: str) -> dict[str, SqlFile]:
    """Make the numbered tables of journal/, and return all its files. A plain run has none."""
    files = run.in_use("journal/")
    run.engine.execute(f"set variable journal_format = {literal(kind)}")
    for file in (file for file in files if file.name != Path(file.path).stem):
        run.engine.run(file, f"create or replace temp table {file.name} as ")
    return {file.name: file for file in files}


def journal_of(run: Run, kind: str) -> bytes:
    engine = run.engine
    if not (files := make_journal(run, kind)):
        raise InputError("a journal needs an export with a format, and these sales have none.")
    run.refuse_problems(files["journal_problems"])
    export(engine, files[kind], engine.scratch / "journal", kind != "hledger")
    journal = (engine.scratch / "journal").read_bytes()
    # A CSV for an import has no place for a comment.
    return sealed(journal + b"\n", FILE_SEAL) if kind == "hledger" else journal


def export(engine: Engine, query: SqlFile, path: Path, has_header: bool, renamed: str = "") -> int:
    """Stream a query to its file, and count the rows. The query does its own quoting."""
    with plain_failures(f"writing {path.name} with {query.path}"):
        rows = f"select * {renamed} from {query.subquery}"
        count = engine.value(f"""copy ({rows}) to {literal(path)} (
            format csv, header {has_header}, quote '', escape '', new_line e'\\n',
            use_tmp_file false
        )""")
    return int(count)


def header_of(path: Path) -> list[str]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return next(csv.reader(file), [])


def written_file(path: Path, is_parallel: bool = False) -> str:
    """One of our files as text. Reading in parallel is safe only with one row to a line."""
    is_csv = path.suffix == ".csv"
    names = header_of(path) if is_csv else ["line"]
    columns = [re.sub("^amount_[a-z]{3}$", "converted_amount", name) for name in names]
    dialect = DIALECT if is_csv else DIALECT.replace("'\"'", "''")
    return f"""read_csv(
        {one_file(path)}, columns = {text_columns(map(identifier, columns))}, skip = {int(is_csv)},
        delim = {literal("," if is_csv else chr(9))}, parallel = {is_parallel},
        max_line_size = 8000000, buffer_size = 32000000, {dialect}
    )"""
