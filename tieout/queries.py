"""Ask a finished run for more than its tables: a user's SELECT, or a model on given rows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import duckdb

from tieout.arguments import check_types
from tieout.engine import blaming, identifier, literal, plain_failures
from tieout.errors import InputError, despite_panics, suggest
from tieout.project import SqlFile
from tieout.runner import Run
from tieout.write.database import table_descriptions

if TYPE_CHECKING:
    import polars as pl


def check_name(name: str, known: list[str]) -> None:
    if name not in known:
        raise InputError(f"there is no table '{name}'. {suggest(str(name), known)}")


@contextmanager
def as_input_error(subject: str) -> Iterator[None]:
    from polars.exceptions import PolarsError

    try:
        with despite_panics():
            yield
    except (duckdb.ProgrammingError, duckdb.DataError, PolarsError, RuntimeError) as error:
        raise InputError(f"{subject} failed. {error}") from error


def run_query(run: Run, query: str) -> "pl.DataFrame":
    file = SqlFile("the query", query or "")
    with plain_failures("running the query"):
        run.engine.execute("select 1")  # a closed run is no fault of the query
        run.engine.check_select(file)
        with as_input_error(file.path):
            # As a subquery, in which DuckDB numbers a column name that repeats.
            return run.engine.frame(f"from {file.subquery}")


def run_model(
    run: Run, name: str, given: Mapping[str, Sequence[Mapping[str, object]]]
) -> "pl.DataFrame":
    engine, models = run.engine, {x.name: x for x in run.models if not x.says("Input")}
    check_name(name, list(models))
    words = set(re.findall(r"[\w-]+", re.sub("--.*", "", models[name].text).lower()))
    read = [table for table in table_descriptions(run) if table.lower() in words]
    with plain_failures(f"trying the model {name}"):
        engine.execute("drop schema if exists given cascade; create schema given")
        for table, rows in given.items():
            check_types(rows=rows)
            if table not in read:
                raise InputError(f"{name} does not read '{table}'. It names: {', '.join(read)}.")
            copy = f"given.{identifier(table)}"
            engine.execute(f"create table {copy} as from {identifier(table)} limit 0")
            for number, row in enumerate(rows, 1):
                cells = ", ".join(f"{literal(x)} as {identifier(key)}" for key, x in row.items())
                with as_input_error(f"row {number} of {table}"):
                    engine.execute(f"insert into {copy} by name select {cells}")
        with engine.using("given"), blaming(models[name]):
            return engine.frame(models[name].text)
