"""Save a run's tables, macros and descriptions as a DuckDB file."""

import hashlib
import json
import re
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb

from tieout.engine import MACHINE_FAULTS, Engine, Row, identifier, literal, plain_failures
from tieout.errors import InputError
from tieout.job import OUTPUTS, Job
from tieout.paths import real
from tieout.project import PROJECT
from tieout.runner import Run
from tieout.write import guide
from tieout.write.descriptions import column_descriptions
from tieout.write.publish import linked, not_replaceable, staging_beside, swap_in

OLDEST_SHELL = "v1.4.0"
SEAL = "tieout_seal"  # a macro that gives the digest of all else in the file


def check_database_target(job: Job, path: Path) -> None:
    job.check_target(path, *(job.out / name for name in OUTPUTS))
    if path.exists() and not is_duckdb_file(path):
        raise InputError(f"{path} exists and is not a DuckDB database. Choose another name.")
    # DuckDB would replay that log into the new file.
    logs = [log for name in (path, real(path)) if (log := Path(f"{name}.wal")).exists()]
    if logs:
        raise InputError(
            f"{path} is open or was not closed, as {logs[0].name} shows. "
            "Open and close it in the DuckDB shell, or choose another name."
        )
    if path.exists() and not is_unchanged(job, path):
        raise not_replaceable(path)


@contextmanager
def opened(job: Job, path: Path, is_read_only: bool) -> Iterator[Engine]:
    """As `saved`, in an engine of its own, so that no setting of a run bears on a digest."""
    with closing(Engine(job.memory_limit, job.threads)) as engine:
        # Under a plain name, as when it was saved.
        link = linked(path, engine.scratch / "saved.duckdb") if is_read_only else path
        engine.execute(f"""set timezone = 'UTC';
            attach {literal(link)} as saved (type duckdb, read_only {is_read_only})""")
        yield engine


def is_unchanged(job: Job, path: Path) -> bool:
    with plain_failures(f"reading {path}"):
        try:
            with opened(job, path, is_read_only=True) as engine:
                seals = [x.definition for x in catalog_of(engine) if x.name == SEAL]
                return bool(seals) and digest_of(engine) in str(seals)
        except (duckdb.OutOfMemoryException, duckdb.InterruptException):
            raise
        except duckdb.Error as error:
            raise InputError(f"{path} cannot be opened, so it is not replaced. {error}") from error


def catalog_of(engine: Engine) -> list[Row]:
    return engine.rows(PROJECT.file("sql/tools/saved_catalog.sql").text)


def digest_of(engine: Engine) -> str:
    """Of the definitions and the rows. The file's bytes can change when it is merely opened."""
    parts: list[object] = []
    for entry in catalog_of(engine):
        if entry.name == SEAL:
            entry.definition = re.sub("[0-9a-f]{64}", "", str(entry.definition))
        parts.append(list(vars(entry).values()))
        if entry.kind == "table":
            table = f"saved.{identifier(entry.schema_name)}.{identifier(entry.name)}"
            # As text, because the hash of a wide decimal is the same for 0.00 and -0.01.
            row_hash = "hash(unpack(columns(*)::varchar))"
            parts.append(engine.value(f"select sum({row_hash}) from {table}"))
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()


def seal(job: Job, path: Path) -> None:
    with opened(job, path, is_read_only=False) as engine:
        engine.execute(f"create macro saved.{SEAL}() as ''")
        engine.execute(f"create or replace macro saved.{SEAL}() as '{digest_of(engine)}'")
        engine.execute("checkpoint saved")


def is_duckdb_file(path: Path) -> bool:
    if not path.is_file():
        return False
    with plain_failures(f"reading {path}"), path.open("rb") as file:
        return file.read(12)[8:] == b"DUCK"


def save_database(run: Run, path: Path) -> None:
    engine = run.engine
    # Made under a plain name first: DuckDB cannot write to a path with a ? in it.
    made = engine.scratch / "saved.duckdb"
    with plain_failures(f"saving {path}"), staging_beside(path) as staged:
        engine.execute(
            f"attach {literal(made)} as saved (type duckdb, storage_version '{OLDEST_SHELL}')"
        )
        try:
            # Views become tables, so that no shell has to run this version's SQL to show them.
            for name, table in run.tables.items():
                execute_unless_broken(
                    run,
                    f"create table saved.{identifier(name)} as from {table.relation};"
                    f"comment on table saved.{identifier(name)} is {literal(table.description)}",
                )
            describe_columns(run)
            name = "tieout_guide" if "guide" in map(str.lower, run.tables) else "guide"
            engine.insert(f"saved.{name}", guide.COLUMNS, guide.guide(run))
            engine.execute(f"comment on table saved.{name} is {literal(guide.DESCRIPTION)}")
            with engine.using("saved"):
                for macros in (step for step in run.done if step in PROJECT.macros):
                    execute_unless_broken(run, macros.text)
            engine.execute("checkpoint saved")
        finally:
            engine.execute("detach saved")
        seal(run.job, made)
        shutil.copyfile(made, staged)
        made.unlink()
        swap_in({path: staged}, lambda: check_database_target(run.job, path))


def describe_columns(run: Run) -> None:
    descriptions = column_descriptions(PROJECT.models + run.job.models)
    columns = run.engine.rows("from duckdb_columns() where database_name = 'saved'")
    comments = (
        f"comment on column saved.{identifier(each.table_name)}.{identifier(each.column_name)} "
        f"is {literal(text)};"
        for each in columns
        if (text := descriptions.get(each.table_name, {}).get(each.column_name))
    )
    run.engine.execute(f"begin; {''.join(comments)} commit")


def execute_unless_broken(run: Run, sql: str) -> None:
    """What made the run fail must not keep the rest from being saved."""
    try:
        run.engine.execute(sql)
    except (*MACHINE_FAULTS, duckdb.TransactionException, duckdb.FatalException):
        raise
    except duckdb.Error:
        if run.is_built:
            raise
