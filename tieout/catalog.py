"""What the SQL says about itself, read with sqlglot: each model's columns and what it reads."""

from dataclasses import dataclass

import sqlglot
from sqlglot import exp
from sqlglot.optimizer.qualify import qualify
from sqlglot.schema import MappingSchema

from tieout.errors import RunError
from tieout.project import Project, SqlFile
from tieout.raw_schema import RAW_TABLES

# Nearly every model reads these two, so following them would hide the rest.
SETTINGS_TABLES = ("settings", "cell_defaults")


@dataclass(frozen=True)
class Model:
    file: SqlFile
    query: exp.Query  # with every * expanded and every column named with its table
    reads: list[str]
    comments: dict[str, str]  # by output column


def tables_read(query: exp.Expr) -> list[str]:
    own = {step.alias for step in query.find_all(exp.CTE)}
    return sorted({table.name for table in query.find_all(exp.Table)} - own - {""})


def column_comments(query: exp.Query) -> dict[str, str]:
    """The comment after each column of the final select."""
    found = {}
    for column in query.selects:
        comments = [comment.strip() for node in column.walk() for comment in node.comments or []]
        if column.comments or (comments and isinstance(column, exp.Column)):
            found[column.alias_or_name] = (column.comments or comments)[-1].strip()
    return found


def read_catalog(project: Project) -> dict[str, Model]:
    """The models in run order."""
    schema = MappingSchema(dialect="duckdb")
    for name, table in RAW_TABLES.items():
        schema.add_table(name, dict.fromkeys(table.columns, "unknown"))
    models = {}
    for file in project.models:
        try:
            query = sqlglot.parse_one(file.text, dialect="duckdb")
            if not isinstance(query, exp.Query):
                raise RunError(f"{file.path} is not one SELECT.")
            comments, reads = column_comments(query), tables_read(query)
            query = qualify(query, schema=schema, dialect="duckdb", validate_qualify_columns=False)
        except sqlglot.errors.SqlglotError as error:
            raise RunError(f"{file.path} cannot be read by sqlglot: {error}") from error
        schema.add_table(file.name, dict.fromkeys(query.named_selects, "unknown"))
        models[file.name] = Model(file, query, reads, comments)
    return models
