"""parse_date and parse_amount answer in a saved database as the pipeline does."""

import itertools

import duckdb

LOCALES = ["en_US", "de-de", "fr_FR", "", "xx"]
DATES = ["03/04/2025", "13.1.25", "10 janvier 2025", "2025-01-10T23:00Z", "45667", "", "soon"]
AMOUNTS = ["1,234.56", "1.234,56", "(12)", "CAD 15", "EUR 15", "15K€", "INR.500", "", "1" * 13]


def test_the_macros_agree_with_the_pipeline(workspace, tmp_path):
    rows = itertools.product(LOCALES, DATES, AMOUNTS, ["USD", "CAD"])
    names = ["locale", "order_date", "amount", "currency"]
    workspace.sales(*(dict(zip(names, row, strict=True)) for row in rows))
    workspace.run("--database", tmp_path / "saved.duckdb")
    with duckdb.connect(tmp_path / "saved.duckdb") as saved:
        by_macro = saved.execute("""
            select parse_date(order_date, locale), parse_amount(amount, locale, currency)
            from raw_sales order by source_row
        """).fetchall()
        by_pipeline = saved.execute(
            "select order_date, amount from sale_outcomes order by source_row"
        )
        assert by_macro == by_pipeline.fetchall()
    assert len(set(by_macro)) > 10
