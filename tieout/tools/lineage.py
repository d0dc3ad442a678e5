"""Trace a column back through models and macros to the input columns that decide its value.

sqlglot's own lineage follows values only. Here a lookup's join keys count too, because they
pick the value: the locale decides an amount without ever being part of it.
"""

from dataclasses import dataclass, field

from sqlglot import exp
from sqlglot.optimizer.scope import Scope, build_scope

from tieout.errors import InputError, suggest
from tieout.project import PROJECT
from tieout.read.facts import FACT_TABLES
from tieout.tools.catalog import Model, columns_matching, read_catalog
from tieout.tools.sql_changes import definitions

Column = tuple[str, str]


@dataclass
class Origins:
    """What one column of one model is made from."""

    columns: dict[Column, None] = field(default_factory=dict)
    functions: dict[str, None] = field(default_factory=dict)
    seen: set[tuple[int, str]] = field(default_factory=set)

    def trace_output(self, scope: Scope, place: int) -> None:
        if isinstance(scope.expression, exp.SetOperation):
            for branch in scope.set_operation_scopes:
                self.trace_output(branch, place)
        elif isinstance(scope.expression, exp.Select) and place < len(scope.expression.selects):
            self.trace_expression(scope, scope.expression.selects[place])

    def trace_expression(self, scope: Scope, expression: exp.Expr) -> None:
        inner = {id(each.expression): each for each in scope.subquery_scopes}
        for node in expression.walk(prune=lambda node: id(node) in inner):
            if id(node) in inner:
                self.trace_output(inner[id(node)], 0)
            elif isinstance(node, exp.Anonymous):
                self.functions[node.name.lower()] = None
            elif isinstance(node, exp.Column):
                self.trace_column(scope, node.table, node.name)
            elif isinstance(node, exp.Columns) and node.this.is_string:
                for table, (_, source) in scope.selected_sources.items():
                    query = source.expression
                    names = query.named_selects if isinstance(query, exp.Query) else []
                    for name in columns_matching(node.this.name, names):
                        self.trace_column(scope, table, name)

    def trace_column(self, scope: Scope, table: str, name: str) -> None:
        if (id(scope), f"{table}.{name}") in self.seen:
            return
        self.seen.add((id(scope), f"{table}.{name}"))
        source = scope.sources.get(table)
        if isinstance(source, exp.Table) and source.name:
            self.columns[source.name, name] = None
        elif isinstance(source, Scope) and isinstance(source.expression, exp.Query):
            names = source.outer_columns or source.expression.named_selects
            if name in names:
                self.trace_output(source, names.index(name))
        for join in scope.expression.args.get("joins") or []:
            if join.alias_or_name == table and join.args.get("on"):
                self.trace_expression(scope, join.args["on"])


def origins(model: Model, column: str) -> Origins:
    found = Origins()
    if not model.file.says("Input") and (scope := build_scope(model.query)):
        found.trace_output(scope, model.query.named_selects.index(column))
    return found


def describe_lineage(target: str) -> str:
    models = read_catalog(PROJECT.models)
    columns = {name: list(table.columns) for name, table in FACT_TABLES.items()}
    columns |= {name: model.query.named_selects for name, model in models.items()}
    table, _, column = target.lower().partition(".")
    if table not in columns:
        raise InputError(f"there is no table '{table}'. {suggest(table, columns)}")
    if column not in columns[table]:
        raise InputError(f"{table} has no column '{column}'. {suggest(column, columns[table])}")

    macros = {name for kind, name in definitions(PROJECT) if kind == "macro"}
    # A model reads only earlier tables, so one pass backwards reaches everything.
    wanted, lines = {(table, column)}, []
    for name, model in reversed(models.items()):
        if model.file.says("Input"):
            continue
        steps = []
        for each in (each for each in columns[name] if (name, each) in wanted):
            found = origins(model, each)
            wanted |= found.columns.keys()
            used = [function for function in found.functions if function in macros]
            steps.append(f"  {name}.{each}" + (f"  (macros: {', '.join(used)})" if used else ""))
            for source in dict.fromkeys(source for source, _ in found.columns):
                read = ", ".join(column for owner, column in found.columns if owner == source)
                steps.append(f"      <- {source}: {read}")
        if steps:
            lines += [model.file.path, *steps]
    inputs = [
        f"  {name}.{each}"
        for name in columns
        if name in FACT_TABLES or models[name].file.says("Input")
        for each in columns[name]
        if (name, each) in wanted
    ]
    return "\n".join([*lines, *([""] if lines else []), "Input columns", *(inputs or ["  none"])])
