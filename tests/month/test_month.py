"""The statement, the payouts, what the files cover, and the journal."""

import random
import shutil
import subprocess
from collections import Counter
from decimal import Decimal

import pytest
from layouts import AMAZON, EBAY, ETSY, ORDERS, PAYMENTS, PAYPAL, SHOPIFY, STRIPE
from support import RATES, Batch, Workspace, assert_refused, export, lines, markdown_rows, read_csv

import tieout

# 1,000 of goods, 50 off, 100 of shipping and 105 of tax. A refund of 110 returns 10 of tax.
SETTLEMENT = lines(
    AMAZON,
    "7,1005.00,USD,2024-03-01,2024-03-31,2024-03-29,,,,,,",
    *(
        f"7,,,,,,{kind},9,2024-03-04,{cells}"
        for kind, cells in [
            ("Order", "ItemPrice,Principal,1000.00"),
            ("Order", "Promotion,Principal,-50.00"),
            ("Order", "ItemPrice,Shipping,100.00"),
            ("Order", "ItemPrice,Tax,105.00"),
            ("Order", "ItemFees,Commission,-40.00"),
            ("Refund", "ItemPrice,Principal,-100.00"),
            ("Refund", "ItemPrice,Tax,-10.00"),
        ]
    ),
)


def statement(workspace, *texts, code="USD", **options):
    """The lines that are not zero."""
    (rows,) = workspace.tables("statement", **export(workspace, *texts, **options))
    return {x["line"]: x["amount"] for x in rows if x["amount"] and x["currency"] == code}


def opening(workspace):
    return workspace.report.partition("\n## ")[0]


def test_every_line_and_the_opening_of_the_report(workspace):
    assert statement(workspace, SETTLEMENT, period="2024-03-01..2024-03-28") == dict(
        goods=1000, discounts=-50, shipping=100, tax=95, refunds=-100, fees=-40, closing=1005
    )  # fmt: skip
    said = "revenue 950.00 USD, tax 95.00 USD, fees -40.00 USD, closing balance 1,005.00 USD"
    assert said in opening(workspace)


LAYOUTS = {
    "shopify orders": (
        lines(
            ORDERS + ",Lineitem name,Lineitem price,Shipping,Taxes,Discount Amount",
            "#1,paid,68.00,8.00,USD,2024-03-04,2,,,,Mug,30.00,5.00,10.00,0",
            "#1,,,,,2024-03-04,1,,,,Tip,3.00,,,",
            "#2,paid,21.00,0,USD,2024-03-04,1,,,,Mug,30.00,0,1.00,12.00",
            "#3,voided,30.00,0,USD,2024-03-04,1,,,,Mug,30.00,0,0,0",
        ),
        dict(goods=50 + 30, discounts=-12, shipping=5, tax=11, tips=3, refunds=-8, unsplit=2),
    ),
    "stripe payments": (
        lines(PAYMENTS, "c1,2024-03-04,90,10,usd,true,Paid,,,,3"),
        dict(unsplit=90, refunds=-10, fees=-3),
    ),
    "etsy orders": (
        lines(ETSY, "03/04/24,2,20,24,USD,2,1,9"),
        dict(goods=20, unsplit=4, refunds=-14, fees=-1),
    ),
    "ebay": (
        lines(
            EBAY,
            "2024-03-04,Order,4,75,66,p,USD,USD,--,--,--",
            *["2024-03-04,Order,4,--,--,p,--,--,30,5,2.5"] * 2,
            "2024-03-05,Hold,4,-75,-75,p,USD,USD,60,--,--",
            "2024-03-06,Payment dispute,3,-7,-7,p,USD,USD,--,--,--",
            "2024-03-07,Order,5,10,11,p,EUR,USD,10,--,--",
        ),
        dict(goods=60, shipping=10, tax=5, fees=-9, chargebacks=-7, other=-64, closing=-5),
    ),
    "shopify payouts": (
        lines(
            SHOPIFY,
            "2024-03-04,charge,#1,paid,2024-03-06,50,2,48,USD",
            "2024-03-04,chargeback,#0,failed,2024-03-07,-9,15,-24,USD",
            "never,charge,#2,pending,2024-03-09,20,1,19,USD",
        ),
        dict(unsplit=50, rejected=20, fees=-18, chargebacks=-9, payouts=-48, closing=-5),
    ),
}


REPORTS = {
    "stripe activity": (
        lines(
            "balance_transaction_id,created,currency,gross,fee,net,reporting_category,"
            "automatic_payout_id,automatic_payout_effective_at",
            "t1,2024-03-04 10:00:00,usd,30,1,29,charge,p1,2024-03-06 00:00:00",
            "t2,2024-03-07 10:00:00,usd,-9,15,-24,dispute,,",
        ),
        dict(unsplit=30, fees=-16, chargebacks=-9, payouts=-29, closing=-24),
    ),
    "stripe payouts": (
        lines(
            "payout_id,effective_at,currency,gross,fee,net,reporting_category,"
            "balance_transaction_id",
            "p1,2024-03-06 00:00:00,usd,29.00,0.00,29.00,payout,t9",
        ),
        dict(payouts=-29),
    ),
    "amazon in german": (
        lines(
            "Alle Beträge in USD sofern nicht anders gekennzeichnet",
            "Datum/Uhrzeit;Abrechnungsnummer;Typ;Bestellnummer;Umsätze;Produktumsatzsteuer;"
            "Rabatte aus Werbeaktionen;Verkaufsgebühren;Andere;Gesamt",
            "04.03.2024 10:00:00 UTC;8;Bestellung;9;1.000,00;190,00;-10,00;-80,00;0;1.100,00",
            "05.03.2024 10:00:00 UTC;8;Servicegebühr;;0;0;0;0;-39,00;-39,00",
            "06.03.2024 10:00:00 UTC;8;Anpassung;;0;0;0;0;7,00;7,00",
            "07.03.2024 10:00:00 UTC;8;Übertrag;;0;0;0;0;-68,00;-68,00",
        ),
        dict(goods=1000, tax=190, discounts=-10, fees=-119, other=7, payouts=-68),
    ),
    "square": (
        lines(
            "Date,Gross Sales,Gift Card Sales,Tip,Total Collected,Cash,Fees,Net Total,"
            "Transaction ID,Deposit Date",
            '2024-03-04,$40.00,$10.00,$5.00,$55.00,$0,-$2,$53.00,A,"2024-03-06, 2024-03-01"',
            "2024-03-05,$8.00,$0.00,$0.00,$8.00,$8.00,$0.00,$8.00,B,",
        ),
        dict(goods=48, gift_cards=10, tips=5, fees=-2, other=-8, payouts=-53),
    ),
    "etsy": (
        lines(
            "Date,Type,Title,Info,Currency,Amount,Fees & Taxes,Net",
            '2024-03-04,Sale,Payment for Order #5,,USD,"$1,221.00",--,"$1,221.00"',
            "2024-03-04,Buyer Fee,Delivery fee,Order #5,USD,--,-$1.00,-$1.00",
            "2024-03-04,Marketing,Ads,,USD,--,-$3.00,-$3.00",
            '2024-03-06,Deposit,"$1,200.00 sent to your bank account",,USD,--,--,--',
        ),
        dict(unsplit=1220, fees=-3, payouts=-1200),
    ),
}


@pytest.fixture(scope="module")
def layouts(tmp_path_factory):
    """Each case's run. Shopify's orders would be linked to its payouts, so they run apart."""
    texts = {name: text for name, (text, _) in (LAYOUTS | REPORTS).items()}
    first, found = [name for name in LAYOUTS if name != "shopify orders"], {}
    for names in (first, [name for name in texts if name not in first]):
        workspace = Workspace.fresh(tmp_path_factory)
        found |= dict.fromkeys(names, Batch(workspace, {x: texts[x] for x in names}, "statement"))
    return found


def lines_of(batch, name, code="USD"):
    rows = batch.of_channel(name, "statement")
    return {x["line"]: x["amount"] for x in rows if x["amount"] and x["currency"] == code}


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_layouts_lines(layouts, name):
    assert lines_of(layouts[name], name) == LAYOUTS[name][1]


@pytest.mark.parametrize("name", REPORTS)
def test_each_reports_lines(layouts, name):
    assert lines_of(layouts[name], name) == REPORTS[name][1]
    assert layouts[name].rows(name, "flagged_rows") == []


# Each language has a currency, and so a statement, of its own.
PAYPAL_WORDS = {
    "USD": (
        "Datum;Typ;Status;Währung;Brutto;Gebühr;Netto;Transaktionscode",
        "Abgeschlossen|Handyzahlung|Rückzahlung|Allgemeine Abbuchung|Bankgutschrift",
    ),
    "EUR": (
        "Date;Description;État;Devise;Brut;Frais;Net;N° de transaction",
        "Terminé|Paiement express|Remboursement de paiement|Virement standard"
        "|Virement par carte bancaire standard",
    ),
    "GBP": (
        "Data;Tipo;Stato;Valuta;Lordo;Tariffa;Netto;Codice transazione",
        "Completata|Pagamento generico|Rimborso di pagamento|Trasferimento avviato dall'utente"
        "|Versamento generico con carta",
    ),
    "CAD": (
        "Data; Tipo; Status; Moeda; Valor bruto; Tarifa; Líquido; ID da transação",
        "Concluído|Pagamento recorrente recebido|Reembolso"
        "|Recursos transferidos para sua conta bancária|Conversão de moeda",
    ),
}


@pytest.fixture(scope="module")
def languages(tmp_path_factory):
    money, texts = ["1.200,50;-0,50;1.200,00", "-20;0;-20", "-900;0;-900", "7;0;7"], {}
    for code, (header, words) in PAYPAL_WORDS.items():
        state, *kinds = words.split("|")
        rows = (f"14/03/2024;{x};{state};{code};{money[n]};{code}{n}" for n, x in enumerate(kinds))
        texts[code] = lines(header, *rows)
    workspace = Workspace.fresh(tmp_path_factory).put("rates", RATES + "CAD,0.75\n")
    return Batch(workspace, texts, "statement")


@pytest.mark.parametrize("code", PAYPAL_WORDS)
def test_paypal_in_each_language(languages, code):
    assert lines_of(languages, code, code) == dict(
        unsplit=Decimal("1200.50"), refunds=-20, fees=Decimal("-0.50"), other=7, payouts=-900
    )  # fmt: skip
    assert "does not know" not in languages.report


def test_a_format_of_ones_own_has_a_statement(workspace):
    select = """select source_row, day as order_date, gross as amount, 'USD' as currency,
        'de_DE' as locale, vat as part_tax, rest as net from export"""
    workspace.write("till.sql", select)
    workspace.settings('sales.format = "till.sql"')
    found = statement(workspace, "day;gross;vat;rest\n2024-03-04;1.190;190,00;1.180\n")
    assert found == dict(unsplit=1000, tax=190, fees=-10)


def test_a_given_opening_is_carried_through_manual_payouts(workspace):
    rng, rows, owed = random.Random(6), [], Counter()
    for number in range(200):
        kind = rng.choice(["charge", "charge", "refund", "payout", "stripe_fee", "topup"])
        amount = Decimal(rng.randrange(1, 99_999)).scaleb(-2) * (1 if kind == "charge" else -1)
        month, fee = rng.randint(1, 3), Decimal(rng.randrange(99)).scaleb(-2)
        rows.append(
            f"t{number},{kind},s{number},{amount},{fee},{amount - fee},usd,2024-0{month}-09,,"
        )
        owed.update(dict.fromkeys(range(month, 4), amount - fee))
    files = lines(STRIPE, *rows[:150]), lines(STRIPE, *rows[90:])
    for month in (1, 2, 3):
        given = {"usd": owed[month - 1]}
        found = statement(workspace, *files, period=f"2024-0{month}", opening_balances=given)
        assert found["closing"] == owed[month]


def test_a_correction_does_not_change_what_is_owed(workspace):
    changes = "c1,amount,50,45,A,typo", "c2,order_date,2024-03-31,2024-04-01,A,late"
    workspace.write("in/fixes.csv", lines("order_id,column,was,now,by,why", *changes))
    workspace.settings('corrections.file = "in/fixes.csv"')
    rows = "t1,charge,c1,50,1,49,usd,2024-03-04,,", "t2,charge,c2,7,0,7,usd,2024-03-31,,"
    found = statement(
        workspace, lines(STRIPE, *rows), period="2024-03", opening_balances={"USD": 0}
    )
    assert found == dict(unsplit=45, corrections=5 + 7, fees=-1, closing=56)
    assert "No sales row is flagged" in workspace.report


def test_a_row_that_does_not_add_up(workspace):
    text = lines(STRIPE, "t1,charge,c1,500,3,47,usd,2024-03-04,,")
    assert statement(workspace, text) == dict(unsplit=500, fees=-3, other=-450)
    assert workspace.flags(**export(workspace, text)) == {1: ["does_not_add_up"]}


@pytest.mark.parametrize("step", [1, -1])
def test_a_running_balance_opens_the_period_and_shows_a_gap(workspace, step):
    rows = [
        "02/28/2024,Mobile Payment,Completed,10,0,10,A,USD,110",
        "03/14/2024,Mobile Payment,Completed,20,-1,19,B,USD,129",
        "03/14/2024,General Authorization,Completed,70,0,70,C,USD,129",
        "03/14/2024,General Withdrawal,Pending,-100,0,-100,D,USD,29",
    ]
    found = statement(workspace, lines(PAYPAL, *rows[::step]), period="2024-03")
    assert found == dict(opening=110, unsplit=20, fees=-1, payouts=-100, closing=29)
    assert "balance jumps" not in opening(workspace)
    assert ["D", "2024-03-14", "USD", "100.00"] in markdown_rows(workspace.report)
    rows.append("03/20/2024,Mobile Payment,Completed,5,0,5,E,USD,84")
    statement(workspace, lines(PAYPAL, *rows[::step]), period="2024-03")
    assert "from 2024-03-14 to 2024-03-20, as the USD balance jumps" in opening(workspace)


def test_an_opening_balance_needs_its_channel_when_there_are_several(workspace):
    files = SETTLEMENT, lines(STRIPE, "t1,charge,c1,5,0,5,usd,2024-03-04,,")
    with pytest.raises(tieout.InputError, match="Name the channel"):
        statement(workspace, *files, opening_balances={"USD": 1})
    workspace.settings("opening_balance.stripe_balance.USD = 2.50")
    assert statement(workspace, *files)["closing"] == Decimal("7.50")
    assert_refused(workspace.command(), 2, "no export of this run has a balance")


def test_payouts_that_differ_from_their_rows(workspace):
    rows = []
    for n, (day, sent) in enumerate([("04", 500), ("11", 10), ("25", 12)]):
        rows.append(f"t{n},charge,c{n},10,0,10,usd,2024-03-0{n + 1},p{n},2024-03-{day}")
        rows.append(f"u{n},payout,p{n},-{sent},0,-{sent},usd,2024-03-03,p{n},2024-03-{day}")
    (found,) = workspace.tables("payouts", **export(workspace, lines(STRIPE, *rows)))
    assert [(x["payout_date"].day, x["net"], x["stated_total"]) for x in found] == [
        (4, 10, 500),
        (11, 10, 10),
        (25, 10, 12),
    ]
    assert ["p0", "2024-03-04", "USD", "500.00", "490.00"] in markdown_rows(workspace.report)
    assert "p2 states USD 12.00" in opening(workspace) and "p0" not in opening(workspace)


def test_two_payouts_on_one_day(workspace):
    rows = (
        f"2024-03-04,charge,#{n},paid,2024-03-0{day},{n},0,{n},USD,{n}"
        for n, day in enumerate("667", 1)
    )
    (found,) = workspace.tables(
        "payouts", **export(workspace, lines(SHOPIFY + ",Payout ID", *rows))
    )
    assert [x["payout"] for x in found] == ["2024-03-06 id 1", "2024-03-06 id 2", "2024-03-07"]


def test_a_negative_settlement_is_no_payout(workspace):
    rows = "7,-9,USD,2024-03-01,2024-03-15,,,,,,,", "7,,,,,,ServiceFee,,2024-03-04,Fee,Plan,-9"
    assert statement(workspace, lines(AMAZON, *rows)) == dict(fees=-9, other=9)


def test_the_days_that_no_file_covers(workspace):
    ranges = [("02-26", "03-04"), ("03-04", "03-11"), ("03-18", "03-25")]
    files = (
        lines(AMAZON, f"{n},0,USD,2024-{start} 07:00 UTC,2024-{end} 07:00 UTC,,,,,,,")
        for n, (start, end) in enumerate(ranges)
    )
    (found,) = workspace.tables("coverage_gaps", **export(workspace, *files, period="2024-03"))
    assert [(x["first_day"].day, x["last_day"].day) for x in found] == [(11, 17), (25, 31)]
    assert "the next starts on 2024-03-18" in opening(workspace)
    notes = "Start date,Mar 1 2024\nEnd date,Mar-31-2024 23:59:59 PM PDT\n"
    text = notes + lines(EBAY, "2024-03-04,Order,4,9,8,,USD,USD,,,")
    assert workspace.tables("coverage_gaps", **export(workspace, text, period="2024-03")) == [[]]


def journal(workspace, kind, text=SETTLEMENT, settings=""):
    path = workspace.put("sales", text).path / "journal.txt"
    workspace.settings(f"customers.file = false\n{settings}")
    return workspace.command("--journal", path, "--journal-format", kind), path


def test_a_journal_for_xero(workspace):
    done, path = journal(workspace, "xero", settings='journal.accounts.goods = "200"')
    assert_refused(done, 2, "clearing, discounts, fees, refunds, shipping, tax", "tax_rate")
    assert not path.exists() and not workspace.out.exists()
    accounts = '{ clearing = 615, goods = "007", discounts = "=1", shipping = "a,b", tax = "8", '
    settings = f'[journal]\ntax_rate = "None"\naccounts = {accounts}refunds = "6", fees = "4" }}'
    rows = read_csv(journal(workspace, "xero", settings=settings)[1])
    assert {x["*AccountCode"]: x["*Amount"] for x in rows} == {
        "615": "1005.00",
        "007": "-1000.00",
        "'=1": "50.00",
        "a,b": "-100.00",
        "8": "-95.00",
        "6": "100.00",
        "4": "40.00",
    }
    assert {(x["*Date"], x["*TaxRate"]) for x in rows} == {("4 Mar 2024", "None")}


def test_a_journal_for_quickbooks_converts_each_row_at_its_rate(workspace):
    workspace.put("rates", "date,currency,usd_rate\n2024-03-01,EUR,1.105\n2024-03-05,EUR,2\n")
    rows = [f"t{day},charge,c,1.00,0.10,0.90,eur,2024-03-0{day},," for day in (3, 4, 5)]
    rows += [f"u{x},topup,,{x},0,{x},chf,2024-03-05,," for x in (7, -7)]
    found = read_csv(journal(workspace, "quickbooks", lines(STRIPE, *rows))[1])
    assert [(x["Journal Date"], x["Account Name"], x["Debits"], x["Credits"]) for x in found] == [
        ("03/05/2024", "Stripe balance clearing", "3.80", ""),
        ("03/05/2024", "Sales", "", "4.22"),
        ("03/05/2024", "Merchant Fees", "0.42", ""),
    ]
    assert_refused(journal(workspace, "quickbooks", lines(STRIPE, *rows[:4]))[0], 2, "rate for CHF")


@pytest.mark.skipif(not shutil.which("hledger"), reason="needs hledger")
def test_hledger_reads_its_journal(workspace):
    _, path = journal(workspace, "hledger", settings='journal.accounts.fees = "costs:Amazon fees"')
    words = ["hledger", "-f", path, "balance", "--no-total", "--format", "%(account)=%(total)"]
    assert set(subprocess.check_output(words, text=True).splitlines()) == {
        "assets:clearing:amazon_settlement_v2=1005.00 USD",
        "costs:Amazon fees=40.00 USD",
        "liabilities:sales tax=-95.00 USD",
        "revenue:discounts=50.00 USD",
        "revenue:refunds=100.00 USD",
        "revenue:sales=-1000.00 USD",
        "revenue:shipping=-100.00 USD",
    }


def test_a_journal_that_cannot_be_written(workspace):
    plain = workspace.file("sales").read_text()
    assert_refused(journal(workspace, "hledger", plain)[0], 2, "needs an export")
    odd = 'journal.accounts.fees = "a  5 USD\\n  b"'
    assert_refused(journal(workspace, "hledger", settings=odd)[0], 2, "as one account")
    assert_refused(workspace.command("--journal", "j"), 2, "--journal-format")
    assert not workspace.out.exists()
