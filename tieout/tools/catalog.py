"""What the SQL says about itself, read with sqlglot: each model's columns and what it reads."""

import re
from dataclasses import dataclass

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.qualify import qualify
from sqlglot.schema import MappingSchema

from tieout.errors import RunError
from tieout.facts import FACT_TABLES
from tieout.project import SqlFile


@dataclass(frozen=True)
class Model:
    file: SqlFile
    query: exp.Query  # with every * expanded and every column named with its table
    reads: list[str]


def tables_read(query: exp.Expr) -> list[str]:
    own = {step.alias for step in query.find_all(exp.CTE)}
    return sorted({table.name for table in query.find_all(exp.Table)} - own - {""})


def without_unpivot(node: exp.Expr) -> exp.Expr:
    """An UNPIVOT as a select that has the same columns, since sqlglot cannot follow it."""
    if not (isinstance(node, exp.Pivot) and node.unpivot and (into := node.args.get("into"))):
        return node
    made = [
        exp.alias_(node.expressions[0].copy(), each.name) for each in (into.this, *into.expressions)
    ]
    return exp.select("*", *made).from_(node.this)


def has_files_columns(file: SqlFile) -> bool:
    """Those are known only from the file, so they are taken to be whichever a reader names."""
    return "this_file('column_names')" in file.text


def read_catalog(files: list[SqlFile]) -> dict[str, Model]:
    """The models in run order, each amendment under its own name."""
    schema = MappingSchema(dialect="duckdb")
    for name, table in FACT_TABLES.items():
        schema.add_table(name, dict.fromkeys(table.columns, "unknown"))
    models: dict[str, Model] = {}
    for file in files:
        try:
            query = sqlglot.parse_one(file.text, dialect="duckdb").transform(without_unpivot)
            if not isinstance(query, exp.Query):
                raise RunError(f"{file.path} is not one SELECT.")
            reads = tables_read(query)
            for name in (x for x in reads if x in models and has_files_columns(models[x].file)):
                others = {x for t in reads if t in models for x in models[t].query.named_selects}
                own = (
                    x.name for x in query.find_all(exp.Column) if x.table or x.name not in others
                )
                schema.add_table(name, dict.fromkeys(["source_row", *own], "unknown"))
            query = qualify(query, schema=schema, dialect="duckdb", validate_qualify_columns=False)
        except sqlglot.errors.SqlglotError as error:
            raise RunError(f"{file.path} cannot be read by sqlglot: {error}") from error
        if not file.says("Amends"):
            schema.add_table(file.name, dict.fromkeys(query.named_selects, "unknown"))
        models[file.name] = Model(file, query, [] if file.says("Input") else reads)
    return models


def columns_matching(pattern: str, names: list[str]) -> list[str]:
    """What `columns('pattern')` stands for."""
    return [name for name in names if re.search(pattern, name)]
