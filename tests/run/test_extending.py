"""A workspace's own models, audits and totals, and use from a scheduler or a notebook."""

import json
import re
from decimal import Decimal

import duckdb
import openpyxl
import pandas as pd
import polars as pl
import pytest
from support import HEADER, ROOT, VALID, assert_refused, line, markdown_rows

import tieout
from tieout.project import PROJECT

PAGE = (ROOT / "docs/extending.md").read_text(encoding="utf-8")


@pytest.fixture
def extended(workspace):
    """The workspace that the docs describe."""
    rows = [("A1", "10", "Web"), ("A2", "-4", "Web"), ("A3", "7", " Shop"), ("A4", "x", "Shop")]
    lines = (f"{line(order_id=order, amount=amount)},{channel}" for order, amount, channel in rows)
    workspace.put("sales", "\n".join([HEADER + ",Channel", "", *lines]))
    for name, text in re.findall(r"`(\S+\.(?:sql|toml))`.*\n\n```\w+\n([^`]*)", PAGE):
        workspace.write(name, text)
    return workspace


def test_a_model_appears_everywhere(extended, tmp_path):
    with tieout.run(extended.path, database=tmp_path / "d.duckdb") as result:
        result.write()
        assert sorted(result.table("channel_sales").rows()) == [("Shop", 1, 7), ("Web", 2, 6)]
    with duckdb.connect(tmp_path / "d.duckdb") as saved:
        query = "select comment from duckdb_columns() where table_name = 'channel_sales'"
        assert ("in the books' currency",) in saved.execute(query).fetchall()
    shown = extended.command("shell", "-c", "select 'n=' || count(*) from channel_sales")
    assert (shown.returncode, "n=2" in shown.stdout) == (0, True)
    assert "raw_sales.amount" in extended.command("lineage", "channel_sales.net").stdout
    assert "raw_export.channel" in extended.command("lineage", "channel_sales.channel").stdout
    (fingerprint,) = re.findall(r"fingerprint `(\w+)`", extended.report)
    extended.write("models/more.sql", "select 1 as one")
    assert fingerprint not in extended.run().report


def test_totals_by_a_column(extended, tmp_path):
    extended.result().write(workbook=tmp_path / "p.xlsx")
    assert ["Web", "2", "6.00", "0.00", "6.00"] in markdown_rows(extended.report)
    assert ("Shop", 1, 7) in [
        row[:3] for row in openpyxl.load_workbook(tmp_path / "p.xlsx")["Summary"].values
    ]
    (rows,) = extended.tables("net_sales")
    assert {x["value"]: x["net"] for x in rows if x["dimension"] == "Channel"} == {
        "Web": 6,
        "Shop": 7,
    }


def test_an_audit_of_the_workspace_stops_the_run(extended):
    extended.put("sales", f"{HEADER},Channel\n{line()},\n")
    assert_refused(extended.command(), 3, "audits/channel_is_known.sql failed", "A1")
    assert not extended.out.exists()


BAD_MODELS = [
    ("Cleaned_Sales", "select 1", 2, "already"),
    ("matches", "select 1", 2, "already"),
    ("x", "delete from cleaned_sales", 2, "one SELECT"),
    ("x", "from read_csv('in/messy_sales.csv')", 3, "Permission"),
    ("x", "-- Adds to: cleaned_sales\nselect nonsense from cleaned_sales", 3, "nonsense"),
]


@pytest.mark.parametrize(("name", "sql", "status", "phrase"), BAD_MODELS)
def test_what_a_model_may_not_do(extended, name, sql, status, phrase):
    extended.write(f"models/{name}.sql", sql)
    assert_refused(extended.command(cwd=extended.path), status, f"models/{name}.sql", phrase)


def test_a_model_runs_only_if_the_settings_name_its_folder(extended):
    for number, (name, sql, _, _) in enumerate(BAD_MODELS):
        extended.write(f"models/{number}/{name}.sql", sql)
    assert extended.settings("").command().returncode == 0


def test_a_model_may_have_the_name_of_one_of_ours(workspace, tmp_path):
    names = ["flag_totals", "Total_Rows", "stg_sales"]
    expected = workspace.sales({"status": "odd"}).run().written()
    for name in names:
        workspace.write(f"models/{name}.sql", "select 42 as answer")
        workspace.write(f"models/zz_{name}.sql", f"select answer + 1 as more from {name}")
        workspace.write(f"audits/{name}.sql", f"from {name} where answer <> 42")
    workspace.settings('sql = { models = "models", audits = "audits" }')
    with tieout.run(workspace.path, database=tmp_path / "d.duckdb") as result:
        result.write()
        for name in names:
            assert result.table(name).item() == result.sql(f"from {name}").item() == 42
            assert result.table(f"zz_{name}").item() == result.try_model(f"zz_{name}").item() == 43
    assert workspace.written()["cleaned_sales.csv"] == expected["cleaned_sales.csv"]
    assert "doubtful_status" in workspace.report
    with duckdb.connect(tmp_path / "d.duckdb") as saved:
        for name in names:
            assert saved.execute(f"from {name}").fetchall() == [(42,)]
            assert saved.execute(f"from tieout_{name}").description


def test_an_amended_table_says_so(workspace, tmp_path):
    workspace.run("--period", "2025-01", "--database", tmp_path / "d.duckdb")
    with duckdb.connect(tmp_path / "d.duckdb") as saved:
        query = "select table_name from duckdb_tables() where comment like '%Amended by period%'"
        assert saved.execute(query).fetchall() == [("stg_sales",)]
    traced = workspace.command("lineage", "cleaned_sales.order_date").stdout
    assert "timezone amends stg_parsed_sales.order_date" in traced


def test_the_model_test_in_the_docs(extended, monkeypatch):
    (code,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    monkeypatch.chdir(extended.path)
    exec(code, names := {})
    names["test_channel_sales"]()
    with tieout.run() as result:
        rows = [{"source_row": n, "duplicate_key": key} for n, key in enumerate("aba", 1)]
        assert result.try_model("duplicates", keyed_sales=rows).rows() == [(3, 1)]
        assert result.table("keyed_sales").height == 4


def test_json_and_gates_in_the_settings(workspace):
    workspace.sales({"status": "odd"}).settings(
        "[gates]\nexpect_rows = 4\nexpect_totals.USD = 10.00"
    )
    done = workspace.command("--json")
    found = json.loads(done.stdout)
    assert (done.returncode, found["exit_status"], found["totals"]["total"]) == (1, 1, "10.00")
    assert [(x["gate"], x["passed"]) for x in found["gates"]] == [
        ("expect-rows", False),
        ("expect-total", True),
    ]
    assert found["flags"] == [{"flag": "doubtful_status", "rows": 1, "at_stake": "10.00"}]
    assert found["files"]["outputs"]["cleaned_sales"] == str(workspace.out / "cleaned_sales.csv")
    assert workspace.command("--expect-rows", 1).returncode == 0


@pytest.mark.parametrize("flag", ["--nonsense", "--sales=absent.csv"])
def test_json_gives_the_error(workspace, flag):
    found = json.loads(workspace.command("--json", flag).stdout)
    assert found["exit_status"] == 2 and flag[-8:] in found["error"]


def test_settings_as_a_dict_and_other_frames(workspace):
    workspace.settings('[rules]\ncurrency = "EUR"\nduplicate_key = ["sku"]')
    frame = pd.DataFrame([VALID | {"amount": 5.5}, VALID | {"amount": 11.0}])
    for sales in (frame, duckdb.from_df(frame)):
        with tieout.run(
            workspace.path, sales=sales, settings={"rules": {"duplicate_key": ()}}
        ) as result:
            assert result.sql("select sum(converted_amount) from cleaned_sales;").item() == Decimal(
                "15.00"
            )


@pytest.mark.parametrize(
    "arguments",
    [
        {"workspace": 5},
        {"sales": 5},
        {"sales": False},
        {"customers": True},
        {"settings": "rules"},
        {"settings": {"rules": {"currency": 5}}},
        {"encodings": {"sales": 5}},
        {"expect_totals": [1]},
        {"expect_rows": [1]},
        {"database": 5},
        {"threads": "many"},
        {"currency": 5},
    ],
)
def test_a_wrong_type_is_our_error(workspace, arguments):
    with pytest.raises(tieout.InputError):
        tieout.run(**{"workspace": workspace.path} | arguments)


def test_a_query_cannot_change_what_was_audited(sample_run):
    for query in ("delete from cleaned_sales", "select nonsense", "select interval 1 day", 5):
        with pytest.raises(tieout.InputError):
            sample_run.sql(query)
    assert sample_run.sql("select 1 as a, 2 as a from run_totals; -- both").rows() == [(1, 2)]
    for given in ({"cleaned_sales": []}, {"keyed_sales": [{"source_row": "one"}]}):
        with pytest.raises(tieout.InputError):
            sample_run.try_model("duplicates", **given)


@pytest.mark.parametrize("key", ["exclude_statuses", "failed_statuses"])
def test_a_wish_to_leave_statuses_out_is_not_answered_with_refunds(workspace, key):
    done = workspace.settings(f'rules.{key} = ["failed"]').command()
    assert_refused(done, 2, "set_aside")
    assert "refund" not in done.stderr


def test_every_stable_column_is_described_in_the_database(saved_shop):
    with duckdb.connect(saved_shop, read_only=True) as saved:
        query = "select table_name, column_name from duckdb_columns() where comment <> ''"
        described = set(saved.execute(query).fetchall())
    assert {
        (x.name, name) for x in PROJECT.models for name in x.says("Stable")
    } - described == set()


def test_the_docs_check_rejects_a_row(extended):
    extended.put("sales", f"{HEADER},Channel\n{line(order_id='TEST1')},Web")
    assert extended.outcomes() == ["test_order"]


def test_in_a_notebook(workspace):
    result = workspace.result(sales=pl.LazyFrame([VALID, VALID]))
    assert repr(result) == (
        "<Result: 10.00 USD in 1 kept row, 1 rejected, 0 set aside, 0 flagged, 0 failed gates>"
    )
    query = "select count(*) from raw_sales where sku = "
    assert result.sql(query + "?", ["K1"]).item() == 2
    assert result.sql(query + "$sku", {"sku": "' or true --"}).item() == 0
    with pytest.raises(tieout.InputError, match="the query failed"):
        result.sql(query + "?")
