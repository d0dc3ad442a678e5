"""parse_date and parse_amount answer in a saved database as the pipeline does."""

import itertools
import os
import re
import shutil
import subprocess

import duckdb
import pytest

from tieout.project import PROJECT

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


@pytest.mark.skipif("OLDEST_DUCKDB" not in os.environ, reason="needs the path of a 1.4 shell")
def test_the_oldest_shell_runs_the_parsers(saved_sample, tmp_path):
    shutil.copy(saved_sample.path / "saved.duckdb", tmp_path)
    query = """select
        parse_date('5. Okt. 2025', 'de_DE'), parse_date('03/04/25 10:30', 'en_GB'),
        parse_date('31/04/2025', 'en_GB'), parse_amount('(EUR 1.100,50)', 'de_DE'),
        parse_amount('CAD 15', 'en_US', 'CAD'), parse_amount('CAD 15', 'en_US')
    """
    words = [os.environ["OLDEST_DUCKDB"], "-csv", "-noheader", tmp_path / "saved.duckdb", query]
    found = subprocess.check_output(words, text=True).strip().split(",")
    assert found == ["2025-10-05", "2025-04-03", "NULL", "-1100.500000", "15.000000", "NULL"]


def test_no_macro_uses_what_the_oldest_shell_lacks():
    assert not [x.path for x in PROJECT.macros if not x.feature and re.search(r"\bif\(", x.text)]
