"""Which account a file belongs to, and which rows are therefore copies."""

from decimal import Decimal

from layouts import EBAY, ETSY_STATEMENT, PAYPAL, SHOPIFY
from support import HEADER, assert_refused, export, failed, line, lines, shop, statements

CHARGE = lines(SHOPIFY, "2024-03-04 10:00,charge,#1,paid,2024-04-02,50,1,49,USD")


def test_named_channels_in_the_settings_and_their_links(workspace):
    for name in ("uk", "us"):
        workspace.write(f"{name}/payouts.csv", CHARGE)
    workspace.write("uk/again.csv", CHARGE)
    workspace.write("uk/orders.csv", shop("#1,2024-03-04,paid,50,0,0,Shopify Payments,"))
    workspace.write("us/orders.csv", shop("#1,2024-03-04,paid,50,0,0,Shopify Payments,"))
    workspace.settings('[sales]\nchannels = { uk = "uk/*.csv", us = ["us/*.csv"] }')
    run = workspace.result(period="2024-03", customers=False)
    paid = dict(opening=0, orders=50, fees=-1, closing=49)
    assert statements(run) == {
        "uk_shopify_orders": dict(unsplit=50),
        "uk_shopify_payouts": paid,
        "us_shopify_orders": dict(unsplit=50),
        "us_shopify_payouts": paid,
    }
    assert run.sql("select count(distinct order_key) from links").item() == 2


def test_the_option_keeps_plain_files_apart_and_is_recorded(workspace):
    for name in "abc":
        workspace.write(f"{name}.csv", lines(HEADER, line()))
    words = "--channel", "x=a.csv", "--channel", "x=b.csv", "--channel", "y=c.csv"
    assert workspace.command(*words, "--sales", "a.csv", cwd=workspace.path).returncode == 0
    assert (len(workspace.cleaned), len(workspace.ledger)) == (2, 1)
    assert workspace.command("verify").returncode == 0
    twice = workspace.command(*words, "--channel", "y=a.csv", cwd=workspace.path)
    assert_refused(twice, 2, "channels x and y")
    assert_refused(workspace.command("--channel", "a.b=a.csv"), 2, "cannot name a channel")


def test_owners_are_told_apart_unless_a_balance_joins_them(workspace):
    def paypal(day, amount, balance, address):
        row = f"03/{day}/2024,Mobile Payment,Completed,{amount},0,{amount},T{day},USD,{balance}"
        return lines(PAYPAL + ",To Email Address", f"{row},{address}@example.com")

    fee = "2024-03-04,Other fee,--,-5,-5,--,USD,USD,,,"
    texts = [paypal(14, 10, 110, "a"), paypal(15, 20, 520, "b"), paypal(16, 5, 115, "c")]
    texts += [lines(f"Seller,{name}", EBAY, fee) for name in ("one", "two", "two")]
    run = workspace.result(**export(workspace, *texts))
    assert {name: x["closing"] for name, x in statements(run).items()} == {
        "paypal_a_example_com": 115,
        "paypal_b_example_com": 520,
        "ebay_transactions_one": -5,
        "ebay_transactions_two": -5,
    }
    assert failed(run) == set()


def test_rows_with_ids_of_their_own_and_a_row_of_sums(workspace):
    listing = "2024-03-04,Fee,Listing fee,Listing #{},USD,--,-$0.20,-$0.20".format
    fee = "2024-03-04,Other fee,--,-5,-5,--,USD,USD,,,,{}".format
    texts = [lines(ETSY_STATEMENT, *map(listing, ids)) for ids in ([1, 2], [2, 3])]
    # A spreadsheet has rounded the id in one of two downloads.
    texts += [lines(EBAY + ",Reference ID", fee(x)) for x in ("123456789012", "1.23457E+11")]
    found = statements(workspace.result(**export(workspace, *texts, CHARGE + ",,,,,50,1,49,\n")))
    assert found["etsy_statement"] == dict(fees=Decimal("-0.60"))
    assert found["ebay_transactions"]["fees"] == -5
    assert found["shopify_payouts"] == dict(opening=0, unsplit=50, fees=-1, payouts=-49, closing=0)
