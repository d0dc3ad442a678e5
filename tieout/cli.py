"""The command line: its arguments, its exit status, and how failures are shown."""

import argparse
import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from tieout import __version__
from tieout.errors import InputError, TieoutError, despite_panics
from tieout.interrupts import stopping_on_signals
from tieout.terminal import show_json, warn

BAD_INPUT, RUN_FAILED = 2, 3
EPILOG = """exit status: 0 done, rejects or not; 1 a check that you asked for failed; 2 bad usage or
unreadable input; 3 the run itself failed. After 2 and 3, out/ is as it was."""

OPTIONS: dict[str, dict[str, Any]] = {
    "--workspace": {
        "metavar": "DIR",
        "help": "folder with in/ and out/ (default: $WORKSPACE or .)",
    },
    "--sales": {
        "metavar": "FILE",
        "action": "append",
        "help": "an export to clean; repeatable. Only lookups that are named are then used",
    },
    "--customers": {"metavar": "FILE", "help": "the customer dictionary"},
    "--rates": {"metavar": "FILE", "help": "the exchange rates"},
    "--currency": {"metavar": "CODE", "help": "the books' currency (default: USD)"},
    "--locale": {"metavar": "NAME", "help": "how rows with no locale are written, like en_GB"},
    "--period": {"metavar": "MONTH", "help": "set aside rows outside 2025-09, or outside FROM..TO"},
    "--timezone": {"metavar": "ZONE", "help": "whose days count, like America/Toronto"},
    "--out": {"metavar": "DIR", "help": "where the four files go (default: the workspace's out/)"},
    "--encoding": {
        "metavar": "INPUT=CODEC",
        "action": "append",
        "help": "an input's encoding, like sales=cp1252; repeatable",
    },
    "--memory-limit": {"metavar": "SIZE", "help": "spill to disk past this much, like 1GB"},
    "--threads": {"metavar": "N", "type": int, "help": "cores to use (default: all)"},
    "--quiet": {"action": "store_true", "help": "no summary and no progress bar"},
    "--json": {"action": "store_true", "help": "print one JSON object in place of the summary"},
    "--database": {"metavar": "FILE", "help": "save every table to a DuckDB file"},
    "--workbook": {"metavar": "FILE.xlsx", "help": "also write the review pack for Excel"},
    "--raw-text": {
        "action": "store_true",
        "help": "put no ' before text that looks like a formula",
    },
    "--expect-rows": {"metavar": "N", "help": "gate: the number of data rows in the sales file"},
    "--expect-total": {
        "metavar": "CURRENCY=SUM",
        "action": "append",
        "help": "gate: the signed sum of all readable amounts, like EUR=699.90; repeatable",
    },
    "--max-reject-rate": {"metavar": "FRACTION", "help": "gate: share of rows rejected, like 0.05"},
    "--max-difference": {"metavar": "AMOUNT", "help": "gate: unmatched differences to the books"},
}
FILE_OPTIONS = ["--workspace", "--sales", "--customers", "--rates", "--quiet"]
RULE_OPTIONS = ["--currency", "--locale", "--period", "--timezone"]
BUILD_OPTIONS = [*FILE_OPTIONS, *RULE_OPTIONS, "--encoding", "--memory-limit", "--threads"]
COMMAND_OPTIONS = {
    "shell": [*BUILD_OPTIONS, "--database"],
    "explain": BUILD_OPTIONS,
    "verify": [*FILE_OPTIONS, "--out"],
    "diff": BUILD_OPTIONS,
    "lineage": ["--workspace"],
    "formats": [],
    "init": ["--workspace", "--encoding"],
}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        raise InputError(f"error: {message}")


def make_parser() -> argparse.ArgumentParser:
    parser = Parser(
        description="Clean a sales export: with no command, read in/ and write four files to out/.",
        epilog=EPILOG,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"tieout {__version__}")
    for flag, details in OPTIONS.items():
        parser.add_argument(flag, **details)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        for flag in COMMAND_OPTIONS[name]:
            # With no default of its own, so that the flag works before the command as well.
            # A repeatable one gets a list of its own, which would otherwise replace the first.
            details: dict[str, Any] = OPTIONS[flag] | {"default": argparse.SUPPRESS}
            if details.get("action") == "append":
                details["dest"] = f"more_{flag[2:]}"
            subparser.add_argument(flag, **details)
        return subparser

    shell = command("shell", "build the tables and open the DuckDB shell on them")
    shell.add_argument("-c", dest="query", metavar="QUERY", help="run this query and exit")

    explain = command("explain", "show how an order's rows were read and where they ended")
    subject = explain.add_mutually_exclusive_group(required=True)
    subject.add_argument("order_id", nargs="?", metavar="ORDER_ID", help="every row with this id")
    subject.add_argument("--row", type=int, metavar="N", help="the row with this source_row")

    command("verify", "check that the outputs are unedited and come from these inputs")

    diff = command("diff", "show what a change of SQL or of inputs does to the money")
    baseline = diff.add_mutually_exclusive_group(required=True)
    baseline.add_argument("--rev", metavar="REF", help="compare with this git revision's SQL")
    baseline.add_argument(
        "--against", metavar="DIR", help="compare with this workspace or out/ folder"
    )
    diff.add_argument("--exit-code", action="store_true", help="exit 1 if anything changes")

    lineage = command("lineage", "trace a column back to the input columns")
    lineage.add_argument("column", metavar="TABLE.COLUMN", help="like cleaned_sales.amount_usd")
    lineage.add_argument("--all", action="store_true", help="show every step on the way")

    command("formats", "list the exports that are recognised")

    init = command("init", "write a tieout.toml to start from, for any other export")
    init.add_argument("file", metavar="FILE", help="the sales export")
    return parser


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = make_parser()
    arguments = parser.parse_args(argv)
    for name in [name for name in vars(arguments) if name.startswith("more_")]:
        own = name.removeprefix("more_")
        setattr(arguments, own, (getattr(arguments, own) or []) + getattr(arguments, name))
    # A gate that was accepted and never checked would be worse than none.
    for flag in OPTIONS.keys() - COMMAND_OPTIONS.get(arguments.command, OPTIONS):
        if getattr(arguments, flag[2:].replace("-", "_")) not in (None, False):
            parser.error(f"{flag} does not apply to {arguments.command}")
    return arguments


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # Looked for by hand, so that bad usage is answered in JSON too.
    wants_json = "--json" in (sys.argv[1:] if argv is None else argv)

    def fail(message: str, status: int) -> int:
        warn(message)
        if wants_json:
            with suppress(OSError):
                show_json(status, error=message)
        return status

    with stopping_on_signals() as signals:
        try:
            arguments = parse_arguments(argv)
            from tieout import commands

            with despite_panics():
                return int(getattr(commands, arguments.command or "clean")(arguments))
        except (KeyboardInterrupt, Exception) as error:
            # DuckDB and half-done imports each turn an interrupt into an exception of their own.
            if signals:
                return fail("interrupted.", 128 + signals[0])
            if isinstance(error, TieoutError):
                return fail(str(error), BAD_INPUT if isinstance(error, InputError) else RUN_FAILED)
            return fail(f"the run failed: {type(error).__name__}: {error}", RUN_FAILED)
