"""Each built-in format on invented rows in its layout. Expected values follow docs/exports.md."""

import re
from decimal import Decimal

import openpyxl
import pytest
from support import Batch, Workspace, assert_refused, command, markdown_rows, shop

from tieout.project import PROJECT

ASIDE = "set aside: "
A_DATE = re.compile(r'2024-\d\d-\d\dT?[\d:+]*|\d+[/.]\d+[/.]2024|"Mar \d, 2024"')
# A header, then each row with its amount or where it ends.
SALES = {
    "shopify_orders": (
        "Name,Financial Status,Currency,Total,Created at,Lineitem quantity,Refunded Amount",
        ("#7,paid,USD,41.20,2024-03-04 10:00:00 -0500,1,0.00", "41.20"),
        ("#7,,,,2024-03-04 10:00:00 -0500,3,", ASIDE + "further line of an order"),
        ("#8,refunded,USD,9.00,2024-03-05 10:00:00 -0500,1,9.00", "0.00"),
        ("#9,partially_refunded,USD,30.00,2024-03-06 10:00:00 -0500,1,7.50", "22.50"),
        ("#10,voided,USD,5.00,2024-03-07 10:00:00 -0500,1,0.00", ASIDE + "voided order"),
    ),
    "shopify_payouts": (
        "Transaction Date,Type,Order,Payout Date,Amount,Fee,Net,Currency",
        ("2024-03-04 10:00:00 -0500,charge,#7,2024-03-06,80.00,2.00,78.00,USD", "80.00"),
        ("2024-03-05 10:00:00 -0500,refund,#7,2024-03-06,-6.00,0.00,-6.00,USD", "-6.00"),
        ("2024-03-05 10:00:00 -0500,refund,#7,2024-03-06,-6.00,0.00,-6.00,USD", "-6.00"),
        ("2024-03-05 11:00:00 -0500,chargeback,#3,2024-03-06,-9,15,-24,USD", ASIDE + "chargeback"),
        (
            "2024-03-05 12:00:00 -0500,marketplace sales tax,#7,2024-03-06,-4,0,-4,USD",
            "-4.00",
        ),
    ),
    "shopify_payouts_summary": (
        "Payout Date,Status,Charges,Refunds,Fees,Total,Currency",
        ("2024-03-06,paid,70.00,-5.00,2.00,63.00,USD", "65.00"),
    ),
    "stripe_payments": (
        "Created (UTC),Amount,Amount Refunded,Currency,Captured,Status",
        ("3/14/2024 9:05,17.1,0,usd,TRUE,Paid", "17.10"),
        ("3/14/2024 9:05,17.1,0,usd,TRUE,Paid", "17.10"),
        ("3/15/2024 9:05,50,20,usd,TRUE,Paid", "30.00"),
        ("3/16/2024 9:05,50,50,usd,TRUE,Refunded", "0.00"),
        ("3/17/2024 9:05,50,0,usd,FALSE,Failed", ASIDE + "not captured: failed"),
    ),
    "stripe_balance": (
        "id;Type;Source;Amount;Fee;Net;Currency;Created (UTC);Transfer",
        ("t1;charge;c1;1.200,00;30,00;1.170,00;usd;2024-03-04 10:00;p1", "1200.00"),
        ("t2;refund;c1;-200,00;0,00;-200,00;usd;2024-03-05 10:00;p1", "-200.00"),
        ("t3;payout;p1;-970,00;0,00;-970,00;usd;2024-03-06 10:00;p1", ASIDE + "payout"),
    ),
    "paypal": (
        "Date,Type,Status,Currency,Gross,Fee,Net,Transaction ID",
        ("04/03/2024,Mobile Payment,Completed,USD,25.00,-1.00,24.00,P1", "25.00"),
        ("04/03/2024,Payment Refund,Completed,USD,-5.00,0.00,-5.00,P2", "-5.00"),
        ("04/03/2024,Mobile Payment,Completed,USD,-8.00,0.00,-8.00,P3", ASIDE + "purchase"),
        ("04/03/2024,Mobile Payment,Pending,USD,8.00,0.00,8.00,P4", ASIDE + "pending payment"),
        ("04/03/2024,Payment Hold,Completed,USD,-8.00,0.00,-8.00,P5", ASIDE + "Payment Hold"),
        ("04/03/2024,Rebate Payment,Completed,USD,3.00,0.00,3.00,P6", ASIDE + "Rebate Payment"),
        (
            "04/03/2024,Tax collected by partner,Completed,USD,-2.00,0.00,-2.00,P7",
            "-2.00",
        ),
    ),
    "paypal in german": (
        "Datum,Typ,Status,Währung,Brutto,Netto,Transaktionscode",
        ('04.03.2024,Handyzahlung,Abgeschlossen,USD,"2.500,00","2.450,00",P1', "2500.00"),
        ('05.03.2024,Rückzahlung,Abgeschlossen,USD,"-5,00","-5,00",P2', "-5.00"),
        (
            '06.03.2024,Rückzahlung,Abgeschlossen,USD,"5,00","5,00",P3',
            ASIDE + "refund of a purchase",
        ),
        (
            '07.03.2024,Allgemeine Aufbuchung,Abgeschlossen,USD,"9,00","9,00",P4',
            ASIDE + "Allgemeine Aufbuchung",
        ),
    ),
    "amazon_settlement": (
        "settlement-id,total-amount,currency,transaction-type,order-id,posted-date,price-type,"
        "price-amount,item-related-fee-amount,other-fee-amount",
        ("5,19.50,USD,,,,,,,", ASIDE + "summary row"),
        ("5,,,Order,9-1,2024-03-04T10:00:00+00:00,Principal,12.00,,", "12.00"),
        ("5,,,Order,9-1,2024-03-04T10:00:00+00:00,Principal,12.00,,", "12.00"),
        ("5,,,Order,9-1,2024-03-04T10:00:00+00:00,,,-5.00,-1.00", ASIDE + "fee"),
        ("5,,,Refund,9-0,2024-03-05T10:00:00+00:00,RestockingFee,1.50,,", "1.50"),
    ),
    "amazon_settlement_v2": (
        "settlement-id\ttotal-amount\tcurrency\ttransaction-type\torder-id\tamount-type\tamount\t"
        "posted-date",
        ("6\t8,50\tUSD\t\t\t\t\t", ASIDE + "summary row"),
        ("6\t\t\tOrder\t6-1\tItemPrice\t10,00\t04.03.2024", "10.00"),
        ("6\t\t\tOrder\t6-1\tItemFees\t-1,50\t04.03.2024", ASIDE + "ItemFees"),
    ),
    "ebay_transactions": (
        "Notes\n\nTransaction creation date,Type,Order number,Quantity,Gross transaction amount,"
        "Transaction currency",
        ('"Mar 4, 2024",Order,4-1,2,44.00,USD', "44.00"),
        ('"Mar 5, 2024",Refund,4-1,--,-11.00,USD', "-11.00"),
        ('"Mar 6, 2024",Hold,4-1,--,-3.00,USD', ASIDE + "hold"),
    ),
    "stripe_itemised": (
        "balance_transaction_id,created,currency,gross,fee,net,reporting_category",
        ("t1,2024-03-04 10:00:00,usd,30.00,1.00,29.00,charge", "30.00"),
        ("t2,2024-03-05 10:00:00,usd,-4.00,0.00,-4.00,refund", "-4.00"),
        ("t3,2024-03-06 10:00:00,usd,4.00,0.00,4.00,refund_failure", "4.00"),
        ("t4,2024-03-06 10:00:00,usd,-9.00,15.00,-24.00,dispute", ASIDE + "dispute"),
    ),
    "amazon_date_range": (
        '"All amounts in USD, unless specified"\ndate/time,settlement id,type,order id,'
        "product sales,postage credits,marketplace withheld tax,selling fees,other,total",
        ("2024-03-04 10:00:00 UTC,8,Order,8-1,20.00,5.00,-2.00,-3.00,0,20.00", "23.00"),
        ('"Mar 5, 2024 9:40:27 a.m. PST",8,Refund,8-1,-6.00,0,0,1.00,0,-5.00', "-6.00"),
        ("6 Mar 2024 05:01:29 UTC,8,Transfer,,0,0,0,0,-15.00,-15.00", ASIDE + "Transfer"),
    ),
    "square_transactions": (
        "Date,Gross Sales,Tip,Total Collected,Cash,Fees,Net Total,Transaction ID,Event Type",
        ('2024-03-04,"$1,000.00",$5.00,"$1,005.00",$0.00,-$9.00,$996.00,S1,Payment', "1005.00"),
        ("2024-03-05,-$8.00,$0.00,-$8.00,$0.00,$0.00,-$8.00,S1,Refund", "-8.00"),
    ),
    "etsy_statement": (
        "Date,Type,Title,Info,Currency,Amount,Fees & Taxes,Net",
        ('"Mar 4, 2024",Sale,Payment for Order #5,,USD,$21.00,--,$21.00', "21.00"),
        ('"Mar 4, 2024",Tax,Sales tax paid by buyer,Order #5,USD,--,-$1.00,-$1.00', "-1.00"),
        ('"Mar 4, 2024",Tax,Tax: transaction,Order #5,USD,--,-$0.10,-$0.10', ASIDE + "tax"),
        ('"Mar 6, 2024",Deposit,$19.90 sent to your bank account,,USD,--,--,--', ASIDE + "deposit"),
    ),
    "etsy_orders": (
        "Sale Date,Order ID,Buyer User ID,Currency,Order Value,Order Total,Status",
        ("03/04/24,501,,USD,10.00,13.25,", "13.25"),
    ),
}
# With each, what 1,000 euros and 1,000 yen are in dollars.
RATES = {
    "ecb": (
        "Date,USD,JPY,BGN,CZK,\n2025-01-10,1.25,200,N/A,9,\n2025-01-09,2,2,2,9,\n",
        "1250.00",
        "6.25",
    ),
    "bank_of_canada": (
        '"TERMS"\n"a","b","c"\n\n"date","FXEURCAD","FXJPYCAD","FXUSDCAD"\n'
        '"2025-01-09","1.5","0.01","1.25"\n"2025-01-10","1.8","","1.5"\n',
        "1200.00",
        "8.00",
    ),
    "fed_h10": (
        "Unit:,Currency:_Per_EUR,Currency:_Per_USD\nMultiplier:,1,0.01\nCurrency:,USD,JPY\n"
        "Time Period,RXI$US_N.B.EU,RXI_N.B.JA\n2025-01-09,1.05,160\n2025-01-10,ND,ND\n",
        "1050.00",
        "6.25",
    ),
}


def format_of(name):
    return name.partition(" ")[0]


def text_of(name):
    header, *rows = SALES[name]
    return "\n".join([header, *(row for row, _ in rows), ""])


def test_every_format_has_a_case_and_is_listed():
    listed = [row[0] for row in markdown_rows(command("formats").stdout)[2:]]
    assert set(listed) == set(PROJECT.formats) == {*map(format_of, SALES), *RATES}


def test_the_former_name_of_a_format_is_refused_with_the_cure(workspace):
    workspace.settings('sales.format = "paypal_de"')
    assert_refused(workspace.command(), 2, "not 'paypal_de'. Did you mean 'paypal'?")


def batches(tmp_path_factory, copies, *tables):
    """Each layout's run. One holds all but those that need a locale or share an order's id."""
    apart = {"paypal": {"locale": "en_GB"}, "shopify_payouts": {}, "shopify_payouts_summary": {}}
    groups = [([name], options) for name, options in apart.items()]
    found = {}
    for names, options in [*groups, ([name for name in SALES if name not in apart], {})]:
        texts = {(name, copy): text_of(name) for name in names for copy in range(copies)}
        batch = Batch(Workspace.fresh(tmp_path_factory), texts, *tables, **options)
        found |= dict.fromkeys(names, batch)
    return found


@pytest.fixture(scope="module")
def once(tmp_path_factory):
    return batches(tmp_path_factory, 1, "cleaned_sales")


@pytest.fixture(scope="module")
def twice(tmp_path_factory):
    return batches(tmp_path_factory, 2, "cleaned_sales", "reject_ledger")


@pytest.mark.parametrize("name", SALES)
def test_an_export_reads_with_no_settings(once, name):
    batch, file = once[name], (name, 0)
    assert batch.values(file, "amount_usd") == [end for _, end in SALES[name][1:]]
    assert {str(row["order_date"])[:7] for row in batch.rows(file, "cleaned_sales")} == {"2024-03"}
    assert batch.files[file]["format_name"] == format_of(name)
    assert f"format {format_of(name)}" in batch.report
    assert "No sales row is flagged" in batch.report and "does not know" not in batch.report


@pytest.mark.parametrize("name", SALES)
def test_overlapping_downloads_count_a_sale_once(twice, name):
    batch, files = twice[name], [(name, 0), (name, 1)]
    kept = [Decimal(end) for _, end in SALES[name][1:] if ASIDE not in end]
    cleaned, rejected, flagged = (
        [row for file in files for row in batch.rows(file, table)]
        for table in ("cleaned_sales", "reject_ledger", "flagged_rows")
    )
    assert sum(row["amount_usd"] for row in cleaned) == sum(kept)
    assert [row["reason"] for row in rejected] == ["duplicate_order_id"] * len(kept)
    assert flagged == []
    places = [f"{batch.files[file]['file_name']}, line" for file in files]
    assert all(place in row["notes"] for place in places for row in rejected)


@pytest.mark.parametrize("name", RATES)
def test_a_central_banks_file_prices_sales(workspace, name):
    text, *dollars = RATES[name]
    workspace.sales(*({"amount": "1000", "currency": code} for code in ("EUR", "JPY")))
    assert workspace.put("rates", text).values("amount_usd") == dollars


def test_gross_and_refunds_stay_apart(workspace):
    (rows,) = workspace.put("sales", text_of("shopify_orders")).tables("net_sales", customers=False)
    month = next(row for row in rows if row["dimension"] == "month")
    assert [str(month[name]) for name in ("gross", "refunds", "net")] == [
        "80.20",
        "-16.50",
        "63.70",
    ]


def test_money_that_may_be_a_sale_fails_a_gate(workspace):
    rows = {
        "stripe_balance": "t9;lottery;;7,00;0,00;7,00;usd;2024-03-06 10:00;",
        "paypal": "04/03/2024,Non Reference Credit Payment,Completed,USD,7.00,0.00,7.00,P9",
    }
    texts = {name: text_of(name) + row + "\n" for name, row in rows.items()}
    opening = Batch(workspace, texts, locale="en_GB").report.partition("\n## ")[0]
    for kind in ("lottery", "Non Reference Credit Payment"):
        assert f"does not know '{kind}', which holds 7.00 USD" in opening


ODD_SPELLINGS = {
    "old payments": "id,Created,Amount,Currency,Converted Amount,Converted Currency,Captured\n"
    "c1,2014-03-04 10:00,12.00,usd,12.00,usd,true\n",
    "old balance": "id,Type,Source,Amount,Fee,Net,Currency,Created,Available On\n"
    "t1,charge,c2,12.00,1.00,11.00,usd,2014-03-04 10:00,2014-03-06 00:00\n",
    "ebay": SALES["ebay_transactions"][0]
    + ',Custom label\n"Mar 4, 2024",Order,4-1,1,9,USD,MUG--L\n',
}


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    return Batch(Workspace.fresh(tmp_path_factory), ODD_SPELLINGS)


@pytest.mark.parametrize("name", ["old payments", "old balance"])
def test_stripes_old_name_for_the_date(odd, name):
    assert odd.values(name, "amount_usd") == ["12.00"]


def test_ebays_dashes_are_blank_only_on_their_own(odd):
    assert odd.values("ebay", "sku") == ["MUG--L"]


def test_the_feds_bolivar_has_todays_code(workspace):
    workspace.sales({"amount": "1000", "currency": "VES"})
    workspace.put("rates", "Currency:,VEB\nTime Period,RXI_N.B.VES\n2025-01-09,50\n")
    assert workspace.values("amount_usd") == ["20.00"]


# A header, its rows, and the fees, the other amounts and the net of the payout that they make.
PAYOUTS = {
    "stripe_balance": (
        "id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Transfer",
        "t1,payout,p1,-50,1,-51,usd,2024-03-04 10:00,p2",
        "t2,payout,p2,-30,0,-30,usd,2024-03-05 10:00,p2",
        "t3,stripe_fee,,-2,0,-2,usd,2024-03-04 10:00,p2",
        "t4,application_fee,f1,4,0,4,usd,2024-03-04 10:00,p2",
        (-1 - 2, -50 + 4, -49),
    ),
    "amazon_settlement": (
        "settlement-id,total-amount,currency,transaction-type,order-id,posted-date,price-type,"
        "price-amount,other-amount",
        "5,,USD,RemovalComplete,,2024-03-04,,,-3",
        "5,,,Successful charge,,2024-03-04,,,8",
        "5,,,Order,9-1,2024-03-04,Principal,12,    ",
        (-3, 8, 17),
    ),
    "amazon_settlement_v2": (
        "settlement-id,total-amount,currency,transaction-type,order-id,posted-date,amount-type,"
        "amount-description,amount",
        "6,,USD,Refund,9-1,2024-03-04,ItemPrice,RestockingFee,2",
        "6,,,ServiceFee,,2024-03-04,other-transaction,Subscription,-9",
        "6,,,other-transaction,,2024-03-04,other-transaction,Current Reserve Amount,-7",
        (-9, -7, -14),
    ),
}


@pytest.fixture(scope="module")
def paid(tmp_path_factory):
    texts = {name: "\n".join(case[:-1]) for name, case in PAYOUTS.items()}
    return Batch(Workspace.fresh(tmp_path_factory), texts, "payouts")


@pytest.mark.parametrize("name", PAYOUTS)
def test_what_a_row_adds_to_its_payout(paid, name):
    rows = paid.of_channel(name, "payouts")
    assert [(x["fees"], x["other"], x["net"]) for x in rows if x["row_count"]] == [
        PAYOUTS[name][-1]
    ]
    assert "does not know" not in paid.report


def test_dates_are_not_guessed(workspace):
    workspace.put("sales", text_of("paypal"))
    assert_refused(workspace.command(), 2, "PayPal", "--locale")
    workspace.put("sales", text_of("stripe_payments").replace("3/1", "3/"))
    assert_refused(workspace.command(), 2, "Stripe", "--locale")


WITH_ANY_ORDER = [name for name in SALES if name not in ("paypal in german", "etsy_orders")]


@pytest.fixture(scope="module")
def day_first(tmp_path_factory):
    texts = {}
    for name in WITH_ANY_ORDER:
        header, *rows = SALES[name]
        sale, *_ = (row for row, end in rows if not end.startswith(ASIDE))
        summary = [rows[0][0]] * name.startswith("amazon_settlement")
        dated = [A_DATE.sub(day, sale) for day in ("05/04/2024", "13/04/2024")]
        texts[name] = "\n".join([header, *summary, *dated, ""])
    return Batch(Workspace.fresh(tmp_path_factory), texts, "sale_outcomes")


@pytest.mark.parametrize("name", WITH_ANY_ORDER)
def test_one_row_settles_the_order_of_day_and_month_for_all(day_first, name):
    assert str(day_first.rows(name, "sale_outcomes")[-2]["order_date"]) == "2024-04-05"


def test_an_export_saved_as_a_workbook(workspace):
    book = openpyxl.Workbook()
    book.active.append(SALES["paypal in german"][0].split(","))
    book.active.append(["04.03.2024", "Handyzahlung", "Abgeschlossen", "USD", 12.345, 12, "P1"])
    book.active.append(["04.03.2024", "Handyzahlung", "Abgeschlossen", "USD", "1.234", 12, "P2"])
    book.save(path := workspace.path / "paypal.xlsx")
    assert workspace.values("amount_usd", sales=path, customers=False) == ["12.35", "1234.00"]


def test_settings_or_a_missing_column_keep_a_format_from_being_recognised(workspace):
    workspace.put("sales", text_of("shopify_orders").replace("Refunded Amount", "Refunds"))
    assert_refused(workspace.command(), 2, "like Shopify orders, but row 1 lacks Refunded Amount")
    workspace.put("sales", text_of("shopify_orders")).settings('sales.defaults.sku = "x"')
    assert_refused(workspace.command(), 2, 'format = "shopify_orders"')


def test_one_order_in_two_kinds_of_export_is_flagged(workspace):
    own = workspace.sales({"order_id": "#1"}).file("sales")
    orders = workspace.write("orders.csv", shop("#1,2025-01-10,paid,12,0,0,Cash,"))
    flags = workspace.flags(sales=[own, orders], customers=False)
    assert flags == {1: ["in_two_exports"], 2: ["in_two_exports"]}


def test_a_row_may_lack_a_last_cell_that_is_not_read(workspace):
    header, *rows = text_of("amazon_settlement_v2").splitlines()
    workspace.put("sales", "\n".join([header + "\tpromotion-id", rows[0] + "\t", *rows[1:]]))
    assert workspace.flags(customers=False) == {}
