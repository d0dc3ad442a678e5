"""Take each loaded file through sql/intake/ and its input's model, in the file's own schema."""

from tieout.engine import Engine, blaming, identifier, literal
from tieout.errors import InputError
from tieout.facts import describe_file, record_facts
from tieout.project import PROJECT, SqlFile
from tieout.read.files import LoadedFile
from tieout.read.records import header_facts, make_rows_above


def make_input_model(engine: Engine, model: SqlFile, files: list[LoadedFile], kind: str) -> None:
    """The model as one table or view over all the files of its input."""
    name, rows_before, parts = identifier(model.name), 0, []
    for file in (file for file in files if file.source.name in model.says("Input")):
        engine.optimise(file.reading.record_count)
        if file.data_rows is None:
            file.data_rows = take_in(engine, file, rows_before)
        with engine.using(file.schema):
            engine.run(model, f"create {kind} {name} as ")
        rows_before += file.data_rows
        parts.append(f"from {file.schema}.{name}")
    # A view of many files would be planned again, file by file, for each of its readers.
    engine.optimise(rows_before)
    whole = "table" if len(parts) > 3 else "view"
    engine.execute(f"create {whole} {name} as {' union all by name '.join(parts)}")


def take_in(engine: Engine, file: LoadedFile, rows_before: int) -> int:
    """Make `written_rows` and, through the format if there is one, `file_rows`. Count them."""
    source, reading, header = file.source, file.reading, file.reading.header
    places = {name: header.place_of(name) for name in source.named_columns}
    named = {name: header.names[place] for name, place in places.items() if place is not None}
    cells = f"map({literal(list(named))}, [{', '.join(map(identifier, named.values()))}])"
    unread = [name for place, name in enumerate(header.names) if place not in header.used]
    with engine.using(file.schema):
        refuse_misplaced_rows(engine, file)
        data_rows = drop_blank_rows(engine, file)
        facts = header_facts(source, header) | {
            "file_number": file.number,
            "file_name": source.label,
            "sha256": file.sha256,
            "format": reading.format,
            "encoding": source.encoding if header.separator else None,
            "sheet": reading.sheet,
            "ignored_columns": [name for name in unread if name not in named.values()],
            "named_columns": [name for name in unread if name in named.values()],
            "remark": reading.remark,
            "format_columns": [],
            "left_out": [],
            "rows_before": rows_before,
            "data_rows": data_rows,
            "blank_rows": reading.record_count - data_rows + reading.empty_lines,
        }
        describe_file(engine, facts)
        written = PROJECT.file("sql/intake/3_written_rows.sql").subquery
        engine.execute(f"""create view written_rows as
            select *, {cells}::map(varchar, varchar) as _named_cells from {written}""")
        if header.format:
            from tieout.read.formats import run_format

            facts = run_format(engine, source, header, header.format, facts)
        else:
            engine.execute("create view file_rows as from written_rows")
    if source.data is not None:
        record_facts(engine, "raw_files", [facts])
    return data_rows


def refuse_misplaced_rows(engine: Engine, file: LoadedFile) -> None:
    reading, checks = file.reading, ["5_second_headers"] * bool(file.reading.record_count)
    if reading.header.above or reading.header.format:
        make_rows_above(engine, reading.header)
    for name in ["4_sales_above_the_header"] * bool(reading.header.above) + checks:
        with blaming(query := PROJECT.file(f"sql/intake/{name}.sql")):
            rows = engine.rows(query.text)
        for row in rows:
            place = f"sheet '{reading.sheet}', row" if reading.sheet else "line"
            raise InputError(f"{file.source.label}, {place} {row.line:,}: {row.problem}.")


def drop_blank_rows(engine: Engine, file: LoadedFile) -> int:
    """Make `data_rows` and count them. A file that loses no record is not copied."""
    query = PROJECT.file("sql/intake/2_data_rows.sql")
    with blaming(query):
        count = int(engine.value(f"select count(*) from {query.subquery}"))
    if count == file.reading.record_count:
        engine.execute("create view data_rows as from records")
    else:
        engine.run(query, "create table kept as ")
        engine.execute("drop table loaded")
        engine.execute(
            "create view data_rows as select * replace (rowid + 1 as _position) from kept"
        )
    return count
