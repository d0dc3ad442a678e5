"""Every option, once: on the command line, as an argument of `tieout.run`, and in tieout.toml."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from tieout.errors import InputError
from tieout.text import shorten


def as_text(value: object) -> str:
    """A number is written out, unless its exponent would fill the memory with zeros."""
    number = Decimal(str(value)) if isinstance(value, float) else value
    if isinstance(number, Decimal) and number.is_finite() and abs(number.adjusted()) < 40:
        return f"{number:f}"
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Kind:
    wanted: str
    accepts: Callable[[Any], object]

    def text(self, value: object) -> str:
        return as_text(bool(value) if self is SWITCH else value)

    def check(self, name: str, value: object) -> None:
        if not self.accepts(value):
            raise InputError(f"{name} must be {self.wanted}, not '{shorten(str(value), 80)}'.")


def is_name(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip()) and "\0" not in value


def is_dict(value: object) -> bool:
    return isinstance(value, Mapping) and all(isinstance(key, str) for key in value)


def names(example: str) -> Kind:
    return Kind(f"a list like {example}", lambda v: isinstance(v, list) and all(map(is_name, v)))


def one_of(*choices: str) -> Kind:
    return Kind(" or ".join(f'"{each}"' for each in choices), lambda value: value in choices)


def shaped(pattern: str, wanted: str) -> Kind:
    return Kind(wanted, lambda value: re.fullmatch(pattern, as_text(value).strip(), re.ASCII))


NAME = Kind("text in quotes", is_name)
TEXT = Kind("text", lambda value: isinstance(value, str))
PATH = Kind("a path", lambda v: isinstance(v, str | os.PathLike) and "\0" not in str(v))
PATHS = Kind(
    "a name or a pattern in quotes, or a list of them",
    lambda v: (
        v and all(PATH.accepts(x) and str(x).strip() for x in (v if type(v) is list else [v]))
    ),
)
DICT = Kind("a dict with text for keys", is_dict)
SWITCH = Kind("true or false", lambda value: isinstance(value, int) and value in (0, 1))
PERIOD = Kind('text like "2025-09" or "2025-09-01..2025-09-30"', is_name)
COUNT = shaped(r"\d{1,18}", "a whole number")
DAYS = Kind("a whole number of days from 0 to 100000", lambda v: type(v) is int and 0 <= v <= 10**5)
FRACTION = shaped(r"0|0?\.\d{1,18}|1(\.0+)?", "a fraction from 0 to 1, like 0.05")
SIZE = shaped(r"\d{1,20}(\.\d{1,18})?", "a plain number, like 0.50")
SUM = shaped(r"[+-]?\d{1,20}(\.\d{1,18})?", "a plain number, like 1234.50")
ACCOUNT = Kind("an account in quotes", lambda value: is_name(value) or type(value) is int)
DISCOUNT = one_of("percent", "fraction", "amount", "per_unit", "per_order", "none")
# The commands that build the tables, as a plain run does.
BUILDING = "shell explain diff"


@dataclass(frozen=True)
class Option:
    name: str  # in `tieout.run` and in a job
    usage: str  # as it is typed, with a word for its value if it takes one
    help: str
    kind: Kind | None = None  # inputs and limits say for themselves what is wrong with a value
    setting: str = ""  # the key that it wins over. For pairs, * stands for the first of each.
    commands: str = ""  # those that take it, beside a plain run

    @property
    def word(self) -> str:
        return self.usage.partition(" ")[0]

    @property
    def is_repeatable(self) -> bool:
        return "*" in self.setting or self.name in ("sales", "bank", "set_aside", "refunds")


# fmt: off
OPTIONS = [
    Option("workspace", "--workspace DIR",
           "the folder with in/ and out/ (default: $WORKSPACE or .)",
           PATH, commands=f"{BUILDING} verify lineage init"),
    Option("sales", "--sales FILE", "an export to clean, in place of the files in in/; repeatable",
           commands=f"{BUILDING} verify"),
    Option("channels", "--channel NAME=FILE",
           "the same for the exports of one account, like uk='uk/*.csv'; repeatable",
           PATHS, "sales.channels.*", f"{BUILDING} verify"),
    Option("customers", "--customers FILE", "the customer dictionary",
           commands=f"{BUILDING} verify"),
    Option("rates", "--rates FILE", "the exchange rates",
           commands=f"{BUILDING} verify"),
    Option("bank", "--bank FILE", "a bank statement to find the payouts on; repeatable",
           commands=f"{BUILDING} verify"),
    Option("currency", "--currency CODE", "the currency of your books, like EUR",
           NAME, "rules.currency", f"{BUILDING} init"),
    Option("locale", "--locale NAME", "how dates and numbers are written, like en_GB",
           NAME, "sales.locale", f"{BUILDING} init"),
    Option("period", "--period MONTH",
           "keep only the sales of a month, like 2025-09, or of FROM..TO",
           PERIOD, "rules.period", BUILDING),
    Option("timezone", "--timezone ZONE", "the time zone whose days count, like America/Toronto",
           NAME, "rules.timezone", BUILDING),
    Option("opening_balances", "--opening-balance CURRENCY=SUM",
           "what the processor owed you when the period began, like USD=200.00; repeatable",
           SUM, "opening_balance.*", BUILDING),
    Option("encodings", "--encoding INPUT=CODEC",
           "an input's encoding, like sales=cp1252; repeatable",
           NAME, "*.encoding", f"{BUILDING} init"),
    Option("out", "--out DIR", "where the four files go (default: the workspace's out/)",
           PATH, commands="explain verify"),
    Option("workbook", "--workbook FILE.xlsx", "also write a workbook for the reviewer to sign",
           PATH, commands="verify"),
    Option("journal", "--journal FILE", "also write a journal entry to import into your books",
           PATH, commands="verify"),
    Option("journal_format", "--journal-format NAME", "which kind: xero, quickbooks or hledger",
           one_of("xero", "quickbooks", "hledger")),
    Option("database", "--database FILE", "also save every table to a DuckDB file",
           PATH, commands="shell"),
    Option("raw_text", "--raw-text", "put no ' before text that looks like a formula",
           SWITCH, "raw_text"),
    Option("expect_rows", "--expect-rows N", "fail unless the sales have this many rows",
           COUNT, "gates.expect_rows", "diff"),
    Option("expect_totals", "--expect-total CURRENCY=SUM",
           "fail unless all amounts in that currency add up to this, like EUR=699.90; repeatable",
           SUM, "gates.expect_totals.*", "diff"),
    Option("max_reject_rate", "--max-reject-rate FRACTION",
           "fail if more than this share of the rows is rejected, like 0.05",
           FRACTION, "gates.max_reject_rate", "diff"),
    Option("max_difference", "--max-difference AMOUNT",
           "fail if the differences to the books add up to more than this",
           SIZE, "gates.max_difference", "diff"),
    Option("memory_limit", "--memory-limit SIZE", "use the disk past this much memory, like 1GB",
           commands=BUILDING),
    Option("threads", "--threads N", "how many cores to use (default: all)",
           commands=BUILDING),
    Option("quiet", "--quiet", "print no summary and no progress bar",
           commands=f"{BUILDING} verify"),
    Option("json", "--json", "print one JSON object in place of the summary"),
]
# What `init` asks, unless the file proves it.
QUESTIONS = {each.name: each for each in [
    Option("sheet", "--sheet NAME", "the sheet of a workbook that has several like it"),
    Option("amount", "--amount COLUMN", "the column with each row's total"),
    Option("unit_price", "--unit-price COLUMN", "the column with the price for one unit"),
    Option("quantity", "--quantity COLUMN", "the column with the number of units"),
    Option("discount", "--discount COLUMN=KIND",
           "the discount on that price, like Off=percent, or none"),
    Option("order_id", "--order-id COLUMN", "the column that the lines of one order share"),
    Option("date", "--date COLUMN", "the column with the day of the sale"),
    Option("currency_column", "--currency-column COLUMN",
           "the column with each row's currency, or none"),
    Option("set_aside", "--set-aside COLUMN=VALUE",
           "the rows that are no sales, or none; name as many as apply"),
    Option("refunds", "--refunds COLUMN=VALUE",
           "the rows to subtract as refunds, or none; name as many as apply"),
    Option("negative_quantity", "--negative-quantity refund|signed",
           "whether a row with a negative quantity is always subtracted, or goes by its signs",
           one_of("refund", "signed")),
    Option("repeats", "--repeats once|each",
           "whether an amount on each line of an order counts once or on each",
           one_of("once", "each")),
    Option("copies", "--copies keep|reject", "whether to keep or reject exact copies of a row",
           one_of("keep", "reject")),
    *(option for option in OPTIONS if option.name in ("currency", "locale")),
]}
# fmt: on
# The keys of tieout.toml that have no option, beside those that every input has.
SETTINGS_ALONE = {
    "rules.duplicate_key": names('["order_id", "sku"]'),
    "rules.refund_statuses": names('["refund", "storno"]'),
    "rules.sale_statuses": names('["booked", "sent"]'),
    "rules.negative_quantity": one_of("reject", "refund", "signed"),
    "rules.max_rate_age_days": DAYS,
    "sales.kinds.*": one_of("sales", "refunds", "fees", "chargebacks", "payouts", "other"),
    "sales.discount.*": DISCOUNT,
    "gates.accept.*": Kind("the reason in quotes", is_name),
    "rates.base": NAME,
    "rates.inverted": SWITCH,
    "rates.trusted": names('["JPY"]'),
    "books.tolerance": shaped(r"\d{1,12}(\.\d{1,6})?", 'a plain number like "0.01"'),
    "books.cut_off": SWITCH,
    "books.match_on": NAME,
    "books.loose_ids": SWITCH,
    "journal.tax_rate": NAME,
    "journal.invoiced": SWITCH,
    "journal.customer": NAME,
    "journal.accounts.*": ACCOUNT,  # by the tables statement_lines and money_kinds
    "report.total_by": names('["Channel"]'),
    "sql.models": NAME,
    "sql.audits": NAME,
    "sql.checks": NAME,
}


def settings_of(arguments: Mapping[str, Any]) -> dict[str, list[str]]:
    """Check the arguments' types, and return the settings that they stand for."""
    settings = {}
    for option in OPTIONS:
        if (given := arguments.get(option.name)) is None or not option.kind:
            continue
        if option.is_repeatable:
            DICT.check(option.name, given)
        for key, value in (given if option.is_repeatable else {"": given}).items():
            option.kind.check(option.word, value)
            if option.setting:
                settings[option.setting.replace("*", key.strip())] = [option.kind.text(value)]
    return settings
