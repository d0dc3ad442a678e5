"""Single rules of the month, each on the few rows that tell it from a near miss."""

from datetime import date

import pytest
from layouts import EBAY, PAYPAL, SHOPIFY, STRIPE
from support import Workspace, export, lines

import tieout

DOWNLOADS = [
    lines(
        STRIPE,
        "t1,charge,c1,100,3,97,usd,2024-02-20,p1,2024-02-23",
        "t2,payout,p1,-97,0,-97,usd,2024-02-22,p1,2024-02-23",
        "t3,charge,c2,50,2,48,usd,2024-03-04,p2,2024-03-07",
        "t4,refund,r1,-8,0,-8,usd,2024-03-04,p2,2024-03-07",
        "t5,payout,p2,-40,0,-40,usd,2024-03-06,p2,2024-03-07",
        "t6,payout_failure,p2,40,0,40,usd,2024-03-09,,",
        "t7,adjustment,dp_1,-20,15,-35,usd,2024-03-10,,",
        "t8,stripe_fee,f1,-1,0,-1,usd,never,,",
    ),
    lines(SHOPIFY, "2024-03-30,charge,#1,paid,2024-04-02,30,1,29,USD"),
    lines(
        PAYPAL + ",Tip",
        "03/14/2024,Mobile Payment,Completed,22,0,22,A,USD,22,2",
        "03/14/2024,General Authorization,Completed,70,-9,61,B,USD,22,",
    ),
    lines(EBAY, "2024-03-07,Order,5,10,11,e1,EUR,USD,10,--,--"),
]


@pytest.fixture(scope="module")
def march(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("march") / "workspace")
    workspace.settings('gates.accept.f1 = "its date is lost"')
    with tieout.run(workspace.path, **export(workspace, *DOWNLOADS, period="2024-03")) as result:
        result.journal = workspace.path / "march.journal"
        result.write(journal=result.journal, journal_format="hledger")
        yield result


def line(run, channel, name):
    query = f"select amount from statement where channel = '{channel}' and line = '{name}'"
    return run.sql(query).item()


def payout(run, name, columns):
    return run.sql(f"select {columns} from payouts where payout = '{name}'").row(0)


def test_a_dispute_is_a_chargeback_and_only_its_fee_is_a_fee(march):
    assert line(march, "stripe_balance", "chargebacks") == -20


def test_a_row_with_no_date_is_inside_the_period(march):
    assert line(march, "stripe_balance", "fees") == -2 - 15 - 1


def test_a_memo_has_no_fee_and_a_tip_is_no_revenue(march):
    query = "select revenue, fees from statement_totals where channel = 'paypal'"
    assert march.sql(query).row(0) == (20, 0)


def test_a_payout_counts_on_its_own_day_and_not_on_that_of_its_rows(march):
    assert line(march, "shopify_payouts", "payouts") == 0


def test_a_returned_payout_states_what_was_sent(march):
    assert payout(march, "p2", "stated_total, sales, refunds") == (40, 50, -8)


def test_a_converted_row_is_paid_out_as_its_net(march):
    assert payout(march, "e1", "currency, net") == ("USD", 11)


def test_the_list_of_payouts_and_the_journal_have_only_the_period(march):
    assert march.sql(
        "select amount from period_payouts where not is_total order by arrival_date"
    ).rows() == [
        (40,),
        (-40,),
    ]
    entry = march.journal.read_text().partition("Stripe balance history")[2]
    assert " -50.00 USD" in entry and "-150.00" not in entry


@pytest.mark.parametrize(
    ("days_and_nets", "early"),
    [
        ([(2, 10), (3, 10), (15, 9), (16, 9)], ["p2"]),
        ([(20, 9), (21, 9), (22, 9)], ["p0", "p1"]),
        ([(20, 10), (21, 9)], []),
    ],
)
def test_which_payouts_may_have_begun_before_the_files(march, days_and_nets, early):
    shared = {"channel": "x", "currency": "USD", "stated_total": 10, "pays_rows": True}
    shared |= {"is_whole": False, "first_day": date(2024, 3, 1)}
    payouts = [
        shared
        | {
            "payout": f"p{n}",
            "payout_id": f"p{n}",
            "payout_date": date(2024, 3, x),
            "rows_net": net,
        }
        for n, (x, net) in enumerate(days_and_nets)
    ]
    accounts = [{"channel": "x", "currency": "USD"}]
    found = march.try_model("payout_differences", payouts=payouts, itemised_accounts=accounts)
    assert found.filter("is_early")["payout_id"].to_list() == early
