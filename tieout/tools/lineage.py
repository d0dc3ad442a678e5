"""Trace a column back through models and macros to the input columns that decide its value.

sqlglot's own lineage follows values only. Here a lookup's join keys count too, because they
pick the value: the locale decides an amount without ever being part of it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from textwrap import fill

from sqlglot import exp
from sqlglot.optimizer.scope import Scope, build_scope

from tieout.errors import InputError, suggest
from tieout.facts import FACT_TABLES
from tieout.project import PROJECT, SqlFile
from tieout.text import paragraphs
from tieout.tools.catalog import Model, columns_matching, read_catalog
from tieout.tools.sql_changes import definitions

Column = tuple[str, str]
LEADING_STEPS = 4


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


@dataclass(frozen=True)
class Step:
    file: SqlFile
    column: Column
    sources: list[Column]
    macros: list[str]
    depth: int

    @property
    def is_passed_on(self) -> bool:
        return not self.macros and [name for _, name in self.sources] == [self.column[1]]

    def __str__(self) -> str:
        lines = [f"{'.'.join(self.column)}  ({self.file.path})"]
        if self.macros:
            lines.append(f"    by {', '.join(self.macros)}")
        for table in dict.fromkeys(table for table, _ in self.sources):
            read = ", ".join(name for owner, name in self.sources if owner == table)
            lines.append(f"    from {table}: {read}")
        return "\n".join(lines)


def origins(model: Model, column: str) -> Origins:
    found = Origins()
    if not model.file.says("Input") and (scope := build_scope(model.query)):
        found.trace_output(scope, model.query.named_selects.index(column))
    return found


def describe_lineage(target: str, users_models: list[SqlFile], is_full: bool) -> str:
    models = read_catalog(PROJECT.models + users_models)
    columns = {name: list(table.columns) for name, table in FACT_TABLES.items()}
    columns |= {x.file.table.lower(): x.query.named_selects for x in models.values()}
    table, _, column = target.lower().partition(".")
    if table not in columns:
        raise InputError(f"there is no table '{table}'. {suggest(table, columns)}")
    if column not in columns[table]:
        raise InputError(f"{table} has no column '{column}'. {suggest(column, columns[table])}")

    macros = {name for kind, name in definitions(PROJECT) if kind == "macro"}
    # How many workings-out lie between a column and the target. A model reads only earlier
    # tables, so one pass backwards reaches everything.
    depths, steps = {(table, column): 0}, []
    amended: dict[str, str] = {}
    for name, model in ((x.file.table.lower(), x) for x in reversed(models.values())):
        for each in [] if model.file.says("Input") else columns[name]:
            if (name, each) not in depths:
                continue
            found = origins(model, each)
            used = [function for function in found.functions if function in macros]
            step = Step(model.file, (name, each), list(found.columns), used, depths[name, each])
            if model.file.says("Amends"):
                if not step.is_passed_on:
                    said = amended.get(model.file.path, f"  {model.file.feature} amends")
                    amended[model.file.path] = f"{said} {name}.{each}"
                if step.is_passed_on or not is_full:
                    continue  # as in a plain run
            steps.append(step)
            for source in found.columns:
                depth = step.depth + (not step.is_passed_on)
                depths[source] = min(depths.get(source, depth), depth)
    inputs = [*FACT_TABLES, *(name for name, model in models.items() if model.file.says("Input"))]
    reached = sorted((x for x in depths if x[0] in inputs), key=lambda x: inputs[::-1].index(x[0]))
    features = sorted(amended.values())
    return paragraphs(
        nearest_steps(steps),
        "Input columns\n" + (wrapped(f"{name}.{each}" for name, each in reached) or "  none"),
        "\n".join(["Features on the way, when in use", *features]) if features else "",
        "\n".join(map(str, steps)) if is_full or not steps else "--all shows every step.",
    )


def nearest_steps(steps: list[Step]) -> str:
    """Where the value is worked out, leaving aside the models that only pass it on."""
    working = [step for step in steps if not step.is_passed_on]
    return "\n".join(
        map(
            str,
            sorted(working, key=lambda step: (step.depth, -len(step.macros)))[:LEADING_STEPS]
            or steps[:1],
        )
    )


def wrapped(words: Iterable[str]) -> str:
    return fill("  ".join(words), 100, initial_indent="  ", subsequent_indent="  ")
