"""Every figure that the report, the workbook and the terminal show, read once from the tables.

A long list is cut to its top entries and knows how many more the table has.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from tieout.engine import Engine, Row, literal

TOP = 10
TOP_MONTHS = 24


class Listing(list[Row]):
    def __init__(self, rows: Iterable[Row], more: int) -> None:
        super().__init__(rows)
        self.more = more


@dataclass(frozen=True)
class Figures:
    totals: Row
    settings: Row
    gates: list[Row]
    bridge: list[Row]
    flags: list[Row]
    flagged_lookups: list[Row]
    # Money that cannot be priced may be the most of all, so it has a list of its own.
    priced_fixes: Listing
    other_fixes: Listing
    currencies: Listing
    currency_lines: list[Row]
    months: list[Row]
    net_sales: dict[str, Listing]
    reasons: list[Row]
    locales: list[Row]
    rates: Listing
    departures: list[Row]
    fills: list[Row]
    files: list[Row]
    facts: Row
    # Each of these is empty unless that step of the close is in use.
    corrections: Listing
    payouts: Listing
    match_totals: Listing
    match_walk: list[Row]
    differences: Listing

    def lines(self, outcome: str) -> list[Row]:
        """Those of the bridge."""
        return [each for each in self.bridge if each.outcome == outcome]

    @property
    def period(self) -> str:
        """The cut-off and the time zone in words; blank if there is neither."""
        first, last, zone = self.settings.first_day, self.settings.last_day, self.settings.timezone
        parts = [first and f"{first} to {last}", zone and f"by the day in {zone}"]
        return ", ".join(filter(None, parts))

    @property
    def formatted_files(self) -> list[Row]:
        return [each for each in self.files if each.format_title]


def kind_of(line: str) -> str:
    """The kind in a set-aside line of the bridge. Any other line stays as it is."""
    return line.removeprefix("set_aside: ")


def read_figures(engine: Engine, tables: list[str]) -> Figures:
    def top(source: str, order: str, limit: int = TOP) -> Listing:
        if source.split()[0] not in tables:  # a model that is only for some runs
            return Listing([], 0)
        rows = engine.rows(f"from {source} order by {order} limit {limit}")
        count = engine.value(f"select count(*) from {source}") if len(rows) == limit else len(rows)
        return Listing(rows, count - len(rows))

    settings = engine.rows("from settings")[0]
    match_totals = top("match_totals", "unmatched_amount desc, currency")
    matched_codes = literal([each.currency for each in match_totals])
    currencies = top(
        "currency_bridge where line = 'input'",
        "abs(converted_amount) desc nulls last, row_count desc, currency",
        2 * TOP,
    )
    return Figures(
        totals=engine.rows("from run_totals")[0],
        settings=settings,
        gates=engine.rows("from gate_results order by gate, currency, finding"),
        facts=engine.rows("from run_facts")[0],
        bridge=engine.rows("from printed_bridge order by line_number"),
        flags=engine.rows("from flag_totals order by at_stake desc nulls last, flag"),
        flagged_lookups=engine.rows("""
            select file_name, flag, count(*) as row_count, min(source_row) as first_row
            from flagged_lookup_rows group by all order by all
        """),
        priced_fixes=top(
            "fixes where released_total is not null", "abs(released_total) desc, action"
        ),
        other_fixes=top(
            "fixes where released_total is null", "released_rows desc, rejected_rows desc, action"
        ),
        currencies=currencies,
        currency_lines=engine.rows(f"""
            select
                currency, if(outcome = 'set_aside', outcome, line) as line,
                sum(parts.row_count) as row_count, sum(unreadable_rows) as unreadable_rows,
                sum(amount) as amount
            from currency_bridge as parts inner join bridge using (line)
            where list_contains({literal([each.currency for each in currencies])}, currency)
            group by all
            order by min(bridge.line_number)
        """),
        months=engine.rows("from net_sales where dimension = 'month' order by value"),
        net_sales={
            dimension: top(
                f"net_sales where dimension = {literal(dimension)}",
                "gross - refunds desc, value",
                TOP if dimension in ("currency", "status") else TOP_MONTHS,
            )
            for dimension in ("month", "currency", "status", *settings.total_by)
        },
        reasons=engine.rows(
            "from reasons inner join reject_summary using (priority, reason) order by 1"
        ),
        # The three that most files use are always stated, and any other that this file does.
        locales=engine.rows("""
            from locales
            where locale in ('en_US', 'en_GB', 'de_DE')
                or locale in (select locale from stg_locales)
            order by locale
        """),
        rates=top("rates_used", "row_count desc, currency, rate_date", 2 * TOP),
        departures=engine.rows("from chosen_settings where is_departure order by name"),
        fills=top("defaults_used", "name", 100),
        corrections=top("corrections", "correction", 5 * TOP),
        payouts=top("payouts", "payout = '', payout, currency, format_name", 35),
        match_totals=match_totals,
        match_walk=top(
            f"match_walk where list_contains({matched_codes}, currency)",
            "currency, line_number",
            100,
        ),
        differences=top(
            "matches where result <> 'matched'", "abs(difference) desc, order_id, currency"
        ),
        files=engine.rows("from raw_files order by file_number"),
    )
