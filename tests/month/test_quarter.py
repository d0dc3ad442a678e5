"""A shop's random quarter against an oracle that knows what happened, and reads no file."""

import random
import re
from collections import Counter
from datetime import date, timedelta
from itertools import accumulate, product

import pytest
from layouts import PAYPAL, SHOP, SHOPIFY, STRIPE
from support import export, failed, lines, statements

METHODS = {"Shopify Payments": "shopify_payouts", "Stripe": "stripe_balance", "PayPal": "paypal"}


def what_happened(rng):
    """Orders, and each movement at a processor as (day, channel, order, gross, fee)."""
    orders, moves = [], []
    for number in range(90):
        day = date(2024, 1, 1) + timedelta(number)
        total, method = rng.choice([24, 60, 60, 120]), rng.choice([*METHODS, "Cash"])
        back = rng.choice([0, 0, 0, 10, total]) if method in METHODS else 0
        order = dict(name=f"#{number}", day=day, total=total, method=method, back=back)
        orders.append(order | {"refunded_on": day + timedelta(rng.randrange(1, 40))})
        if channel := METHODS.get(method):
            moves.append((day + timedelta(rng.randrange(2)), channel, number, total, 1))
            moves += [(orders[-1]["refunded_on"], channel, number, -back, 0)] if back else []
    return orders, sorted(moves)


def payday(day):
    return day + timedelta(9 - day.weekday())


def oracle(orders, moves, month):
    shop, expected = Counter(), {}
    for x in orders:
        tax = x["total"] // 6
        if x["day"].month == month:
            shop.update(unsplit=x["total"] - tax, tax=tax)
        if x["back"] and x["refunded_on"].month == month:
            tax_back = tax if x["back"] == x["total"] else 0
            shop.update(refunds=tax_back - x["back"], tax=-tax_back)
    for channel in METHODS.values():
        found = Counter(opening=0, closing=0)
        for day, _, _, gross, fee in (x for x in moves if x[1] == channel):
            paid = 13 if channel == "paypal" else payday(day).month
            found["opening"] += (gross - fee) * (day.month < month <= paid)
            found["closing"] += (gross - fee) * (day.month <= month < paid)
            found["payouts"] -= (gross - fee) * (paid == month)
            found.update(dict(orders=gross, fees=-fee) if day.month == month else {})
        expected[channel] = {k: x for k, x in found.items() if x or k in ("opening", "closing")}
    return expected | {"shopify_orders": {line: x for line, x in shop.items() if x}}


def downloads(orders, moves):
    """Stripe's charges are linked by their amounts, and those of the others by ids."""
    stripe, shopify, paypal = (
        [x for x in moves if x[1] == METHODS[name]]
        for name in ("Stripe", "Shopify Payments", "PayPal")
    )
    sent = Counter()
    for day, _, _, gross, fee in stripe:
        sent[payday(day)] += gross - fee
    balances = accumulate(gross - fee for *_, gross, fee in paypal)
    return {
        SHOP: [
            f"{x['name']},{x['day']},paid,{x['total']},{x['total'] // 6},{x['back']},{x['method']},"
            f"c{n},USD,1"
            for n, x in enumerate(orders)
        ],
        SHOPIFY: [
            f"{day},{'charge' if fee else 'refund'},#{n},paid,{payday(day)},{x},{fee},{x - fee},USD"
            for day, _, n, x, fee in shopify
        ],
        STRIPE: [
            f"t{n}{fee},{'charge' if fee else 'refund'},ch_{n},{x},{fee},{x - fee},usd,{day},"
            f"p{payday(day)},{payday(day)}"
            for day, _, n, x, fee in stripe
        ]
        + [f"u{day},payout,p{day},{-x},0,{-x},usd,{day},p{day},{day}" for day, x in sent.items()],
        PAYPAL + ",Invoice Number": [
            f"{day},{'Mobile Payment' if fee else 'Payment Refund'},Completed,{x},{-fee},{x - fee},"
            f"T{n}{fee},USD,{balance},c{n}"
            for (day, _, n, x, fee), balance in zip(paypal, balances, strict=True)
        ],
    }


def cut_up(rng, files):
    """Into downloads that overlap, with the rows and the files in any order."""
    texts = []
    for header, rows in files.items():
        cut = rng.randrange(len(rows))
        parts = rows[: cut + rng.randrange(1, 9)], rows[cut:]
        texts += [lines(header, *rng.sample(part, len(part))) for part in parts]
    return rng.sample(texts, len(texts))


def as_each_month_ended(files):
    """Downloads that do not overlap. A processor's knows nothing of the next month's payouts."""
    texts = [lines(SHOP, *files.pop(SHOP))]
    for (header, rows), month in product(files.items(), range(1, 6)):
        days = {row: re.findall(r"2024-(\d\d)-\d\d", row) for row in rows}
        own = []
        for row in (x for x in rows if int(days[x][0]) == month):
            blank = re.sub(r",p2024.*", ",,", row).replace(",paid,", ",pending,")
            own.append(blank if int(days[row][-1]) > month else row)
        texts += [lines(header, *own)] if own else []
    return texts


@pytest.mark.parametrize("seed", [1, 2, "monthly"])
def test_the_same_months_however_the_downloads_are_cut(workspace, seed):
    rng = random.Random(seed)
    orders, moves = what_happened(rng)
    closings = dict.fromkeys(METHODS.values(), 0)
    for month in (1, 2, 3):
        files = downloads(orders, moves)
        texts = as_each_month_ended(files) if seed == "monthly" else cut_up(rng, files)
        run = workspace.result(**export(workspace, *texts, period=f"2024-0{month}"))
        found, expected = statements(run), oracle(orders, moves, month)
        assert (found, failed(run)) == (expected, set())
        assert run.totals.total == sum(expected["shopify_orders"].values())
        assert {name: found[name]["opening"] for name in closings} == closings
        closings = {name: found[name]["closing"] for name in closings}
