"""Naming the inputs, setting rows aside, the books' currency, and a first tieout.toml."""

import random
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

import openpyxl
import pytest
from support import HEADER, assert_refused, line, markdown_rows

import tieout


def test_with_sales_only_named_lookups_are_used(workspace, tmp_path):
    file = workspace.write("own.csv", f"{HEADER}\n{line(currency='EUR', customer_id='C9')}\n")
    done = workspace.command("--sales", file)
    assert "--currency EUR" in done.stdout
    assert [row["reason"] for row in workspace.ledger] == ["unsupported_currency"]
    flags = "--sales", file, "--rates", workspace.file("rates"), "--out", tmp_path / "else"
    assert "Kept 1 row: 11.00 USD" in workspace.command(*flags).stdout
    assert workspace.command("verify", *flags).returncode == 0
    assert workspace.values("amount_usd", sales=file) == ["unknown_customer"]


def test_rows_run_on_through_the_files(workspace):
    workspace.write("in/b.csv", f"Title\n{HEADER}\n{line(order_id='B', quantity='0')}\n")
    workspace.write("in/a.csv", f"{HEADER}\n{line()}\n".replace(",", ";"))
    workspace.settings('sales.file = ["in/?.csv"]').run()
    (reject,) = workspace.ledger
    assert reject["source_row"] == "2" and reject["notes"].endswith("(in/b.csv, line 3)")
    assert " in/b.csv, line 3\n" in workspace.command("explain", "B").stdout
    workspace.write("in/b.csv", HEADER)
    assert_refused(workspace.command("verify"), 1, "in/b.csv is not")


def test_set_aside_comes_before_validation_and_uses_up_no_key(workspace, tmp_path):
    rows = [
        line(amount="7") + ", PAYOUT",
        line() + ",Sale",
        line(order_id="T", order_date="") + ",",
    ]
    workspace.put("sales", "\n".join([HEADER + ",Type", *rows]))
    workspace.settings('sales.set_aside = { type = ["Payout"], order_date = [""] }')
    kinds = ["set aside: type: Payout", "10.00", "set aside: order_date: (blank)"]
    assert workspace.values("amount_usd") == kinds
    assert ["Set aside: type: Payout", "1", "7.00"] in markdown_rows(workspace.report)
    assert "set_aside" not in (workspace.out / "reject_summary.json").read_text()
    reasons = {row["source_row"]: row["reason"] for row in workspace.tables("sale_outcomes")[0]}
    assert reasons == {1: "set_aside", 2: None, 3: "set_aside"}
    assert "set aside as no sale: type: Payout" in workspace.command("explain", "A1").stdout
    workspace.result().write(workbook=tmp_path / "p.xlsx")
    assert openpyxl.load_workbook(tmp_path / "p.xlsx")["Set aside"].max_row == 3


def test_a_setting_that_names_no_column(workspace):
    workspace.settings('sales.set_aside.Stats = ["x"]')
    assert_refused(workspace.command(), 2, "'Stats'", "Did you mean 'status'")


@pytest.mark.parametrize(
    ("key", "kept"), [('["order_id", "Line No"]', 2), ("[]", 3), ('["sku"]', 1)]
)
def test_a_key_of_any_columns_or_none(workspace, key, kept):
    workspace.put("sales", "\n".join([HEADER + ",Line No", *(f"{line()},{n}" for n in "122")]))
    assert len(workspace.settings(f"rules.duplicate_key = {key}").run().cleaned) == kept


@pytest.mark.parametrize(("code", "total"), [("JPY", "1563"), ("EUR", "8.00"), ("KWD", "3.125")])
def test_the_books_are_rounded_to_their_minor_unit_and_never_called_dollars(
    workspace, tmp_path, code, total
):
    workspace.put("rates", "currency,usd_rate\nJPY,0.0064\nEUR,1.25\nKWD,3.2\nGBP,1\n")
    workspace.sales({"currency": "GBP"})
    done = workspace.command("--currency", code.lower(), "--workbook", tmp_path / "p.xlsx")
    assert workspace.cleaned[0][f"amount_{code.lower()}"] == total
    cells = [c.value for s in openpyxl.load_workbook(tmp_path / "p.xlsx") for r in s for c in r]
    cells = cells[: cells.index("Assumptions: locales")] + cells[cells.index("Run record") :]
    review = workspace.report.partition("## Assumptions")[0]
    assert "usd" not in f"{done.stdout}{review}{cells}".lower().replace(str(tmp_path).lower(), "")
    with tieout.run(workspace.path, currency=code) as result:
        assert (result.totals.total, result.totals.total_usd) == (Decimal(total), None)


def test_cross_rates_are_exact_to_18_decimals(workspace):
    rng = random.Random(5)
    codes = "USD GBP JPY CAD NZD INR IDR".split()
    quotes = {code: Decimal(rng.randrange(1, 10**9)).scaleb(-rng.randrange(4, 8)) for code in codes}
    workspace.put("rates", "currency,rate\n" + "".join(f"{c},{q}\n" for c, q in quotes.items()))
    workspace.settings(f'[rates]\nbase = "EUR"\ninverted = true\ntrusted = {codes}')
    (rates,) = workspace.sales(*({"currency": code} for code in codes)).tables("rates_used")
    assert len(rates) == len(codes)
    for row in rates:
        exact = Fraction(quotes["USD"]) / Fraction(quotes[row["currency"]])
        assert Fraction(row["rate"]) == Fraction(int(exact * 10**18 + Fraction(1, 2)), 10**18)
    pounds = (10 * quotes["USD"] / quotes["GBP"]).quantize(Decimal("0.01"), ROUND_HALF_UP)
    assert workspace.cleaned[1]["amount_usd"] == str(pounds)
    assert "GBP and 1 EUR = " in workspace.report


def test_a_rate_for_a_hundred_units(workspace):
    workspace.put("rates", "currency,usd_rate,unit\nJPY,0.67,100\n")
    assert workspace.sales({"amount": "500", "currency": "JPY"}).values("amount_usd") == ["3.35"]


@pytest.mark.parametrize(("flag", "value"), [("--currency", "EURO"), ("--locale", "german")])
def test_an_unknown_currency_or_locale_stops_the_run(workspace, flag, value):
    assert_refused(workspace.command(flag, value), 2, value)
