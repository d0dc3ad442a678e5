"""Seeded properties: Babel's spellings read back, no text does harm, and a reference agrees."""

import json
import random
import unicodedata
from datetime import date
from decimal import ROUND_HALF_UP, Decimal, localcontext

from babel.dates import format_date
from babel.numbers import format_currency
from hypothesis import given
from hypothesis import strategies as st
from support import VALID

LOCALES = "en_US en_GB de_DE fr_FR es_ES it_IT nl_NL pt_BR de_AT de_CH en_AU".split()
CURRENCIES = "USD EUR GBP JPY BRL AUD CAD CHF".split()
AT_PAR = "currency,usd_rate\n" + "".join(f"{code},1\n" for code in CURRENCIES)
cents = st.integers(-(10**13), 10**13).map(lambda number: Decimal(number).scaleb(-2))
# Short dates have two-digit years, which reach only this far.
days = st.dates(date(1969, 1, 1), date(2068, 12, 31))


def examples(strategy):
    """The lists that Hypothesis draws, end to end, so that they all fit in one run."""
    drawn = []

    @given(strategy)
    def draw(example):
        drawn.extend(example)

    draw()
    return drawn


def test_babel_dates_read_back(workspace):
    drawn = examples(st.lists(days, min_size=10, max_size=10))
    every_month = [date(2025, month, 1) for month in range(1, 13)]
    cases = [
        ({"locale": locale, "order_date": format_date(day, style, locale)}, str(day))
        for day in drawn + every_month
        for locale in LOCALES
        for style in ("short", "medium", "long")
    ]
    found = workspace.sales(*(row for row, _ in cases)).values("order_date")
    assert [case for case, value in zip(cases, found, strict=True) if value != case[1]] == []


def test_babel_amounts_read_back_with_no_flag(workspace):
    drawn = examples(st.lists(cents, min_size=8, max_size=8))
    cases = [
        (
            {
                "locale": locale,
                "currency": code,
                "amount": format_currency(amount, code, None, locale, False, style),
            },
            str(amount),
        )
        for amount in [*drawn, Decimal("-1234.50")]
        for locale in LOCALES
        for code in CURRENCIES
        for style in ("standard", "accounting")
        # Babel drops apostrophes in pairs, so it misgroups Swiss amounts that have three.
        if locale != "de_CH" or abs(amount) < 10**9
    ]
    workspace.settings(f"rates.trusted = {CURRENCIES}")
    workspace.put("rates", AT_PAR).sales(*(row for row, _ in cases))
    found = workspace.values("amount_usd")
    assert [case for case, value in zip(cases, found, strict=True) if value != case[1]] == []
    assert "symbol_mismatch" not in workspace.report


ZERO_WIDTH = [
    0x180E,
    *range(0x200B, 0x2010),
    *range(0x202A, 0x202F),
    *range(0x2060, 0x206A),
    0xFEFF,
]
BLANKS = "\t\n\v\f\r\x85" + "".join(
    chr(n) for n in range(0x10000) if n in ZERO_WIDTH or unicodedata.category(chr(n))[0] == "Z"
)
any_text = st.text(st.characters(codec="utf-8"), max_size=12) | st.text(
    "0123456789.,-+()$€eE/: '\"\r\n\t\0#|=", max_size=30
)


def test_no_text_crashes_a_run_or_loses_a_row(workspace):
    cells = st.dictionaries(st.sampled_from(list(VALID)), any_text, max_size=3)
    rows = examples(st.lists(cells, min_size=80, max_size=80))
    workspace.sales(*rows)
    outcomes = workspace.outcomes(raw_text=True)
    assert len(outcomes) == len(workspace.cleaned) + len(workspace.ledger) == len(rows)
    summary = json.loads((workspace.out / "reject_summary.json").read_bytes())
    listed = [
        pair
        for each in summary.values()
        for pair in zip(each["source_rows"], each["order_ids"], strict=True)
    ]
    assert sorted(listed) == [(int(row["source_row"]), row["order_id"]) for row in workspace.ledger]
    for row, outcome in zip(rows, outcomes, strict=True):
        if isinstance(outcome, dict):
            assert outcome["sku"] == unicodedata.normalize(
                "NFC", row.get("sku", "K1").strip(BLANKS)
            )


def reference(sales, rates):
    """The rules on values that need no parsing."""
    taken = set()
    for sale in sales:
        failures = {
            "missing_amount": sale["amount"] == "",
            "unsupported_currency": sale["currency"] not in rates,
            "invalid_quantity": sale["quantity"] < 1,
            "inactive_customer": sale["customer_id"] == "C2",
            "unknown_customer": sale["customer_id"] == "C9",
            "invalid_date": sale["order_date"] == "",
            "duplicate_order_id": sale["order_id"] in taken,
        }
        if any(failures.values()):
            yield next(reason for reason, has_failed in failures.items() if has_failed)
            continue
        taken.add(sale["order_id"])
        amount = (
            -abs(sale["amount"]) if sale["status"] in ("refund", "Returned") else sale["amount"]
        )
        with localcontext(prec=60):
            yield str(
                (amount * rates[sale["currency"]]).quantize(Decimal("0.01"), ROUND_HALF_UP) + 0
            )


def test_a_decimal_reference_agrees(workspace):
    rng = random.Random(2)

    def number(digits, decimals):
        return Decimal(rng.randrange(1, 10**digits)).scaleb(-decimals)

    # Six rates of each length, under codes that have no usual rate to be held against.
    lengths = {"QA": (3, 2), "QB": (7, 6), "QC": (19, 18)}
    rates = {code + last: number(*size) for code, size in lengths.items() for last in "ABCDEF"}
    codes = [*rates] * 3 + ["USD"] * 18 + ["CAD"] * 6
    rates["USD"] = Decimal(1)
    sales = [
        {
            "order_id": f"A{rng.randrange(24_000)}",
            "order_date": rng.choice([date(2025, 1, 10)] * 9 + [""]),
            "customer_id": rng.choice(["C1"] * 9 + ["C2", "C9"]),
            "quantity": rng.randrange(-1, 20),
            "amount": rng.choice(
                [number(rng.randrange(1, 11), rng.randrange(7)) * rng.choice([1, -1])] * 9 + [""]
            ),
            "currency": rng.choice(codes),
            "status": rng.choice(["paid", "void", "refund", "Returned"]),
        }
        for _ in range(12_000)
    ]
    listed = "".join(f"{code},{rate:f}\n" for code, rate in rates.items())
    workspace.put("rates", "currency,usd_rate\n" + listed).sales(*sales)
    assert workspace.values("amount_usd") == list(reference(sales, rates))
