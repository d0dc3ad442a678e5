"""The tables made from CLDR, and Babel's own spellings read back in every locale."""

import random
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import polars as pl
import pytest
from babel import Locale
from babel.dates import format_date, format_datetime
from babel.numbers import format_currency, format_decimal, get_territory_currencies
from support import ROOT

from scripts import cldr_tables
from scripts.cldr_tables import STYLES, tables, territory_locales


def test_the_committed_tables_are_fresh(monkeypatch):
    calendar, known = cldr_tables.calendar, {}

    def shared_calendar(locale):
        """Most territories write dates just as another of their language does."""
        patterns = locale.date_formats, locale.time_formats, locale.datetime_formats
        names = locale.months, locale.days, locale.day_periods
        key = repr(
            [[str(each[style]) for style in STYLES] for each in patterns]
            + [dict(each["format"][x]) for each in names for x in ("abbreviated", "wide")]
            + [dict(locale.months["stand-alone"][x]) for x in ("abbreviated", "wide")]
            + [dict(locale.eras["abbreviated"])]
        )
        if key not in known:
            known[key] = calendar(locale)
        return known[key]

    monkeypatch.setattr(cldr_tables, "calendar", shared_calendar)
    for name, text in tables().items():
        committed = (ROOT / "sql/0_reference" / name).read_text(encoding="utf-8")
        assert committed == text, "run: python scripts/cldr_tables.py"


def read_back(run, cases, call):
    """The cases that were refused and those that were misread."""
    frame = pl.DataFrame(cases, orient="row", schema=["locale", "text", "currency", "meant"])
    engine = run._run.engine
    engine.db.register("frame", frame.__arrow_c_stream__())
    engine.execute("create or replace table cases as from frame")
    rows = engine.rows(f"select *, {call} as found from cases")
    refused = [row for row in rows if row.found is None]
    return refused, [row for row in rows if row.found not in (None, row.meant)]


def test_dates_in_every_locale(sample_run):
    rng, cases = random.Random(1), []
    for name, locale in territory_locales().items():
        for style in STYLES * 3:
            # Most days are below 13, since only those can be taken for a month.
            day = date(rng.randrange(2001, 2030), rng.randint(1, 12), rng.randint(1, 15))
            moment = datetime(*day.timetuple()[:3], tzinfo=UTC) + timedelta(0, rng.randrange(86400))
            cases.append((name, format_date(day, style, locale), "", day))
            cases.append((name, format_datetime(moment, style, locale=locale), "", day))
    refused, misread = read_back(sample_run, cases, "parse_date(text, locale)")
    assert misread == []
    assert len(refused) < len(cases) * 0.05


def test_amounts_in_every_locale(sample_run):
    rng, cases = random.Random(1), []
    for name, locale in territory_locales().items():
        (code, *_) = get_territory_currencies(locale.territory, date(2025, 1, 1)) or ["USD"]
        for digits in (1, 3, 5, 6, 7, 9):
            amount = Decimal(rng.randrange(-(10**digits), 10**digits)).scaleb(-rng.choice([0, 2]))
            cases.append((name, format_decimal(amount, locale=locale), code, amount))
            for form in ("standard", "accounting"):
                text = format_currency(amount, code, None, locale, False, form)
                cases.append((name, text, code, amount))
    refused, misread = read_back(sample_run, cases, "parse_amount(text, locale, currency)")
    assert misread == []
    assert len(refused) < len(cases) * 0.02


@pytest.mark.parametrize("style", STYLES)
def test_weekdays_and_long_times_in_the_listed_locales(sample_run, style):
    moment = datetime(2025, 3, 4, 22, 30, 45, tzinfo=UTC)
    names = "en_US en_GB en_AU de_DE de_AT de_CH es_ES fr_FR it_IT nl_NL pt_BR".split()
    cases = [
        (name, format_datetime(moment, style, zone, Locale.parse(name)), "", moment.date())
        for name in names
        for zone in ("UTC", "America/New_York", "Europe/Berlin")
    ]
    assert read_back(sample_run, cases, "parse_date(text, locale)") == ([], [])


def test_spellings_of_other_territories(workspace):
    workspace.put("rates", "currency,usd_rate\nINR,1\nPLN,1\nSEK,1\nCHF,1\nPGK,1\n")
    workspace.settings('rates.trusted = ["INR", "PLN", "SEK", "CHF", "PGK"]')
    rows = [
        ("en_IN", "10/01/2025", "₹12,34,567.50", "INR"),
        ("ja_JP", "2025年1月10日", "5", "USD"),
        ("ko_KR", "25. 1. 10.", "5", "USD"),
        ("pl_PL", "10 stycznia 2025", "1 234,50 zł", "PLN"),
        ("sv_SE", "2025-01-10", "−5,00 kr", "SEK"),
        ("de_CH", "10.01.2025", "Fr. 1’234.50", "CHF"),
        ("en_US", "2025-01-10", "12,34,567.50", "INR"),
        ("en_PG", "2025-01-10", "15K", "PGK"),
        ("sv_SE", "2025-01-10", "5,00 kr", "PLN"),
    ]
    names = ("locale", "order_date", "amount", "currency")
    workspace.sales(*(dict(zip(names, row, strict=True)) for row in rows))
    refused = ["missing_amount"] * 3
    amounts = ["1234567.50", "5.00", "5.00", "1234.50", "-5.00", "1234.50"]
    assert workspace.values("amount_usd") == amounts + refused
    assert workspace.values("order_date") == ["2025-01-10"] * 6 + refused
