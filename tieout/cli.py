"""The command line: its arguments, its exit status, and how failures are shown."""

import argparse
import gc
import io
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NoReturn

from tieout import __version__
from tieout.errors import InputError, TieoutError, despite_panics
from tieout.interrupts import stopping_on_signals
from tieout.options import OPTIONS, PATHS, QUESTIONS, Option
from tieout.terminal import show_json, warn

BAD_INPUT, RUN_FAILED = 2, 3
EPILOG = """The exit status is 0 when the run is done, even if rows were rejected. It is 1 if a
proof or another gate failed, 2 if the command or an input cannot be read, and 3 if the run
itself failed. After 2 and 3, out/ is as it was before."""
SET_UP = """This Python lacks tieout's packages. In the checkout, with Python 3.11 or later, run:
    python3 -m venv .venv && .venv/bin/pip install -q -e . && .venv/bin/python pipeline.py"""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.print_usage(sys.stderr)
        raise InputError(f"error: {message}")


def add_option(parser: argparse._ActionsContainer, option: Option, prefix: str = "") -> None:
    details: dict[str, Any] = {"action": "store_true"}
    if value := option.usage.partition(" ")[2]:
        details = {"metavar": value, "action": "append" if option.is_repeatable else "store"}
    parser.add_argument(
        option.word, dest=prefix + option.name, help=option.help, default=None, **details
    )


def make_parser() -> argparse.ArgumentParser:
    parser = Parser(
        description="Clean a sales export. With no command, this reads in/ and writes to out/.",
        epilog=EPILOG,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"tieout {__version__}")
    for option in OPTIONS:
        add_option(parser, option)
    commands = parser.add_subparsers(dest="command", title="commands", metavar="[COMMAND]")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=purpose, description=purpose, allow_abbrev=False)
        for option in (each for each in OPTIONS if name in each.commands.split()):
            add_option(subparser, option, "later_")  # it works before the command as well
        return subparser

    shell = command("shell", "build the tables and open the DuckDB shell on them")
    shell.add_argument("-c", dest="query", metavar="QUERY", help="run this query and exit")

    explain = command("explain", "show how an order's rows were read and where they ended")
    subject = explain.add_mutually_exclusive_group(required=True)
    subject.add_argument("order_id", nargs="?", metavar="ORDER_ID", help="every row with this id")
    subject.add_argument("--row", type=int, metavar="N", help="the row with this source_row")

    command("verify", "check that the last run's files are unedited and come from these inputs")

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

    init = command("init", "read any other export, and write the tieout.toml for it")
    init.add_argument("file", metavar="FILE", help="the sales export")
    money = init.add_mutually_exclusive_group()
    for question in (each for each in QUESTIONS.values() if each not in OPTIONS):
        add_option(money if question.name in ("amount", "unit_price") else init, question)
    return parser


def pairs(option: Option, texts: list[str]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for text in texts:
        key, _, value = text.partition("=")
        if not (key.strip() and value):
            raise InputError(f"{option.usage} needs a pair, not '{text}' ({option.help}).")
        if option.kind is PATHS:
            found.setdefault(key, []).append(value)
        elif found.setdefault(key, value) != value:
            raise InputError(f"{option.word} gives two values for {key}. Keep one.")
    return found


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = make_parser()
    arguments = parser.parse_args(argv)
    for option in OPTIONS:
        given, later = getattr(arguments, option.name), vars(arguments).get(f"later_{option.name}")
        if later is not None:
            given = (given or []) + later if option.is_repeatable else later
        # A gate that was accepted and never checked would be worse than none.
        if given is not None and arguments.command not in [None, *option.commands.split()]:
            parser.error(f"{option.word} does not apply to {arguments.command}")
        if given and "*" in option.setting:
            given = pairs(option, given)
        setattr(arguments, option.name, given)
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

            gc.freeze()  # what the imports made need not be searched for garbage, even at exit
            with despite_panics():
                return int(getattr(commands, arguments.command or "clean")(arguments))
        except (KeyboardInterrupt, Exception) as error:
            # DuckDB and half-done imports each turn an interrupt into an exception of their own.
            if signals:
                return fail("interrupted.", 128 + signals[0])
            if isinstance(error, TieoutError):
                return fail(str(error), BAD_INPUT if isinstance(error, InputError) else RUN_FAILED)
            if isinstance(error, ImportError):
                return fail(f"{error}. {SET_UP}", RUN_FAILED)
            return fail(f"the run failed: {type(error).__name__}: {error}", RUN_FAILED)
