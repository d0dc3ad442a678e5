"""Which files a run may replace, how it replaces them, and what its report lets verify find."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing

import duckdb
import openpyxl
import pytest
from support import HEADER, OUTPUTS, ROOT, Workspace, line, lines

import tieout
from tieout import InputError
from tieout.cli import main
from tieout.engine import Engine
from tieout.job import plan_job
from tieout.paths import recorded_path
from tieout.write import outputs
from tieout.write.database import check_database_target

STRIPE = (
    "balance_transaction_id,reporting_category,source_id,gross,fee,net,currency,created_utc,"
    "automatic_payout_id,automatic_payout_effective_at_utc"
)
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs links and modes")


def charge(workspace, gross=100):
    row = f"t1,charge,ch_1,{gross}.00,3.00,{gross - 3}.00,usd,2025-09-14 10:00,,"
    return workspace.put("sales", lines(STRIPE, row)).settings("customers.file = false")


def status(workspace, *arguments):
    return main([*map(str, arguments), "--workspace", str(workspace.path)])


def further(workspace, kind="hledger"):
    folder = workspace.path
    return "--workbook", folder / "w.xlsx", "--journal", folder / "j", "--journal-format", kind


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def sign(path):
    book = openpyxl.load_workbook(path)
    book.worksheets[0]["L2"] = "reviewed"
    book.save(path)


def append(path):
    path.write_bytes(path.read_bytes() + b"; checked\n")


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    workspace = charge(Workspace(tmp_path_factory.mktemp("first") / "workspace"))
    assert status(workspace, *further(workspace), "--database", workspace.path / "d.duckdb") == 0
    return workspace


@pytest.fixture
def closed(first_run, workspace):
    """A moved copy of a workspace whose run wrote a workbook, a journal and a database."""
    shutil.copytree(first_run.path, workspace.path, dirs_exist_ok=True)
    return workspace


@pytest.mark.parametrize(("name", "edit"), [("w.xlsx", sign), ("j", append)])
def test_an_edited_file_stops_the_run_before_anything_is_written(closed, capsys, name, edit):
    edit(closed.path / name)
    before = contents(charge(closed, 200).path)
    assert status(closed, *further(closed), "--database", closed.path / "d.duckdb") == 2
    assert f"{closed.path / name} is not replaced" in capsys.readouterr().err
    assert contents(closed.path) == before


def test_sealed_files_are_replaced_without_their_report(closed):
    shutil.rmtree(closed.out)
    before = contents(charge(closed, 200).path)
    assert status(closed, *further(closed), "--database", closed.path / "d.duckdb") == 0
    changed = {path.name for path, content in before.items() if path.read_bytes() != content}
    assert changed == {"w.xlsx", "j", "d.duckdb"}


def test_a_csv_journal_is_known_by_the_report_or_by_its_bytes(workspace):
    path = workspace.path / "j.csv"
    journal = {"journal": path, "journal_format": "quickbooks"}
    with tieout.run(charge(workspace).path) as first:
        first.write(**journal)
        first.write()
        first.write(**journal)  # the report has forgotten it, but it is the same
        with tieout.run(charge(workspace, 200).path) as second:
            second.write(**journal)
            second.write()
            assert "200.00" in path.read_text()
            path.write_text(text := path.read_text().replace("200.00", "201.00"))
            with pytest.raises(InputError, match=r"j\.csv is not replaced"):
                second.write(**journal)
    assert path.read_text() == text


def test_a_workbook_that_is_signed_while_the_run_writes_is_kept(closed, monkeypatch):
    report, before = outputs.report, closed.written()
    monkeypatch.setattr(outputs, "report", lambda *x: sign(closed.path / "w.xlsx") or report(*x))
    assert status(charge(closed, 200), *further(closed)) == 2
    assert openpyxl.load_workbook(closed.path / "w.xlsx").worksheets[0]["L2"].value == "reviewed"
    assert closed.written() == before


@pytest.mark.parametrize(
    "change",
    [
        "create table mine (a int)",
        "create view mine as select 1",
        "create macro mine(x) as x",
        "create or replace macro clean_cell(x) as x",
        "create sequence mine",
        "create type mine as enum ('a')",
        "create schema mine",
        "create index mine on cleaned_sales (order_id)",
        "comment on column cleaned_sales.sku is 'mine'",
        "comment on macro tieout_seal is 'mine'",
        "alter table cleaned_sales add column mine int",
        "update cleaned_sales set amount_usd = amount_usd - 0.01",
        "insert into cleaned_sales from cleaned_sales",
        "delete from cleaned_sales",
        "drop macro tieout_seal",  # as an earlier release wrote it
    ],
)
def test_any_change_makes_a_database_the_users(closed, change):
    with duckdb.connect(path := closed.path / "d.duckdb") as database:
        database.execute(change)
    with pytest.raises(InputError, match=r"d\.duckdb is not replaced.*move that file away"):
        tieout.run(closed.path, database=path)


def test_a_database_that_was_only_opened_is_unchanged(closed):
    with duckdb.connect(path := closed.path / "d.duckdb") as database:
        database.execute("from cleaned_sales; create table t (a int); drop table t; checkpoint")
    check_database_target(plan_job({"workspace": closed.path}), path)


@posix_only
def test_links_and_permissions_stay_and_each_file_is_synced_first(closed, tmp_path, monkeypatch):
    links = [closed.path / x for x in ("w.xlsx", "j", "d.duckdb", f"out/{OUTPUTS[0]}")]
    for link in links:
        link.symlink_to(link.rename(tmp_path / link.name))
    files = {*links, *closed.out.iterdir()}
    for file in files:
        file.chmod(0o640)
    before, synced = {file: file.stat().st_ino for file in files}, set()

    def note(handle):
        if (inode := os.fstat(handle).st_ino) not in {file.stat().st_ino for file in files}:
            synced.add(inode)

    monkeypatch.setattr(os, "fsync", note)
    assert status(charge(closed, 200), *further(closed), "--database", links[2]) == 0
    assert all(link.is_symlink() for link in links)
    for file in files:
        assert file.stat().st_ino in synced - {before[file]}
        assert file.stat().st_mode & 0o777 == 0o640
    assert status(closed, "verify") == 0


@posix_only
def test_a_link_to_no_ordinary_file_is_refused(closed, tmp_path, capsys):
    os.mkfifo(tmp_path / "pipe")
    (closed.out / OUTPUTS[0]).unlink()
    (closed.out / OUTPUTS[0]).symlink_to(tmp_path / "pipe")
    assert status(closed) == 2 and "no ordinary file" in capsys.readouterr().err


@pytest.mark.process
def test_only_a_killed_runs_temporary_folder_is_cleared(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    dying = "import os, tieout.engine; engine = tieout.engine.Engine(); os._exit(9)"
    with closing(Engine()) as live:
        subprocess.run(
            [sys.executable, "-c", dying], cwd=ROOT, env=os.environ | {"TMPDIR": str(tmp_path)}
        )
        (killed,) = set(tmp_path.iterdir()) - {live.scratch}
        copy = shutil.copytree(killed, tmp_path / "tieout-copy")
        (own := tmp_path / "tieout-notes").mkdir()
        Engine().close()
        assert set(tmp_path.iterdir()) == {live.scratch, copy, own}


def test_verify_passes_a_signed_workbook_and_no_edited_journal(closed, capsys):
    assert status(closed, "verify") == 0
    assert "The workbook w.xlsx is unedited" in capsys.readouterr().out
    sign(closed.path / "w.xlsx")
    assert status(closed, "verify") == 0
    said = capsys.readouterr()
    assert "w.xlsx was edited" in said.err and "w.xlsx" not in said.out
    append(closed.path / "j")
    assert status(closed, "verify") == 1 and "j was edited" in capsys.readouterr().err


def test_verify_fails_another_runs_workbook_and_a_missing_one(closed, tmp_path, capsys):
    with tieout.run(closed.path, period="2025-10") as result:
        result.write(tmp_path / "other", workbook=closed.path / "w.xlsx")
    assert status(closed, "verify") == 1 and "another run" in capsys.readouterr().err
    (closed.path / "w.xlsx").unlink()
    assert status(closed, "verify") == 1 and "w.xlsx is missing" in capsys.readouterr().err


def test_a_moved_workspace_gives_the_same_report(closed):
    before = closed.written()
    assert status(closed, *further(closed)) == 0
    assert closed.written() == before


def test_verify_and_explain_need_no_flag_again(workspace, tmp_path, capsys):
    (sales := tmp_path / "may [1] `é|.csv").write_text(lines(HEADER, line(currency="EUR")))
    assert status(workspace, "--sales", sales, "--currency", "EUR", "--period", "2025-02") == 0
    assert str(tmp_path) not in workspace.report
    assert status(workspace, "verify") == status(workspace, "explain", "A1") == 0
    said = capsys.readouterr()
    assert "set aside" in said.out.rpartition("ended")[2] and "period = 2025-02" in said.err
    assert status(workspace, "explain", "A1", "--period", "2025-01") == 0
    assert "amount_eur   10.00" in capsys.readouterr().out
    assert status(workspace, "explain", "A1", "--sales", workspace.file("sales")) == 0
    assert "amount_usd   10.00" in capsys.readouterr().out
    append(sales)
    assert status(workspace, "verify") == 1


@posix_only
@pytest.mark.parametrize(
    ("file", "workspace_path", "recorded"),
    [
        ("/h/ann/w/in/a.csv", "/h/ann/w", "in/a.csv"),
        ("/h/ann/close/a.csv", "/h/ann/close/w", "../a.csv"),
        ("/h/ann/Downloads/a.csv", "/h/ann/close/w", "~/Downloads/a.csv"),
        ("/h/ann/a.csv", "/elsewhere/w", "~/a.csv"),
        ("/h/bob/a.csv", "/elsewhere/w", "a.csv"),
    ],
)
def test_a_recorded_path_never_starts_at_the_root(monkeypatch, file, workspace_path, recorded):
    monkeypatch.setenv("HOME", "/h/ann")
    assert recorded_path(ROOT / file, ROOT / workspace_path) == recorded


def test_sales_without_a_workspace_use_no_unnamed_lookup(workspace, monkeypatch):
    monkeypatch.chdir(workspace.sales({"currency": "EUR", "customer_id": "C9"}).path)
    with tieout.run(sales=workspace.file("sales")) as result:
        assert result.totals.rejects_by_reason["unsupported_currency"] == 1
    named = {"rates": {"file": "in/fx_rates.csv"}}
    with tieout.run(sales=workspace.file("sales"), settings=named) as result:
        assert result.totals.total == 11


def test_a_home_and_a_temporary_folder_with_brackets(workspace, tmp_path, monkeypatch):
    (home := tmp_path / "home [1]").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(home))
    (home / "models").mkdir()
    (home / "own.sql").write_text("from export")
    workspace.file("sales").rename(home / "may.csv")
    workspace.settings(
        'sales = { file = "~/m*.csv", format = "~/own.sql" }\nsql.models = "~/models"'
    )
    workspace.path.rename(home / "w")
    with tieout.run("~/w", database="~/d.duckdb") as result:
        result.write("~/out", workbook="~/w.xlsx")
        assert result.totals.total == 10
    assert {"d.duckdb", "out", "w.xlsx"} <= {path.name for path in home.iterdir()}
    assert main(["verify", "--workspace", "~/w", "--out", "~/out"]) == 0
