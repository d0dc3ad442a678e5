"""Stop at once on Ctrl-C, a hang-up or a request to terminate, even in a long query."""

import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread
from typing import Protocol
from weakref import WeakSet


class Interruptible(Protocol):
    def interrupt(self) -> None: ...


RUNNING: WeakSet[Interruptible] = WeakSet()


@contextmanager
def stopping_on_signals() -> Iterator[list[int]]:
    """Raise KeyboardInterrupt on the first signal. The list gets the number of each."""
    received: list[int] = []

    def stop(number: int, _frame: object) -> None:
        received.append(number)
        # Only once, so that an impatient second Ctrl-C does not cut the clean-up short.
        if len(received) == 1:
            raise KeyboardInterrupt

    # Python runs a handler only when DuckDB hands the thread back, but it writes here at once.
    listener, wakeup = socket.socketpair()
    wakeup.setblocking(False)
    Thread(target=interrupt_queries, args=(listener,), daemon=True).start()
    previous_wakeup = signal.set_wakeup_fd(wakeup.fileno())
    numbers = [signal.SIGINT, signal.SIGTERM]
    # Windows has no hang-up, and under nohup it is meant to be ignored.
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        numbers.append(signal.SIGHUP)
    handlers = {number: signal.signal(number, stop) for number in numbers}
    try:
        yield received
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(previous_wakeup)
        wakeup.close()


def interrupt_queries(listener: socket.socket) -> None:
    with listener:
        while listener.recv(1):
            for engine in list(RUNNING):
                engine.interrupt()
