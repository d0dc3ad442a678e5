"""Get the program of a git revision, without touching the checkout."""

import io
import subprocess
import zipfile
from pathlib import Path

from tieout.errors import InputError
from tieout.project import ROOT, Project


def git(*arguments: str, failure: str) -> bytes:
    try:
        done = subprocess.run(["git", "-C", ROOT, *arguments], capture_output=True, check=False)
    except FileNotFoundError as error:
        raise InputError("diff --rev needs git, which is not on PATH. Install it.") from error
    if done.returncode:
        raise InputError(f"{failure} {done.stderr.decode(errors='replace')}".strip())
    return done.stdout


def project_at(revision: str, folder: Path) -> Project:
    """Unpack that revision's runner and SQL into the folder."""
    git(
        *("ls-files", "--error-unmatch", "sql"),
        failure=f"{ROOT} is not a git checkout that tracks sql/. Run diff --rev from a clone of "
        "tieout, as `python pipeline.py diff`.",
    )
    commit = git(
        *("rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}"),
        failure=f"git knows no revision '{revision}'. Name a branch, tag or commit, like HEAD.",
    )
    archive = git(
        *("archive", "--format=zip", commit.decode().strip(), "tieout", "sql", "macros"),
        failure=f"revision '{revision}' has no tieout/, sql/ and macros/ to run. Name a later one.",
    )
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return Project(folder)
