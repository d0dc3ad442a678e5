"""The package's exceptions. Each message gives the file, the place, the cause and the cure."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class TieoutError(Exception):
    """Any failure that tieout reports."""


class InputError(TieoutError):
    """Bad usage, or input that cannot be read for certain. The command exits 2."""


class RunError(TieoutError):
    """The run itself failed: an audit, a broken model, a full disk. The command exits 3."""


@contextmanager
def despite_panics() -> Iterator[None]:
    """A panic in a Rust library is no Exception, and has no class to import. Make it one."""
    try:
        yield
    except BaseException as error:
        if type(error).__name__ == "PanicException":
            raise RuntimeError(str(error)) from error
        raise


def nearest(name: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that looks most like the name, if any is close."""
    spellings = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(name.casefold(), spellings, n=1, cutoff=cutoff)
    return spellings[matches[0]] if matches else None


def suggest(name: str, choices: Iterable[str]) -> str:
    """A sentence that offers the nearest choice, or all of them when none is near."""
    choices = list(choices)
    match = nearest(name, choices)
    return f"Did you mean '{match}'?" if match else f"Choose from: {', '.join(choices)}."
