"""Write the three data files, and read them back."""

import csv
import hashlib
import re
import shutil
from pathlib import Path

from tieout.checksums import file_blocks
from tieout.engine import Engine, identifier, literal, one_file, plain_failures
from tieout.job import DATA_FILES
from tieout.project import PROJECT
from tieout.read.records import DIALECT, text_columns
from tieout.runner import Run
from tieout.text import file_column


def write_data_files(run: Run, folder: Path, currency: str) -> dict[str, str]:
    """Put them in the folder once they tie to the tables, and return their checksums."""
    engine, digests = run.engine, {}
    # A confined engine can reach only its own folder.
    first_folder = engine.scratch if engine.is_confined else folder
    engine.execute("create schema if not exists read_back")
    for name in DATA_FILES:
        path = first_folder / name
        with run.progress.step(name):
            row_count = export(engine, path, currency)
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


def export(engine: Engine, path: Path, currency: str) -> int:
    """Stream an export query to its file. The query does its own quoting."""
    query = PROJECT.file(f"sql/exports/{path.stem}.sql")
    with plain_failures(f"writing {path.name} with {query.path}"):
        amount = identifier(file_column("converted_amount", currency))
        renamed = f"rename (converted_amount as {amount})" * (path.name == DATA_FILES[0])
        rows = f"select * {renamed} from {query.subquery}"
        count = engine.value(f"""copy ({rows}) to {literal(path)} (
            format csv, header {path.suffix == ".csv"}, quote '', escape '', new_line e'\\n',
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
