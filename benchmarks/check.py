"""The benchmark's work that needs memory: sum up a workspace's outputs, or time tieout's steps."""

import csv
import json
import sys
from collections import Counter
from decimal import Decimal
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import tieout


def outputs(workspace: str) -> None:
    out = Path(workspace) / "out"
    with (out / "reject_ledger.csv").open(newline="", encoding="utf-8") as file:
        outcomes = Counter(row["reason"] for row in csv.DictReader(file))
    total, previous, is_sorted = Decimal(0), ("", ""), True
    with (out / "cleaned_sales.csv").open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            outcomes["kept"] += 1
            total += Decimal(row["amount_usd"])
            place = row["order_date"], row["order_id"]
            is_sorted, previous = is_sorted and previous < place, place
    print(json.dumps({"outcomes": outcomes, "total_usd": str(total), "is_sorted": is_sorted}))


def steps(workspace: str, memory_limit: str) -> None:
    with tieout.run(workspace, memory_limit=memory_limit or None) as result:
        result.write()
    seconds = result._run.progress.seconds
    print("\ntieout's steps in one run; a view's time falls on the models that read it")
    for name in sorted(seconds, key=seconds.__getitem__, reverse=True):
        print(f"{name:40}{seconds[name]:8.3f}{seconds[name] / sum(seconds.values()):6.0%}")


if __name__ == "__main__":
    {"outputs": outputs, "steps": steps}[sys.argv[1]](*sys.argv[2:])
