"""What the SQL's comments say of each table and column."""

import re

from tieout.facts import FACT_TABLES
from tieout.project import SqlFile

# A name that ends a line of a select, and the comment after it.
COMMENTED = re.compile(r"(\w+),?  +-- (?!noqa)(.+)")
READ = re.compile(r"(from|join) (\w+)(?!\w*\))")
# The twins that a run in dollars has.
IN_DOLLARS = re.compile(r"(.+)_usd|usd_(.+)")
TWINS = {"amount": "converted_amount", "released": "released_total", "rejected": "rejected_total"}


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


def describe(column: str, descriptions: dict[str, str]) -> str:
    if column not in descriptions and (match := IN_DOLLARS.fullmatch(column)):
        twin = match[1] or match[2]
        return f"the same as {TWINS.get(twin, twin)}, in a run whose books are in dollars"
    return descriptions.get(column, "")
