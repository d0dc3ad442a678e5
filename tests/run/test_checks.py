"""A workspace's own reject rules."""

import json

import pytest
from support import REASONS, assert_refused, commit, lines

CANCELLED = """-- The order was cancelled.
select source_row, '=status is ' || status as notes from valid_sales where status = 'cancelled';
"""
# It also returns a row twice, and rows that are not valid.
LARGE = "select source_row, null as notes from stg_sales, range(2) where amount = 500"


@pytest.fixture
def checked(workspace):
    workspace.write("checks/1_cancelled.sql", CANCELLED)
    workspace.write("checks/2_large.sql", LARGE)
    return workspace.settings('sql.checks = "checks"').sales(
        {"order_id": "A", "status": "Cancelled", "amount": "500"},
        {"order_id": "A", "amount": "30"},
        {"order_id": "A"},
        {"status": "cancelled", "customer_id": "C9", "amount": "500"},
        {"amount": "500"},
    )


def test_they_run_after_the_six_checks_and_before_duplicates(checked):
    meaning = "The check large rejects the row."
    ledger = [(x["source_row"], x["reason"], x["notes"]) for x in checked.run().ledger]
    assert [row[:2] for row in ledger] == [
        ("1", "cancelled"), ("3", "duplicate_order_id"), ("4", "unknown_customer"), ("5", "large")
    ]  # fmt: skip
    assert (ledger[0][2], ledger[3][2]) == (
        f"'=status is cancelled; also large: {meaning}",
        meaning,
    )
    summary = json.loads((checked.out / "reject_summary.json").read_text(encoding="utf-8"))
    assert list(summary) == [*REASONS[:-1], "cancelled", "large", "duplicate_order_id"]
    assert "The order was cancelled." in checked.report
    bridge = {x["line"]: x["converted_amount"] for x in checked.tables("bridge")[0]}
    assert (bridge["kept"], bridge["cancelled"], bridge["large"]) == (30, 500, 500)
    assert "cancelled, large" in checked.command("explain", "--row", 1).stdout


def test_a_correction_can_clear_one(checked):
    header = "order_id,source_row,column,was,now,by,why"
    checked.write("fixes.csv", lines(header, "A5,,amount,500,50,AP,a slip"))
    checked.settings('sql.checks = "checks"\ncorrections.file = "fixes.csv"')
    assert [row["effect"] for row in checked.tables("corrections")[0]] == [50]


@pytest.mark.parametrize(
    ("name", "text", "status", "phrase"),
    [
        ("invalid_date", LARGE, 2, "is taken"),
        ("sub/large", LARGE, 2, "is taken"),
        ("a, b", LARGE, 2, "one word"),
        ("lost", "select null as source_row, '' as notes", 2, "none of the sales"),
        ("mute", "select source_row from valid_sales", 3, "notes"),
        ("drop", "delete from stg_sales", 2, "one SELECT"),
    ],
)
def test_a_faulty_check_is_named(checked, name, text, status, phrase):
    checked.write(f"checks/{name}.sql", text)
    assert_refused(checked.command(), status, f"checks/{name}.sql", phrase)


@pytest.mark.process
def test_diff_shows_a_new_check(checked, checkout):
    (checked.path / "checks/2_large.sql").rename(checked.path / "large")
    commit(checked.path, ".")
    (checked.path / "large").rename(checked.path / "checks/2_large.sql")
    said = checked.command("diff", "--rev", "HEAD", root=checkout.path).stdout
    assert "-500.00 USD" in said and "checks/2_large.sql" in said
