"""Clean a messy sales export for a finance review. The names in `__all__` are the public API."""

from typing import TYPE_CHECKING

from tieout.errors import InputError, RunError, TieoutError

if TYPE_CHECKING:
    from tieout.api import Result, Totals, run

__version__ = "2.0.0"
__all__ = ["InputError", "Result", "RunError", "TieoutError", "Totals", "run"]


def __getattr__(name: str) -> object:
    # Loading DuckDB takes a while; the command line wants to be handling Ctrl-C by then.
    if name in __all__:
        from tieout import api

        return getattr(api, name)
    raise AttributeError(f"module 'tieout' has no attribute {name!r}")
