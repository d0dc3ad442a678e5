"""Run a format: the SELECT that gives tieout's columns from a file's own."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import duckdb

from tieout.engine import MACHINE_FAULTS, Engine, identifier, literal
from tieout.errors import InputError, nearest
from tieout.facts import describe_file
from tieout.inputs import READ_LIKE, Input
from tieout.project import PROJECT, SqlFile
from tieout.read.header import Header
from tieout.read.records import describe_header, make_rows_above
from tieout.settings import COLUMNS, STAND_INS

# What each input needs of a format that both can use.
KEYS = {"sales": ["order_date"], "books": ["order_id"]}
ORDERED_ROWS = 100_000
Facts = dict[int, dict[str, object]]  # of each file, by its number
TEXT_OR_COMMENT = re.compile(r"""("(?:[^"]|"")*")|'[^']*'|--[^\n]*|/\*.*?\*/""", re.DOTALL)


def bare_sql(file: SqlFile) -> str:
    return TEXT_OR_COMMENT.sub(lambda match: match[1] or " ", file.text)


@cache
def quoted_names(file: SqlFile) -> list[str]:
    names = filter(None, TEXT_OR_COMMENT.findall(file.text))
    return list(dict.fromkeys(name[1:-1].replace('""', '"') for name in names))


def adapter(source: Input) -> SqlFile:
    """The step that takes a format's rows in."""
    return PROJECT.file(f"sql/intake/formatted_{READ_LIKE.get(source.name, source.name)}.sql")


def declared_kinds(source: Input) -> dict[str, str]:
    role = READ_LIKE.get(source.name, source.name)
    return PROJECT.format_columns(role) | PROJECT.format_columns(source.name)


def known_columns(source: Input) -> list[str]:
    """All that a format may give."""
    own = COLUMNS[READ_LIKE.get(source.name, source.name)]
    return ["source_row", *own, *declared_kinds(source)]


def load_words(engine: Engine) -> None:
    files = PROJECT.files("words/")
    words = " union all ".join(f"select '{x.name}' as format, * from {x.subquery}" for x in files)
    engine.execute(f"create table if not exists main.export_words as {words}")


def load_macros(engine: Engine) -> None:
    if (macros := PROJECT.file("sql/intake/format_macros.sql")) not in engine.files_run:
        load_words(engine)
        engine.run(macros)


def make_export(engine: Engine, header: Header, file: SqlFile, cells: list[str], rows: str) -> None:
    """A built-in format sees only the columns that it names, so no other can hide an alias."""
    load_macros(engine)
    shown = {
        name: cell
        for place, (name, cell) in enumerate(zip(header.format_names, cells, strict=True))
        if file.is_users or place in header.used
    }
    present = {name.casefold() for name in shown}
    shown |= {x: "null::varchar" for x in file.says("Optional") if x.casefold() not in present}
    columns = ", ".join(f"{cell} as {identifier(name)}" for name, cell in shown.items())
    engine.execute(f"""
        create or replace view batch_export as select _file, source_row, {columns} from {rows};
        create or replace view export as select * exclude (_file) from batch_export""")


def columns_given(engine: Engine, source: Input, header: Header, file: SqlFile) -> list[str]:
    """The SELECT's columns under that header, without running it."""
    describe_header(engine, source, header)
    one_row = "(select 1::bigint as source_row, 1 as _file)"
    make_export(engine, header, file, ["''"] * len(header.cells), one_row)
    make_rows_above(engine, header)
    return [each.column_name.lower() for each in engine.rows(f"describe {file.subquery}")]


def check_columns(source: Input, file: SqlFile, given: list[str]) -> None:
    required = adapter(source).says("Must return") + KEYS.get(source.name, [])
    known = known_columns(source)
    present = {STAND_INS.get(name, name) for name in [*given, *source.defaults]}
    if "unit_price" in given and "amount" not in given:
        raise InputError(f"{file.path} must multiply unit_price by the quantity, as amount.")
    if missing := [name for name in required if name not in present]:
        raise InputError(f"{file.path} must return {' and '.join(missing)}.")
    for name in given:
        absent = (other for other in known if other not in given)
        is_made_up = name not in known and f"as {name}" in bare_sql(file).lower()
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
        raise InputError(f"{source.label}, read as {file.title}: {cause}.") from error


def each_file(query: SqlFile, view: str, numbers: list[int]) -> str:
    """The query's rows for each of a batch's files, as if the view had no rows of the others."""
    own = f"select * exclude (_file) from batch_{view} where _file = _file_number"
    return f"""from unnest({numbers}) as files (_file_number),
        lateral (with {view} as ({own}) from {query.subquery})"""


def judge_locales(engine: Engine, header: Header, file: SqlFile, numbers: list[int]) -> Facts:
    """A step of its own, so that the judgement is of the whole file wherever a format uses it."""

    def cells(kind: str) -> str:
        wanted = {name.casefold() for name in file.says(kind)}
        places = (n for n, name in enumerate(header.format_names) if name.casefold() in wanted)
        columns = ((identifier(header.names[n]), f"_cell_types[{n + 1}]") for n in places)
        texts = (x if header.separator else f"if({kind} = 't', {x}, '')" for x, kind in columns)
        return ", ".join(texts) or "''"

    if not (file.says("Dates") or file.says("Money")):
        return {number: {} for number in numbers}
    load_macros(engine)
    engine.execute(f"""create view batch_evidence as
        select _file, [{cells("Dates")}] as dates, concat_ws('|', {cells("Money")}) as money
        from data_rows""")
    query = PROJECT.file("sql/intake/format_locale.sql")
    if len(numbers) == 1:
        engine.execute("create view evidence as from batch_evidence")
        return {numbers[0]: vars(engine.rows(query.text)[0])}
    rows = map(vars, engine.rows(each_file(query, "evidence", numbers)))
    return {row.pop("_file_number"): row for row in rows}


def make_format_inputs(engine: Engine, header: Header, file: SqlFile) -> None:
    """Make `export`, with trimmed cells, and `physical_facts`, with those stored as values."""
    columns = [(identifier(name), f"_cell_types[{n}]") for n, name in enumerate(header.names, 1)]
    is_typed = not header.separator
    cells = [f"stored_cell({x}, {kind})" if is_typed else f"clean_cell({x})" for x, kind in columns]
    make_export(engine, header, file, cells, "written_rows")
    stored = [columns[place] for place in header.used if is_typed]
    numbers = (f"if({kind} in ('n', 'f'), unmistakable({x}), null)" for x, kind in stored)
    dates = (f"if({kind} = 'd', left({x}, 10), null)" for x, kind in stored)
    engine.execute(f"""create view physical_facts as select
        source_row, _file, _line, _field_count, _has_odd_line_break, _overlong_row, _named_cells,
        _blank, _absent, _no_money, _switched_off,
        [{", ".join(numbers)}]::varchar[] as _numbers,
        [{", ".join(dates)}]::varchar[] as _dates
    from written_rows""")


def make_given(engine: Engine, file: SqlFile, facts: Facts) -> None:
    """Run the format, once for all the files of a batch that have the same locale."""
    alike: dict[object, list[int]] = {}
    for number, each in facts.items():
        alike.setdefault(repr(each), []).append(number)
    opening = "create table given as"
    for numbers in alike.values():
        describe_file(engine, facts[numbers[0]])
        rows = f"select * exclude (_file_number) {each_file(file, 'export', numbers)}"
        engine.execute(f"{opening} {rows}" if len(facts) > 1 else f"{opening} from {file.subquery}")
        opening = "insert into given"


def run_format(engine: Engine, source: Input, header: Header, file: SqlFile, facts: Facts) -> Facts:
    """Make `file_rows` from `written_rows`, and return the files' facts with the format's."""
    own, known = PROJECT.input_columns[source.name], known_columns(source)
    make_format_inputs(engine, header, file)
    with blaming_format(source, file):
        judged = judge_locales(engine, header, file, list(facts))
        facts = {number: each | judged[number] for number, each in facts.items()}
        make_given(engine, file, facts)
        given = make_formatted(engine, source, file)
        columns = {
            "format_columns": [name for name in given if name in known],
            "left_out": [name for name in own if name not in given and name not in source.defaults],
        }
        # A further column that the format does not give is not stored.
        idle = [x for x in declared_kinds(source) if x not in [*given, *own, "duplicate_key"]]
        mapped = {name: name for name in known if name not in idle}
        describe_file(engine, facts[min(facts)] | columns | {"mapped_columns": mapped})
        stored = f"columns(lambda name: name not in {literal(idle)})"
        rows = f"select {stored} from {adapter(source).subquery}"
        # No rule needs the order. It is for the shell, where nobody reads a large file through.
        is_small = engine.value("select count(*) from given") <= ORDERED_ROWS
        engine.execute(f"create table file_rows as {rows} {'order by source_row' * is_small}")
        engine.execute("drop table given")
    return {number: each | columns for number, each in facts.items()}


def make_formatted(engine: Engine, source: Input, file: SqlFile) -> list[str]:
    """Make `formatted`, with every column that a format can give. Return those that this gave."""
    types = {x.column_name.lower(): x.column_type for x in engine.rows("describe given")}
    if types.get("set_aside") == "BOOLEAN":
        raise InputError(f"{file.path}: set_aside must be text that says why, or null for a sale.")
    if source.name != "rates":
        check_every_row_once(engine, source, file)
    kinds = declared_kinds(source)
    text_money = [x for x, kind in kinds.items() if kind == "money" and types.get(x) == "VARCHAR"]
    columns = (x if x in types else f"null::varchar as {x}" for x in known_columns(source))
    rows = PROJECT.file("sql/intake/respelled_money.sql").subquery if text_money else "returned"
    engine.execute(f"""
        set variable declared_kinds = {literal(kinds)};
        set variable text_money = {literal(text_money)};
        create view returned as select {", ".join(columns)} from given;
        create view formatted as from {rows}""")
    return list(types)


def check_every_row_once(engine: Engine, source: Input, file: SqlFile) -> None:
    for row in engine.rows(PROJECT.file("sql/intake/format_returns_every_row_once.sql").text):
        raise InputError(
            f"{file.path} must return each row of {source.label} once, and no other. It returns "
            f"source_row {row.source_row} {row.times} times. "
            "For a row that is no sale, give set_aside."
        )
