"""Print, whatever has become of the other end."""

import errno
import json
import os
import sys
from contextlib import suppress
from typing import TextIO

from tieout import __version__
from tieout.text import visible_lines


def write_line(stream: TextIO, text: str) -> None:
    try:
        print(text, file=stream, flush=True)
    except OSError as error:
        # Python would otherwise try the buffer again as it exits, and change the exit status.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        # A reader that has left, as `head` does, is no fault. Windows reports it as EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise


def show(text: str) -> None:
    write_line(sys.stdout, text)


def show_json(status: int, error: str | None = None, **members: object) -> None:
    """The one object of --json. Money is given as text, which no reader turns into a float."""
    document = {"version": __version__, "exit_status": status, "error": error} | members
    show(json.dumps(document, default=str))


def warn(message: str) -> None:
    with suppress(OSError):
        write_line(sys.stderr, f"tieout: {visible_lines(message)}")
