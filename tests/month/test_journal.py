"""A journal that is posted as it is, and a pack that holds only its month."""

import json
import re
import shutil
import subprocess
from collections import Counter
from decimal import Decimal

import openpyxl
import pytest
from layouts import AMAZON_FLAT, EBAY, ETSY_STATEMENT, PAYPAL, SHOP, SHOPIFY, STRIPE
from support import Workspace, assert_refused, export, lines, markdown_rows, read_csv

import tieout

MONTH = [
    lines(
        SHOP + ",Lineitem name,Lineitem price,Tax 1 Name,Tax 1 Value,Tax 2 Name,Tax 2 Value",
        "#1,2024-03-04,paid,113,13,0,Shopify Payments,,USD,1,Pot,100,GST 5%,5,PST 8%,8",
        "#2,2024-03-04,refunded,105,5,105,Cash,,USD,1,Pot,100,GST 5%,5,,",
        "#3,2024-03-05,paid,50,0,0,Cash,,USD,1,Gift Card - $50,50,,,,",
        "#4,2024-03-06,paid,20,0,0,gift_card,,USD,1,Cup,20,,,,",
        "#5,2024-03-28,paid,40,0,0,Gift Card + Shopify Payments,,USD,1,Cup,40,,,,",
    ),
    lines(
        SHOPIFY,
        "2024-03-04,charge,#1,paid,2024-03-06,113,3,110,USD",
        "2024-03-28,charge,#5,paid,2024-04-02,15,1,14,USD",
    ),
    lines(
        ETSY_STATEMENT,
        "2024-03-04,Sale,Payment for Order #5,,USD,$90.00,--,$90.00",
        "2024-03-04,Marketing,Etsy Ads,,USD,--,-$2.00,-$2.00",
        "2024-03-04,VAT,VAT: Etsy Ads,,USD,--,-$0.40,-$0.40",
        "2024-03-04,Shipping,Label,,USD,--,-$9.00,-$9.00",
    ),
    lines(
        AMAZON_FLAT + ",other-fee-amount,other-fee-reason-description,other-amount",
        "7,,USD,ServiceFee,,2024-03-04,,,Cost of Advertising,-10,,,-1,TaxAmount,",
        "7,,,WAREHOUSE_DAMAGE,,2024-03-04,,,,,,,,,6",
    ),
    lines(
        EBAY + ",Description",
        "2024-03-04,Other fee,--,-4,-4,--,USD,USD,,,,Ad Fee Standard",
        "2024-03-05,Hold,--,-30,-30,--,USD,USD,,,,Hold placed",
    ),
    lines(
        PAYPAL,
        "02/20/2024,Mobile Payment,Completed,100,0,100,A,EUR,100",
        "03/14/2024,Mobile Payment,Completed,1000,0,1000,B,EUR,1100",
        "03/22/2024,General Withdrawal,Completed,-600,0,-600,C,EUR,500",
    ),
]
RATES = lines(
    "date,currency,usd_rate",
    "2024-02-19,EUR,1",
    "2024-03-01,EUR,1.2",
    "2024-03-20,EUR,1.1",
    "2024-03-30,EUR,1.5",
)


def posted(journal):
    sums = Counter()
    for account, amount in re.findall(r"^ +(\S.*?)  +(\S+) USD", journal.read_text(), re.M):
        sums[account] += Decimal(amount)
    return sums


@pytest.fixture(scope="module")
def march(tmp_path_factory):
    workspace = Workspace.fresh(tmp_path_factory).put("rates", RATES)
    with tieout.run(workspace.path, **export(workspace, *MONTH, period="2024-03")) as result:
        result.journal, result.book = workspace.path / "j", workspace.path / "b.xlsx"
        out = result.write(journal=result.journal, journal_format="hledger", workbook=result.book)
        result.report = (out / "cleaning_report.md").read_text(encoding="utf-8")
        yield result


def test_each_kind_has_its_account_and_none_is_in_suspense(march):
    found = {k: x for k, x in posted(march.journal).items() if not k.startswith("assets:clearing")}
    assert found == {
        "revenue:sales": -260 - 90 - 1200,
        "revenue:refunds": 100,
        "liabilities:sales tax": -13,
        "liabilities:gift cards": -50 + 20 + 25,
        "expenses:fees": 4,
        "expenses:advertising": 2 + 10 + 4,
        "expenses:tax on fees": Decimal("1.40"),
        "expenses:postage": 9,
        "income:reimbursements": -6,
        "assets:reserves": 30,
        # 100 at 1.00 and 1,000 at 1.20 became 600 at 1.10 and 500 at 1.50.
        "expenses:exchange differences": 100 + 1200 - 660 - 750,
    }


def test_tax_goes_by_its_own_name(march):
    named = re.findall(r"(\S+) USD  ; Tax collected: (.*)", march.journal.read_text())
    assert named == [("-5.00", "GST 5%"), ("-8.00", "PST 8%")]
    assert ["PST 8%", "USD", "8.00"] in [row[:3] for row in markdown_rows(march.report)]


@pytest.mark.skipif(not shutil.which("hledger"), reason="needs hledger")
def test_once_the_payouts_are_posted_each_clearing_account_is_its_closing_balance(march):
    feed = "2024-03-01 opening and bank feed\n  assets:clearing:paypal  100.00 USD\n"
    feed += "  assets:clearing:paypal  -660.00 USD\n"
    feed += "  assets:clearing:shopify_payouts  -110.00 USD\n  assets:bank\n"
    words = ["hledger", "-f", "-", "balance", "clearing", "-N", "--format", "%(account)=%(total)"]
    shown = subprocess.check_output(words, input=march.journal.read_text() + feed, text=True)
    found = {x: Decimal(y) for x, y in re.findall(r"clearing:(\w+)=(\S+)", shown)}
    query = "select channel, amount * if(currency = 'EUR', 1.5, 1) from statement"
    closings = dict(march.sql(f"{query} where line = 'closing' and amount is not null").rows())
    assert closings == dict(
        shopify_payouts=14, paypal=750, amazon_settlement=-5, ebay_transactions=-34
    )
    # The shop is left with the gift card that was paid in cash, and Etsy's balance is not known.
    assert found == closings | dict(shopify_orders=50, etsy_statement=Decimal("78.60"))


def test_the_first_page_gives_each_proof(march):
    title, _, verdict, *proofs = march.report.splitlines()[:9]
    assert (title, verdict) == (
        "# Tie-out for March 2024",
        "- **This ties out as far as the files go. 3 proofs could not be tried.**",
    )
    results = [re.search(r": ([\w ]+)\.\*\*", line)[1] for line in proofs]
    assert results == ["proved", "proved", "not tried", "proved in part", "not tried", "not tried"]
    assert "payouts summary" in proofs[2] and "--bank" in proofs[4]
    for idle in ("## Reasons", "de_DE", "Customers were not", "| sales.file"):
        assert idle not in march.report


def test_the_workbook_has_the_journal_the_periods_payouts_and_no_empty_sheet(march):
    book = openpyxl.load_workbook(march.book)
    assert "Rejects" not in book.sheetnames and all(sheet.max_row > 1 for sheet in book)
    assert [row[0] for row in book["Payouts"].values] == ["payout", "C", "2024-03-06"]
    assert "before the period" not in str(list(book["Set aside"].values))
    debits = [row[4] or -row[5] for row in list(book["Journal"].values)[1:]]
    assert round(sum(debits), 2) == 0 and 1200 in map(abs, debits)
    # The walk of PayPal's balance: 100, up to 1,100, down to 500.
    bars = [row[6:9] for row in book["Summary"].values if row[6] is not None]
    assert bars[:4] == [(0, 100, 0), (100, 1000, 0), (500, 600, 0), (0, 500, 0)]


CHARGE = lines(STRIPE, "t1,charge,c1,100,3,97,usd,2024-03-04,p1,2024-04-02")
ADS = lines(ETSY_STATEMENT, "2024-03-04,Marketing,Etsy Ads,,USD,--,-$2.00,-$2.00")


def written(workspace, kind, settings, **options):
    workspace.write(
        "in/gl.csv", "order_id,Date,amount,currency\nc1,2024-03-04,100,USD\nc2,2024-04-04,5,USD\n"
    )
    run = workspace.settings(settings).result(
        **export(workspace, CHARGE, ADS, period="2024-03", **options)
    )
    (path := workspace.path / "j").unlink(missing_ok=True)
    run.write(journal=path, journal_format=kind)
    return run, path


def test_books_with_the_invoices_take_no_revenue_again(workspace):
    run, path = written(workspace, "quickbooks", 'books.file = "in/gl.csv"', locale="en_GB")
    rows = read_csv(path)
    assert [(x["Account Name"], x["Debits"] or x["Credits"], x["Name"]) for x in rows] == [
        ("Etsy statement clearing", "2.00", ""),
        ("Advertising", "2.00", ""),
        ("Stripe balance clearing", "97.00", ""),
        ("Merchant Fees", "3.00", ""),
        ("Accounts Receivable", "100.00", "Stripe balance history"),
    ]
    numbers = {x["Journal No."] for x in rows}
    assert len(numbers) == 2 and max(map(len, numbers)) <= 21
    assert rows[0]["Journal Date"] == "31/03/2024"
    assert b"day/month/year" in (workspace.path / "out/cleaning_report.md").read_bytes()
    assert run.table("matches")["order_id"].to_list() == ["c1"]  # April's invoice is cut off
    _, path = written(workspace, "hledger", 'books.file = "in/gl.csv"\njournal.invoiced = false')
    assert posted(path)["revenue:sales"] == -100


def test_a_kind_follows_its_line_and_a_channel_has_accounts_of_its_own(workspace):
    accounts = "accounts = { clearing = 1, goods = 2, fees = 3, etsy_statement = { clearing = 4 } }"
    _, path = written(workspace, "xero", f'[journal]\ntax_rate = "No VAT"\n{accounts}')
    assert [x["*AccountCode"] for x in read_csv(path)] == list("43123")
    with pytest.raises(tieout.InputError, match="would add tax"):
        written(workspace, "xero", f'[journal]\ntax_rate = "GST on Income"\n{accounts}')
    with pytest.raises(tieout.InputError, match="called stripe_balance"):
        written(workspace, "hledger", 'journal.accounts.stripe.fees = "x"')


def test_other_months_are_one_line_each_and_raise_no_flag(workspace):
    others = "t2,stripe_fee,,-1,0,-2,usd,2024-02-04,,\nt3,odd,,5,0,5,usd,2021-02-04,,\n"
    workspace.put("sales", CHARGE + others).settings("customers.file = false")
    done = workspace.command("--period", "2024-03", "--json")
    said = json.loads(done.stdout)
    assert (done.returncode, said["flags"], said["totals"]["set_aside_rows"]) == (0, [], 2)
    assert ["Set aside: before the period", "2", "4.00"] in markdown_rows(workspace.report)
    fees = {"channel": "stripe_balance", "currency": "USD", "line": "fees", "amount": "-3.000000"}
    assert fees in said["statement"]


def test_a_late_download_gives_the_adjusting_entry(workspace):
    workspace.put("sales", CHARGE).settings(
        'customers.file = false\nrules.period = "2024-03"'
    ).run()
    signed = shutil.copytree(workspace.out, workspace.path / "signed")
    workspace.put("sales", CHARGE + "t2,stripe_fee,,-1200,0,-1200,usd,2024-03-29,p1,2024-04-02\n")
    done = workspace.command("diff", "--against", signed, "--exit-code")
    assert [row[1:] for row in markdown_rows(done.stdout) if "Stripe" in row[0]] == [
        ["Fees", "-3.00", "-1,203.00", "-1,200.00"],
        ["Closing balance", "97.00", "-1,103.00", "-1,200.00"],
    ]
    assert_refused(done, 1)


def test_a_plain_report_leads_with_its_reasons_and_does_not_blame_one_small_duplicate(workspace):
    workspace.sales({}, {"order_id": "A1"}, *[{"amount": "?"}] * 6).run()
    assert (
        "missing_amount as the commonest" in workspace.report
        and "largest cause" not in workspace.report
    )
    titles = re.findall("^## (.*)", workspace.report, re.M)
    assert titles[:3] == ["Reasons", "Assumptions: locales", "Assumptions: FX"]
    assert ["missing_amount", "6"] in [row[:2] for row in markdown_rows(workspace.report)]
