"""Write the reference tables that come from Unicode's CLDR, by way of Babel."""

import re
from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache

from babel import Locale, localedata
from babel.core import get_global
from babel.dates import format_date
from babel.numbers import get_territory_currencies, list_currencies

from tieout.project import ROOT

STYLES = ("full", "long", "medium", "short")
OTHER_CALENDARS = ("AF", "IR", "TH")
# The first week of each month: every month with every weekday.
DAYS = [date(2025, month, 1) + timedelta(day) for month in range(1, 13) for day in range(7)]
# As macros/6_dates.sql cuts a date into words.
NO_LETTERS = re.compile("[\u180e\u2000-\u206f\u060c\u1363\u3000\ufeff年月日년월일]")
WORD = re.compile("[A-Za-z\xc0-\U0010ffff]+")
READINGS = {"date_order": "nullif({}, '')", "has_lakhs": "{} <> ''"}
HEADING = (
    "-- Written by scripts/cldr_tables.py from CLDR, under the Unicode License v3. Do not edit."
)


@cache
def territory_locales() -> dict[str, Locale]:
    """Those that write Latin digits and the Gregorian calendar. zh_CN is zh_Hans_CN."""
    found = {}
    for name in localedata.locale_identifiers():
        locale = Locale.parse(name)
        if (
            locale.territory
            and locale.territory not in OTHER_CALENDARS
            and locale.default_numbering_system == "latn"
            and not locale.variant
        ):
            found[name] = locale
            short = f"{locale.language}_{locale.territory}"
            likely = get_global("likely_subtags")
            if f"_{locale.script}_" in likely.get(short, likely.get(locale.language, "")):
                found.setdefault(short, locale)
    return dict(sorted(found.items()))


def date_order(locale: Locale) -> str | None:
    """The order of the all-number patterns that start with no full year, if they agree on one."""
    orders = set()
    for style in STYLES:
        fields = re.findall("y+|[ML]+|d+", re.sub("'.*?'", "", locale.date_formats[style].pattern))
        if fields[0] not in ("y", "yyyy") and {"M", "MM"} & set(fields):
            orders.add("".join(field[0].lower() for field in fields))
    return orders.pop() if len(orders) == 1 and orders <= {"dmy", "mdy", "ymd"} else None


def words_of(text: str) -> list[str]:
    return WORD.findall(NO_LETTERS.sub(" ", text))


def calendar(locale: Locale) -> tuple[str, str, str]:
    """The words for each month, those for each weekday, and those that say neither."""
    months: dict[str, set[int]] = defaultdict(set)
    weekdays: dict[str, set[int]] = defaultdict(set)
    for day in DAYS:
        texts = [format_date(day, style, locale) for style in STYLES]
        texts += [format_date(day, pattern, locale) for pattern in ("MMMM", "MMM", "LLLL", "LLL")]
        for word in words_of(" ".join(texts).lower()):
            months[word].add(day.month)
            weekdays[word].add(day.isoweekday())
    for number, name in locale.days["format"]["abbreviated"].items():
        for word in set(words_of(name.lower())) - months.keys():
            weekdays[word].add(number + 1)

    def listing(numbers: dict[str, set[int]], count: int) -> str:
        groups = ([w for w in sorted(numbers) if numbers[w] == {n + 1}] for n in range(count))
        return " ".join(map("/".join, groups))

    fillers = {word for word in weekdays if len(weekdays[word]) > 1 and len(months[word]) != 1}
    for style in STYLES:
        fillers.update(words_of(locale.datetime_formats[style].lower()))
    periods = locale.day_periods["format"]["abbreviated"].values()
    if any(re.match("[aB]", locale.time_formats[style].pattern) for style in STYLES):
        fillers.update(words_of(" ".join(periods).lower()))
    return listing(months, 12), listing(weekdays, 7), " ".join(sorted(fillers))


def model(
    purpose: str, grain: str, columns: dict[str, str], rows: Iterable[Iterable[object]]
) -> str:
    """The rows are lines of one text, which DuckDB reads ten times as fast as a VALUES list."""
    lines = ("|".join(str(cell or "") for cell in row) + "|" for row in rows)
    cells = [READINGS.get(name, "{}").format(f"cells[{n}]") for n, name in enumerate(columns, 1)]
    commas = [","] * (len(columns) - 1) + [""]
    return "\n".join(
        [
            f"-- {purpose}\n-- Grain: one row per {grain}.\n{HEADING}",
            "with lines as (  -- noqa: disable=LT05\n    select unnest(string_split('",
            "\n".join(lines).replace("'", "''"),
            "', chr(10))) as line\n)\n\nselect",
            *(
                f"    {cell} as {name}{comma}  -- {meaning}"
                for cell, comma, (name, meaning) in zip(cells, commas, columns.items(), strict=True)
            ),
            "from (select string_split(line, '|') as cells from lines where line <> '')\n",
        ]
    )


def locale_rows() -> tuple[list[list[object]], dict[str, tuple[str, str, str]]]:
    """A locale that has its language's words shares that language's calendar."""
    rows: list[list[object]] = []
    calendars: dict[str, tuple[str, str, str]] = {}
    for name, locale in territory_locales().items():
        if locale.language not in calendars:
            calendars[locale.language] = calendar(Locale.parse(locale.language))
        words = calendar(locale)
        kin = (key for key in calendars if key.partition("_")[0] == locale.language)
        language = next((key for key in kin if calendars[key] == words), name)
        calendars[language] = words
        marks = locale.number_symbols["latn"]
        group = re.sub(r"\s", " ", marks["group"])
        patterns = locale.decimal_formats[None], locale.currency_formats["standard"]
        has_lakhs = any(pattern.grouping == (3, 2) for pattern in patterns)
        rows.append([name, language, date_order(locale), marks["decimal"], group, has_lakhs])
    return rows, calendars


def currency_rows() -> list[tuple[str, str]]:
    """Each code, with the symbols that it has where it is legal tender."""
    symbols: dict[str, set[str]] = {code: set() for code in sorted(list_currencies())}
    for locale in territory_locales().values():
        for code in get_territory_currencies(str(locale.territory), DAYS[0]):
            symbol = re.sub("[\\s\u200b-\u200f]", "", locale.currency_symbols.get(code, code))
            symbols[code] |= {symbol} - {code, ""}
    return [(code, " ".join(sorted(found))) for code, found in symbols.items()]


def tables() -> dict[str, str]:
    locales, calendars = locale_rows()
    as_in_locales = "locale language date_order decimal_mark group_mark has_lakhs".split()
    return {
        "01_cldr_locales.sql": model(
            "How each territory's locales write dates and numbers.",
            "locale",
            dict.fromkeys(as_in_locales, "as in locales"),
            locales,
        ),
        "03_cldr_calendars.sql": model(
            "The words of each language's dates.",
            "language",
            {
                "language": "as in locales",
                "months": "January to December; a / parts the spellings of one",
                "weekdays": "Monday to Sunday, likewise",
                "fillers": "the other words that its dates have",
            },
            ((language, *words) for language, words in calendars.items()),
        ),
        "06_cldr_currencies.sql": model(
            "The ISO 4217 codes, past and present.",
            "currency",
            {"currency": "its code", "symbols": "how it is written at home, parted by spaces"},
            currency_rows(),
        ),
    }


if __name__ == "__main__":
    for name, text in tables().items():
        (ROOT / "sql/0_reference" / name).write_text(text, encoding="utf-8", newline="\n")
