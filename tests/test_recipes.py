"""The recipes of docs/changing-a-rule.md, followed to the letter."""

import re
import shutil
import subprocess
import sys
from decimal import Decimal

import polars as pl
import pytest
from support import ROOT, read_csv

PAGE = (ROOT / "docs/changing-a-rule.md").read_text(encoding="utf-8")


def follow(checkout, heading):
    """Apply the recipe's diffs, in which each hunk adds lines above one that exists."""
    section = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    diffs = re.findall(r"```diff\n# (\S+)\n(.*?)```", section, re.DOTALL)
    assert diffs
    for path, hunks in diffs:
        for hunk in hunks.split("@@\n"):
            lines = hunk.splitlines(keepends=True)
            old = "".join(line[1:] for line in lines if line[0] != "+")
            new = "".join(line[1:] for line in lines if line[0] != "-")
            if new not in (checkout.path / path).read_text(encoding="utf-8"):  # as it is in a fork
                checkout.edit(path, old, new)


def test_adding_a_locale(workspace, checkout):
    follow(checkout, "Add a locale")
    workspace.sales({"locale": "ERP", "order_date": "03/04/2025", "amount": "1.234,50"})
    assert workspace.command(root=checkout.path).returncode == 0
    assert [(row["order_date"], row["amount_usd"]) for row in workspace.cleaned] == [
        ("2025-03-04", "1234.50")
    ]


def test_adding_a_date_spelling(workspace, checkout):
    workspace.sales({"order_date": "2025_01_31"})
    follow(checkout, "Add a date spelling")
    assert workspace.command(root=checkout.path).returncode == 0
    assert workspace.cleaned[0]["order_date"] == "2025-01-31"


@pytest.mark.process
def test_adding_a_flag(workspace, checkout):
    follow(checkout, "Add a flag")
    assert workspace.sales({"quantity": "1000"}, {}).command(root=checkout.path).returncode == 0
    assert re.search(r"more than 100 units. \(bulk_order\) +\| +1 \|", workspace.report)
    for folder in ("tests", "scripts", "in"):
        shutil.copytree(ROOT / folder, checkout.path / folder)
    test = "tests/test_conventions.py::test_the_docs_tables_are_those_of_the_sql"
    subprocess.run([sys.executable, "-m", "pytest", "-n", "0", test], cwd=checkout.path, check=True)


@pytest.mark.process
def test_adding_a_rule_that_has_a_setting(workspace, checkout):
    follow(checkout, "Add a rule that has a setting")
    workspace.sales({"order_date": "2025-03-01"}, {"order_date": "2025-03-02"})
    assert workspace.process(root=checkout.path).returncode == 0 and not workspace.ledger
    workspace.settings('rules.latest_date = "2025-03-01"').process(root=checkout.path)
    assert [(row["reason"], row["notes"]) for row in workspace.ledger] == [
        ("invalid_date", "2025-03-02 is after 2025-03-01")
    ]


def test_handing_a_table_to_parquet(workspace):
    page = (ROOT / "docs/tables.md").read_text(encoding="utf-8")
    (query,) = re.findall(r'tieout shell -c "(copy .*)"', page)
    workspace.command("shell", "-c", query, cwd=workspace.path)
    table = pl.read_parquet(workspace.path / "cleaned_sales.parquet")
    assert table["amount_usd"].to_list() == [Decimal("10.00")]


def test_adding_a_reason(workspace, checkout):
    follow(checkout, "Add a reason")
    workspace.sales({"sku": "DEMO"}, {"sku": "DEMO", "quantity": "0"})
    assert workspace.command(root=checkout.path).returncode == 0
    first, second = read_csv(workspace.out / "reject_ledger.csv")
    assert (first["reason"], first["notes"]) == ("demo_product", "The product is a demo.")
    assert second["notes"].endswith("; also demo_product: The product is a demo.")
    assert "leave demos out" in workspace.report
