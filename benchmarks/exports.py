"""Write a seeded export in a built-in format's layout, whose right answer is known."""

import csv
import json
import random
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import datetime, timedelta
from decimal import Decimal
from pathlib import Path

# For each format: how many columns its real files have, the cells of a sale, and what differs on
# a row that is no sale. The columns that tieout does not read are a quarter filled.
PAYPAL = {
    "Currency": "USD",
    "Gross": "{amount}",
    "Fee": "-0.30",
    "Net": "{net}",
    "Transaction ID": "{id}",
    "Balance": "{balance}",
}
AMAZON = {
    "settlement-id": "{payout}",
    "total-amount": "",
    "currency": "USD",
    "transaction-type": "Order",
    "order-id": "{id}",
    "posted-date": "{day:%Y-%m-%dT%H:%M:%S}+00:00",
}
LAYOUTS: dict[str, tuple[int, dict[str, str], dict[str, str]]] = {
    "shopify_orders": (
        79,
        {
            "Name": "#{id}",
            "Financial Status": "paid",
            "Currency": "USD",
            "Total": "{amount}",
            "Created at": "{day} -0400",
            "Lineitem quantity": "1",
            "Refunded Amount": "0.00",
            "Lineitem price": "{net}",
            "Shipping": "0.00",
            "Taxes": "0.30",
            "Id": "55{id}",
        },
        {"Financial Status": "voided"},
    ),
    "shopify_payouts": (
        16,
        {
            "Transaction Date": "{day} -0400",
            "Type": "charge",
            "Order": "#{id}",
            "Payout Date": "{day:%Y-%m-%d}",
            "Amount": "{amount}",
            "Fee": "0.30",
            "Net": "{net}",
            "Currency": "USD",
        },
        {"Type": "adjustment"},
    ),
    "stripe_payments": (
        23,
        {
            "id": "ch_{id}",
            "Created date (UTC)": "{day}",
            "Amount": "{amount}",
            "Amount Refunded": "0.00",
            "Currency": "usd",
            "Fee": "0.30",
            "Captured": "true",
            "Status": "Paid",
        },
        {"Captured": "false", "Status": "Failed"},
    ),
    "stripe_balance": (
        17,
        {
            "id": "txn_{id}",
            "Type": "charge",
            "Source": "ch_{id}",
            "Amount": "{amount}",
            "Fee": "0.30",
            "Net": "{net}",
            "Currency": "usd",
            "Created (UTC)": "{day}",
            "Transfer": "po_{payout}",
        },
        {"Type": "adjustment"},
    ),
    "paypal": (
        22,
        {"Date": "{day:%m/%d/%Y}", "Time": "{day:%X}", "TimeZone": "PDT", "Type": "Website Payment"}
        | PAYPAL,
        {"Type": "General Authorization"},
    ),
    "paypal_de": (
        18,
        {
            "Datum": "{day:%d.%m.%Y}",
            "Uhrzeit": "{day:%X}",
            "Beschreibung": "Website-Zahlung",
            "Währung": "USD",
            "Brutto": "{comma}",
            "Netto": "{comma}",
            "Transaktionscode": "{id}",
        },
        {"Beschreibung": "Allgemeine Autorisierung"},
    ),
    "amazon_settlement": (
        36,
        AMAZON | {"price-type": "Principal", "price-amount": "{amount}", "other-fee-amount": ""},
        {"price-amount": "", "other-fee-amount": "-{amount}"},
    ),
    "amazon_settlement_v2": (
        24,
        AMAZON | {"amount-type": "ItemPrice", "amount": "{amount}"},
        {"amount-type": "ItemFees"},
    ),
    "ebay_transactions": (
        37,
        {
            "Transaction date": "{day:%b %d, %Y}",
            "Type": "Order",
            "Order number": "{id}",
            "Net amount": "{net}",
            "Payout ID": "{payout}",
            "Item subtotal": "{amount}",
            "Gross transaction amount": "{amount}",
            "Transaction currency": "USD",
        },
        {"Type": "Shipping label"},
    ),
    "stripe_itemised": (
        11,
        {
            "balance_transaction_id": "txn_{id}",
            "created": "{day}",
            "currency": "usd",
            "gross": "{amount}",
            "fee": "0.30",
            "net": "{net}",
            "reporting_category": "charge",
            "automatic_payout_id": "po_{payout}",
            "automatic_payout_effective_at": "{day:%Y-%m-28} 00:00:00",
        },
        {"reporting_category": "other_adjustment"},
    ),
    "amazon_date_range": (
        32,
        {
            "date/time": "{day:%b %d, %Y %I:%M:%S %p} PDT",
            "settlement id": "{payout}",
            "type": "Order",
            "order id": "{id}",
            "product sales": "{amount}",
            **dict.fromkeys(["product sales tax", "shipping credits", "fba fees", "other"], "0"),
            "selling fees": "-0.30",
            "total": "{net}",
        },
        {"type": "Adjustment"},
    ),
    "square_transactions": (
        54,
        {
            "Date": "{day:%Y-%m-%d}",
            "Time": "{day:%X}",
            **dict.fromkeys(["Gross Sales", "Total Collected"], "${amount:,}"),
            **dict.fromkeys(["Discounts", "Tax", "Tip", "Cash"], "$0.00"),
            "Fees": "-$0.30",
            "Net Total": "${net:,}",
            "Transaction ID": "{id}",
            "Deposit Date": "{day:%Y-%m-%d}",
        },
        {},
    ),
    "etsy_statement": (
        9,
        {
            "Date": "{day:%B %d, %Y}",
            "Type": "Sale",
            "Title": "Payment for Order #{id}",
            "Info": "",
            "Currency": "USD",
            "Amount": "${amount:,}",
            "Fees & Taxes": "--",
            "Net": "${amount:,}",
        },
        {"Type": "Fee", "Amount": "--", "Fees & Taxes": "-$0.30", "Net": "-$0.30"},
    ),
    "paypal_fr": (
        41,
        {
            "Date": "{day:%d/%m/%Y}",
            "Heure": "{day:%X}",
            "Type": "Paiement express",
            "Devise": "USD",
            "Avant commission": "{comma}",
            "Net": "{comma}",
            "Numéro de transaction": "{id}",
        },
        {"Type": "Conversion de devise standard"},
    ),
    "etsy_orders": (
        36,
        {
            "Sale Date": "{day:%m/%d/%y}",
            "Order ID": "{id}",
            "Currency": "USD",
            "Order Value": "{net}",
            "Order Total": "{amount}",
        },
        {},
    ),
}


def generate(workspace: Path, rows: int, name: str) -> None:
    width, sale, no_sale = LAYOUTS[name]
    rng, outcomes, total = random.Random(1), Counter[str](), Decimal("0.00")
    others = range(width - len(sale))

    def lines() -> Iterator[list[str]]:
        nonlocal total
        yield [*sale, *(f"Other {n}" for n in others)]
        for number in range(rows):
            amount = Decimal(rng.randrange(100, 500_000)).scaleb(-2)
            day = datetime(2025, 1, 1) + timedelta(seconds=rng.randrange(365 * 86_400))
            if "{balance}" in sale.values():  # which runs in the order of time
                day = datetime(2025, 1, 1) + timedelta(seconds=number * 365 * 86_400 // rows)
            values = {
                "id": f"{number * 7_919 % 10**8:08}",
                "day": day,
                "payout": day.month,
                "amount": amount,
                "comma": str(amount).replace(".", ","),
                "net": amount - Decimal("0.30"),
                "balance": total + amount - Decimal("0.30") * (outcomes["kept"] + 1),
            }
            is_sale = not no_sale or rng.random() < 0.9
            outcomes["kept"] += is_sale
            total += amount * is_sale
            cells = (sale if is_sale else sale | no_sale).values()
            texts = ("" if n % 4 else f"text {number % (97 + n)}" for n in others)
            yield [*(cell.format_map(values) for cell in cells), *texts]

    (workspace / "in").mkdir(parents=True)
    with (workspace / "in/messy_sales.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file, lineterminator="\n").writerows(lines())
    locale = 'sales.locale = "en_US"\n' * (name == "paypal")
    settings = 'rules.currency = "USD"\ncustomers.file = false\nrates.file = false\n'
    (workspace / "tieout.toml").write_text(locale + settings)
    answer = {"outcomes": outcomes, "total_usd": str(total)}
    (workspace / "answer.json").write_text(json.dumps(answer))


if __name__ == "__main__":
    generate(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3])
