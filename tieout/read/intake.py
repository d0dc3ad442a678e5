"""Take each loaded file or batch through sql/intake/ and its input's model, in its own schema."""

from dataclasses import replace
from itertools import groupby

from tieout.engine import MACHINE_FAULTS, Engine, blaming, identifier, literal, plain_failures
from tieout.errors import InputError, TieoutError
from tieout.facts import describe_file, record_facts
from tieout.project import PROJECT, SqlFile
from tieout.read.files import LoadedFile, load_file
from tieout.read.formats import judge_locales, run_format
from tieout.read.records import header_facts, make_rows_above


def make_input_model(engine: Engine, model: SqlFile, files: list[LoadedFile], kind: str) -> None:
    """The model as one table or view over all the files of its input."""
    own = [file for file in files if file.source.name in model.says("Input")]
    if not own[0].is_taken_in:
        for batch in batches(own):
            take_in_batch(engine, batch, sum(file.data_rows for file in own))
    name, parts = identifier(model.name), []
    for batch in batches(own):
        engine.optimise(sum(file.data_rows for file in batch))
        with engine.using(batch[0].schema):
            engine.run(model, f"create {kind} {name} as ")
        parts.append(f"from {batch[0].schema}.{name}")
    # A view of many files would be planned again, file by file, for each of its readers.
    engine.optimise(sum(file.data_rows for file in own))
    whole = "table" if len(parts) > 3 else "view"
    engine.execute(f"create {whole} {name} as {' union all by name '.join(parts)}")


def batches(files: list[LoadedFile]) -> list[list[LoadedFile]]:
    """A file that was loaded alone is a batch of one."""
    return [list(batch) for _, batch in groupby(files, lambda file: file.schema)]


def take_in_batch(engine: Engine, batch: list[LoadedFile], rows_before: int) -> None:
    """A batch that fails is read again file by file, so that the message names the right one."""
    try:
        take_in(engine, batch, rows_before)
    except TieoutError as error:
        if len(batch) == 1 or isinstance(error.__cause__, MACHINE_FAULTS):
            raise
        engine.execute(f"drop schema {batch[0].schema} cascade")
        for file in batch:
            with plain_failures("reading the inputs"):
                alone = load_file(engine, file.source, file.number)
            file.schema, file.reading = alone.schema, alone.reading
            take_in(engine, [file], rows_before)
            rows_before += file.data_rows


def take_in(engine: Engine, batch: list[LoadedFile], rows_before: int) -> None:
    """Make `written_rows` and, through the format if there is one, `file_rows`."""
    first, record_count = batch[0], sum(file.reading.record_count for file in batch)
    source, reading, header = first.source, first.reading, first.reading.header
    places = {name: header.place_of(name) for name in source.named_columns}
    named = {name: header.names[place] for name, place in places.items() if place is not None}
    cells = f"map({literal(list(named))}, [{', '.join(map(identifier, named.values()))}])"
    unread = [name for place, name in enumerate(header.names) if place not in header.used]
    engine.optimise(record_count)
    with engine.using(first.schema):
        shared = header_facts(source, header) | {
            "file_number": first.number,
            "format": reading.format,
            "encoding": source.encoding if header.separator else None,
            "sheet": reading.sheet,
            "ignored_columns": [name for name in unread if name not in named.values()],
            "named_columns": [name for name in unread if name in named.values()],
            "remark": reading.remark,
            "format_columns": [],
            "left_out": [],
            "rows_before": rows_before,
        }
        describe_file(engine, shared)
        refuse_misplaced_rows(engine, first, record_count)
        drop_blank_rows(engine, batch)
        shared["data_rows"] = sum(file.data_rows for file in batch)
        describe_file(engine, shared)
        written = PROJECT.file("sql/intake/3_written_rows.sql").subquery
        engine.execute(f"""create view written_rows as
            select *, {cells}::map(varchar, varchar) as _named_cells from {written}""")
        facts = {file.number: shared for file in batch}
        if header.format:
            facts = run_format(engine, source, header, header.format, facts)
        else:
            engine.execute("create view file_rows as from written_rows")
            for model in PROJECT.models:
                if model.says("Dates") and source.name in model.says("Input"):
                    aliases = {header.names[n]: name for name, n in header.places.items()}
                    ours = replace(header, aliases=aliases)
                    shared |= judge_locales(engine, ours, model, [first.number])[first.number]
                    describe_file(engine, shared)
        for step in (x for x in PROJECT.files("intake/") if source.name in x.says("Input")):
            engine.run(step, f"create view {step.name} as ")
    for file in batch:
        facts[file.number] = facts[file.number] | {
            "file_number": file.number,
            "file_name": file.source.label,
            "channel": file.source.channel,
            "sha256": file.sha256,
            "rows_before": rows_before,
            "data_rows": file.data_rows,
            "blank_rows": file.reading.record_count - file.data_rows + file.reading.empty_lines,
        }
        rows_before += file.data_rows
        file.is_taken_in = True
    if source.data is not None:
        record_facts(engine, "raw_files", facts.values())


def refuse_misplaced_rows(engine: Engine, file: LoadedFile, record_count: int) -> None:
    reading = file.reading
    checks = ["5_second_headers", "6_swallowed_rows"] if record_count else []
    if reading.header.above or reading.header.format:
        make_rows_above(engine, reading.header)
    for name in ["4_sales_above_the_header", *checks] if reading.header.above else checks:
        with blaming(query := PROJECT.file(f"sql/intake/{name}.sql")):
            rows = engine.rows(query.text)
        for row in rows:
            place = f"sheet '{reading.sheet}', row" if reading.sheet else "line"
            raise InputError(f"{file.source.label}, {place} {row.line:,}: {row.problem}.")


def drop_blank_rows(engine: Engine, batch: list[LoadedFile]) -> None:
    """Make `data_rows` and count each file's. A batch that loses no record is not copied."""
    query = PROJECT.file("sql/intake/2_data_rows.sql")
    with blaming(query):
        counts = engine.value(f"select histogram(_file) from {query.subquery}") or {}
    for file in batch:
        file.data_rows = counts.get(file.number, 0)
    if all(file.data_rows == file.reading.record_count for file in batch):
        engine.execute("create view data_rows as from records")
    else:
        engine.run(query, "create table kept as ")
        engine.execute("drop table loaded")
        engine.execute(
            "create view data_rows as select * replace (rowid + 1 as _position) from kept"
        )
