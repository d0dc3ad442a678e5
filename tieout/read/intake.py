"""Take each loaded file through sql/intake/ and its input's model, in the file's own schema."""

from tieout.engine import Engine, blaming, identifier
from tieout.project import PROJECT, SqlFile
from tieout.read.facts import record_facts
from tieout.read.files import LoadedFile


def make_input_model(engine: Engine, model: SqlFile, files: list[LoadedFile], kind: str) -> None:
    """The model as one table or view over all the files of its input."""
    name, rows_before, parts = identifier(model.name), 0, []
    for file in (file for file in files if file.source.name in model.says("Input")):
        with engine.using(file.schema):
            engine.execute(f"create macro file_number() as {file.number}::smallint")
            engine.execute(f"create macro rows_before() as {rows_before}")
            data_rows = drop_blank_rows(engine, file)
            engine.run(PROJECT.file("sql/intake/3_file_rows.sql"), "create view file_rows as ")
            engine.run(model, f"create {kind} {name} as ")
        record_file(engine, file, data_rows)
        rows_before += data_rows
        parts.append(f"from {file.schema}.{name}")
    engine.execute(f"create view {name} as {' union all '.join(parts)}")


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


def record_file(engine: Engine, file: LoadedFile, data_rows: int) -> None:
    reading, header = file.reading, file.reading.header
    used = set(header.places.values())
    facts = {
        "file_number": file.number,
        "input": file.source.name,
        "file_name": file.source.label,
        "sha256": file.sha256,
        "format": reading.format,
        "encoding": file.source.encoding if header.separator else None,
        "separator": header.separator or None,
        "sheet": reading.sheet,
        "header_row": header.row_number,
        "column_count": len(header.cells),
        "ignored_columns": [name.strip() for n, name in enumerate(header.cells) if n not in used],
        "data_rows": data_rows,
        "blank_rows": reading.record_count - data_rows + reading.empty_lines,
    }
    record_facts(engine, "raw_files", [facts])
