"""The cut-off, corrections, payouts and the match to the books."""

import random
import re
import shlex
import shutil
from collections import Counter, defaultdict
from decimal import Decimal

import pytest
from support import ROOT, assert_refused, command, markdown_rows

CORRECTIONS = "order_id,source_row,column,was,now,by,why\n"
BALANCE = "id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Transfer\n"


def cents(rng):
    return Decimal(rng.randrange(100, 100_000)).scaleb(-2)


def corrected(workspace, *lines):
    workspace.write("in/fixes.csv", CORRECTIONS + "\n".join(lines))
    return workspace.settings('corrections.file = "in/fixes.csv"')


def with_books(workspace, text, settings=""):
    workspace.write("in/gl.csv", text)
    return workspace.settings(f'[books]\nfile = "in/gl.csv"\n{settings}')


def test_the_period_includes_both_ends(workspace):
    days = ["2024-01-31", "2024-02-01", "2024-02-29", "2024-03-01", "soon"]
    workspace.sales(*({"order_date": day} for day in days))
    ends = [
        "set aside: before the period",
        *days[1:3],
        "set aside: after the period",
        "invalid_date",
    ]
    assert workspace.values("order_date", period="2024-02") == ends
    assert (
        workspace.settings('rules.period = "2024-02-01..2024-02-29"').values("order_date") == ends
    )


@pytest.mark.parametrize(
    ("flag", "value"),
    [
        ("--period", "2025-13"),
        ("--period", "2025-09..2025-08"),
        ("--period", "9/25"),
        ("--timezone", "EST"),
    ],
)
def test_a_period_or_zone_that_is_none(workspace, flag, value):
    assert_refused(workspace.command(flag, value), 2, value)


def test_a_timestamp_with_a_zone_moves_to_the_shops_day(workspace):
    days = {
        "2025-10-01T03:59:00Z": "2025-09-30",
        "2025-10-01 04:00 UTC": "2025-10-01",
        "2025-01-01 04:30:00 +00:00": "2024-12-31",
        "Sep 30, 2025 9:30:00 PM PDT": "2025-10-01",
        "2025-10-01 05:00:00 Europe/Berlin": "2025-09-30",
        "2025-10-01 09:00:00 +0530": "2025-09-30",
        "2025-10-01 01:00": "2025-10-01",
        "2025-10-01": "2025-10-01",
        "2025-10-01 01:00 IST": "2025-10-01",
    }
    workspace.sales(*({"order_date": day, "currency": "EUR"} for day in days))
    assert workspace.values("order_date", timezone="America/Toronto") == list(days.values())
    assert workspace.flags(timezone="America/Toronto") == {9: ["unknown_zone"]}


def test_corrections_and_their_effects(workspace):
    workspace.sales(
        {"amount": "12,50"},
        {"order_id": "B", "quantity": "0", "customer_id": "C9", "amount": "7"},
        {"order_id": "B", "amount": "5"},
    )
    lines = [
        'A1,,Amount,"12,50",12.50,AP,invoice 88',
        ",2,quantity,0,1,AP,",
        "B,2,customer_id,C9,C1,AP,",
    ]
    assert corrected(workspace, *lines).values("amount_usd") == [
        "12.50",
        "7.00",
        "duplicate_order_id",
    ]
    listed, written = workspace.tables("corrections", "raw_sales")
    assert [row["effect"] for row in listed] == [Decimal("12.50"), None, 7 - 5]
    assert written[0]["amount"] == "12,50" and "invoice 88" in workspace.report
    assert "from '12,50' to '12.50' by AP" in workspace.command("explain", "A1").stdout
    assert_refused(corrected(workspace, lines[0]).command("verify"), 1, "in/fixes.csv")


@pytest.mark.parametrize(
    "faults",
    [
        {
            "A1,,amount,11,12,,": "is '10', not '11'",
            "Z,,amount,10,12,,": "no sales row has order_id 'Z'",
            "A1,2,sku,K1,K2,,": "order_id 'A1' and source_row 2",
            "B,,amount,10,12,,": "2 sales rows",
        },
        {
            ",,amount,10,12,,": "names no row",
            "A1,,price,10,12,,": "'price' is none of",
            "A1,,amount,10,12,,\n,1,amount,10,13,,": "more than once",
        },
    ],
)
def test_a_correction_that_does_not_fit_stops_the_run(workspace, faults):
    """A message names up to five faults."""
    workspace.sales({}, {"order_id": "B"}, {"order_id": "B"})
    assert_refused(corrected(workspace, *faults).command(), 2, "in/fixes.csv", *faults.values())


def test_payouts_against_independent_sums(workspace):
    rng, lines, expected = random.Random(3), [], defaultdict(Counter)
    parts = {"charge": "sales", "refund": "refunds", "stripe_fee": "fees", "adjustment": "other"}
    for number in range(300):
        kind, payout = rng.choice(list(parts)), rng.choice(["p1", "p2", "p3", ""])
        amount, fee = cents(rng) * (1 if kind == "charge" else -1), cents(rng) // 50
        day = rng.choice(["2025-09-02 10:00", "2025-10-02 10:00", "never"])
        lines.append(
            f"t{number},{kind},c{number},{amount},{fee},{amount - fee},usd,{day},{payout}\n"
        )
        expected[payout].update({parts[kind]: amount, "net": amount - fee})
        expected[payout].update({"fees": -fee})
    files = [
        workspace.write("a.csv", BALANCE + "".join(lines[:200])),
        workspace.write("b.csv", BALANCE + "".join(lines[120:])),
    ]
    (found,) = workspace.tables("payouts", sales=files, customers=False, period="2025-09")
    assert {
        row["payout"]: {k: row[k] for k in [*parts.values(), "net"]} for row in found
    } == expected


def test_a_files_own_total_is_a_gate(workspace):
    whole = (
        "settlement-id,total-amount,currency,transaction-type,order-id,amount-type,amount,posted-date\n"
        "6,8.50,USD,,,,,\n6,,,Order,9,ItemPrice,10.00,2025-09-02\n6,,,Order,9,ItemFees,-1.50,2025-09-02\n"
    )
    workspace.run("--sales", workspace.write("s.csv", whole))
    cut = workspace.write("s.csv", whole[: whole.rindex("6,,,")])
    assert_refused(workspace.command("--sales", cut), 1, "states USD 8.50", "sum to 10.00")
    assert "GATE FAILED" in workspace.report


def test_the_match_finds_planted_differences(workspace):
    rng, sales, books, expected = random.Random(4), [], [], {}
    for number in range(400):
        order, code, amount = f"O{number}", rng.choice(["USD", "EUR"]), cents(rng)
        result, gap, cells = rng.choice(
            [
                ("matched", 0, {}),
                ("matched", Decimal("-0.02"), {}),
                ("differs", Decimal("0.03"), {}),
                ("only_in_sales", -amount, {}),
                ("only_in_books", amount, None),
                ("rejected_in_sales", amount, {"customer_id": "C9"}),
                ("set_aside_in_sales", amount, {"order_date": "2024-12-31"}),
            ]
        )
        if cells is not None:
            sales.append({"order_id": order, "currency": code, "amount": amount} | cells)
        if result != "only_in_sales":
            part, total = cents(rng), amount if gap == amount else amount + gap
            books += [f"{order};{x};{code.lower()}".replace(".", ",") for x in (part, total - part)]
        expected[order, code] = result, gap
    rng.shuffle(books)
    text = "\n".join(["order_id;amount;currency", *books])
    with_books(workspace.sales(*sales), text, 'defaults.locale = "de_DE"\ntolerance = 0.02')
    (found,) = workspace.tables("matches", period="2025-01")
    assert {
        (x["order_id"], x["currency"]): (x["result"], x["difference"]) for x in found
    } == expected
    unmatched = Counter()
    for (_, code), (result, gap) in expected.items():
        unmatched[code] += abs(gap) * (result != "matched")
    limit = max(unmatched.values())
    workspace.run("--period", "2025-01", "--max-difference", limit)
    done = workspace.command("--period", "2025-01", "--max-difference", limit - Decimal("0.01"))
    assert_refused(done, 1, f"found {limit}")


def test_keys_are_exact_and_a_rejected_line_explains_only_its_own_size(workspace):
    lines = [{"order_id": order, "quantity": n} for order in "XY" for n in "10"]
    workspace.sales({"order_id": ""}, {"order_id": "a"}, *lines)
    text = "order_id,amount,currency\n,10,USD\nA,10,USD\nX,20,USD\nY,21,USD\n"
    (found,) = with_books(workspace, text).tables("matches")
    assert {row["order_id"]: row["result"] for row in found} == {
        "": "matched",
        "a": "only_in_sales",
        "A": "only_in_books",
        "X": "rejected_in_sales",
        "Y": "differs",
    }


def test_books_with_unit_prices_and_rows_to_set_aside(workspace):
    text = "order_id,Each,quantity,Type\nA1,2.50,4,Invoice\nSum,n/a,,Total\n"
    settings = 'columns.unit_price = "Each"\ndefaults.currency = "USD"\nset_aside.Type = ["Total"]'
    (found,) = with_books(workspace, text, settings).tables("matches")
    assert [row["result"] for row in found] == ["matched"]


def test_a_processors_export_as_the_books(workspace):
    text = (
        BALANCE
        + "t1,charge,A1,10.00,1,9,usd,2025-01-10 10:00,\nt2,payout,p,-9,0,-9,usd,2025-01-11,\n"
    )
    assert [row["result"] for row in with_books(workspace, text).tables("matches")[0]] == [
        "matched"
    ]


def test_books_that_cannot_be_summed_stop_the_run(workspace):
    assert_refused(workspace.command("--max-difference", 0), 2, "[books]")
    with_books(workspace, 'order_id,amount,currency\nA1,"1,000",USD\n')
    assert_refused(workspace.command(), 2, "in/gl.csv, data row 1", "'1,000'")


def test_the_month_end_in_the_docs(tmp_path):
    shop = shutil.copytree(ROOT / "examples/shop", tmp_path / "shop")
    page = (ROOT / "docs/month-end.md").read_text(encoding="utf-8")
    steps = re.findall(r"^\$ tieout(.*)\n((?:[^$`].*\n)*)", page, re.MULTILINE)
    assert len(steps) >= 4
    journal = re.findall(r"\$ cat september.journal\n(.*?)```", page, re.DOTALL)
    for arguments, shown in steps:
        done = command(*shlex.split(arguments), cwd=shop)
        said = (done.stderr + done.stdout).replace(f"{shop}/", "")
        assert done.returncode == ("gate failed" in shown), said
        assert [line for line in shown.splitlines() if line not in said and line != "..."] == []
    written = (shop / "september.journal").read_text(encoding="utf-8")
    assert [written.partition("\n; Written by tieout")[0]] == journal


def test_a_payouts_own_row_is_not_among_those_still_to_be_paid(workspace):
    rows = ["t1,charge,c1,9,1,8,usd,2025-01-10,p1", "t2,payout,p1,-8,0,-8,usd,2025-01-11,"]
    workspace.put("sales", BALANCE + "\n".join([*rows, "t3,charge,c3,5,1,4,usd,2025-01-12,"]))
    (found,) = workspace.tables("payouts", customers=False)
    assert {row["payout"]: row["net"] for row in found} == {"p1": 8, "": 4}


def test_a_corrected_time_keeps_the_formats_zone(workspace):
    workspace.put("sales", BALANCE + "t1,charge,c1,9,1,8,usd,2025-09-01 12:00,")
    corrected(workspace, "c1,,order_date,2025-09-01 12:00,2025-09-01 01:00,,")
    assert workspace.values("order_date", timezone="America/Toronto", customers=False) == [
        "2025-08-31"
    ]


def test_overlapping_downloads_in_a_match(workspace):
    text = BALANCE + "t1,charge,c1,9,1,8,usd,2025-01-10,\nt2,refund,c1,-4,0,-4,usd,2025-02-10,\n"
    files = [workspace.write(f"in/{name}.csv", text) for name in "ab"]
    workspace.settings('books.file = "in/?.csv"')
    (found,) = workspace.tables("matches", sales=files, customers=False, period="2025-01")
    assert [(row["result"], row["difference"]) for row in found] == [("matched", 0)]
    workspace.settings('books.file = "in/?.csv"\nbooks.cut_off = false')
    (found,) = workspace.tables("matches", sales=files, customers=False, period="2025-01")
    assert [(row["result"], row["difference"]) for row in found] == [("set_aside_in_sales", -4)]
    workspace.write("in/b.csv", text.replace(",9,", ",7,"))
    assert_refused(workspace.command(), 2, "in/b.csv", "another amount")


def results(workspace, **options):
    (found,) = workspace.tables("matches", **options)
    return {row["order_id"]: row["result"] for row in found}


def test_books_cut_to_the_period(workspace):
    text = "order_id,order_date,amount,currency\nA1,2025-01-31,10,USD\nZ,2025-02-01,5,USD\n"
    assert results(with_books(workspace, text, "cut_off = true"), period="2025-01") == {
        "A1": "matched"
    }
    assert_refused(workspace.command(), 2, "needs a period")
    with_books(workspace, text.replace("2025-02-01", "soon"), "cut_off = true")
    assert_refused(workspace.command("--period", "2025-01"), 2, "'soon' cannot be read")


@pytest.mark.parametrize("debit", ["2.50", "-2.50"])
def test_books_with_debits_and_credits(workspace, debit):
    text = f"order_id,Debit,Credit,currency\nA1,{debit},0,USD\nA1,,12.50,USD\n"
    with_books(workspace, text, 'columns.amount = "Credit"')
    assert "Credit is read, but Debit is not" in workspace.command().stdout
    columns = 'columns = { amount = "Credit", refunded = "Debit" }'
    assert results(with_books(workspace, text.replace(",0,", ",,"), columns)) == {"A1": "matched"}
    assert "Check the books" not in workspace.report


def test_books_that_know_the_sales_by_another_column(workspace):
    workspace.sales({"sku": "INV-7"}, {"sku": ""})
    with_books(workspace, "order_id,amount,currency\nINV-7,10,USD\n")
    assert "those of the export's column sku" in workspace.command().stdout
    with_books(workspace, "order_id,amount,currency\nINV-7,10,USD\n", 'match_on = "sku"')
    assert results(workspace) == {"INV-7": "matched", "A2": "only_in_sales"}


def test_ids_that_differ_only_in_spelling(workspace):
    workspace.sales({"order_id": "#1001"}, {"order_id": "00417"})
    text = "order_id,amount,currency\n1001,10,USD\n417,10,USD\n"
    said = with_books(workspace, text).command().stdout
    assert "#1001 in the sales and 1001 in the books" in said and "loose_ids" in said
    found = results(with_books(workspace, text, "loose_ids = true"))
    assert found == {"#1001": "matched", "00417": "matched"}


def test_a_status_in_the_books_that_may_be_no_sale(workspace):
    rows = (f"A{n},10,USD,{x}\n" for n, x in enumerate(["Paid", "Sent", "Credit Note", "Refund"]))
    with_books(workspace, "order_id,amount,currency,status\n" + "".join(rows))
    assert "may be no sales: Credit Note." in workspace.command().stdout


def test_amounts_are_compared_and_shown_at_the_currencys_decimals(workspace):
    workspace.sales({"amount": "9.9999"}, {"amount": "500.4", "currency": "JPY"}, {"amount": "900"})
    with_books(workspace, "order_id,amount,currency\nA1,10.00,USD\nA2,502,JPY\n").run()
    listed = markdown_rows(workspace.report.partition("## Orders that do not")[2])[2:4]
    assert listed == [
        ["A2", "JPY", "500", "502", "2", "differs"],
        ["A3", "USD", "900.00", "", "-900.00", "only in sales"],
    ]


def test_overlapping_books_with_no_ids(workspace):
    header = "Transaction Date,Type,Order,Payout Date,Amount,Net,Currency\n"
    workspace.write("in/a.csv", header + "2025-01-13,charge,A1,,10.00,9,USD\n")
    workspace.write("in/b.csv", header + "1/13/2025,charge,A1,,10,9,USD\n")
    assert results(workspace.settings('books.file = "in/?.csv"')) == {"A1": "matched"}
