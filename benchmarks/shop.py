"""Write a shop's orders, their charges and the bank statement, in which most amounts are equal.

Half of the orders name their charge. The others are linked by amount. The folders `orders` and
`charges` beside the workspace each have one of the two files alone.
"""

import json
import random
import sys
from collections import Counter
from datetime import datetime, timedelta
from pathlib import Path

ORDERS = "Name,Financial Status,Total,Refunded Amount,Currency,Created at,Lineitem quantity,"
CHARGES = "id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Transfer,Transfer Date (UTC)"
SETTINGS = 'customers.file = false\nrates.file = false\nsales.file = "in/sales_*.csv"\n'


def write(workspace: Path, files: dict[str, list[str]], settings: str = "") -> None:
    (workspace / "in").mkdir(parents=True)
    for name, lines in files.items():
        (workspace / f"in/{name}.csv").write_text("\n".join(lines) + "\n")
    (workspace / "tieout.toml").write_text(SETTINGS + settings)


def generate(workspace: Path, rows: int) -> None:
    rng, paid, total = random.Random(1), Counter[str](), 0
    orders, charges = [ORDERS + "Payment Method,Payment Reference"], [CHARGES]
    for n in range(rows):
        at = datetime(2025, 1, 1) + timedelta(seconds=n * 365 * 86_400 // rows)
        amount, day = rng.choice([10, 25, 25, 25, 60]), f"{at + timedelta(2):%Y-%m-%d}"
        orders.append(
            f"#{n},paid,{amount}.00,0.00,USD,{at} +0000,1,Stripe,{f'ch_{n}' if n % 2 else ''}"
        )
        charges.append(
            f"t{n},charge,ch_{n},{amount}.00,1.00,{amount - 1}.00,usd,{at},po_{day},{day}"
        )
        paid[day] += amount - 1
        total += amount
    bank = ["Date,Text,Amount", *(f"{day},STRIPE,{amount}.00" for day, amount in paid.items())]
    files = {"sales_orders": orders, "sales_charges": charges, "bank": bank}
    write(workspace, files, 'bank.file = "in/bank.csv"\n')
    write(workspace.with_name("orders"), {"sales_orders": orders})
    write(workspace.with_name("charges"), {"sales_charges": charges})
    answer = {"outcomes": {"kept": rows}, "total_usd": f"{total}.00"}
    (workspace / "answer.json").write_text(json.dumps(answer))


if __name__ == "__main__":
    generate(Path(sys.argv[1]), int(sys.argv[2]))
