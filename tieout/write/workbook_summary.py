"""The workbook's first sheet: what was run, the figures to sign on, and a place to sign."""

import polars as pl
from xlsxwriter.utility import xl_col_to_name

from tieout import __version__
from tieout.engine import Row
from tieout.text import counted, in_words, money
from tieout.write.figures import Figures, Listing, kind_of
from tieout.write.workbook_cells import (
    BLUE,
    EXACT,
    GREY,
    RED,
    TO_FILL_IN,
    Pack,
)
from tieout.write.workbook_charts import CHART_ROWS, add_charts
from tieout.write.workbook_page import FILL_IN, PAGE_ROWS, Formula, Page


def line_words(line: str) -> str:
    if line in ("input", "kept", "set_aside"):
        return in_words(line)
    return (
        f"Rejected: {in_words(line).lower()}"
        if kind_of(line) == line
        else f"Set aside: {kind_of(line)[:200]}"
    )


def bridge_label(line: Row) -> str:
    """The chart shows it too, where no bar can stand for rows that have no price."""
    unpriced = line.unpriced_rows if line.outcome == "rejected" else 0
    notes = (
        f" ({unpriced:,} not priced)"
        if unpriced
        else " (unknown kind)"
        if line.is_unknown_kind
        else ""
    )
    return line_words(line.line) + notes


class Summary(Page):
    def __init__(self, pack: Pack, figures: Figures) -> None:
        super().__init__(pack, "Summary")
        self.figures, self.code = figures, pack.currency

    def write(self, fingerprint: str, contents: dict[str, pl.DataFrame]) -> None:
        self.cover(fingerprint)
        bridge = self.bridge({k: v for k, v in contents.items() if k.startswith("Cleaned")})
        charts_row = self.row + 1
        self.row += CHART_ROWS
        # So that no page ends inside the charts.
        self.sheet.set_h_pagebreaks([self.row if self.row <= PAGE_ROWS else charts_row])
        self.findings()
        self.close()
        self.currency_bridge()
        months = self.net_sales()
        chosen = (each for each in self.figures.departures if not each.name.endswith(".file"))
        settings = [(each.name, ", ".join(each.value) or "(none)") for each in chosen]
        self.table("Settings that depart from the defaults", ["Setting", "This run"], settings)
        sheets = [(title, frame.height) for title, frame in contents.items()]
        self.table("Sheets in this workbook", ["Sheet", "Rows:"], sheets)
        add_charts(self.pack, self.sheet, self.figures, charts_row, bridge, months)

    def cover(self, fingerprint: str) -> None:
        figures, totals = self.figures, self.figures.totals
        self.sheet.set_row(0, 26)
        self.line("Cleaning review", bold=True, font_size=16, font_color=BLUE)
        for gate in (gate for gate in figures.gates if not gate.is_passed):
            self.line(f"GATE FAILED {gate.label}: {gate.finding}", bold=True, font_color=RED)
        kept = f"{totals.valid_rows:,} of {counted(totals.input_rows)}"
        self.line("Kept", f"{money(totals.total)} {self.code}, in {kept}", bold=True)
        dates = f"; kept orders run from {totals.first_date} to {totals.last_date}"
        is_cut = figures.settings.first_day
        uncut = ", ".join(filter(None, ["No cut-off", figures.period])) + dates * bool(
            totals.valid_rows
        )
        self.line("Period", figures.period if is_cut else uncut)
        self.line("Currency", self.code)
        self.line("Customers", "Checked" if figures.facts.checks_customers else "Not checked")
        for file in figures.files:
            self.line(
                f"{in_words(file.input)} file",
                file.file_name + f" ({file.format_title})" * bool(file.format_title),
            )
            self.line(
                "", f"SHA-256 {file.sha256 or 'none: not a file'}", font_color=GREY, font_size=9
            )
        self.line("Version", f"tieout {__version__}")
        self.line("", f"SQL fingerprint {fingerprint}", font_color=GREY, font_size=9)
        self.row += 1
        for role in ("Prepared by", "Reviewed by"):
            self.sheet.set_row(self.row, 24)
            self.sheet.merge_range(self.row, 1, self.row, 3, "", self.pack.style(**TO_FILL_IN))
            self.line(role, FILL_IN, FILL_IN, FILL_IN, "Date", FILL_IN)

    def bridge(self, cleaned: dict[str, pl.DataFrame]) -> range:
        whole, kept, *_ = lines = self.figures.bridge
        rows = self.table(
            "Bridge: input = kept + rejected"
            + " + set aside" * bool(self.figures.lines("set_aside")),
            ["Line", "Rows:", f"{self.code}:", "Rows not priced:"],
            (
                (
                    bridge_label(x),
                    x.row_count,
                    x.converted_amount,
                    x.unpriced_rows,
                )
                for x in lines
            ),
        )
        top, total = rows.start + 1, rows.stop + 1  # as Excel counts
        sums, differences = [], []
        for letter, name in zip(
            "BCD", ("row_count", "converted_amount", "unpriced_rows"), strict=True
        ):
            value = sum(getattr(each, name) or 0 for each in lines[1:])
            sums.append(Formula(f"=SUM({letter}{top + 1}:{letter}{total - 1})", value))
            text = f"=ROUND(N({letter}{top})-{letter}{total},{self.pack.decimals})"
            differences.append(Formula(text, (getattr(whole, name) or 0) - value))
        self.line("Accounted for", *sums, bold=True, top=1)
        self.line("Difference to the input", *differences, bold=True)
        letter = xl_col_to_name(cleaned["Cleaned"].get_column_index("converted_amount"))
        count = "+".join(f"COUNT('{title}'!A:A)" for title in cleaned)
        amount = "+".join(f"SUM('{title}'!{letter}:{letter})" for title in cleaned)
        listed = pl.concat(cleaned.values())["converted_amount"]
        self.line(
            "Difference of the Cleaned sheet to Kept",
            Formula(f"={count}-B{top + 1}", len(listed) - kept.row_count),
            Formula(
                f"=ROUND({amount}-C{top + 1},{self.pack.decimals})",
                listed.sum() - kept.converted_amount,
            ),
            bold=True,
        )
        return rows

    def findings(self) -> None:
        figures, code = self.figures, self.code
        self.table(
            "Check before signing",
            ["Flag", "Rows:", f"{code} at stake:", "Kept:", "Checked", "Comment"],
            [
                (x.meaning, x.row_count, x.at_stake, x.kept_rows, FILL_IN, FILL_IN)
                for x in figures.flags
            ],
        )
        for each in figures.flagged_lookups:
            found = f"{in_words(each.flag).lower()} on {counted(each.row_count)}"
            self.line(f"Check {each.file_name}: {found}.")
        self.table(
            "What to fix",
            ["Action", "Rows:", "Released:", f"{code} released:", "First row:"],
            [
                (
                    x.action[:200],
                    x.rejected_rows,
                    x.released_rows,
                    x.released_total if x.released_rows else "",
                    x.first_row,
                )
                for x in figures.priced_fixes + figures.other_fixes
            ],
        )
        self.rest(figures.priced_fixes, figures.other_fixes)

    def close(self) -> None:
        figures = self.figures
        if figures.corrections:
            rows = []
            for x in figures.corrections:
                change = f"{x.column_name} from '{x.was}' to '{x.now}', {x.why}"
                words = f"{x.order_id} (row {x.source_row}): {change}"
                rows.append((words[:400], "" if x.effect is None else x.effect, x.made_by))
            self.table("Corrections", ["Correction", f"{self.code} effect:", "By"], rows)
            self.rest(figures.corrections)
        if figures.match_walk:
            walk = (
                (x.title, x.order_count or "", x.amount, x.currency) for x in figures.match_walk
            )
            self.table(
                "Match to the books", ["Line", "Orders:", "Amount:", "Currency"], walk, EXACT
            )
            self.rest(figures.match_totals)
        if figures.payouts:
            paid = (
                (
                    f"{x.payout or 'Not paid out yet'} ({x.currency})",
                    x.sales,
                    x.refunds,
                    x.fees,
                    x.other,
                    x.net,
                )
                for x in figures.payouts
            )
            self.table(
                "Payouts", ["Payout", "Sales:", "Refunds:", "Fees:", "Other:", "Net:"], paid, EXACT
            )
            self.rest(figures.payouts)

    def currency_bridge(self) -> None:
        rows = (
            (
                f"{code.currency or '(blank)'} {line_words(part.line).lower()}",
                part.row_count,
                "" if part.amount is None else part.amount,
            )
            for code in self.figures.currencies
            for part in self.figures.currency_lines
            if part.currency == code.currency
        )
        self.table("Bridge by currency", ["Line", "Rows:", "Own currency:"], rows, EXACT)
        self.rest(self.figures.currencies)

    def net_sales(self) -> range:
        """By month, and by each column of total_by. Return the rows of the months."""
        titles = ["Rows:", *(f"{name} {self.code}:" for name in ("Net", "Gross", "Refunds"))]
        listings = self.figures.net_sales | {"month": Listing(self.figures.months, 0)}
        places = {}
        for name, listing in listings.items():
            if name not in ("currency", "status"):
                rows = (
                    (x.value[:200] or "(blank)", x.row_count, x.net, x.gross, x.refunds)
                    for x in listing
                )
                places[name] = self.table(f"Kept sales by {name}", [in_words(name), *titles], rows)
                self.rest(listing)
        return places["month"]
