"""The command's own behaviour: what it prints, imports, saves and opens."""

import os
import shutil
import subprocess
import sys

import duckdb
import pytest
from support import OUTPUTS, ROOT, assert_refused, command

import tieout
from tieout import InputError
from tieout.project import PROJECT
from tieout.tools import shell


def test_summary_and_quiet(workspace):
    workspace.sales({"amount": "1234.5"}, {"customer_id": "C9"})
    done = command(cwd=workspace.path)
    assert done.stderr == ""
    for phrase in (
        "Read 2 rows",
        "Kept 1 row: 1,234.50 USD",
        "unknown_customer",
        str(workspace.out),
    ):
        assert phrase in done.stdout
    assert workspace.command("--quiet").stdout == ""


def test_version_and_help():
    assert command("--version").stdout == f"tieout {tieout.__version__}\n"
    assert "exit status" in command("--help").stdout


def test_a_run_touches_nothing_but_its_four_files(workspace):
    workspace.out.mkdir()
    (workspace.out / "notes.txt").write_text("mine")
    before = {path: path.read_bytes() for path in workspace.path.rglob("*") if path.is_file()}
    command(cwd=workspace.path)
    assert {path.name for path in workspace.path.rglob("*") if path not in before} == {
        "in",
        "out",
        *OUTPUTS,
    }
    assert all(path.read_bytes() == content for path, content in before.items())


@pytest.mark.process
def test_a_plain_run_imports_no_heavy_library(workspace):
    log = workspace.process(env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    imported = {entry.rpartition("|")[2].strip() for entry in log.splitlines()}
    assert "duckdb" in imported
    assert not imported & {"polars", "sqlglot", "pandas", "xlsxwriter", "tqdm"}


@pytest.mark.parametrize(
    ("arguments", "phrase"),
    [
        (["--encoding", "cp1252"], "sales=cp1252"),
        (["--encoding", "sale=cp1252"], "Did you mean 'sales'"),
        (["--encoding", "sales=rot13"], "not a text encoding"),
        (["--memory-limit", "lots"], "--memory-limit 1GB"),
        (["--threads", "0"], "--threads"),
        (["--expect-total", "EUR=1,50"], "plain number"),
        (["--max-reject-rate", "5"], "fraction"),
        (["--expect-rows", "-1"], "whole number"),
        (["--workbook", "pack.csv"], ".xlsx"),
        (["--workbook", "pack.xlsx", "--database", "./pack.xlsx"], "the same file"),
        (["--expect-rows", "0", "verify"], "does not apply"),
    ],
)
def test_bad_usage(workspace, arguments, phrase):
    assert_refused(workspace.command(*arguments), 2, phrase)
    assert not workspace.out.exists()


def test_users_text_cannot_drive_the_terminal(workspace):
    workspace.put("rates", "currency,usd_rate\nEUR,\x1b[2J\n")
    assert_refused(workspace.command(), 2, r"\x1b[2J")


def test_the_database_has_every_table_with_macros_and_descriptions(saved_sample, sample, tmp_path):
    path = shutil.copy(saved_sample.path / "saved.duckdb", tmp_path / "it's.duckdb")
    sample.run("--database", path)
    with duckdb.connect(path) as saved:
        comments = dict(saved.execute("select table_name, comment from duckdb_tables()").fetchall())
        assert {
            "raw_sales",
            "raw_rates",
            *(each.name for each in PROJECT.models if not each.feature),
        } <= comments.keys()
        assert all("Grain" in comment for comment in comments.values())
        assert saved.execute("select count(*), full_year('25') from raw_sales").fetchall() == [
            (29, 2025)
        ]
        tags = saved.execute(
            "select tags from duckdb_databases() where path is not null"
        ).fetchall()
        assert tags[0][0]["storage_version"].startswith("v1.4.0")


@pytest.mark.skipif("OLDEST_DUCKDB" not in os.environ, reason="needs the path of a 1.4 shell")
def test_the_oldest_shell_opens_the_database(saved_sample, tmp_path):
    shutil.copy(saved_sample.path / "saved.duckdb", tmp_path)
    query = "select left(version(), 4), count(*), clean_cell(' x ') from raw_sales"
    words = [os.environ["OLDEST_DUCKDB"], "-csv", "-noheader", tmp_path / "saved.duckdb", query]
    assert subprocess.check_output(words, text=True).strip() == "v1.4,29,x"


def test_the_database_overwrites_nothing_else(workspace):
    other = workspace.path / "notes.duckdb"
    other.write_text("mine")
    assert_refused(workspace.command("--database", other), 2, "not a DuckDB database")
    assert other.read_text() == "mine"
    assert_refused(workspace.command("--database", workspace.file("rates")), 2, "rates input")
    assert_refused(workspace.command("--database", workspace.out / OUTPUTS[0]), 2, "four outputs")


def test_the_real_shell_opens_on_the_tables(workspace):
    workspace.sales({"amount": "1234.5"})
    done = workspace.command("shell", input=".mode csv\nselect amount_usd from cleaned_sales;\n")
    assert (done.returncode, done.stdout.split()) == (0, ["amount_usd", "1234.50"])
    assert not workspace.out.exists()


def test_the_shell_opens_after_a_failure_too(workspace, checkout):
    checkout.edit("cleaned_sales", "customer_name,", "no_such_column,")
    done = workspace.command("shell", root=checkout.path, input="select sku from stg_sales;\n")
    assert_refused(done, 3, "no_such_column")
    assert "K1" in done.stdout


def test_a_missing_shell_is_explained(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(shell.sysconfig, "get_path", lambda _: str(tmp_path))
    with pytest.raises(InputError, match="pip install duckdb-cli"):
        shell.find_shell()


@pytest.mark.process
def test_a_closed_pipe_does_not_hide_a_failed_gate(workspace):
    reader, writer = os.pipe()
    os.close(reader)
    words = [sys.executable, ROOT / "pipeline.py", "--expect-rows", "9"]
    done = subprocess.run(
        words, cwd=workspace.path, stdout=writer, stderr=subprocess.PIPE, text=True
    )
    os.close(writer)
    assert_refused(done, 1, "gate failed")


def test_the_shell_opens_with_a_map_that_the_database_keeps(workspace, tmp_path):
    done = workspace.command("shell", "--database", tmp_path / "d.duckdb", input="")
    names = [line.split("  ")[1] for line in done.stderr.splitlines() if line.startswith("  ")]
    assert (
        names.index("raw_sales *") < names.index("checked_sales") < names.index("cleaned_sales *")
    )
    with duckdb.connect(tmp_path / "d.duckdb") as saved:
        rows = saved.execute("select name, kind from guide").fetchall()
        assert all(name in done.stderr for name, _ in rows)
        first, *others = (saved.execute(x).fetchall() for x, kind in rows if kind == "query")
    assert (first, len(others)) == ([("A1", 10, "USD", 1)], 2)


def test_a_query_shows_every_row_and_column(workspace):
    query = "select 'row-' || range as a, repeat('x', 300) as b, 'end' as c from range(100)"
    said = workspace.command("shell", "-c", query).stdout
    assert said.count("row-") == said.count("x" * 300) == said.count("end") == 100


@pytest.mark.process
def test_a_python_without_the_packages_is_told_how_to_set_up():
    done = subprocess.run(
        [sys.executable, "-S", ROOT / "pipeline.py"], capture_output=True, text=True
    )
    assert_refused(done, 3, "pip install")
    assert done.stderr.splitlines()[-1].strip() in (ROOT / "README.md").read_text(encoding="utf-8")
