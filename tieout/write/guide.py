"""The map with which the shell opens, and which a saved database keeps as the table `guide`."""

from tieout.runner import Run

DESCRIPTION = "Where to start. Grain: one row per table of the spine, stable table and query."
COLUMNS = {"name": "varchar", "kind": "varchar", "meaning": "varchar"}
QUERIES = {
    "select order_id, original_amount, original_currency, rate_used from cleaned_sales;": (
        "Which rate did each order use?"
    ),
    "select source_row, reason, notes from reject_ledger;": "Why was each row rejected?",
    "select table_name, comment from duckdb_tables();": "What is every other table?",
}


def guide(run: Run) -> list[tuple[str, str, str]]:
    """The spine in its order, then the other stable tables and the user's own, then the queries."""
    spine, others = [], []
    for name, table in run.tables.items():
        for model in table.models[:1]:
            kind = "yours" if model.is_users else "stable" if model.says("Stable") else ""
            meaning = model.description.partition(". ")[0].partition(": ")[0].rstrip(".")
            features = ", ".join(dict.fromkeys(each.feature for each in table.models[1:]))
            row = name, kind, f"{meaning} (amended by {features})" if features else meaning
            if model.is_spine:
                spine.append(row)
            elif kind:
                others.append(row)
    return [*spine, *others, *((query, "query", asks) for query, asks in QUERIES.items())]
