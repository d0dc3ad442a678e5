"""Write the three data files, and read them back."""

import hashlib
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
            columns, row_count = export(engine, path, currency)
            digest, line_count = hashlib.sha256(), 0
            for block in file_blocks(path):
                digest.update(block)
                line_count += block.count(b"\n")
            digests[name] = digest.hexdigest()
        relation = written_file(path, columns, is_parallel=line_count <= row_count + 1)
        engine.execute(f"create or replace view read_back.written_{path.stem} as from {relation}")
    with engine.using("read_back"):
        run.audit(PROJECT.files("sql/read_back/*.sql"))
    for name in DATA_FILES if first_folder != folder else []:
        shutil.move(first_folder / name, folder / name)
    return digests


def export(engine: Engine, path: Path, currency: str) -> tuple[list[str], int]:
    """Stream an export query to its file. The query does its own quoting."""
    query = PROJECT.file(f"sql/exports/{path.stem}.sql")
    with plain_failures(f"writing {path.name} with {query.path}"):
        names = [each.column_name for each in engine.rows(f"describe {query.subquery}")]
        # As one column, which DuckDB writes quicker than several.
        line = ", ',', ".join(map(identifier, names))
        header = identifier(",".join(file_column(name, currency) for name in names))
        lines = f"select concat({line}) as {header} from {query.subquery}"
        count = engine.value(f"""copy ({lines}) to {literal(path)} (
            format csv, header {path.suffix == ".csv"}, quote '', escape '', new_line e'\\n',
            use_tmp_file false
        )""")
    return names, count


def written_file(path: Path, columns: list[str], is_parallel: bool = False) -> str:
    """One of our files as text. Reading in parallel is safe only with one row to a line."""
    is_csv = path.suffix == ".csv"
    dialect = DIALECT if is_csv else DIALECT.replace("'\"'", "''")
    return f"""read_csv(
        {one_file(path)}, columns = {text_columns(map(identifier, columns))}, skip = {int(is_csv)},
        delim = {literal("," if is_csv else chr(9))}, parallel = {is_parallel},
        max_line_size = 8000000, buffer_size = 32000000, {dialect}
    )"""
