"""The rules of docs/rules.md. Each table of cases is one run."""

import json

import pytest
from support import CUSTOMERS, assert_refused

NO_AMOUNT, NO_DATE, NO_QUANTITY = "missing_amount", "invalid_date", "invalid_quantity"


def check(workspace, cell, column, cases):
    """Cases are {locale: {cell as written: its value in the column, or the reason}}."""
    flat = {(locale, text): want for locale, some in cases.items() for text, want in some.items()}
    workspace.sales(*({"locale": locale, cell: text} for locale, text in flat))
    assert dict(zip(flat, workspace.values(column), strict=True)) == flat


def test_amounts(workspace):
    refused = "|$|.|-|1.2.3|12,50|0,125|1,23,456|1e3|0x10|1_000|NaN|inf|(15|15)|--15|-15-|(+15)"
    refused += "|15 CR|1.5 MIO|15K€|2M$|CAD 15|15%|1,234 567|1 23|١٢|#5|$$5|1 000 000 000 000"
    refused += "|USD.500|₹.1500|5 CR $"
    english = dict.fromkeys(refused.split("|"), NO_AMOUNT) | {
        "$1,234.56": "1234.56",
        "1'234’567": "1234567.00",
        "1\u00a0234.5": "1234.50",
        " \u200b48.5 $\t": "48.50",
        ".5": "0.50",
        "000000000000000000007": "7.00",
        "+15": "15.00",
        "US$12": "12.00",
        "US $12": "12.00",
        "$.50": "0.50",
        "$15.00 USD": "15.00",
        "usd15": "15.00",
        "R$ 5": "5.00",
        "5 EUR": "5.00",
        "₿5": "5.00",
        "1.005": "1.01",
        "1.004999": "1.00",
        "-1.005": "-1.01",
        "-0.001": "0.00",
        "15.299999999999999": "15.30",
        "999,999,999,999.99": "999999999999.99",
        "999,999,999,999.9999999": NO_AMOUNT,
    }
    english |= dict.fromkeys(
        ["(15)", "-$15", "$-15", "$(15)", "(-15)", "15-", "−15", "- 15"], "-15.00"
    )
    german = {"1.234,56 €": "1234.56", "2.000": "2000.00", "7,125": "7.13", "1 234,5": "1234.50"}
    german |= dict.fromkeys(["12.50", "1,234.56", "15,-", "0.125", "10 T€"], NO_AMOUNT)
    bare = {"1250": "1250.00", "($10.5)": "-10.50", "1.250": NO_AMOUNT, "1,25": NO_AMOUNT}
    cases = {"en_US": english, "de_DE": german, "DE-de": german, "": bare, "xx_XX": bare}
    cases |= {
        "fr_FR": {"1.234": NO_AMOUNT},
        "de_CH": {"1,234": NO_AMOUNT},
        "iso": {"1,500": "1500.00"},
    }
    check(workspace, "amount", "amount_usd", cases)


def test_dates(workspace):
    anywhere = "2025-01-10|2025/1/10|2025.01.10|20250110|10-Jan-2025|10JAN25|Jan 10 2025"
    anywhere += "|January 10th, 2025|10th of January 2025|10. Januar 2025|2025-Jan-10|Jan. 10, 2025"
    anywhere += "|2025-01-10T23:30:00-05:00|2025-01-10 00:00:00.123Z|20250110T235959Z|2025-01-10Z"
    anywhere += "|Jan 10, 2025, 11:30\u202fPM|10 Jan 2025 9 am|2025-01-10 08:00 CET"
    anywhere += "|2025-01-10 08:00 GMT+1|10. Jan. 2025 um 10:30 Uhr|2025-01-10 10:00 Europe/Berlin"
    anywhere += "|2025-01-10T10|20250110T1030Z|10-Jan-2025 10.30.00.000000 AM|2025-01-10 14:30h"
    anywhere += "|2025-01-10 10:30:00:123|2025-01-10 10:00 (UTC+01:00)|2025-01-10 10:00 Etc/GMT+1"
    anywhere += "|Jan 10 2025 10:00:00 GMT+0100 (Central European Standard Time)|2025-01-10, 14.30"
    nowhere = "2025-01-10 10:00 or so|2025-01-10 2025-01-11|"
    nowhere += "|soon|epoch|infinity|45667|2025-02-29|2025-13-01|1899-12-31|2100-01-01|Jan 2025"
    nowhere += "|2025-01-10 or so|Jan 10|10 janvier 2025|01/02/0025|10012025|10:30|1 2 2025"
    common = dict.fromkeys(anywhere.split("|"), "2025-01-10") | dict.fromkeys(
        nowhere.split("|"), NO_DATE
    )
    common |= {
        "05-Mrz-2025": "2025-03-05",
        "1 MÄRZ 2025": "2025-03-01",
        "12 Sept 2025": "2025-09-12",
    }
    common |= {"1 Jan 68": "2068-01-01", "1 Jan 69": "1969-01-01"}
    cases = {
        "en_US": common
        | {"03/04/2025": "2025-03-04", "3-4-25": "2025-03-04", "13/01/2025": NO_DATE},
        "en_GB": common | {"03/04/2025": "2025-04-03", "01/13/2025": NO_DATE},
        "de_DE": common | {"3.4.2025": "2025-04-03", "3. 4. 2025": "2025-04-03"},
        "ISO": common | {"03/04/2025": NO_DATE, "25-01-10": NO_DATE},
        "": common | {"13/01/2025": NO_DATE},
    }
    check(workspace, "order_date", "order_date", cases)


def test_quantities(workspace):
    refused = "|0|-1|(1)|1.5|2.0000001|1e2|0x10|two|$2|2 pcs|1000000000000".split("|")
    common = dict.fromkeys(refused, NO_QUANTITY) | dict.fromkeys(["02", "2.0", "2,00", "+2"], "2")
    cases = {
        "en_US": common | {"1,000": "1000", "1.000": "1", "999,999,999,999": "999999999999"},
        "de_DE": common | {"1.000": "1000", "1,000": "1"},
        "": common | {"1.000": NO_QUANTITY},
    }
    check(workspace, "quantity", "quantity", cases)


def test_refunds_are_negative_once(workspace):
    statuses = ["refund", "Refunded", " RETURN ", "returned", "partially_refunded"]
    workspace.sales(*({"status": s, "amount": a} for s in statuses for a in ("5", "(5)", "0")))
    assert workspace.values("amount_usd") == ["-5.00", "-5.00", "0.00"] * 4 + [
        "5.00",
        "-5.00",
        "0.00",
    ]


def test_conversion(workspace):
    cases = {
        ("1.15", " eur "): "1.27",
        ("¥14,900", "JPY"): "100.00",
        ("909,090.90", "EUR"): "999999.99",
        ("909,090.95", "EUR"): "1000000.05",
        ("£10", "USD"): "10.00",
        ("800,000,000,000", "GBP"): NO_AMOUNT,
        ("CAD 15", "CAD"): "unsupported_currency",
        ("15", ""): "unsupported_currency",
    }
    workspace.sales(*({"amount": amount, "currency": currency} for amount, currency in cases))
    assert workspace.values("amount_usd") == list(cases.values())
    assert "10^12" in workspace.ledger[0]["notes"]


def test_customers(workspace):
    entries = "ab,Low,Y\nAB,Up,TRUE\n007,Bond,1\nNA,North,yes\n"
    entries += "C5,Held,suspended\nC6,None,\nC1,Acme,ACTIVE\n"
    workspace.put("customers", CUSTOMERS + entries)
    unknown, inactive = "unknown_customer", "inactive_customer"
    cases = {" c1 ": "C1", "ab": "ab", "AB": "AB", "Ab": unknown, "007": "007", "7": unknown}
    cases |= {"NA": "NA", "": unknown, "c2": inactive, "C5": inactive, "C6": inactive}
    check(workspace, "customer_id", "customer_id", {"en_US": cases})


def test_the_first_reason_wins_and_the_note_gives_the_others(workspace):
    faults = [("amount", "x1"), ("currency", "XXX"), ("quantity", "0"), ("customer_id", "C2")]
    faults.append(("order_date", "soon"))
    workspace.sales(*(dict(faults[n:]) for n in range(5)), {"customer_id": "C9", "order_date": ""})
    reasons = [NO_AMOUNT, "unsupported_currency", NO_QUANTITY, "inactive_customer", NO_DATE]
    assert workspace.outcomes() == [*reasons, "unknown_customer"]
    note = workspace.ledger[0]["notes"]
    assert note.startswith("amount 'x1'")
    assert all(f"'{value}'" in note for _, value in faults)
    assert all(f"also {reason}" in note for reason in reasons[1:])


def test_notes_name_the_cause(workspace):
    rows = [{"locale": "xx", "amount": "1,250"}, {"order_date": "45667"}, {"amount": " "}]
    workspace.sales(*rows).outcomes()
    first, second, third = (row["notes"] for row in workspace.ledger)
    assert "unknown locale 'xx'" in first
    assert "serial number" in second
    assert third == "amount is blank"


def test_duplicates_are_among_valid_rows_in_input_order(workspace):
    same = [{"quantity": "0"}, {"order_date": "2025-06-01"}, {"order_date": "2025-06-01"}]
    same += [{"amount": "12", "order_date": "2025-06-01"}, {"quantity": "0"}]
    others = [{"order_id": each} for each in ("d", "", " ")]
    workspace.sales(*({"order_id": "D"} | row for row in same), *others)
    twice = "duplicate_order_id"
    assert workspace.values("order_id") == [
        NO_QUANTITY,
        "D",
        twice,
        twice,
        NO_QUANTITY,
        "d",
        "",
        twice,
    ]
    assert workspace.ledger[1]["notes"].endswith("from row 2: this row is an exact copy")
    assert workspace.ledger[2]["notes"].endswith(
        "row 2: this row differs in amount (12.00, kept 10.00)"
    )


def test_output_bytes(workspace):
    rows = [{"order_id": each} for each in ("b", "é", "#1", "B", "=x", "-5")]
    rows += [{"order_date": "2024-12-31", "sku": 'a,"b"', "status": ""}]
    rejected = [{"order_id": each, "quantity": "0"} for each in ("@r", "", "@r")]
    workspace.sales(*rows, *rejected).run()
    tail = ",2025-01-10,C1,Acme,K1,1,10.00,paid\n"
    assert (workspace.out / "cleaned_sales.csv").read_bytes().decode() == (
        "order_id,order_date,customer_id,customer_name,sku,quantity,amount_usd,status\n"
        'A7,2024-12-31,C1,Acme,"a,""b""",1,10.00,\n'
        + "".join(each + tail for each in ("#1", "-5", "'=x", "B", "b", "é"))
    )
    assert [row["order_id"] for row in workspace.ledger] == ["'@r", "", "'@r"]
    assert "3 cells in the two CSVs" in workspace.report
    summary = json.loads((workspace.out / "reject_summary.json").read_bytes())
    assert summary[NO_QUANTITY] == {
        "count": 3,
        "source_rows": [8, 9, 10],
        "order_ids": ["@r", "", "@r"],
    }
    assert summary[NO_DATE] == {"count": 0, "source_rows": [], "order_ids": []}
    assert workspace.run("--raw-text").ledger[0]["order_id"] == "@r"


def test_rates_as_people_write_them(workspace):
    workspace.put("rates", "Currency;Rate to USD\neur;1,10\nEUR;1.1\nIDR;6.177e-05\nUSD;1.0\n")
    workspace.sales({"currency": "EUR"}, {"currency": "IDR", "amount": "5,000,000"})
    assert workspace.values("amount_usd") == ["11.00", "308.85"]


@pytest.mark.parametrize(
    ("name", "added", "phrases"),
    [
        ("customers", "C1,Other,active", ["customer_dictionary.csv", "rows 1, 3", "conflicting"]),
        ("customers", "C2,Dormant,active", ["rows 2, 3", "conflicting"]),
        ("customers", " ,Nobody,active", ["row 3", "blank"]),
        ("customers", "C3,Acme, Inc,active", ["row 3", "beyond the last column"]),
        ("rates", "eur,1.2", ["fx_rates.csv", "rows 1, 4", "conflicting"]),
        ("rates", ",1.2", ["row 4", "blank"]),
        ("rates", "CAD,0", ["row 4", "not a positive number"]),
        ("rates", "CAD,-1", ["'-1'"]),
        ("rates", "CAD,", ["not a positive number"]),
        ("rates", "CAD,1,10", ["beyond the last column"]),
        ("rates", "USD,1.01", ["USD", "1.01"]),
    ],
)
def test_a_doubtful_lookup_stops_the_run(workspace, name, added, phrases):
    workspace.put(name, workspace.file(name).read_text() + added)
    assert_refused(workspace.command(), 2, *phrases)
    assert not workspace.out.exists()
