"""Ask a finished run for more than its tables: a user's SELECT, or a model on given rows."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import inf
from typing import TYPE_CHECKING

import duckdb

from tieout.engine import blaming, identifier, literal, plain_failures
from tieout.errors import InputError, despite_panics, suggest
from tieout.options import TEXT, Kind, is_dict
from tieout.project import SqlFile
from tieout.runner import Run

if TYPE_CHECKING:
    import polars as pl

ROWS = Kind("a list of dicts", lambda v: isinstance(v, list | tuple) and all(map(is_dict, v)))
PARAMETERS = Kind("a list or a dict", lambda v: isinstance(v, list | tuple | dict | None))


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


def run_query(run: Run, query: str, parameters: object) -> "pl.DataFrame":
    TEXT.check("query", query)
    PARAMETERS.check("parameters", parameters)
    file = SqlFile("the query", query)
    with plain_failures("running the query"):
        run.engine.execute("select 1")  # a closed run is no fault of the query
        run.engine.optimise(inf)  # a user's joins may need it, however small the tables
        run.engine.check_select(file)
        with run.engine.using("workspace"), as_input_error(file.path):
            # As a subquery, in which DuckDB numbers a column name that repeats.
            return run.engine.frame(f"from {file.subquery}", parameters)


def run_model(
    run: Run, name: str, given: Mapping[str, Sequence[Mapping[str, object]]]
) -> "pl.DataFrame":
    engine = run.engine
    models = {key: x for key, table in run.tables.items() for x in table.models[:1]}
    check_name(name, [key for key, model in models.items() if not model.says("Input")])
    words = set(re.findall(r"[\w-]+", re.sub("--.*", "", models[name].text).lower()))
    read = [table for table in run.tables if table.lower() in words]
    with plain_failures(f"trying the model {name}"):
        engine.execute("drop schema if exists given cascade; create schema given")
        for table in (table for table in read if table not in given and models[name].is_users):
            relation = run.tables[table].relation
            engine.execute(f"create view given.{identifier(table)} as from {relation}")
        for table, rows in given.items():
            ROWS.check(table, rows)
            if table not in read:
                raise InputError(f"{name} does not read '{table}'. It names: {', '.join(read)}.")
            copy = f"given.{identifier(table)}"
            engine.execute(f"create table {copy} as from {run.tables[table].relation} limit 0")
            for number, row in enumerate(rows, 1):
                cells = ", ".join(f"{literal(x)} as {identifier(key)}" for key, x in row.items())
                with as_input_error(f"row {number} of {table}"):
                    engine.execute(f"insert into {copy} by name select {cells}")
        with engine.using("given"), blaming(models[name]):
            return engine.frame(models[name].text)
