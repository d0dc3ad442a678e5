"""The program and the workspace as a git revision had them, without touching either checkout."""

import io
import os
import subprocess
import zipfile
from pathlib import Path
from typing import Any

from tieout.errors import InputError
from tieout.inputs import DEFAULT_FILES, TURNED_OFF, expand
from tieout.job import Job
from tieout.project import ROOT
from tieout.settings import COLUMNS, FILE_NAME, read_settings
from tieout.write.publish import linked


def git(folder: Path, *arguments: str) -> bytes | None:
    """None if it fails."""
    try:
        done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, check=False)
    except FileNotFoundError as error:
        raise InputError("diff --rev needs git, which is not on PATH. Install it.") from error
    return None if done.returncode else done.stdout


def commit_in(folder: Path, revision: str, path: str) -> str | None:
    """The revision's commit in the repository around the folder, if it has that path there."""
    found = git(folder, "rev-parse", "--verify", "-q", "--end-of-options", f"{revision}^{{commit}}")
    commit = (found or b"").decode().strip()
    return commit if commit and git(folder, "ls-tree", commit, "--", path) else None


def find_commits(workspace: Path, revision: str) -> tuple[str | None, str | None]:
    """Those of tieout itself and of the workspace."""
    commits = commit_in(ROOT, revision, "sql"), commit_in(workspace, revision, ".")
    if not any(commits):
        if not (git(ROOT, "ls-files", "sql") or git(workspace, "ls-files")):
            raise InputError(
                "tieout is not a git checkout, and git tracks nothing in the workspace either. "
                "Commit one of them, or compare two folders with --against."
            )
        raise InputError(f"git knows no revision '{revision}'. Name a branch or commit, like HEAD.")
    return commits


def program_at(commit: str, folder: Path) -> Path:
    if not (archive := git(ROOT, "archive", "--format=zip", commit, "tieout", "sql", "macros")):
        raise InputError(f"{commit[:7]} has no tieout/, sql/ and macros/ to run. Name a later one.")
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return folder


def workspace_at(commit: str, job: Job, options: dict[str, Any], folder: Path) -> dict[str, Any]:
    """The options for a run with that commit's settings and SQL, on today's input files.

    Each file keeps its whole path below the folder, so that a name like ../rates.csv still works.
    """
    workspace = job.workspace

    def moved(path: Path) -> Path:
        return folder.joinpath(*Path(os.path.normpath(path)).parts[1:])

    def unpack(name: str) -> None:
        listed = git(workspace, "ls-tree", "-r", "-z", "--name-only", commit, "--", name)
        if listed is None or (not listed and git(workspace, "check-ignore", name)):
            link(workspace / name)  # it is in no revision, so both sides use today's
        paths = os.fsdecode(listed or b"").split("\0")
        for path in (path for path in paths if path.endswith((".sql", FILE_NAME))):
            moved(workspace / path).parent.mkdir(parents=True, exist_ok=True)
            moved(workspace / path).write_bytes(git(workspace, "show", f"{commit}:./{path}") or b"")

    def link(path: Path) -> str:
        if path.exists() and not moved(path).exists():
            linked(path, moved(path))
        return str(moved(path))

    moved(workspace).mkdir(parents=True)
    unpack(FILE_NAME)
    settings = read_settings(moved(workspace))
    for key, names in settings.items():
        if key.startswith("sql.") or key.endswith(".format"):
            unpack(names[0])
        if key.startswith("sql."):
            moved(workspace / names[0]).mkdir(parents=True, exist_ok=True)  # git keeps no empty one
    for role in COLUMNS:
        for name in settings.get(f"{role}.file", [DEFAULT_FILES.get(role, TURNED_OFF[0])]):
            for path in expand(workspace, name):
                link(path)
    named = {
        role: [link(x.data) for x in job.inputs if x.name == role and isinstance(x.data, Path)]
        for role in DEFAULT_FILES
        if options.get(role)
    }
    given = {role: paths if paths[1:] else paths[0] for role, paths in named.items()}
    return options | given | {"workspace": str(moved(workspace))}
