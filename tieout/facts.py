"""The tables of facts about a run that Python makes for the models to read."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from tieout.engine import Engine, literal


@dataclass(frozen=True)
class FactTable:
    description: str
    columns: dict[str, tuple[str, str]]  # each one's type and meaning


FACT_TABLES = {
    "raw_files": FactTable(
        "How each file was read. Grain: one row per input, settings or SQL file of the workspace.",
        {
            "file_number": ("smallint", "its place among the run's files, from 1"),
            "input": ("varchar", "the file's role, such as sales, rates or settings"),
            "file_name": ("varchar", "relative to the workspace"),
            "channel": ("varchar", "the account that the settings give it to, if any"),
            "sha256": ("varchar", "of its bytes; null for a data frame"),
            "format": ("varchar", "csv, xlsx, xls, ods, parquet or frame"),
            "encoding": ("varchar", "of a CSV file"),
            "separator": ("varchar", "of a CSV file"),
            "sheet": ("varchar", "of a workbook"),
            "header_row": ("integer", "the header's place, from 1"),
            "column_count": ("smallint", "columns up to the last that has a name"),
            "header_fields": ("smallint", "fields of the header's line, named or not"),
            "column_names": ("varchar[]", "trimmed, and numbered where blank or repeated"),
            "used_columns": ("varchar[]", "those that are cleaned, or that a format reads"),
            "mapped_columns": ("map(varchar, varchar)", "the name of each of tieout's columns"),
            "ignored_columns": ("varchar[]", "those that no rule reads"),
            "remark": ("varchar", "what the reader had to assume"),
            "named_columns": ("varchar[]", "those that only the settings' rules read"),
            "format_name": ("varchar", "of the SELECT that gave tieout's columns, if one did"),
            "format_title": ("varchar", "the same in words"),
            "format_columns": ("varchar[]", "the columns that it gave"),
            "locale": ("varchar", "that reads the dates and the money of a format"),
            "decimal_mark": ("varchar", "of a format's money"),
            "has_text_dates": ("boolean", "a format's dates include some like 09/14/25"),
            "left_out": ("varchar[]", "tieout's columns that neither it nor a default gave"),
            "rows_before": ("bigint", "data rows in the earlier files of that input"),
            "data_rows": ("bigint", "rows with something in a cell"),
            "blank_rows": ("bigint", "rows below the header with nothing in any cell"),
        },
    ),
    "raw_settings": FactTable(
        "What tieout.toml and the options say. Grain: one row per setting given.",
        {
            "name": ("varchar", "its key in tieout.toml"),
            "value": ("varchar[]", "as a list of text"),
        },
    ),
}


def record_facts(engine: Engine, name: str, rows: Iterable[Mapping[str, object]]) -> None:
    """Add rows to one of these tables. A column that a row leaves out is null."""
    columns = FACT_TABLES[name].columns
    types = {column: kind for column, (kind, _) in columns.items()}
    engine.insert(name, types, (list(map(row.get, columns)) for row in rows))


def describe_file(engine: Engine, facts: Mapping[str, object]) -> None:
    """Give the SQL of the schema in use what is known of its file, for this_file() to read."""
    columns = FACT_TABLES["raw_files"].columns.items()
    row = ", ".join(f"{name}: {literal(facts.get(name))}::{kind}" for name, (kind, _) in columns)
    engine.execute(f"""
        set variable {engine.schema} = {{{row}}};
        create macro if not exists file_facts() as getvariable('{engine.schema}');
    """)
