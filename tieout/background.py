"""Read a file's bytes on another thread while DuckDB works."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from itertools import takewhile
from threading import Event
from typing import TypeVar

T = TypeVar("T")


@contextmanager
def in_background(
    work: Callable[[Iterable[bytes]], T], blocks: Iterable[bytes]
) -> Iterator[Future[T]]:
    """Start the work. Leaving the block cuts its supply, so that Ctrl-C never waits for it."""
    is_abandoned = Event()
    with ThreadPoolExecutor(1) as pool:
        try:
            yield pool.submit(work, takewhile(lambda _: not is_abandoned.is_set(), blocks))
        finally:
            is_abandoned.set()
