"""Large inputs take another path than small ones. Both must give the same tables and files."""

import shutil
from math import inf

import pytest
from support import HEADER, ROOT, line

import tieout
from tieout import engine, runner

EVERYTHING = {
    "sales": {"set_aside": {"Source": ["ch_102"]}},
    "rules": {"duplicate_key": ["order_id", "id"]},
    "report": {"total_by": ["Type"]},
}


def everything_made(workspace, out, **options):
    with tieout.run(workspace, **options) as result:
        files = {path.name: path.read_bytes() for path in result.write(out).iterdir()}
        tables = {name: sorted(map(str, result.table(name).rows())) for name in result.table_names}
        views = result.sql("select count(*) from duckdb_views() where not internal").item()
    return files | tables, views


@pytest.mark.parametrize("case", ["sample", "shop", "overlapping downloads", "more settings"])
def test_both_paths_agree(case, tmp_path, monkeypatch):
    shop = shutil.copytree(ROOT / "examples/shop", tmp_path / "shop")
    workspace, options = ROOT if case == "sample" else shop, {}
    if case == "overlapping downloads":
        lines = (shop / "in/stripe_balance.csv").read_text().splitlines(keepends=True)
        (shop / "in/stripe_early.csv").write_text("".join(lines[:4]))
        options = {"sales": shop / "in/stripe_*.csv"}
    elif case == "more settings":
        options = {"settings": EVERYTHING}
    monkeypatch.setattr(runner, "FEW_RECORDS", inf)
    monkeypatch.setattr(engine, "TOO_FEW_TO_OPTIMISE", inf)
    small, few_views = everything_made(workspace, tmp_path / "small", **options)
    monkeypatch.setattr(runner, "FEW_RECORDS", 0)
    monkeypatch.setattr(engine, "TOO_FEW_TO_OPTIMISE", -1)
    large, many_views = everything_made(workspace, tmp_path / "large", **options)
    assert many_views > few_views
    assert large == small
    assert case == "sample" or all(
        large[name] for name in ("corrections", "payouts", "matches", "statement")
    )


def test_many_downloads_give_what_one_does(tmp_path):
    """More than three files are stored as one table, and not read through a view."""
    shop = shutil.copytree(ROOT / "examples/shop", tmp_path / "shop")
    header, *rows = (shop / "in/stripe_balance.csv").read_text().splitlines(keepends=True)
    size = len(rows) // 5 + 1
    for day, start in enumerate(range(0, len(rows), size)):
        (shop / f"in/day_{day}.csv").write_text("".join([header, *rows[start : start + size]]))
    assert day > 2
    others = [shop / "in/shopify_orders.csv", shop / "in/paypal.csv"]
    with tieout.run(shop) as one, tieout.run(shop, sales=[*others, shop / "in/day_*"]) as many:
        assert many.totals == one.totals
        for name in ("statement", "payouts"):
            assert sorted(many.table(name).rows(), key=str) == sorted(
                one.table(name).rows(), key=str
            )


def test_large_outputs_keep_their_order(workspace):
    count = 300_000
    rows = (line(order_id=f"{count - n:06}", quantity=str(n % 2)) for n in range(count))
    workspace.put("sales", "\n".join([HEADER, *rows])).run()
    assert [int(row["order_id"]) for row in workspace.cleaned] == list(range(1, count, 2))
    numbered = [(int(row["source_row"]), int(row["order_id"])) for row in workspace.ledger]
    assert numbered == [(n + 1, count - n) for n in range(0, count, 2)]
