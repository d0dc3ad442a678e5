"""Rows that are read as written and probably not as meant, and sound rows that must stay quiet."""

import pytest
from support import HEADER, assert_refused, distant_rows, line, markdown_rows

DEFAULTS = '[sales]\ndefaults = { currency = "USD", status = "paid", quantity = 1 }\n'


def text(*lines):
    return "\n".join([*lines, ""])


def test_rates_of_the_wrong_size(workspace):
    rates = {"JPY": "0.5", "EUR": "1", "ZZZ": "1", "HUF": "0.19", "PAB": "1", "GBP": "1.25"}
    workspace.put("rates", text("currency,usd_rate", *map(",".join, rates.items())))
    workspace.sales(*({"currency": code} for code in [*rates, "GBp", "gbp", "Gbp", "USD"]))
    assert workspace.flags() == {row: ["doubtful_rate"] for row in (1, 2, 3, 4)}
    assert [(x["source_row"], x["reason"]) for x in workspace.ledger] == [
        ("7", "unsupported_currency")
    ]


def test_statuses_are_doubtful_unless_known(workspace):
    words = ["Completed", "wc-completed", "BEZAHLT", "pending", "Remboursé", "booked"]
    workspace.sales(*({"status": word} for word in words))
    assert list(workspace.flags()) == [4, 5, 6]
    assert list(workspace.settings('rules.sale_statuses = ["Booked"]').flags()) == [4, 5]


def test_a_sign_that_was_turned(workspace):
    workspace.sales(*({"status": "refunded", "amount": each} for each in ("30", "(30)", "0")))
    assert workspace.flags() == {1: ["refund_sign_turned"]}


def test_defaults_are_counted_and_held_against_the_order(workspace):
    rows = [{"currency": "EUR"}, {"currency": "", "sku": "K2"}, {"status": "", "sku": "K3"}]
    workspace.sales(*(row | {"order_id": "A"} for row in rows), {"currency": " "})
    workspace.settings(DEFAULTS + '[rules]\nduplicate_key = ["order_id", "sku"]')
    assert workspace.flags() == {2: ["doubtful_default"]}
    for fill in (["sales.defaults.currency", "2"], ["sales.defaults.status", "1"]):
        assert fill in markdown_rows(workspace.report)


@pytest.mark.parametrize(
    ("others", "flagged"),
    [
        (["2052-01-12"], [21]),
        (["2052-01-12", "2052-01-13"], [21, 22]),
        (["2024-01-10", "2023-02-01"], []),
        (["2022-01-10", "2022-01-11"] * 10, []),
    ],
)
def test_distant_dates(sample_run, others, flagged):
    assert distant_rows(sample_run, ["2025-01-10"] * 20 + others) == flagged


@pytest.mark.parametrize(
    ("ids", "flagged"),
    [
        (["5.76123E+17", "5,1E+15", "1E5", "A+1"], [1, 2]),
        (["576123456789012000", "576123456789013000"], [1, 2]),
        (["576123456789012000", "576123456789013001"], []),
    ],
)
def test_ids_that_lost_digits(workspace, ids, flagged):
    assert list(workspace.sales(*({"order_id": each} for each in ids)).flags()) == flagged


def test_totals_are_flagged_and_never_offered(workspace):
    blank = {"order_id": "", "order_date": "", "customer_id": ""}
    rows = [
        line(sku="Colgate Total") + ",Total Energies",
        line(order_id="A1 Total", order_date="") + ",",
        line(order_id="") + ",Total for Acme",
        line(sku="Subtotal:") + ",",
        line(**blank) + ",",
        line(order_id="A2", order_date="soon") + ",Total Energies",
    ]
    flags = workspace.put("sales", text(HEADER + ",group", *rows)).flags()
    assert [row for row in flags if "total_row" in flags[row]] == [2, 3, 4, 5]
    (fixes,) = workspace.tables("fixes")
    assert {fix["action"][:16]: fix["released_rows"] for fix in fixes} == {
        "leave totals out": 0,
        "correct blank or": 1,
    }


def test_the_setting_is_offered_only_for_whole_negative_quantities(workspace):
    workspace.sales(*({"quantity": each, "amount": "-5"} for each in ("-1.5", "-2")))
    (fixes,) = workspace.tables("fixes")
    assert [fix["first_row"] for fix in fixes if "negative quantities" in fix["action"]] == [2]


def test_a_copy_is_exact_only_in_every_column(workspace):
    rows = [line() + ",S-1,x", line() + ",S-2,x", line(amount="$10.00") + ", S-1,x"]
    flags = workspace.put("sales", text(HEADER + ",Shipment No,note", *rows)).flags()
    assert flags == {2: ["conflicting_duplicate"]}
    differing, exact = (row["notes"] for row in workspace.ledger)
    assert differing.endswith("differs in Shipment No ('S-2', kept 'S-1')")
    assert exact.endswith("is an exact copy")


def test_only_a_line_break_in_a_cell_that_is_read(workspace):
    rows = [line() + ',"1 High St, Flat 2\nLeeds"', line(order_id="A2", sku='"K\n2"') + ","]
    workspace.put("sales", text(HEADER + ",address", *rows))
    assert workspace.flags() == {2: ["line_break"]}


def test_more_fields_than_the_header(workspace):
    head = "order_id,order_date,locale,customer_id,sku,quantity,currency,status,amount,comment"
    rows = [f"A{x},2025-01-10,en_US,C1,K,1,USD,paid,{x}," for x in ("1,234.56", "2,500.00", "9")]
    workspace.put("sales", text(head, *rows))
    assert workspace.values("amount_usd") == ["missing_amount", "missing_amount", "9.00"]
    assert workspace.put("sales", text(HEADER, line() + ",")).flags() == {}
    workspace.put("rates", "currency,usd_rate,source\nEUR,1,10,\nGBP,1,25,\n")
    assert_refused(workspace.command(), 2, "data row 1", "EUR,1,10")


@pytest.mark.parametrize(
    ("name", "lines", "phrase"),
    [
        ("sales", ["Report", line(), HEADER, line()], "line 2: this looks like a sale"),
        (
            "sales",
            [HEADER, line(), HEADER.replace("quantity,amount", "Amount,Quantity")],
            "line 3: this is a second header",
        ),
        ("customers", ["customer_id,name,status", "customer_id,status,name"], "second header"),
    ],
)
def test_misplaced_rows_stop_the_run(workspace, name, lines, phrase):
    assert_refused(workspace.put(name, text(*lines)).command(), 2, phrase)


def test_titles_and_a_repeated_header_do_not(workspace):
    titles = ["From,2025-01-01,to,2025-01-31", "Total,,,,,,150.00,USD,"]
    workspace.put("sales", text(*titles, HEADER, line(), HEADER))
    assert workspace.values("order_id") == ["A1", "missing_amount"]
