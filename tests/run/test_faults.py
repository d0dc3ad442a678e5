"""Faults of the machine, each through the real command."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from support import HEADER, OUTPUTS, ROOT, Workspace, assert_refused, line

if sys.platform == "win32":
    pytest.skip("these use POSIX signals, limits and terminals", allow_module_level=True)

import pty
import resource
import termios

# Runs the real command with an audit hook, to bring about a fault at an exact moment.
AT_A_RENAME = """
import errno, os, signal, sys, time
from tieout.cli import main

def hook(event, arguments):
    if event == "os.rename" and str(arguments[0]).endswith({name!r}):
        {fault}

sys.addaudithook(hook)
sys.exit(main())
"""
ENDLESS = "from original where (select max(hash(range)) from range(1000000000000)) > 0"


def start(workspace, *arguments, root=ROOT, **options):
    words = [sys.executable, *(arguments or ["pipeline.py"]), "--workspace", workspace.path]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.Popen(words, cwd=root, text=True, **streams)


def finish(process):
    try:
        stdout, stderr = process.communicate(timeout=60)
    finally:
        process.kill()
    return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)


def at_rename(workspace, name, fault, *arguments):
    return start(workspace, "-c", AT_A_RENAME.format(name=name, fault=fault), *arguments)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def many_rows(workspace, count, **cells):
    rows = (line(**{"order_id": f"order-number-{n}"} | cells) for n in range(count))
    return workspace.put("sales", "\n".join([HEADER, *rows]))


@pytest.fixture(scope="module")
def earlier(tmp_path_factory):
    return Workspace.fresh(tmp_path_factory).run()


@pytest.fixture
def previous(earlier, workspace):
    """The outputs of an earlier run, on other sales than the workspace now has."""
    shutil.copytree(earlier.out, workspace.out)
    workspace.sales({"amount": "20"}, {"quantity": "0"})
    return earlier.written()


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setenv("TMPDIR", str(folder))
    return folder


@pytest.mark.process
@pytest.mark.parametrize("name", OUTPUTS)
def test_killed_while_swapping(workspace, previous, scratch, name):
    done = finish(at_rename(workspace, name, "os.kill(os.getpid(), signal.SIGKILL)"))
    assert done.returncode == -signal.SIGKILL
    left = workspace.written()
    is_mixed = any(left[each] != previous[each] for each in OUTPUTS)
    assert is_mixed == (name != "cleaned_sales.csv")
    assert ("another run" in workspace.command("verify").stderr) == is_mixed
    fresh = workspace.run().run("verify").written()
    assert sorted(fresh) == OUTPUTS
    assert all(left[each] in (previous[each], fresh[each]) for each in OUTPUTS)


@pytest.mark.process
@pytest.mark.parametrize("name", ["reject_ledger.csv", "cleaning_report.md"])
@pytest.mark.parametrize(
    ("fault", "status", "phrase"),
    [
        ("raise PermissionError(errno.EACCES, 'Permission denied')", 3, "open in Excel"),
        ("signal.raise_signal(signal.SIGINT)", 130, "interrupted"),
    ],
)
def test_a_swap_that_fails_is_undone(workspace, previous, name, fault, status, phrase):
    assert_refused(finish(at_rename(workspace, name, fault)), status, phrase)
    assert workspace.written() == previous


def test_a_folder_in_an_outputs_place(workspace, previous):
    (workspace.out / "reject_summary.json").unlink()
    (workspace.out / "reject_summary.json").mkdir()
    assert_refused(workspace.command(), 3, "reject_summary.json cannot be replaced")
    assert workspace.written() == previous | {"reject_summary.json": False}


@pytest.mark.process
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupt_stops_an_endless_query(workspace, previous, checkout, scratch, number):
    def heed_it():
        # Tests that run under nohup would hand down an ignored SIGHUP, which tieout respects.
        signal.signal(number, signal.SIG_DFL)

    checkout.wrap("locales", ENDLESS)
    process = start(workspace, root=checkout.path, preexec_fn=heed_it)
    wait_for(lambda: any(scratch.glob("tieout-*")))
    time.sleep(1)
    process.send_signal(number)
    assert_refused(finish(process), 128 + number, "interrupted")
    assert workspace.written() == previous
    assert not any(scratch.iterdir())


@pytest.mark.process
@pytest.mark.parametrize(
    ("rows", "extra"), [(5000, None), (1, None), (1, "--workbook"), (1, "--database")]
)
def test_a_full_disk(workspace, previous, rows, extra):
    def limit_file_size():
        size = 7000 if extra else 2000
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

    arguments = [extra, workspace.path / "x.xlsx"] if extra else []
    done = many_rows(workspace, rows).process(*arguments, preexec_fn=limit_file_size)
    assert_refused(done, 3, "disk has room")
    assert workspace.written() == previous
    assert sorted(path.name for path in workspace.path.iterdir()) == ["in", "out"]


def test_too_little_memory(workspace, previous):
    assert_refused(workspace.command("--memory-limit", "1MB"), 3, "--memory-limit")
    assert workspace.written() == previous


@pytest.mark.process
def test_more_rows_than_memory_spill_and_leave_nothing(workspace, scratch):
    many_rows(workspace, 700_000, order_id="same", sku="x" * 100)
    process = start(workspace, "pipeline.py", "--memory-limit", "250MB", "--threads", "1")
    wait_for(lambda: any(scratch.glob("*/spill/*")))
    done = finish(process)
    assert (done.returncode, done.stderr) == (0, "")
    assert "699,999" in done.stdout
    assert not any(scratch.iterdir())


@pytest.mark.process
def test_two_runs_never_mix(workspace, tmp_path):
    workspace.sales({"sku": "=x"}, {"order_id": "=y", "quantity": "0"})
    paused = tmp_path / "paused"
    pause = f"open({str(paused)!r}, 'w').close(); time.sleep(3)"
    first = at_rename(workspace, "reject_ledger.csv", pause)
    wait_for(paused.exists)
    workspace.run("--raw-text")
    assert finish(first).returncode == 0
    assert workspace.run("verify").cleaned[0]["sku"] == "=x"


@pytest.mark.process
def test_an_input_that_changes_stops_the_run(workspace, previous):
    script = AT_A_RENAME.replace("os.rename", "open").format(
        name="cleaning_report.md", fault=f"print(file=open({str(workspace.file('rates'))!r}, 'a'))"
    )
    assert_refused(finish(start(workspace, "-c", script)), 2, "fx_rates.csv changed during the run")
    assert workspace.written() == previous


@pytest.mark.parametrize("link", ["symlink_to", "hardlink_to"])
def test_no_output_lands_on_an_input(workspace, link):
    sales = workspace.file("sales").read_bytes()
    getattr(workspace.path / "pack.xlsx", link)(workspace.file("sales"))
    assert_refused(workspace.command("--workbook", workspace.path / "pack.xlsx"), 2, "sales input")
    workspace.out.mkdir()
    getattr(workspace.out / "cleaned_sales.csv", link)(workspace.file("sales"))
    assert_refused(workspace.command(), 2, "sales input")
    assert workspace.file("sales").read_bytes() == sales


@pytest.mark.process
def test_a_long_run_on_a_terminal_shows_its_model(workspace, checkout):
    checkout.wrap("date_words", ENDLESS)
    screen, terminal = pty.openpty()
    termios.tcsetwinsize(terminal, (24, 100))
    os.set_blocking(screen, False)
    process = start(workspace, root=checkout.path, stderr=terminal)
    with os.fdopen(screen, "rb", buffering=0) as shown:
        try:
            wait_for(lambda: b"date_words" in (shown.read(4096) or b""))
        finally:
            process.send_signal(signal.SIGINT)
            status = finish(process).returncode
            os.close(terminal)
    assert status == 130


@pytest.mark.process
def test_the_next_run_clears_what_a_kill_left_beside_the_workbook(workspace, scratch):
    pack = ["--workbook", workspace.path / "p.xlsx"]
    finish(at_rename(workspace, "p.xlsx", "os.kill(os.getpid(), signal.SIGKILL)", *pack))
    assert any(workspace.path.glob(".tieout-*"))
    assert not any(workspace.run(*pack).path.glob(".tieout-*"))


@pytest.mark.process
def test_a_panic_is_a_failed_run(workspace, previous):
    panic = "raise type('PanicException', (BaseException,), {})('index out of bounds')"
    assert_refused(finish(at_rename(workspace, "reject_ledger.csv", panic)), 3, "out of bounds")
    assert workspace.written() == previous


@pytest.mark.process
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_stdout_changes_no_status(workspace):
    with Path("/dev/full").open("w") as full:
        assert_refused(finish(start(workspace, stdout=full)), 0, "the outputs are written")


def test_a_database_under_any_folder_name(workspace, tmp_path):
    workspace.run("--database", tmp_path / "why? [1]" / "a?b.duckdb")
    assert [path.name for path in (tmp_path / "why? [1]").iterdir()] == ["a?b.duckdb"]
