"""Run the command inside the test's own process, with any copy of the SQL."""

import gc
import hashlib
import json
import os
import shutil
import signal
import sys
from contextlib import ExitStack, chdir, contextmanager
from functools import cache
from pathlib import Path
from subprocess import CompletedProcess
from tempfile import TemporaryFile
from types import SimpleNamespace
from unittest.mock import patch

from tieout import TieoutError, cli
from tieout.job import plan_job
from tieout.project import PROJECT, ROOT, Project
from tieout.tools import catalog, lineage, revision, run_side, sides, sql_changes
from tieout.write import database


@contextmanager
def sql_of(root):
    """Have tieout take its SQL, and its git history, from that copy of the project."""
    with ExitStack() as stack:
        if root != ROOT:
            stack.enter_context(patch.dict(vars(PROJECT), vars(Project(root)), clear=True))
            stack.enter_context(patch.object(revision, "ROOT", root))
        yield


@contextmanager
def redirected(name, number, file):
    """Both Python's stream and the descriptor, to which libraries and the DuckDB shell write."""
    before = os.dup(number)
    os.dup2(file.fileno(), number)
    try:
        with (
            open(number, "w" if number else "r", encoding="utf-8", closefd=False) as stream,
            patch.object(sys, name, stream),
        ):
            yield
    finally:
        os.dup2(before, number)
        os.close(before)


def command(*arguments, root=ROOT, cwd=".", input=""):
    """The command's status and what it printed, in the shape that subprocess.run gives them."""
    words = list(map(str, arguments))
    with ExitStack() as stack:
        files = [stack.enter_context(TemporaryFile("w+", encoding="utf-8")) for _ in range(3)]
        files[0].write(input)
        files[0].seek(0)
        with ExitStack() as streams, chdir(cwd), sql_of(root):
            for number, name in enumerate(["stdin", "stdout", "stderr"]):
                streams.enter_context(redirected(name, number, files[number]))
            # The command expects to be the last thing that its process does.
            streams.callback(signal.signal, signal.SIGINT, signal.getsignal(signal.SIGINT))
            streams.callback(gc.unfreeze)
            try:
                status = cli.main(words)
            except SystemExit as stop:
                status = stop.code
        for file in files:
            file.seek(0)
        return CompletedProcess(words, status, files[1].read(), files[2].read())


class Sides:
    """Makes the sides of a diff in this process, and each only once for its SQL and its inputs."""

    def __init__(self, store):
        self.store = store

    def run(self, words, **_):
        root, folder, options = words[-3:]
        with sql_of(Path(root)):
            made = self.store / self.digest(json.loads(options))
            if not made.exists():
                self.make(folder, options)
                shutil.copytree(folder, made)
            shutil.copytree(made, folder, dirs_exist_ok=True)
        return CompletedProcess(words, 0)

    @staticmethod
    def digest(options):
        parts = [PROJECT.fingerprint(), options]
        try:
            files = plan_job(options).files()
            parts[1] = options | {"workspace": None}
            parts += [(x.name, x.is_file() and x.read_bytes()) for _, x in files]
        except TieoutError as error:
            parts.append(error)
        return hashlib.sha256(repr(parts).encode()).hexdigest()

    @staticmethod
    def make(folder, options):
        """Without the seal and the columns' descriptions, which a diff never reads."""
        with (
            patch.object(sys, "path", sys.path.copy()),
            patch.object(database, "seal"),
            patch.object(database, "describe_columns"),
        ):
            run_side.main(str(ROOT), folder, options)


def share_work(monkeypatch, store):
    """Do only once what gives the same answer every time. A real process does it all afresh."""
    read_catalog = cache(catalog.read_catalog)
    for module in (catalog, lineage):
        monkeypatch.setattr(module, "read_catalog", lambda files: read_catalog(tuple(files)))
    monkeypatch.setattr(sql_changes, "statements", cache(sql_changes.statements))
    monkeypatch.setattr(sides, "subprocess", SimpleNamespace(run=Sides(store).run))
