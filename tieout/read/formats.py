"""Run a format: the SELECT that gives tieout's columns from a file's own."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import duckdb

from tieout.engine import MACHINE_FAULTS, Engine, identifier, literal
from tieout.errors import InputError, nearest
from tieout.facts import describe_file
from tieout.inputs import READ_LIKE, Input
from tieout.project import PROJECT, SqlFile
from tieout.read.header import Header
from tieout.read.records import describe_header, make_rows_above
from tieout.settings import STAND_INS

# What each input needs of a format that both can use.
KEYS = {"sales": ["order_date"], "books": ["order_id"]}
TEXT_OR_COMMENT = re.compile(r"""("(?:[^"]|"")*")|'[^']*'|--[^\n]*|/\*.*?\*/""", re.DOTALL)


def title(file: SqlFile) -> str:
    """A built-in format's first comment starts with its name in words."""
    return Path(file.path).name if file.is_users else file.description.partition(":")[0]


def bare_sql(file: SqlFile) -> str:
    return TEXT_OR_COMMENT.sub(lambda match: match[1] or " ", file.text)


@cache
def quoted_names(file: SqlFile) -> list[str]:
    names = filter(None, TEXT_OR_COMMENT.findall(file.text))
    return list(dict.fromkeys(name[1:-1].replace('""', '"') for name in names))


def adapter(source: Input) -> SqlFile:
    """The step that takes a format's rows in. Its heading lists the columns that they may have."""
    return PROJECT.file(f"sql/intake/formatted_{READ_LIKE.get(source.name, source.name)}.sql")


def optional_columns(source: Input) -> list[str]:
    return adapter(source).says("Optional") + adapter(source).says("Money")


def make_export(engine: Engine, header: Header, file: SqlFile, cells: list[str], rows: str) -> None:
    """A built-in format sees only the columns that it names, so no other can hide an alias."""
    if (macros := PROJECT.file("sql/intake/format_macros.sql")) not in engine.files_run:
        engine.run(macros)
    shown = {
        name: cell
        for place, (name, cell) in enumerate(zip(header.format_names, cells, strict=True))
        if file.is_users or place in header.used
    }
    present = {name.casefold() for name in shown}
    shown |= {x: "null::varchar" for x in file.says("Optional") if x.casefold() not in present}
    columns = ", ".join(f"{cell} as {identifier(name)}" for name, cell in shown.items())
    engine.execute(f"create or replace view export as select source_row, {columns} from {rows}")


def columns_given(engine: Engine, source: Input, header: Header, file: SqlFile) -> list[str]:
    """The SELECT's columns under that header, without running it."""
    describe_header(engine, source, header)
    make_export(engine, header, file, ["''"] * len(header.cells), "(select 1::bigint source_row)")
    make_rows_above(engine, header)
    return [each.column_name.lower() for each in engine.rows(f"describe {file.subquery}")]


def check_columns(source: Input, file: SqlFile, given: list[str]) -> None:
    required, optional = adapter(source).says("Needs"), optional_columns(source)
    known = {STAND_INS.get(name, name) for name in [*given, *source.defaults]}
    if "unit_price" in given and "amount" not in given:
        raise InputError(f"{file.path} must multiply unit_price by the quantity, as amount.")
    if missing := [name for name in required + KEYS.get(source.name, []) if name not in known]:
        raise InputError(f"{file.path} must return {' and '.join(missing)}.")
    for name in given:
        absent = (other for other in required + optional if other not in given)
        is_made_up = name not in required + optional and f"as {name}" in bare_sql(file).lower()
        if is_made_up and (meant := nearest(name, absent, 0.85)):
            raise InputError(f"{file.path} returns '{name}'. Did you mean '{meant}'?")


@contextmanager
def blaming_format(source: Input, file: SqlFile) -> Iterator[None]:
    try:
        yield
    except MACHINE_FAULTS:
        raise
    except duckdb.Error as error:
        cause = str(error).removeprefix("Invalid Input Error: ").rstrip(".")
        raise InputError(f"{source.label}, read as {title(file)}: {cause}.") from error


def judge_locale(engine: Engine, header: Header, file: SqlFile) -> dict[str, object]:
    """A step of its own, so that the judgement is of the whole file wherever a format uses it."""
    calls = "".join(re.findall(r"shown_locale\(.*", file.text))  # as release 1.1 named the columns
    in_calls = re.findall(r'"([^"]+)"', calls)

    def cells(kind: str) -> str:
        wanted = {name.casefold() for name in file.says(kind) or in_calls}
        places = (n for n, name in enumerate(header.format_names) if name.casefold() in wanted)
        columns = ((identifier(header.names[n]), f"_cell_types[{n + 1}]") for n in places)
        texts = (x if header.separator else f"if({kind} = 't', {x}, '')" for x, kind in columns)
        return ", ".join(texts) or "''"

    if not (in_calls or file.says("Dates") or file.says("Money")):
        return {}
    engine.execute(f"""create view evidence as
        select [{cells("Dates")}] as dates, concat_ws('|', {cells("Money")}) as money
        from data_rows""")
    return vars(engine.rows(PROJECT.file("sql/intake/format_locale.sql").text)[0])


def make_format_inputs(engine: Engine, header: Header, file: SqlFile) -> None:
    """Make `export`, with trimmed cells, and `row_facts`, with those that were stored as values."""
    columns = [(identifier(name), f"_cell_types[{n}]") for n, name in enumerate(header.names, 1)]
    is_typed = not header.separator
    cells = [f"stored_cell({x}, {kind})" if is_typed else f"clean_cell({x})" for x, kind in columns]
    make_export(engine, header, file, cells, "written_rows")
    stored = [columns[place] for place in header.used if is_typed]
    numbers = (f"if({kind} in ('n', 'f'), unmistakable({x}), null)" for x, kind in stored)
    dates = (f"if({kind} = 'd', left({x}, 10), null)" for x, kind in stored)
    engine.execute(f"""create view row_facts as select
        source_row, _line, _field_count, _has_odd_line_break, _overlong_row, _blank, _absent,
        _named_cells, [{", ".join(numbers)}]::varchar[] as _numbers,
        [{", ".join(dates)}]::varchar[] as _dates
    from written_rows""")


def run_format(
    engine: Engine, source: Input, header: Header, file: SqlFile, facts: dict[str, object]
) -> dict[str, object]:
    """Make `file_rows` from `written_rows`, and return the file's facts with the format's."""
    step, own = adapter(source), PROJECT.input_columns[source.name]
    known = step.says("Needs") + optional_columns(source)
    make_format_inputs(engine, header, file)
    with blaming_format(source, file):
        facts = facts | judge_locale(engine, header, file)
        describe_file(engine, facts)
        engine.execute(f"create table given as from {file.subquery}")
        given = {x.column_name.lower(): x.column_type for x in engine.rows("describe given")}
        if given.get("set_aside") == "BOOLEAN":
            raise InputError(
                f"{file.path}: set_aside must be text that says why, or null for a sale."
            )
        columns = (name if name in given else f"null::varchar as {name}" for name in known)
        engine.execute(f"create view formatted as select {', '.join(columns)} from given")
        for name in (name for name in step.says("Money") if given.get(name) == "VARCHAR"):
            locale, currency = (x if x in given else "null" for x in ("locale", "currency"))
            engine.execute(f"""update given
                set {name} = if({name} = '', null,
                    respelled({name}, '{name}', source_row, {locale}, {currency}))
                where {name} = '' or needs_parsing({name}, {locale})""")
        facts |= {
            "format_name": Path(file.path).name if file.is_users else file.name,
            "format_title": title(file),
            "format_columns": [name for name in given if name in known],
            "left_out": [name for name in own if name not in given and name not in source.defaults],
        }
        # A further column that the format does not give is not stored.
        idle = [x for x in known if x not in [*given, *own, "duplicate_key"] and "amount" in own]
        mapped = {name: name for name in known if name not in idle}
        describe_file(engine, facts | {"mapped_columns": mapped})
        if source.name != "rates":
            check_every_row_once(engine, source, file)
        engine.execute(f"""
            create table file_rows as
            select columns(lambda name: name not in {literal(idle)}) from {step.subquery};
            drop table given""")
    return facts


def check_every_row_once(engine: Engine, source: Input, file: SqlFile) -> None:
    for row in engine.rows(PROJECT.file("sql/intake/format_returns_every_row_once.sql").text):
        raise InputError(
            f"{file.path} must return each row of {source.label} once, and no other. It returns "
            f"source_row {row.source_row} {row.times} times. "
            "For a row that is no sale, give set_aside."
        )
