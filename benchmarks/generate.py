"""Write a seeded workspace whose right answer is known.

Values are picked first and spelled afterwards, so the answer owes nothing to any parser.
"""

import argparse
import csv
import json
import random
from collections import Counter
from collections.abc import Iterable
from datetime import date, timedelta
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path

HEADER = "order_id order_date locale customer_id sku quantity amount currency status".split()
RATES = {"USD": Decimal(1), "EUR": Decimal("1.0842"), "GBP": Decimal("1.2715")}
SYMBOLS = {"USD": "$", "EUR": "€", "GBP": "£"}
DATE_FORMATS = {"en_US": "%m/%d/%Y", "en_GB": "%d/%m/%Y", "de_DE": "%d.%m.%Y", "ISO": "%Y-%m-%d"}
DAYS = [date(2025, 1, 1) + timedelta(days) for days in range(365)]
STATUSES = ["paid"] * 12 + ["Paid", "PAID", "shipped", "shipped", "pending", "refund", "Returned"]
ACTIVE_CUSTOMERS, INACTIVE_CUSTOMERS = 49_000, 1_000
REJECT_RATE = 0.08
FAULTS = {
    "missing_amount": ("amount", ["", "n/a", "1.2.3"]),
    "unsupported_currency": ("currency", ["CAD", "XXX"]),
    "invalid_quantity": ("quantity", ["0", "-1", "1.5", "two"]),
    "inactive_customer": (
        "customer_id",
        [f"C{ACTIVE_CUSTOMERS + number:05}" for number in range(INACTIVE_CUSTOMERS)],
    ),
    "unknown_customer": ("customer_id", [f"X{number:05}" for number in range(1_000)]),
    "invalid_date": ("order_date", ["", "soon", "2025-02-30"]),
}
REASONS = [*FAULTS, "duplicate_order_id"]
SHAPES = ["plain", "statuses", "dotted times", "one order id", "books"]
SWAP_MARKS = str.maketrans(",.", ".,")


def spell_amount(rng: random.Random, amount: Decimal, locale: str, currency: str) -> str:
    text = format(abs(amount), ",f" if rng.random() < 0.5 else "f")
    if locale == "de_DE":
        text = text.translate(SWAP_MARKS)
    if rng.random() < 0.3:
        text = f"{text} {SYMBOLS[currency]}" if locale == "de_DE" else SYMBOLS[currency] + text
    return rng.choice(["({})", "-{}"]).format(text) if amount < 0 else text


def pick_sale(
    rng: random.Random, order_id: str, shape: str
) -> tuple[dict[str, str], Decimal, Decimal]:
    """A valid row as an export might spell it, its signed amount, and its value in dollars."""
    locale, currency = rng.choice(list(DATE_FORMATS)), rng.choice(list(RATES))
    status, amount = rng.choice(STATUSES), Decimal(rng.randrange(100, 500_000)).scaleb(-2)
    signed = -amount if status in ("refund", "Returned") else amount
    date_format = DATE_FORMATS[locale] if rng.random() < 0.9 else "%d-%b-%Y"
    if shape == "statuses" and signed > 0:
        status = f"paid {order_id}"
    if shape == "dotted times":
        date_format += f" {rng.randrange(24)}.{rng.randrange(60):02}.{rng.randrange(60):02}"
    cells = [
        "O1" if shape == "one order id" else order_id,
        rng.choice(DAYS).strftime(date_format),
        locale,
        f"C{rng.randrange(ACTIVE_CUSTOMERS):05}",
        f"SKU-{rng.randrange(2_000):04}",
        str(rng.randint(1, 20)),
        spell_amount(rng, rng.choice([amount, signed]), locale, currency),
        currency,
        status,
    ]
    usd = (signed * RATES[currency]).quantize(Decimal("0.01"), ROUND_HALF_UP)
    return dict(zip(HEADER, cells, strict=True)), signed, usd


def write_csv(path: Path, header: list[str], rows: Iterable[Iterable[object]]) -> None:
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(header)
        writer.writerows(rows)


def generate(workspace: Path, rows: int, seed: int = 1, shape: str = "plain") -> None:
    """Write in/, and the right counts and total as answer.json."""
    rng = random.Random(seed)
    outcomes: Counter[str] = Counter()
    total = Decimal("0.00")
    books: list[tuple[str, Decimal, str]] = []

    def sales() -> Iterable[Iterable[str]]:
        nonlocal total
        kept_ids: list[str] = []
        for number in range(rows):
            # Multiplying by a prime scatters the ids, so that the file is not already sorted.
            sale, amount, usd = pick_sale(rng, f"O{number * 7_919 % 10**8:08}", shape)
            if shape == "books":  # with every thousandth entry a unit off
                books.append((sale["order_id"], amount + (number % 1000 == 0), sale["currency"]))
            outcome = rng.choice(REASONS) if kept_ids and rng.random() < REJECT_RATE else "kept"
            if shape == "one order id" and kept_ids and outcome == "kept":
                outcome = "duplicate_order_id"
            if outcome in FAULTS:
                column, bad_values = FAULTS[outcome]
                sale[column] = rng.choice(bad_values)
            elif outcome == "duplicate_order_id":
                sale["order_id"] = rng.choice(kept_ids)
            else:
                kept_ids.append(sale["order_id"])
                total += usd
            outcomes[outcome] += 1
            yield sale.values()

    folder = workspace / "in"
    folder.mkdir(parents=True, exist_ok=True)
    write_csv(folder / "messy_sales.csv", HEADER, sales())
    write_csv(folder / "fx_rates.csv", ["currency", "usd_rate"], RATES.items())
    write_csv(
        folder / "customer_dictionary.csv",
        ["customer_id", "customer_name", "status"],
        (
            (f"C{n:05}", f"Customer {n} Ltd", "active" if n < ACTIVE_CUSTOMERS else "inactive")
            for n in range(ACTIVE_CUSTOMERS + INACTIVE_CUSTOMERS)
        ),
    )
    if books:
        write_csv(folder / "books.csv", ["order_id", "amount", "currency"], reversed(books))
        (workspace / "tieout.toml").write_text('books.file = "in/books.csv"\n')
    answer = {"outcomes": outcomes, "total_usd": str(total)}
    (workspace / "answer.json").write_text(json.dumps(answer))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--shape", choices=SHAPES, default="plain")
    generate(**vars(parser.parse_args()))
