"""The tables that Python makes for the models to read, and what their columns mean."""

from dataclasses import dataclass

from tieout.settings import COLUMNS, SALES_COLUMNS


@dataclass(frozen=True)
class RawTable:
    description: str
    columns: dict[str, str]


def cells(file: str, names: list[str], **more: str) -> RawTable:
    return RawTable(
        f"The cells of the {file}, as text. Grain: one row per data row.",
        {
            "source_row": "the row's number among its file's data rows, from 1",
            **dict.fromkeys(names, "the cell as written"),
            **more,
            "field_count": "how many fields the row has",
            "has_line_break": "a cell holds a line break",
            "overlong_row": "the whole row, if it has text beyond the last column",
        },
    )


RAW_TABLES = {
    "raw_sales": cells(
        "sales file",
        SALES_COLUMNS,
        is_quantity_typed="the quantity was stored as a number, so no locale applies",
        is_amount_typed="the amount was stored as a number, so no locale applies",
    ),
    "raw_customers": cells("customer dictionary", COLUMNS["customers"]),
    "raw_rates": cells(
        "rates file", ["currency", "usd_rate"], rate_date="the date cell; null with no such column"
    ),
    "raw_files": RawTable(
        "How each file was read. Grain: one row per input, and one for tieout.toml.",
        {
            "input": "sales, customers, rates or settings",
            "file_name": "relative to the workspace",
            "sha256": "of its bytes; null for a data frame",
            "format": "csv, xlsx, parquet or frame",
            "encoding": "of a CSV file",
            "separator": "of a CSV file",
            "sheet": "of a workbook",
            "header_row": "the header's place, from 1",
            "column_count": "columns up to the last that has a name",
            "ignored_columns": "the names of the extra columns",
            "data_rows": "rows with something in a cell",
            "blank_rows": "rows below the header with nothing in any cell",
        },
    ),
    "raw_settings": RawTable(
        "What tieout.toml and the flags say. Grain: one row per setting given.",
        {"name": "its key in tieout.toml", "value": "as a list of text"},
    ),
    "raw_gates": RawTable(
        "The checks that the flags ask for. Grain: one row per gate.",
        {
            "gate": "the flag's name",
            "currency": "for expect-total",
            "expected": "the flag's number",
        },
    ),
}
