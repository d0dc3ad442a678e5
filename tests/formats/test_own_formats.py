"""A workspace's own format: what it may return, and what it may not do."""

import re

import pytest
from support import ROOT, assert_refused, statements

ERP = "Journal\nRef;Day;Cent;Account\nR1;05.05.2025;1.999;8400\nR2;06.05.2025;500;1200\n"
BASE = """select source_row, "Ref" as order_id, "Day" as order_date, 'de_DE' as locale,
    "Cent" as amount, 'USD' as currency"""
RECIPES = re.findall(r"```sql\n(.*?)```", (ROOT / "docs/own-formats.md").read_text(), re.DOTALL)


def formatted(workspace, sql):
    workspace.write("erp.sql", sql)
    return workspace.put("sales", ERP).settings('sales.format = "erp.sql"')


def test_the_recipe_in_the_docs(workspace):
    sql = RECIPES[0]
    assert formatted(workspace, sql).values("amount_usd") == ["21.99", "set aside: account 1200"]
    assert workspace.cleaned[0]["quantity"] == "1" and workspace.flags() == {}
    assert workspace.command("verify").returncode == 0
    workspace.write("erp.sql", sql + "\n")
    assert_refused(workspace.command("verify"), 1, "erp.sql is not")


def test_typed_values_need_no_locale(workspace):
    sql = """select source_row, date '2025-05-01' as order_date, 'de_DE' as locale,
        1.234 as amount, 'USD' as currency, "Ref" as sku from export;"""
    assert formatted(workspace, sql).values("amount_usd") == ["1.23", "1.23"]


@pytest.mark.parametrize(
    ("sql", "phrase"),
    [
        (f"{BASE} from export where \"Ref\" = 'R1'", "source_row 2 0 times"),
        (f"{BASE} from export, range(2)", "source_row 1 2 times"),
        (f'{BASE}, "Konto" as sku from export', "Konto"),
        (f"{BASE}, 'x' as set_asid from export", "Did you mean 'set_aside'"),
        ('select source_row, "Ref" as order_id from export', "must return amount"),
        (f"{BASE}, 'much' as refunded from export", "'much' is not a number"),
        (f"set threads = 1; {BASE} from export", "one SELECT"),
        (f"{BASE}, false as set_aside from export", "must be text"),
        ("create table x as select 1", "one SELECT"),
        ("selec 1", "cannot be read as SQL"),
    ],
)
def test_a_faulty_format_is_named(workspace, sql, phrase):
    assert_refused(formatted(workspace, sql).command(), 2, "erp.sql", phrase)
    assert not workspace.out.exists()


def test_a_format_reads_no_file(workspace):
    secret = workspace.write("secret.txt", "swordfish")
    sql = f"{BASE}, (select content from read_text('{secret}')) as sku from export"
    done = formatted(workspace, sql).command()
    assert_refused(done, 2, "erp.sql", "Permission")
    assert "swordfish" not in done.stdout + done.stderr


def test_a_rates_format_returns_several_rows_and_sees_those_above(workspace):
    workspace.write(
        "bank.sql",
        """select source_row, currency, rate, (select cells[2] from above_header) as base
        from (unpivot export on "USD", "GBP" into name currency value rate)""",
    )
    workspace.put("rates", "Base,EUR\nUSD,GBP\n0.8,1.2\n").settings('rates.format = "bank.sql"')
    workspace.sales({"currency": "GBP"}, {"currency": "EUR"})
    assert workspace.values("amount_usd") == ["15.00", "12.50"]


ACME = """Id,Created,Kind,Gross,Fee,Net,Currency,Payout,Paid on
t1,2025-09-02,charge,100,3,97,USD,po1,2025-09-05
t2,2025-09-03,refund,-20,0,-20,USD,po1,2025-09-05
t3,2025-09-29,charge,80,2,78,USD,po2,2025-10-02
t4,2025-09-30,charge,10,1,9,USD,,
"""
PAYOUT_ROW = "po1,2025-09-05,payout,-77,,-77,USD,{},2025-09-05\n"


@pytest.mark.parametrize("row", ["", PAYOUT_ROW.format("po1"), PAYOUT_ROW.format("")])
def test_the_processor_in_the_docs_however_it_shows_a_payout(workspace, row):
    run = formatted(workspace, RECIPES[1]).put("sales", ACME + row).result(period="2025-09")
    assert list(statements(run).values()) == [
        dict(opening=0, unsplit=190, refunds=-20, fees=-6, payouts=-77, closing=78 + 9)
    ]
    assert run.failed_gates == []


@pytest.mark.parametrize(
    ("old", "new", "phrase"),
    [
        ("'payouts'", "'payout'", "Use fees, chargebacks"),
        ('"Id", null) as transfer_id', "null, null) as transfer_id", "no transfer_id"),
        ("source_row,", "source_row, 'risky' as doubt_flag,", "'risky'"),
    ],
)
def test_a_format_that_cannot_be_followed(workspace, old, new, phrase):
    formatted(workspace, RECIPES[1].replace(old, new)).put("sales", ACME + PAYOUT_ROW.format(""))
    assert_refused(workspace.command(), 2, "your format returns", phrase)


def test_files_that_stop_short_prove_only_a_part(workspace):
    formatted(workspace, RECIPES[1]).put("sales", ACME + PAYOUT_ROW.format("po1"))
    bank = workspace.write("bank.csv", "Date,Amount\n2025-09-06,77.00\n2025-09-30,-1.00\n")
    said = workspace.command("--period", "2025-09..2025-10", "--bank", bank).stdout
    assert said.startswith("This ties out as far as the files go.")
    assert "The balance: proved in part" in said and "no row after 2025-09-30" in said
    assert "The bank: proved in part" in said and "2025-09-06 to 2025-09-30" in said
