"""Each sale counts once, whichever files show it, and a refund on the day that it was paid."""

import random
from datetime import date, timedelta

import pytest
from layouts import AMAZON, ETSY, ETSY_STATEMENT, ITEMISED, PAYMENTS, PAYPAL, SHOP, SHOPIFY, STRIPE
from support import HEADER, ROOT, command, export, failed, line, lines, shop, statements


def test_of_two_reports_of_one_account_the_better_counts(workspace):
    texts = [
        lines(PAYMENTS, "ch_1,2024-03-04,100,40,usd,true,Paid,,,,3"),
        lines(ITEMISED, "t1,2024-03-04,usd,100,3,97,charge", "t3,2024-03-05,usd,-2,0,-2,fee"),
        lines(
            STRIPE,
            "t1,charge,ch_1,100,3,97,usd,2024-03-04,,",
            "t2,refund,ch_1,-40,0,-40,usd,2024-03-05,,",
            "t3,stripe_fee,,-2,0,-2,usd,2024-03-05,,",
        ),
        # Order 6 is from before the statement, which has its refund.
        lines(ETSY, "03/04/24,5,20,24,USD,1,,", "02/20/24,6,9,9,USD,0,0,0"),
        lines(
            ETSY_STATEMENT,
            "2024-03-04,Sale,Payment for Order #5,,USD,$24.00,--,$24.00",
            "2024-03-05,Refund,Refund for Order #6,,USD,-$9.00,--,-$9.00",
        ),
        lines(
            AMAZON,
            "7,30.00,USD,,,2024-03-09,,,,,,",
            "7,,,,,,Order,9,2024-03-04,ItemPrice,Principal,30.00",
        ),
        lines(
            "All amounts in USD",
            "date/time,settlement id,type,order id,product sales,selling fees,other,total",
            "2024-03-04,7,Order,9,30,0,0,30",
            "2024-03-08,8,Transfer,,0,0,-30,-30",
            "2024-03-10,8,Order,10,11,0,0,11",
        ),
    ]
    run = workspace.result(**export(workspace, *texts))
    assert statements(run) == {
        "stripe_balance": dict(unsplit=100, refunds=-40, fees=-5),
        "etsy_statement": dict(goods=9, unsplit=24, refunds=-9),
        "amazon_settlement_v2": dict(opening=0, goods=41, payouts=-30, closing=11),
    }
    assert run.totals.total == 60 + 24 + 41
    assert "also in Stripe balance history" in run.table("set_aside_rows")["kind"]


ORDERS = shop(
    "#1,2024-03-04,refunded,120,20,120,Shopify Payments,",
    "#2,2024-03-04,partially_refunded,80,10,30,Gift Card + PayPal Express Checkout,c2.1",
    "#3,2024-03-05,partially_refunded,60,0,7,Stripe,",
    "#4,2024-03-05,refunded,33,3,33,Cash,",
    "#5,2024-03-06,paid,10,0,0,Stripe,pi_5",
)
PROCESSORS = [
    lines(
        SHOPIFY,
        "2024-03-04,charge,#1,paid,2024-03-06,120,3,117,USD",
        "2024-04-06,refund,#1,paid,2024-04-08,-120,0,-120,USD",
    ),
    lines(
        PAYPAL + ",Invoice Number,Reference Txn ID",
        "03/04/2024,Mobile Payment,Completed,50,0,50,A,USD,50,c2.1,",
        "03/20/2024,Donation Payment,Completed,25,0,25,B,USD,75,,",
        "04/02/2024,Payment Refund,Completed,-30,0,-30,C,USD,45,,A",
    ),
    lines(
        STRIPE,
        "t1,charge,ch_3,60,2,58,usd,2024-03-08,,",
        "t2,refund,re_1,-7,0,-7,usd,2024-04-09,,",
        "t3,charge,ch_5,10,0,10,usd,2024-03-20,,",
    ),
    lines(PAYMENTS + ",PaymentIntent ID", "ch_5,2024-03-20,10,0,usd,true,Paid,,,,0,pi_5"),
]


def test_the_month_of_the_orders(workspace):
    run = workspace.result(**export(workspace, ORDERS, *PROCESSORS, ORDERS, period="2024-03"))
    assert statements(run) == {
        "shopify_orders": dict(unsplit=303 - 33, tax=30, refunds=-30, other=-30),  # gift card
        "shopify_payouts": dict(opening=0, orders=120, fees=-3, payouts=-117, closing=0),
        "paypal": dict(opening=0, unsplit=25, orders=50, closing=75),
        "stripe_balance": dict(orders=70, fees=-2),
    }
    assert (run.totals.total, failed(run)) == (270 + 25, set())
    assert run.sql("select order_id, flag from flagged_rows").rows() == [
        ("#4", "refund_outside_period")
    ]
    assert run.sql("select sum(not_shown) from payment_totals").item() == 30 + 33


def test_the_month_of_their_refunds(workspace):
    run = workspace.result(**export(workspace, *PROCESSORS, ORDERS, period="2024-04"))
    assert statements(run)["shopify_orders"] == dict(tax=-20, refunds=-100 - 30 - 7)
    assert statements(run)["paypal"] == dict(opening=75, orders=-30, closing=45)
    assert sorted(run.table("cleaned_sales")["order_id"]) == ["#1", "#2", "#3"]


@pytest.mark.parametrize(
    ("period", "total", "expected"),
    [
        ("2024-03", 120 + 110, dict(unsplit=100 + 100, tax=20, orders=120, fees=-4)),
        ("2024-04", -120 - 80, dict(refunds=-100 - 40, tax=-20, orders=-120)),
    ],
)
def test_a_refund_that_a_list_dates_counts_then_at_that_days_rate(
    workspace, period, total, expected
):
    workspace.put("rates", "date,currency,usd_rate\n2024-03-01,EUR,1.10\n2024-04-01,EUR,2\n")
    payments = lines(
        PAYMENTS,
        "ch_1,2024-03-04,120,120,usd,true,Refunded,,,2024-04-06 09:00,3",
        "ch_2,2024-03-04,100,40,eur,true,Paid,,,2024-04-06 09:00,1",
    )
    orders = shop("#1,2024-03-04,paid,120,20,0,Stripe,ch_1")
    run = workspace.result(**export(workspace, orders, payments, period=period))
    query = "select line, sum(amount) from statement group by line having sum(amount) <> 0"
    assert (run.totals.total, dict(run.sql(query).rows())) == (total, expected)
    assert run.totals.flagged_rows == 0


def test_what_may_count_twice_fails_a_gate_in_its_period_alone(workspace):
    texts = [
        shop(
            "#1,2024-03-04,paid,100,0,0,PayPal,",
            "#2,2024-03-04,paid,20,0,0,Shopify Payments,",
            "#3,2024-03-04,partially_refunded,50,0,9,Stripe,ch_3",
            "#4,2024-03-25,paid,70,0,0,PayPal,",
        ),
        lines(PAYPAL, "03/05/2024,Mobile Payment,Completed,90,0,90,A,USD,90"),
        lines(
            SHOPIFY,
            "2024-03-04,charge,#2,paid,2024-03-06,35,0,35,USD",
            "2024-03-04,charge,#9,paid,2024-03-06,5,0,5,USD",
        ),
        lines(
            STRIPE,
            "t1,charge,ch_3,50,0,50,usd,2024-03-04,,",
            "t2,refund,re_1,-4,0,-4,usd,2024-03-09,,",
        ),
        lines(HEADER, line(order_id="#4", order_date="2024-03-25", amount="70")),
    ]
    assert failed(workspace.result(**export(workspace, *texts, locale="en_US"))) == {
        ("order-without-charge", "#1"),
        ("order-overpaid", "#2"),
        ("charge-without-order", "#9"),
        ("refund-without-order", "re_1"),
        ("counted-twice", "#4"),
    }
    april = export(workspace, *texts, locale="en_US", period="2024-04")
    assert failed(workspace.result(**april)) == set()


def test_links_that_a_plain_order_of_time_would_get_wrong(workspace):
    orders = (
        shop(
            "#1,2024-03-01,paid,50,0,0,Stripe,",
            "#2,2024-03-20,refunded,120,20,120,Stripe,",
            "#3,2024-03-02,paid,80,0,0,Stripe,ch_3",
            "#4,2024-03-02,refunded,36,6,36,Gift Card + Stripe,ch_4",
        )
        + "#5,2024-03-02,refunded,100,0,100,Stripe,ch_5,EUR,1\n"
    )
    rows = [
        ("charge", "ch_0", 50, "02-28"),  # of an order that the files lack
        ("charge", "ch_1", 50, "03-01"),
        ("refund", "re_2", -120, "04-06"),
        ("charge", "ch_3", 100, "03-02"),
        ("refund", "ch_3", -20, "03-03"),  # what was not captured
        ("charge", "ch_4", 26, "03-02"),
        ("refund", "ch_4", -26, "04-02"),
        ("charge", "ch_5", 110, "03-02"),
        ("refund", "re_5", -110, "03-09"),
    ]
    stripe = (
        f"t{n},{k},{name},{x},0,{x},usd,2024-{day},," for n, (k, name, x, day) in enumerate(rows)
    )
    run = workspace.result(**export(workspace, orders, lines(STRIPE, *stripe), period="2024-03"))
    assert (run.totals.total, failed(run)) == (50 + 120 + 80 + 26, set())
    assert statements(run)["shopify_orders"]["tax"] == 26


def test_refunds_that_cannot_be_placed_fail_a_gate(workspace):
    payment = "ch_{},2024-02-04,100,{},usd,true,Paid,,,2024-{} 10:00,0".format
    texts = [
        shop("#1,2024-03-04,partially_refunded,120,0,50,Stripe,ch_1"),
        lines(
            STRIPE,
            "t1,charge,ch_1,120,0,120,usd,2024-03-04,,",
            "t2,refund,re_1,-30,0,-30,usd,2024-04-06,,",
            "t3,refund,re_2,-20,0,-20,usd,2024-04-09,,",
            "t4,charge,ch_8,100,0,100,usd,2024-02-04,,",
        ),
        lines(PAYMENTS, payment(8, 10, "04-20"), payment(9, 30, "02-10")),
        lines(PAYMENTS, payment(9, 50, "04-21")),
    ]
    assert failed(workspace.result(**export(workspace, *texts, period="2024-04"))) == {
        ("refund-without-order", "re_1"),
        ("refund-without-order", "re_2"),
        ("missing-rows", "ch_8"),
        ("refund-day", "ch_9"),
    }


def test_stripes_payments_are_found_in_a_report_that_names_no_charge(workspace):
    itemised = (f"t{n},2024-03-{n:02},usd,50,0,50,charge" for n in (4, 5, 20))
    payments = (f"ch_{n},2024-03-{n:02},50,0,usd,true,Paid,,,,0" for n in (4, 5, 12))
    texts = lines(ITEMISED, *itemised), lines(PAYMENTS, *payments)
    run = workspace.result(**export(workspace, *texts))
    assert (run.totals.total, failed(run)) == (200, {("missing-rows", "ch_12")})


def test_shopifys_summary_states_the_payouts_or_pays_the_orders(workspace):
    summary = lines(
        "Payout Date,Status,Charges,Refunds,Fees,Total,Currency",
        "2024-03-06,paid,520,0,3,517,USD",
        "2024-03-13,paid,7,0,0,7,USD",
        "2024-03-28,paid,61,0,1,60,USD",
    )
    charges = lines(
        SHOPIFY,
        "2024-03-04,charge,#1,paid,2024-03-06,120,3,117,USD",
        "2024-03-11,charge,#3,paid,2024-03-13,7,0,7,USD",
        "2024-03-26,charge,#2,paid,2024-03-28,51,1,50,USD",
    )
    run = workspace.result(**export(workspace, summary, charges))
    assert (run.totals.total, failed(run)) == (178, {("payout", "2024-03-28")})
    assert statements(run)["shopify_payouts"]["payouts"] == -584
    orders = shop("#1,2024-03-04,paid,120,0,0,Shopify Payments,")
    orders += "#2,2024-03-04,paid,5,0,0,(for testing) Bogus Gateway,,USD,1\n"
    run = workspace.result(**export(workspace, summary, orders))
    assert (run.totals.total, failed(run)) == (120, set())
    assert statements(run)["shopify_payouts_summary"]["orders"] == 588


def test_explain_follows_an_order_to_the_bank(tmp_path):
    shown = command("explain", "#102", "--workspace", ROOT / "examples/shop", "--out", tmp_path)
    for step in ("paid by      84.75 CAD", "po_sep05 of 1343.20 CAD", "arrived on 2025-09-05"):
        assert step in shown.stdout


def test_equal_amounts_pair_as_they_would_one_at_a_time(shop_run):
    rng, start = random.Random(3), date(2024, 1, 1)

    def items():
        return [(n, rng.choice("ab"), rng.randrange(60), rng.randrange(3)) for n in range(150)]

    def in_turn(item):
        return item[2], item[3], item[0]

    def as_sql(rows):
        values = (
            f"({n}, '{key}', date '{start + timedelta(day)}', {at})" for n, key, day, at in rows
        )
        return f"(item, pair_key, day, moment) as (values {', '.join(values)})"

    seekers, offers, expected = items(), items(), set()
    free = sorted(offers, key=in_turn)
    for number, key, day, _ in sorted(seekers, key=in_turn):
        if taken := next((x for x in free if x[1] == key and day - 1 <= x[2] <= day + 2), None):
            free.remove(taken)
            expected.add((number, taken[0]))
    query = f"with a {as_sql(seekers)}, b {as_sql(offers)} from paired_in_turn('a', 'b', 1, 2)"
    assert 0 < len(expected) < len(seekers) and set(shop_run.sql(query).rows()) == expected


def test_an_order_is_charged_when_it_says_that_it_was_paid(workspace):
    orders = lines(SHOP + ",Paid at", "#1,2024-03-04,paid,900,0,0,Stripe,,USD,1,2024-03-19")
    charges = [f"t{x},charge,ch_{x},900,0,900,usd,2024-03-{x},," for x in (12, 19)]
    run = workspace.result(**export(workspace, orders, lines(STRIPE, *charges)))
    assert sorted(run.table("cleaned_sales")["order_id"]) == ["#1", "ch_12"]


def test_equal_orders_that_are_all_paid_four_days_late(workspace):
    days = range(10, 20)
    orders = (f"#{x},2024-03-{x},paid,50,0,0,Stripe,,USD,1,2024-03-{x + 4}" for x in days)
    charges = (f"t{x},charge,ch_{x},50,0,50,usd,2024-03-{x + 4},," for x in days)
    texts = lines(SHOP + ",Paid at", *orders), lines(STRIPE, *charges)
    assert workspace.result(**export(workspace, *texts)).totals.total == 500


def test_what_an_old_download_of_the_orders_cannot_know_fails_a_gate(workspace):
    orders = shop(
        "#1,2024-03-27,authorized,120,0,0,Stripe,",
        "#2,2024-03-04,partially_refunded,90,0,10,Shopify Payments,",
        "#3,2024-04-04,refunded,70,0,70,Shopify Payments,",
        "#4,2024-04-04,refunded,120,0,120,Gift Card + Shopify Payments,",
    )
    payments = [
        *(("03-04", "charge", 2, 80, "EUR"), ("03-09", "refund", 2, -9, "EUR")),
        ("04-12", "refund", 2, -40, "EUR"),
        *(("04-04", "charge", 3, 70, "USD"), ("04-05", "refund", 3, -70, "USD")),
        *(("04-08", "refund_failure", 3, 70, "USD"), ("04-29", "refund", 3, -70, "USD")),
        ("04-04", "charge", 4, 95, "USD"),
    ]
    rows = (f"2024-{d},{kind},#{n},paid,2024-{d},{x},0,{x},{c}" for d, kind, n, x, c in payments)
    charge = lines(STRIPE, "t1,charge,ch_1,120,0,120,usd,2024-04-02,,")
    texts = orders, lines(SHOPIFY, *rows), charge
    assert failed(workspace.result(**export(workspace, *texts, period="2024-04"))) == {
        ("order-without-charge", "#1"),
        ("refund-day", "#2"),
        ("order-refund-without-row", "#4"),
    }


def test_a_refund_that_the_processors_month_lacks_fails_a_gate(workspace):
    orders = shop("#1,2024-03-22,refunded,120,0,120,Shopify Payments,")
    march = lines(SHOPIFY, "2024-03-22,charge,#1,paid,2024-03-24,120,3,117,USD")
    april = lines(SHOPIFY, "2024-04-03,refund,#1,paid,2024-04-05,-120,0,-120,USD")
    run = workspace.result(**export(workspace, orders, march, period="2024-03"))
    assert failed(run) == {("order-refund-without-row", "#1")}
    run = workspace.result(**export(workspace, orders, march, april, period="2024-03"))
    assert (run.totals.total, failed(run)) == (120, set())


TIPPED = lines(
    SHOP + ",Lineitem name,Lineitem price",
    "#1,2024-03-04,refunded,95,0,95,PayPal,c1,USD,1,Tea,50",
    "#1,2024-03-04,,,,,,,,1,Tip,5",
    "#1,2024-03-04,,,,,,,,1,Gift card,40",
)


def test_a_full_refund_takes_back_the_tip_and_the_gift_card(workspace):
    run = workspace.result(**export(workspace, TIPPED))
    assert statements(run) == {"shopify_orders": dict(goods=50, refunds=-50)}


@pytest.mark.parametrize("currency", ["USD", "EUR"])
def test_a_refund_counts_on_its_day_in_any_currency(workspace, currency):
    paid = lines(
        PAYPAL + ",Invoice Number,Reference Txn ID",
        f"03/04/2024,Mobile Payment,Completed,95,0,95,A,{currency},95,c1,",
        f"04/20/2024,Payment Refund,Completed,-95,0,-95,B,{currency},0,c1,A",
    )
    march, april = (
        statements(workspace.result(**export(workspace, TIPPED, paid, period=f"2024-0{month}")))
        for month in (3, 4)
    )
    assert march["shopify_orders"] == dict(goods=50, tips=5, gift_cards=40)
    assert april["shopify_orders"] == dict(refunds=-50, tips=-5, gift_cards=-40)


def test_only_its_order_can_say_that_a_refund_in_another_currency_was_in_full(workspace):
    taxes_and_refunds = {1: (20, 108), 2: (20, 30), 3: (0, 108)}
    orders, paid = [], []
    for n, (tax, refund) in taxes_and_refunds.items():
        orders.append(f"#{n},2024-03-04,paid,120,{tax},0,Shopify Payments,")
        paid.append(f"2024-03-04,charge,#{n},paid,2024-03-06,110,0,110,EUR")
        paid.append(f"2024-04-20,refund,#{n},paid,2024-04-22,-{refund},0,-{refund},EUR")
    texts = shop(*orders), lines(SHOPIFY, *paid)
    march, april = (
        failed(workspace.result(**export(workspace, *texts, period=f"2024-0{month}")))
        for month in (3, 4)
    )
    assert (march, april) == (set(), {("order-refund-currency", "#1")})


@pytest.mark.parametrize("tax", [10, 0])
def test_the_report_lists_the_refunds_whose_tax_no_file_states(workspace, tax):
    orders = shop(
        f"#2,2024-03-04,partially_refunded,110,{tax},22,Shopify Payments,",
        f"#3,2024-03-04,refunded,110,{tax},110,Shopify Payments,",
    )
    payments = lines(
        SHOPIFY,
        "2024-02-04,charge,#1,paid,2024-02-06,55,0,55,USD",
        "2024-03-04,charge,#2,paid,2024-03-06,110,0,110,USD",
        "2024-03-04,charge,#3,paid,2024-03-06,110,0,110,USD",
        "2024-03-20,refund,#1,paid,2024-03-22,-55,0,-55,USD",
        "2024-03-20,refund,#2,paid,2024-03-22,-22,0,-22,USD",
        "2024-03-20,refund,#3,paid,2024-03-22,-110,0,-110,USD",
        "2024-04-02,refund,#0,paid,2024-04-04,-11,0,-11,USD",
    )
    run = workspace.result(**export(workspace, orders, payments, period="2024-03"))
    query = "select order_id, paid_back, lacks_its_order from refunds_of_unknown_tax order by 1"
    assert run.sql(query).rows() == ([("#1", 55, True), ("#2", 22, False)] if tax else [])
    report = (run.write(workspace.path / "out") / "cleaning_report.md").read_text()
    assert ("Orders to charges: proved in part" in report) is bool(tax)
    assert ("## Refunds whose tax is not stated" in report) is bool(tax)


def test_tax_that_a_marketplace_kept_comes_off_the_tax_that_its_order_states(workspace):
    orders = shop("#1,2024-03-04,paid,110,10,0,Shopify Payments,")
    payments = lines(
        SHOPIFY,
        "2024-03-04,charge,#1,paid,2024-03-06,110,0,110,USD",
        "2024-03-04,marketplace sales tax,#1,paid,2024-03-06,-10,0,-10,USD",
    )
    run = workspace.result(**export(workspace, orders, payments))
    assert run.sql("select sum(revenue), sum(tax) from statement_totals").row(0) == (100, 0)


def test_a_charge_is_linked_by_its_amount_up_to_three_days_away(workspace):
    days = {20: 6, 30: 7, 40: 13, 50: 14}
    orders = shop(*(f"#{x},2024-03-10,paid,{x},0,0,Stripe," for x in days))
    charges = (f"t{x},charge,c{x},{x},0,{x},usd,2024-03-{day:02},," for x, day in days.items())
    run = workspace.result(**export(workspace, orders, lines(STRIPE, *charges)))
    assert run.sql("select orders_id from links order by 1").rows() == [("#30",), ("#40",)]
