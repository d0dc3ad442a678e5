"""What the SQL's comments say of each table and column."""

import re

from tieout.facts import FACT_TABLES
from tieout.project import SqlFile

# A name that ends a line of a select, and the comment after it.
COMMENTED = re.compile(r"(\w+),?  +-- (?!noqa)(.+)")
READ = re.compile(r"(from|join) (\w+)(?!\w*\))")


def column_descriptions(models: list[SqlFile]) -> dict[str, dict[str, str]]:
    """By table: a column's own comment, else that of its name in the tables that are read."""
    described = {
        name: {column: meaning for column, (_, meaning) in table.columns.items()}
        for name, table in FACT_TABLES.items()
    }
    for model in (model for model in models if not model.says("Amends")):
        inherited: dict[str, str] = {}
        # The table that the last `from` names has the first say, and joined ones the last.
        reads = READ.findall(model.text)[::-1]
        for _, table in sorted(reads, key=lambda read: read[0]):
            inherited = described.get(table, {}) | inherited
        described[model.name] = inherited | dict(COMMENTED.findall(model.text))
    return described
