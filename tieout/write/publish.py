"""Put finished files in place: one run at a time, each file whole, and all or none."""

import os
import shutil
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tieout.errors import InputError, RunError
from tieout.paths import real

# Inside out/, because only there is a rename sure to stay on one file system.
STAGING = ".tieout-staging"


def not_replaceable(path: Path) -> InputError:
    return InputError(
        f"{path} is not replaced: tieout did not write it, or cannot prove that it is unchanged. "
        "Choose another name, or move that file away, or delete it if you no longer need it."
    )


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait for other runs. The system drops the lock when a run dies, and no file stays behind."""
    if sys.platform == "win32":
        while True:
            with suppress(FileExistsError):
                handle = os.open(folder / ".tieout-lock", os.O_CREAT | os.O_EXCL | os.O_TEMPORARY)
                break
            time.sleep(0.1)
    else:
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        fcntl.flock(handle, fcntl.LOCK_EX)
    try:
        yield
    finally:
        os.close(handle)


@contextmanager
def staging_in(out: Path) -> Iterator[Path]:
    """An empty folder to write in, while no other run can touch out/."""
    is_new = not out.exists()
    out.mkdir(parents=True, exist_ok=True)
    stage = out / STAGING
    try:
        with locked(out):
            try:
                shutil.rmtree(stage, ignore_errors=True)  # left by a run that was killed
                stage.mkdir(parents=True)
                yield stage
            finally:
                shutil.rmtree(stage, ignore_errors=True)
    finally:
        if is_new:
            with suppress(OSError):
                out.rmdir()  # succeeds only if nothing was published


@contextmanager
def staging_beside(target: Path) -> Iterator[Path]:
    """A path to write to, from which one rename reaches the target, or the file that it links to.

    The folder's name is fixed, so that the next run clears what a killed one left. It is no
    TemporaryDirectory, whose files would keep an owner-only ACL on Windows.
    """
    target = real(target)
    folder = target.with_name(f".tieout-for-{zlib.crc32(os.fsencode(target.name)):08x}")
    try:
        with staging_in(folder) as stage:
            yield stage / target.name
    finally:
        with suppress(OSError):
            folder.rmdir()


def swap_in(staged_by_name: dict[Path, Path], check: Callable[[], None]) -> None:
    """Rename each staged file over its target, and put the old ones back if any rename fails.

    The check comes after the wait for the disk, so that little can happen between it and the swap.
    """
    staged_by_target = {real(name): staged for name, staged in staged_by_name.items()}
    for staged in staged_by_target.values():
        with staged.open("r+b") as file:
            os.fsync(file.fileno())
    check()
    backups = {}
    try:
        for target, staged in staged_by_target.items():
            backups[target] = back_up(target, staged)
        for target, staged in staged_by_target.items():
            staged.replace(target)
    except BaseException as error:
        for replaced, backup in backups.items():
            if staged_by_target[replaced].exists():
                continue
            if backup:
                backup.replace(replaced)
            else:
                replaced.unlink()
        if isinstance(error, OSError):
            raise RunError(
                f"{target} cannot be replaced: {error.strerror}. Close it if it is open in Excel "
                "or another program, and run again. The previous outputs are unchanged."
            ) from error
        raise
    for folder in {target.parent for target in staged_by_target}:
        with suppress(OSError):  # not every system can sync the new names
            handle = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)


def back_up(target: Path, staged: Path) -> Path | None:
    """A second name for the old file, so that the target is never absent."""
    if not target.exists():
        return None
    backup = staged.with_name(staged.name + ".previous")
    try:
        backup.hardlink_to(target)
    except OSError:
        shutil.copy2(target, backup)  # not every file system has hard links
    keep_permissions(target, staged)
    return backup


def keep_permissions(old: Path, new: Path) -> None:
    if sys.platform != "win32":
        with suppress(OSError):  # only a member can give a file to a group, and only root to a user
            os.chown(new, -1, old.stat().st_gid)
            os.chown(new, old.stat().st_uid, -1)
    shutil.copystat(old, new)  # the mode, and on Linux the access lists
    os.utime(new)


def linked(file: Path, name: Path) -> Path:
    """The file under a second name, or a copy where links are not allowed."""
    name.parent.mkdir(parents=True, exist_ok=True)
    try:
        name.symlink_to(file)
    except OSError:
        shutil.copyfile(file, name)
    return name
