"""tieout.toml and dated rates."""

from decimal import Decimal

import polars
import pytest
from support import assert_refused, lines, markdown_rows

import tieout

RETAIL = """
[sales]
file = "exports/till.csv"
encoding = "cp1252"
columns.order_id = "Receipt"
columns.order_date = "When"
columns.customer_id = "Member"
columns.sku = "Item"
columns.unit_price = "Each"
defaults = { locale = "ISO", currency = "GBP", status = "paid" }
[rules]
duplicate_key = ["order_id", "sku"]
negative_quantity = "refund"
"""
TILL = """Receipt,Item,Text,Quantity,When,Each,Member
1,A,Café,6,2025-03-01 08:26:00,2.55,C1
1,B,,3000000,2025-03-01 08:26:00,0.3333333333,C1
1,A,,1,2025-03-01 08:26:00,2.55,C1
R2,A,,-2,2025-03-01 09:00:00,2.55,C1
3,A,,some,2025-03-01 09:00:00,2.55,C1
4,A,,1,2025-03-01 09:00:00,,C1
5,A,,1,2025-03-01 09:00:00,2.55,
"""


@pytest.fixture
def retail(workspace):
    (workspace.path / "exports").mkdir()
    (workspace.path / "exports/till.csv").write_text(TILL, encoding="cp1252")
    return workspace.settings(RETAIL)


def test_an_export_with_its_own_names_lines_and_prices(retail):
    assert retail.values("amount_usd") == [
        "19.13",  # 6 x 2.55 x 1.25 = 19.125
        "1250000.00",
        "duplicate_order_id",
        "-6.38",
        "invalid_quantity",
        "missing_amount",
        "unknown_customer",
    ]
    assert retail.cleaned[-1]["quantity"] == "2"
    rows = markdown_rows(retail.report)
    assert ["rules.duplicate_key", "order_id, sku", "order_id"] in rows
    assert ["sales.defaults.currency", "7"] in rows
    assert "order_id + sku" in retail.command("explain", "--row", 3).stdout
    retail.run("verify")


DISCOUNTS = {  # of two units at 10,00: each cell, and what the row comes to
    "percent": {"10": "18.00", "12,5 %": "17.50", "100": "0.00", "-5%": "19.00"},
    "fraction": {"0,1": "18.00", "10%": "18.00", "": "20.00"},
    "amount": {"2,00": "18.00", "-$2": "18.00", "-": "20.00", "N/A": "20.00"},
    "per_unit": {"1": "18.00", "0,0025": "20.00", "0,0026": "19.99"},
}
PRICES = """
rules = { negative_quantity = "refund", duplicate_key = [] }
[sales]
columns = { unit_price = "Each" }
defaults = { locale = "de_DE", currency = "USD", status = "paid", customer_id = "C1" }
"""


def priced(workspace, kind, *rows):
    """Each row is its order, quantity and discount."""
    cells = (f"{order};K;2025-03-01;{count};10,00;{off}" for order, count, off in rows)
    workspace.put("sales", lines("order_id;sku;date;qty;Each;Rabatt", *cells))
    discount = f'discount.rabatt = "{kind}"' if kind else ""
    return workspace.settings(PRICES + discount)


@pytest.mark.parametrize("kind", DISCOUNTS)
def test_a_discount_comes_off_the_price(workspace, kind):
    rows = [(n, 2, cell) for n, cell in enumerate(DISCOUNTS[kind])]
    found = priced(workspace, kind, *rows, ("R", -2, "10%")).values("amount_usd")
    assert found == [*DISCOUNTS[kind].values(), "-18.00"]


def test_an_orders_discount_comes_off_once(workspace):
    rows = [("A", 1, 15), ("A", 2, 15), ("A", 1, 15), ("B", 1, 1), ("", 1, 1), ("", 1, 1)]
    amounts = priced(workspace, "per_order", *rows).run().cleaned
    assert sorted((x["order_id"], x["amount_usd"]) for x in amounts) == [
        *[("", "9.00")] * 2,
        *[("A", "0.00"), ("A", "10.00"), ("A", "15.00")],
        ("B", "9.00"),
    ]


@pytest.mark.parametrize(
    ("kind", "cell"),
    [
        ("percent", "101"),
        ("percent", "-5"),
        ("fraction", "$0,1"),
        ("amount", "two"),
        ("per_order", 21),
    ],
)
def test_a_discount_that_cannot_be_taken_off_stops_the_run(workspace, kind, cell):
    done = priced(workspace, kind, ("A", 1, ""), ("B", 2, cell)).command()
    assert_refused(done, 2, f"data row 2: the discount '{cell}'")


def test_a_column_of_discounts_is_not_passed_over(workspace):
    assert priced(workspace, None, ("A", 2, "0,00")).values("amount_usd") == ["20.00"]
    assert_refused(priced(workspace, None, ("A", 2, 5)).command(), 2, '{ "Rabatt" = "percent" }')
    assert priced(workspace, "none", ("A", 2, 5)).values("amount_usd") == ["20.00"]
    other = workspace.write("in/b.csv", "order_id;sku;date;qty;Each;Off\nB;K;2025-03-01;1;10;5\n")
    priced(workspace, "percent", ("A", 2, 5))
    files = ("--sales", workspace.file("sales"), "--sales", other)
    assert_refused(workspace.command(*files), 2, "b.csv, data row 2: the file has no column")


def test_a_stored_discount_needs_no_locale_and_is_no_percent(workspace):
    sale = dict(order_id="A", sku="K", date="2025-03-01", qty=2, Each="10,00", Rabatt=0.125)
    frame = polars.DataFrame([sale])
    with tieout.run(priced(workspace, "fraction").path, sales=frame) as result:
        assert result.sql("select amount_usd from cleaned_sales").item() == Decimal("17.50")
    with pytest.raises(tieout.InputError, match="10% is often stored as 0"):
        tieout.run(priced(workspace, "percent").path, sales=frame)


def test_a_flag_overrides_the_file(retail):
    assert_refused(retail.command("--encoding", "sales=utf-8"), 2, "exports/till.csv is not UTF-8")


def test_a_refund_lost_for_its_quantity_keeps_its_value_in_the_bridge(retail):
    (flagged,) = retail.settings(RETAIL.replace('"refund"', '"reject"')).tables("flagged_rows")
    assert [str(row["converted_amount"]) for row in flagged if row["flag"] == "lost_refund"] == [
        "-6.38"
    ]


def test_defaults_fill_blank_cells_in_all_three_files(workspace):
    workspace.settings("""
        sales.defaults = { currency = "eur", quantity = 3, amount = "2", order_date = "2025-05-05" }
        customers = { columns = { customer_name = "customer_id" }, defaults = { status = true } }
        rates.defaults = { usd_rate = 1.5 }
    """)
    workspace.put("customers", "customer_id\nC1\n").put("rates", "currency,usd_rate\nEUR,\n")
    workspace.sales(dict.fromkeys(["currency", "quantity", "amount", "order_date"], " "), {}).run()
    assert [list(row.values())[1:7] for row in workspace.cleaned] == [
        ["2025-01-10", "C1", "C1", "K1", "1", "10.00"],
        ["2025-05-05", "C1", "C1", "K1", "3", "3.00"],
    ]


def test_refund_statuses_replace_the_defaults(workspace):
    workspace.settings(
        '[rules]\nrefund_statuses = ["Storno", "it\'s back"]\nmax_rate_age_days = 31'
    )
    workspace.sales({"status": "STORNO"}, {"status": "It's back"}, {"status": "refund"})
    assert workspace.values("amount_usd") == ["-10.00", "-10.00", "10.00"]
    assert "doubtful_status" in workspace.report
    assert "max_rate_age_days" not in workspace.report


def test_key_values_cannot_run_together(workspace):
    workspace.settings('rules.duplicate_key = ["order_id", "sku"]')
    workspace.sales({"order_id": 'a","b', "sku": "c"}, {"order_id": "a", "sku": 'b","c'})
    assert workspace.values("amount_usd") == ["10.00", "10.00"]


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("[sale]", "Did you mean 'sales'"),
        ("[rules]\nduplicate_keys = []", "Did you mean 'duplicate_key'"),
        ('[sales]\nduplicate_key = ["sku"]', "belongs under [rules]"),
        ('sales.columns.orderid = "x"', "Did you mean 'order_id'"),
        ('sales.columns.sku = "skew"', "lacks 'skew' (sku)"),
        ('rules.duplicate_key = ["skus"]', "Did you mean 'sku'"),
        ('rules.duplicate_key = "sku"', "must be a list"),
        ('rules.negative_quantity = "keep"', '"reject" or "refund"'),
        ("rules.max_rate_age_days = -1", "whole number"),
        ('sales.columns = { amount = "a", unit_price = "b" }', "Keep one"),
        ('sales.discount.sku = "percent"', "needs a unit_price"),
        ("sales = 1", "must be a table"),
        ("[rules", "line 1"),
    ],
)
def test_a_bad_setting_stops_the_run(workspace, text, phrase):
    assert_refused(workspace.settings(text + "\n").command(), 2, "tieout.toml", phrase)


DATED = "date,currency,usd_rate\n2025-02-01,EUR,1.2\n2025-01-01,EUR,1.1\n"
DATED += "1 Jan 2025,EUR,1.10\n2020-01-01,USD,1\n"


def test_dated_rates(workspace):
    days = [
        "2024-12-31",
        "2025-01-01",
        "2025-01-31",
        "2025-02-01",
        "2025-03-04",
        "2025-03-05",
        "soon",
    ]
    rows = [{"currency": "EUR", "order_date": day} for day in days]
    workspace.put("rates", DATED).sales(*rows, {"currency": "CAD", "order_date": "soon"}, {})
    none = "unsupported_currency"
    expected = [none, "11.00", "11.00", "12.00", "12.00", none, "invalid_date", none, "10.00"]
    assert workspace.values("amount_usd") == expected
    assert "no rate on or before 2024-12-31" in workspace.ledger[0]["notes"]
    assert "of 2025-02-01, is 32 days old" in workspace.ledger[1]["notes"]
    assert ["1 EUR = 1.20 USD", "2025-02-01", "2"] in markdown_rows(workspace.report)
    assert workspace.settings("rules.max_rate_age_days = 0").values("amount_usd")[1:3] == [
        "11.00",
        none,
    ]


def test_rate_dates_may_have_a_time(workspace):
    workspace.put("rates", "date,currency,usd_rate\n2025-01-10 16:15:00,EUR,1.2\n")
    assert workspace.sales({"currency": "EUR"}).values("amount_usd") == ["12.00"]


@pytest.mark.parametrize(
    ("added", "phrase"),
    [
        ("2025-02-01,EUR,1.3", "conflicting rates on 2025-02-01"),
        ("03/04/2025,EUR,1", "2025-01-31"),
        (",EUR,1", "the date ''"),
    ],
)
def test_doubtful_dated_rates_stop_the_run(workspace, added, phrase):
    assert_refused(workspace.put("rates", DATED + added).command(), 2, phrase)
