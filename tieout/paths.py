"""Paths as users write them and as a report records them, and a run's temporary folder."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeAlias

if sys.platform != "win32":
    import fcntl

PathLike: TypeAlias = str | os.PathLike[str]

TEMPORARY_PREFIX = "tieout-"
# A file in each temporary folder. It holds the folder's name, and is locked while its run lives.
CLAIM = ".tieout-claim"


def with_home(path: PathLike) -> Path:
    """With ~ expanded. Path.expanduser would fail on a file that is called ~old.csv."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def absolute(path: PathLike) -> Path:
    return with_home(path).absolute()


def real(path: PathLike) -> Path:
    """Where its links lead. Path.resolve would fail on a loop of them."""
    return Path(os.path.realpath(path))


def recorded_path(path: Path, workspace: Path) -> str:
    """The way to a file from the workspace or the home folder, and never from a disk's root."""
    if workspace in path.parents and ".." not in path.relative_to(workspace).parts:
        return path.relative_to(workspace).as_posix()
    path, workspace, home = real(path.parent) / path.name, real(workspace), real(with_home("~"))
    for folder in path.parents[:-1]:
        if folder == home != workspace:
            return f"~/{path.relative_to(home).as_posix()}"
        if workspace.is_relative_to(folder):
            return Path(os.path.relpath(path, workspace)).as_posix()
    return path.name


@contextmanager
def temporary_folder() -> Iterator[Path]:
    """A private folder. Those that killed runs left beside it are removed, as they hold sales."""
    with TemporaryDirectory(prefix=TEMPORARY_PREFIX) as name:
        folder = Path(name)
        with (folder / CLAIM).open("wb", buffering=0) as claim:
            with suppress(OSError):  # without a lock there is no claim, and no run removes it
                if sys.platform != "win32":
                    fcntl.flock(claim, fcntl.LOCK_EX)
                claim.write(os.fsencode(folder.name))
            for other in set(folder.parent.glob(f"{TEMPORARY_PREFIX}*")) - {folder}:
                with suppress(OSError):
                    remove_if_abandoned(other, folder.stat().st_uid)
            yield folder


def remove_if_abandoned(folder: Path, owner: int) -> None:
    """Raise OSError if it has no claim, or if a live run holds that."""
    if folder.is_symlink() or folder.stat().st_uid != owner:
        return
    with (folder / CLAIM).open("r+b") as claim:
        if sys.platform != "win32":
            fcntl.flock(claim, fcntl.LOCK_EX | fcntl.LOCK_NB)
        if claim.read() != os.fsencode(folder.name):
            return
    if sys.platform == "win32":
        (folder / CLAIM).unlink()  # which Windows refuses while a run has it open
    shutil.rmtree(folder)
