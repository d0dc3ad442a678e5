"""Large inputs take another path than small ones. Both must give the same tables and files."""

import shutil

import pytest
from support import ROOT

import tieout
from tieout import runner

EVERYTHING = {
    "sales": {"set_aside": {"Source": ["ch_103"]}},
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
    small, few_views = everything_made(workspace, tmp_path / "small", **options)
    monkeypatch.setattr(runner, "FEW_RECORDS", 0)
    large, many_views = everything_made(workspace, tmp_path / "large", **options)
    assert many_views > few_views
    assert large == small
    assert case == "sample" or all(
        large[name] for name in ("corrections", "payouts", "matches", "statement")
    )
