"""Save a run's tables, macros and descriptions as a DuckDB file."""

import shutil
from contextlib import closing
from pathlib import Path

import duckdb

from tieout.engine import MACHINE_FAULTS, Engine, identifier, literal, plain_failures
from tieout.errors import InputError
from tieout.job import OUTPUTS, Job
from tieout.project import PROJECT, SqlFile
from tieout.runner import Run
from tieout.text import listed
from tieout.write import guide
from tieout.write.descriptions import column_descriptions, describe
from tieout.write.publish import linked, staging_beside

OLDEST_SHELL = "v1.4.0"


def check_database_target(job: Job, path: Path) -> None:
    job.check_target(path, *(job.out / name for name in OUTPUTS))
    if path.exists() and not is_duckdb_file(path):
        raise InputError(f"{path} exists and is not a DuckDB database. Choose another name.")
    # DuckDB would replay that log into the new file.
    if (log := path.with_name(path.name + ".wal")).exists():
        raise InputError(
            f"{path} is open or was not closed, as {log.name} shows. "
            "Open and close it in the DuckDB shell, or choose another name."
        )
    if path.exists() and (tables := foreign_tables(path)):
        raise InputError(
            f"{path} would be replaced, and tieout did not write these of its tables: "
            f"{listed(tables)}. Choose another name, and attach that file to this one."
        )


def foreign_tables(path: Path) -> list[str]:
    with closing(Engine()) as engine, plain_failures(f"reading {path}"):
        # Under a plain name, as when it was saved.
        link = linked(path, engine.scratch / "earlier.duckdb")
        try:
            engine.execute(f"attach {literal(link)} as earlier (type duckdb, read_only)")
        except duckdb.Error as error:
            raise InputError(f"{path} cannot be opened, so it is not replaced. {error}") from error
        query = PROJECT.file("sql/tools/foreign_tables.sql")
        found = engine.rows(query.text)
        # A workspace's models have no mark of their own, but raw_files names their files.
        has_files = any(each.name == "raw_files" and each.is_ours for each in found)
        files = engine.rows("from earlier.raw_files where input = 'sql'") if has_files else []
        models = {SqlFile(each.file_name, "").name for each in files}
        return [x.name for x in found if not (has_files and (x.is_ours or x.name in models))]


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
        shutil.copyfile(made, staged)
        made.unlink()
        check_database_target(run.job, path)  # again, since a run can be long
        staged.replace(path)


def describe_columns(run: Run) -> None:
    descriptions = column_descriptions(PROJECT.models + run.job.models)
    columns = run.engine.rows("from duckdb_columns() where database_name = 'saved'")
    comments = (
        f"comment on column saved.{identifier(each.table_name)}.{identifier(each.column_name)} "
        f"is {literal(text)};"
        for each in columns
        if (text := describe(each.column_name, descriptions.get(each.table_name, {})))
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
