"""Real downloads: rows that change a sale, overlaps, and what a spreadsheet did to them."""

from datetime import date, datetime
from decimal import Decimal

import openpyxl
import pytest
from layouts import AMAZON, AMAZON_FLAT, EBAY, ETSY, ORDERS, PAYMENTS, PAYPAL, SHOPIFY, STRIPE
from support import Batch, Workspace, assert_refused, distant_rows, export, lines

import tieout

ASIDE = "set aside: "
# A header, then each row with its amount or where it ends. None of these is flagged.
SOUND = {
    "amazon": (
        AMAZON,
        ("7,,USD,,,,Order,9,2024-03-04,ItemPrice,Principal,50.00", "50.00"),
        ("7,,,,,,Order,9,2024-03-04,ItemPrice,Tax,4.00", "4.00"),
        ("7,,,,,,Order,9,2024-03-04,Promotion,Principal,-5.00", "-5.00"),
        ("7,,,,,,Order,9,2024-03-04,ItemFees,MarketplaceFacilitatorTax-Other,-4.00", "-4.00"),
        ("7,,,,,,Refund,8,2024-03-04,Promotion,Shipping,2.00", "2.00"),
    ),
    "amazon, flat": (
        AMAZON_FLAT,
        ("7,,USD,Order,5,2024-03-04,Principal,50.00,Commission,-7.00,,", "50.00"),
        ("7,,,Order,5,2024-03-04,,,MarketplaceFacilitatorTax-Principal,-4.00,,", "-4.00"),
        ("7,,,Order,5,2024-03-04,,,,,Shipping,-3.00", "-3.00"),
    ),
    "etsy, with zeros for no change": (
        ETSY,
        ("03/04/24,1,20,24.00,USD,1.00,0.00,0.00", "24.00"),
        ("03/04/24,2,20,24.00,USD,1.00,0.50,9.50", "10.00"),
    ),
    "etsy, with blanks for no change": (
        ETSY,
        ("03/04/24,11,20,24.00,USD,1.00,,", "24.00"),
        ("03/04/24,12,20,24.00,USD,1.00,0.00,0.00", "0.00"),
    ),
    "ebay": (EBAY, ("2024-03-04,Claim,4,-12.00,-11.00,,USD,USD,,,", "-12.00")),
    "stripe balance": (
        STRIPE,
        ("t1,payment_failure_refund,p,-9.00,0,-9.00,usd,2024-03-04,,", "-9.00"),
        ("t2,refund_failure,r,3.00,0,3.00,usd,2024-03-04,,", "3.00"),
        ("t3,adjustment,dp_1,-8.00,15,-23.00,usd,2024-03-04,,", ASIDE + "adjustment"),
    ),
    "stripe payments": (
        PAYMENTS,
        ("c1,2024-03-04,9.00,0,usd,true,Failed,Live,,,0", ASIDE + "failed payment"),
        ("c2,2024-03-04,9.00,0,usd,true,Paid,Test,,,0", ASIDE + "test payment"),
        ("c3,2024-03-04,9.00,0,usd,true,Paid,Live,won,,0", "9.00"),
    ),
    "shopify": (
        ORDERS,
        (
            "#1,authorized,9.00,0,USD,2024-03-04,1,,2024-03-05,9.00",
            ASIDE + "cancelled and unpaid order",
        ),
        ("#2,refunded,9.00,7.00,USD,2024-03-04,1,,2024-03-05,0", "0.00"),
        ("#3,paid,9.00,0,USD,2024-03-04,1,,,0.02", "9.00"),
    ),
    "paypal": (
        PAYPAL.replace(",", ", "),
        ("03/14/2024, Mobile Payment, Reversed, 9.00, 0, 9.00, A, USD, ", "9.00"),
        ("03/14/2024, Payment Reversal, Completed, -9.00, 0, -9.00, B, USD, ", "-9.00"),
        (
            "03/14/2024, Mobile Payment, Completed - Funds not yet available, 4, 0, 4, C, USD, ",
            "4.00",
        ),
    ),
}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    texts = {name: lines(head, *(row for row, _ in rows)) for name, (head, *rows) in SOUND.items()}
    return Batch(Workspace.fresh(tmp_path_factory), texts)


@pytest.mark.parametrize("name", SOUND)
def test_what_changes_a_sale(sound, name):
    assert sound.values(name, "amount_usd") == [end for _, end in SOUND[name][1:]]
    assert "No sales row is flagged" in sound.report


def test_only_the_goods_are_units_sold(sound):
    assert sound.values("amazon", "quantity") == list("10000")


def at_stake(workspace, **options):
    (rows,) = workspace.tables("flagged_rows", **options)
    return {(row["source_row"], row["flag"]): row["at_stake"] for row in rows}


def test_a_sale_in_doubt_is_kept_and_flagged(workspace):
    orders = "#1,paid,50,0,USD,2024-03-04,1,,2024-03-05,0", "#2,paid,50,0,USD,2024-03-04,1,,,-20"
    payment = "c1,2024-03-04,70,0,usd,true,Paid,Live,lost,,0"
    assert at_stake(
        workspace, **export(workspace, lines(ORDERS, *orders), lines(PAYMENTS, payment))
    ) == {
        (1, "cancelled_but_paid"): 50,
        (2, "open_balance"): 20,
        (3, "lost_dispute"): 70,
    }
    assert len(workspace.cleaned) == 3


def test_abandoned_checkouts_are_refused(workspace):
    workspace.put("sales", lines(ORDERS, "#900,,50,,USD,2024-03-04,1,,,"))
    assert_refused(workspace.command(), 2, "abandoned checkouts")


def test_copies_are_found_by_their_values(workspace):
    refund = "2024-03-14 09:05:{} -0400,refund,#7,paid,2024-03-16,-6.50,0.00,-6.50,USD"
    first = lines(SHOPIFY, refund.format(10), refund.format(10))
    saved = "14.03.2024 09:05;refund;#7;paid;16.03.2024;{0};0;{0};USD"
    second = lines(SHOPIFY.replace(",", ";"), *map(saved.format, ["-1,25", "-6,5", "-6,5"]))
    options = export(workspace, first, second)
    ends = ["-6.50", "-6.50", "-1.25", "duplicate_order_id", "duplicate_order_id"]
    assert workspace.values("amount_usd", **options) == ends
    payouts, flags = workspace.tables("payouts", "flagged_rows", **options)
    assert [(x["payout"], x["net"]) for x in payouts] == [("2024-03-16", Decimal("-14.25"))]
    assert flags == []


def test_a_newer_download_knows_the_payout(workspace):
    row = "2024-03-14,charge,#7,{},2024-03-16,10.00,1.00,9.00,USD"
    options = export(workspace, *(lines(SHOPIFY, row.format(x)) for x in ("pending", "paid")))
    (rows,) = workspace.tables("statement", **options)
    assert {x["line"]: x["amount"] for x in rows if x["amount"]} == {
        "unsplit": 10,
        "fees": -1,
        "payouts": -9,
    }


def test_the_later_state_wins_in_either_order(workspace):
    states = [
        ("paid,50,0", "partially_refunded,50,20"),
        ("partially_refunded,50,5", "partially_refunded,50,9"),
        ("pending,50,0", "voided,50,0"),
        ("expired,50,0", "paid,60,0"),
        ("voided,50,0", "voided,50.00,0"),
    ]
    files = [
        lines(ORDERS, *(f"#{n},{each},USD,2024-03-04,1,,," for n, each in enumerate(side)))
        for side in zip(*states, strict=True)
    ]
    for step in (1, -1):
        assert at_stake(workspace, **export(workspace, *files[::step])) == {}
        kept = {row["order_id"]: row["amount_usd"] for row in workspace.cleaned}
        assert kept == {"#0": "30.00", "#1": "41.00", "#3": "60.00"}


@pytest.mark.parametrize(
    "other",
    ["paid,70,0,USD,2024-03-04", "voided,50,0,USD,2024-03-04", "refunded,50,50,USD,2024-03-09"],
)
def test_copies_that_cannot_follow_from_each_other(workspace, other):
    files = (lines(ORDERS, f"#1,{each},1,,,") for each in ("paid,50,0,USD,2024-03-04", other))
    with pytest.raises(tieout.InputError, match="Neither can follow") as error:
        tieout.run(workspace.path, **export(workspace, *files))
    assert all(f"download {n}.csv" in str(error.value) for n in (0, 1))


def test_two_shops_and_an_id_that_a_spreadsheet_rounded(workspace):
    rows = [("50", "04", "5550000000001"), ("7", "09", "7770000000001"), ("7", "09", "7.77E+12")]
    files = (lines(ORDERS, f"#1,paid,{x},0,USD,2024-03-{day},1,{id_},,") for x, day, id_ in rows)
    ends = workspace.values("amount_usd", **export(workspace, *files))
    assert ends == ["50.00", "7.00", "duplicate_order_id"]


@pytest.mark.parametrize("is_plain", [False, True])
def test_a_correction_reaches_every_copy(workspace, is_plain):
    text = lines(SHOPIFY, "2024-03-31,charge,A1,paid,2024-04-02,10.00,1.00,9.00,USD")
    if is_plain:
        text = workspace.sales({"order_date": "2024-03-31"}).file("sales").read_text()
    change = lines("order_id,column,was,now,by,why", "A1,order_date,2024-03-31,2024-04-01,A,late")
    workspace.write("in/fixes.csv", change)
    options = export(workspace.settings('corrections.file = "in/fixes.csv"'), text, text)
    assert workspace.outcomes(**options, period="2024-03") == [ASIDE + "after the period"] * 2
    assert workspace.tables("corrections", **options, period="2024-03")[0][0]["effect"] == -10


def saved(workspace, header, *rows):
    book = openpyxl.Workbook()
    for row in [header.split(","), *rows]:
        book.active.append(row)
    book.save(path := workspace.path / "saved.xlsx")
    return {"sales": path, "customers": False}


def test_a_format_keeps_the_types_of_stored_dates(workspace):
    rows = [date(2024, 4, 3), 1, 5, 5, "USD"], ["03/14/24", 2, 5, 5, "USD"]
    assert workspace.flags(**saved(workspace, ETSY, *rows)) == {1: ["spreadsheet_damage"]}
    rows = ([f"t{n}", "charge", "c", 5, 0, 5, "usd", datetime(2024, 4, 1, n)] for n in (0, 9))
    days = workspace.values(
        "order_date", **saved(workspace, STRIPE, *rows), timezone="America/Lima"
    )
    assert days == ["2024-03-31", "2024-04-01"]


@pytest.mark.parametrize(
    "scattered",
    [
        [f"2009-{month:02}-24" for month in range(1, 9)],
        [f"{year}-03-24" for year in range(2014, 2022)],
        [f"{2001 + n}-0{1 + n}-1{n}" for n in range(8)],
    ],
)
def test_a_third_of_the_dates_scattered(sample_run, scattered):
    days = [f"2024-03-{day}" for day in range(13, 29)] + scattered
    assert distant_rows(sample_run, days) == list(range(17, 25))


LOCALE_CASES = [
    ('"12,500",0,"12,500",kwd,2024-03-04', None, "12.5", "2024-03-04"),
    ("12.500,0,12.500,kwd,2024-03-04", "de_DE", "12.5", "2024-03-04"),
    ("12.990,0,12.990,clp,2024-03-04", None, "12990", "2024-03-04"),
    ('1.250,"0,50","1.249,50",eur,04/13/2024', "en_GB", "1250", "2024-04-13"),
    ("5,0,5,usd,03.04.2024", "en_US", "5", "2024-04-03"),
    ("5,0,5,usd,03/04/2024", "en_GB", "5", "2024-04-03"),
    ("5,0,5,usd,04/04/2024", None, "5", "2024-04-04"),
    ("5.50,0,5.50,usd,3 abr 2024", "es_MX", "5.5", "2024-04-03"),
]


@pytest.mark.parametrize("locale", dict.fromkeys(case[1] for case in LOCALE_CASES))
def test_a_files_locale_is_judged_from_all_that_it_shows(workspace, locale):
    cases = {cells: (Decimal(x), day) for cells, given, x, day in LOCALE_CASES if given == locale}
    texts = {cells: lines(STRIPE, f"t{n},charge,c{n},{cells},,") for n, cells in enumerate(cases)}
    batch = Batch(workspace, texts, "sale_outcomes", locale=locale)
    rows = {cells: row for cells in cases for row in batch.rows(cells, "sale_outcomes")}
    assert {cells: (x["amount"], str(x["order_date"])) for cells, x in rows.items()} == cases


def test_a_locale_that_the_file_leaves_open_is_asked_for(workspace):
    rows = (f"t{code},charge,c,1.500,0,1.500,{code},2024-03-04,," for code in ("kwd", "clp"))
    with pytest.raises(tieout.InputError, match="--locale"):
        tieout.run(workspace.path, **export(workspace, lines(STRIPE, *rows)))


def test_a_format_of_the_users_is_judged_on_the_whole_file(workspace):
    select = """-- Dates: Day
-- Money: Sum
        with own as (from export)
        select source_row, "Day" as order_date, "Sum" as amount, 'USD' as currency,
            file_locale() as locale
        from own"""
    workspace.write("own.sql", select)
    workspace.put("sales", "Day;Sum\n03/04/2024;1.200\n13/04/2024;2,50\n")
    workspace.settings('sales.format = "own.sql"').run()
    assert [(x["order_date"], x["amount_usd"]) for x in workspace.cleaned] == [
        ("2024-04-03", "1200.00"),
        ("2024-04-13", "2.50"),
    ]


def test_a_refund_that_may_belong_to_another_period(workspace):
    days = [("03-04", "03-09"), ("03-04", "04-02"), ("02-20", "03-02"), ("02-01", "02-09")]
    rows = [
        f"c{n},2024-{sold} 10:00,50,{n},usd,true,Paid,,,2024-{back} 10:00,0"
        for n, (sold, back) in enumerate(days, 1)
    ]
    undated = lines(ORDERS, "#1,partially_refunded,50,5,USD,2024-03-04,1,,,")
    options = export(workspace, lines(PAYMENTS, *rows), undated)
    assert at_stake(workspace, **options) == {}
    found = at_stake(workspace, **options, period="2024-03")
    assert found == {(5, "refund_outside_period"): 5}
    assert workspace.result(**options, period="2024-03").totals.total == 49 + 50 - 3 + 45


def test_a_time_zone_says_what_it_could_not_move(workspace):
    workspace.sales({"order_date": "2025-01-10 02:00"}, {"order_date": "2025-01-10 02:00 UTC"}, {})
    assert "Not moved: 1 date with no time zone" in workspace.command("--timezone", "UTC").stdout


def test_amazons_irish_month_ends_at_irish_midnight(workspace):
    text = lines(
        "All amounts in EUR",
        "date/time,settlement id,type,order id,marketplace,product sales,selling fees,other,total",
        "31 Mar 2025 22:30:00 UTC,7,Order,9,amazon.ie,30,0,0,30",
    )
    assert workspace.values(
        "order_date", **export(workspace, text, period="2025-03", currency="EUR")
    ) == ["2025-03-31"]
