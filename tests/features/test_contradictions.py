"""A total is never published against what the files themselves show."""

import pytest
from layouts import ETSY, STRIPE
from support import HEADER, export, line, lines

import tieout

DUPLICATE = "duplicate_order_id"


def refusal(workspace, **options):
    with pytest.raises(tieout.InputError) as error:
        tieout.run(workspace.path, **options)
    return str(error.value)


@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("sales", [HEADER, line(sku='"big'), line(order_id="A2"), line(sku='12"')]),
        ("sales", [HEADER, line(status='"paid'), line(sku='12"')]),
        ("sales", [x.replace(",", ", ") for x in (HEADER, line(sku='"big'), line(sku='12"'))]),
        ("customers", ["customer_id,name,status", 'C1,"Big,active', 'C2,Pipe 12",active']),
    ],
)
def test_stray_quotes_that_swallow_rows(workspace, name, rows):
    assert "line 2: a quote opens here" in refusal(workspace.put(name, lines(*rows)))


def test_prose_over_several_lines_swallows_nothing(workspace):
    note = "red, green, blue, pink, teal, grey, gold, tan, navy, rust, sage"
    workspace.put("sales", lines(HEADER + ",note", f'{line()},"{note}\n{note}"'))
    workspace.put("customers", 'customer_id,name,status\nC1,"Acme, Inc.\nUnit 2, Leeds",active\n')
    assert workspace.values("amount_usd") == ["10.00"]


def test_a_rate_ten_times_outside_its_range(workspace):
    workspace.put("rates", "currency,usd_rate\nJPY,150\nKWD,0.15\nIDR,16000\n")
    said = refusal(workspace.sales({"currency": "JPY"}, {"currency": "KWD"}))
    assert 'trusted = ["JPY"]' in said and "1 KWD worth 0.15 USD" in said and "IDR" not in said
    workspace.settings('rates.trusted = ["jpy", "KWD"]')
    assert workspace.values("amount_usd") == ["1500.00", "1.50"]


@pytest.mark.parametrize(
    ("column", "cells", "cure"),
    [
        ("order_date", ["02/05/2025"] * 40 + ["19/05/2025"], "--locale en_GB"),
        ("order_date", ["02/05/2025", "05/19/2025", "19/05/2025", "20/05/2025"], "--locale en_GB"),
        ("amount", ["840,125", "12,50"], "--locale US_comma"),
    ],
)
def test_a_locale_that_the_file_contradicts(workspace, column, cells, cure):
    workspace.sales(*({"locale": "", column: cell} for cell in cells))
    said = refusal(workspace, locale="en_US")
    assert f"misread '{cells[0]}'" in said and cure in said


def test_one_slip_does_not_contradict_a_locale(workspace):
    days = "02/05/2025", "05/19/2025", "19/05/2025"
    workspace.sales(*({"locale": "", "order_date": day} for day in days))
    found = workspace.values("order_date", locale="en_US")
    assert found == ["2025-02-05", "2025-05-19", "invalid_date"]


def test_etsys_dates_with_the_day_first(workspace):
    text = lines(ETSY, "03/09/25,1,5,5,USD,,,", "14/09/25,2,5,5,USD,,,")
    assert "put the day first" in refusal(workspace, **export(workspace, text))


def test_a_symbol_against_a_currency_that_was_assumed(workspace):
    workspace.settings('sales.defaults.currency = "USD"')
    workspace.sales({"amount": "£5"}, {"amount": "$5", "currency": ""})
    assert workspace.flags() == {1: ["symbol_mismatch"]}
    workspace.sales({}, {"amount": "£5", "currency": ""})
    assert "data row 2: the amount shows another currency than USD" in refusal(workspace)
    header = "Date,Gross Sales,Total Collected,Fees,Net Total,Transaction ID"
    square = export(workspace.settings(""), lines(header, "2024-03-04,£9.00,£9.00,£0,£9.00,A"))
    assert "--currency GBP" in refusal(workspace, **square)
    assert workspace.values("converted_amount", **square, currency="GBP") == ["9.00"]


def test_a_dictionary_whose_statuses_are_not_understood(workspace):
    workspace.put("customers", "customer_id,name,status\nC1,Acme,aktiv\nC2,Old,inactive\n")
    assert "no customer is active, and the status 'aktiv'" in refusal(workspace)
    workspace.put("customers", "customer_id,name,status\nC1,Acme,Suspended\n")
    assert workspace.outcomes() == ["inactive_customer"]
    workspace.put("customers", "customer_id,name,status,is_active\nC1,Acme,active,no\n")
    assert "'active' disagrees with 'no'" in refusal(workspace)
    workspace.settings('customers.columns.status = "is_active"')
    assert workspace.outcomes() == ["inactive_customer"]


@pytest.mark.parametrize(
    ("correction", "phrase"),
    [
        ("c1,status,paid,refund", "acted on the status already"),
        ("c1,amount,50,50", "it changes nothing"),
        ("f1,amount,-2,-3", "counts as it is written"),
    ],
)
def test_a_correction_that_could_have_no_effect(workspace, correction, phrase):
    workspace.write("in/fixes.csv", lines("order_id,column,was,now,by,why", correction + ",A,B"))
    workspace.settings('corrections.file = "in/fixes.csv"')
    rows = "t1,charge,c1,50,1,49,usd,2024-03-04,,", "t2,stripe_fee,f1,-2,0,-2,usd,2024-03-04,,"
    assert phrase in refusal(workspace, **export(workspace, lines(STRIPE, *rows)))


@pytest.mark.parametrize("key", ["", 'rules.duplicate_key = ["order_id", "sku"]'])
def test_a_blank_or_rounded_id_names_no_order(workspace, key):
    rows = [
        line(order_id=order_id, amount=amount) + f",{note}"
        for order_id in ("", "5.76123E+17", "576123456789012000")
        for amount, note in [("10", "a"), ("25", "a"), ("25", "b"), ("25", " b")]
    ]
    workspace.settings(key).put("sales", lines(HEADER + ",note", *rows))
    assert workspace.values("amount_usd") == ["10.00", "25.00", "25.00", DUPLICATE] * 3
    assert "a row with the same cells is already kept from row 3" in workspace.ledger[0]["notes"]


def test_a_total_that_sums_other_rows_is_never_kept(workspace):
    rows = [
        ({"order_id": "Grand total", "amount": "165"}, DUPLICATE),
        ({"amount": "100"}, "100.00"),
        ({"amount": "50"}, "50.00"),
        ({"order_id": "Subtotal", "amount": "150"}, DUPLICATE),
        ({"amount": "20"}, "20.00"),
        ({"amount": "5", "status": "refund"}, "-5.00"),
        ({"sku": "Total", "amount": "25"}, DUPLICATE),
        ({"order_id": "Total care 7", "amount": "3"}, "3.00"),
    ]
    assert workspace.sales(*(row for row, _ in rows)).values("amount_usd") == [x for _, x in rows]
    assert {row["notes"] for row in workspace.ledger} == {"this row is the total of other rows"}
    assert workspace.sales({}, {"sku": "Total"}).values("amount_usd") == ["10.00", "10.00"]


def test_a_correction_may_fill_the_only_blank_id(workspace):
    workspace.sales({"order_id": ""}, {"order_id": "A2", "amount": "7"})
    workspace.write("in/fixes.csv", "source_row,column,was,now,by,why\n1,order_id,,A2,AR,found\n")
    workspace.settings('corrections.file = "in/fixes.csv"')
    ((correction,),) = workspace.tables("corrections")
    assert correction["effect"] == -7
