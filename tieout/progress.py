"""Time a run's steps and, on a terminal, show them as a bar once the run has lasted a while."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

QUIET_SECONDS = 1.5


class Progress:
    def __init__(self, is_wanted: bool, step_count: int) -> None:
        self._step_count = step_count
        self.seconds: dict[str, float] = {}
        self._is_shown = is_wanted and sys.stderr.isatty()
        self._started = time.monotonic()
        self._current = ""

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        self._current, started = name, time.monotonic()
        yield
        self.seconds[name] = time.monotonic() - started

    def say(self, text: str) -> None:
        """How far a long step has come."""
        self._current = text

    @contextmanager
    def bar(self) -> Iterator[None]:
        """Draw from another thread, so that the clock runs while DuckDB holds this one."""
        if not self._is_shown:
            yield
            return
        is_over = Event()
        painter = Thread(target=self._paint, args=(self._step_count, is_over), daemon=True)
        painter.start()
        try:
            yield
        finally:
            is_over.set()
            painter.join()

    def _paint(self, steps: int, is_over: Event) -> None:
        if is_over.wait(self._started + QUIET_SECONDS - time.monotonic()):
            return
        from tqdm import tqdm

        layout = "{desc:32} {bar} {n}/{total} {elapsed}"
        with tqdm(total=steps, bar_format=layout, leave=False) as bar:
            while True:
                bar.n = min(len(self.seconds), steps)
                bar.set_description_str(self._current)
                if is_over.wait(0.1):
                    return
