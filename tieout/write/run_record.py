"""The part of the report that says how the figures came about: rules, assumptions and files."""

from pathlib import Path

from tieout import __version__
from tieout.engine import Row
from tieout.text import counted, escape, exact, paragraphs, rest, table
from tieout.write.figures import TOP, Figures

DATE_ORDERS = {
    "mdy": "month/day/year",
    "dmy": "day/month/year",
    "ymd": "year/month/day",
    None: "year first only",
}
SEPARATORS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "vertical bars"}


def record_sections(figures: Figures, fingerprint: str, output_digests: dict[str, str]) -> str:
    return paragraphs(
        reasons(figures),
        "## Assumptions",
        *(section(figures) for section in (locales, rates, departures, formula_cells)),
        files(figures, fingerprint, output_digests),
    )


def reasons(figures: Figures) -> str:
    rows, settings = figures.reasons, figures.settings
    key = " and ".join(f"`{column}`" for column in settings.key_columns)
    sameness = f"Rows with the same {key} are the same order." if key else "No row is a duplicate."
    if not settings.has_own_key and not figures.facts.is_keyed_by_order_id:
        sameness = "The export's format says which rows are the same."
    return paragraphs(
        "## Reasons",
        f"A rejected row gets the first that applies. {sameness}",
        "\n".join(f"{each.priority}. `{each.reason}`: {each.meaning}" for each in rows),
    )


def locales(figures: Figures) -> str:
    rows = figures.locales
    lines = (
        (
            each.locale,
            DATE_ORDERS.get(each.date_order, each.date_order),
            f"1{each.group_mark}234{each.decimal_mark}56",
        )
        for each in rows
    )
    return paragraphs(
        "**Locales.** Each row is read under its own locale. ISO dates and English or German month "
        "names are valid in all of them. A blank or unknown locale reads only what needs none.",
        table(["Locale", "Dates", "Numbers"], lines),
    )


def rates(figures: Figures) -> str:
    rows, settings = figures.rates, figures.settings
    lines = sorted(
        f"- {f'From {each.rate_date}: ' if each.rate_date else ''}"
        f"1 {escape(each.currency, 20)} = {exact(each.rate)} {settings.currency} "
        f"({counted(each.row_count)})"
        + (f", from {escape(each.source, 120)}" if each.source else "")
        for each in rows
    )
    timing = (
        "An order takes the latest rate on or before its date, if that is at most "
        f"{counted(settings.max_rate_age_days, 'day')} old."
        if figures.totals.has_dated_rates
        else "One rate for each currency holds on every date."
    )
    statuses = ", ".join(map(escape, sorted(settings.refund_statuses))) or "none"
    return paragraphs(
        "**FX.** The amount is the row's total"
        + (", worked out as unit price times quantity" if settings.is_unit_price else "")
        + f". Its value in {settings.currency} is amount times rate, rounded once to the "
        f"{'cent' if settings.decimals == 2 else 'minor unit'}, half away from "
        f"zero. {timing} A refund is negative whichever sign it came with "
        f"(refund statuses: {statuses})"
        + (", unless the export's format says otherwise." if figures.formatted_files else "."),
        "\n".join(lines) or "No rate was used.",
        rest(rows.more, "rate", "rates_used"),
    )


def departures(figures: Figures) -> str:
    def shown(value: list[str] | None) -> str:
        return "" if value is None else ", ".join(map(escape, value)) or "(none)"

    rows = figures.departures
    if not rows:
        return "**Settings.** All are at their defaults."
    filled = {each.name: f" (filled {counted(each.cell_count, 'cell')})" for each in figures.fills}
    lines = (
        (f"`{each.name}`", shown(each.value) + filled.get(each.name, ""), shown(each.default_value))
        for each in rows
    )
    return paragraphs(
        "**Settings.** These depart from the defaults.",
        table(["Setting", "This run", "Default"], lines),
    )


def formula_cells(figures: Figures) -> str:
    count, settings = counted(figures.totals.formula_cells, "cell"), figures.settings
    treatment = "left as written" if settings.is_raw_text else "given a leading apostrophe"
    return f"**Text.** {count} in the two CSVs could pass for a spreadsheet formula: {treatment}."


def files(figures: Figures, fingerprint: str, output_digests: dict[str, str]) -> str:
    inputs = figures.files
    digests = [(each.input, escape(each.file_name, 200), each.sha256) for each in inputs]
    digests += [(Path(name).stem, name, digest) for name, digest in output_digests.items()]
    return paragraphs(
        "## Run record",
        f"tieout {__version__}, SQL fingerprint `{fingerprint}`.",
        "\n".join(f"- {how_read(each, inputs)}" for each in inputs if each.format),
        table(
            ["Role", "File", "SHA-256"],
            (
                (role, name, f"`{digest}`" if digest else "not a file")
                for role, name, digest in digests
            ),
        ),
    )


def how_read(file: Row, files: list[Row]) -> str:
    is_one_of_several = sum(each.input == file.input for each in files) > 1
    if file.format == "csv":
        form = f"{escape(file.encoding)} text separated by {SEPARATORS[file.separator]}"
    elif file.sheet:
        form = f"sheet {escape(file.sheet)} of a workbook"
    else:
        form = "a Parquet file" if file.format == "parquet" else "a data frame"
    name = file.input.capitalize() + (f", {escape(file.file_name)}" if is_one_of_several else "")
    facts = [f"{name}: {counted(file.data_rows, 'data row')}, read as {form}"]
    if file.format_title:
        facts.append(f"format {escape(file.format_name)}")
    if file.remark:
        facts.append(escape(file.remark, 200))
    if file.header_row > 1:
        facts.append(f"{counted(file.header_row - 1)} above the header skipped")
    if file.blank_rows:
        facts.append(f"{counted(file.blank_rows, 'blank row')} skipped")
    if ignored := file.ignored_columns:
        more = f" and {len(ignored) - TOP:,} more" if len(ignored) > TOP else ""
        facts.append(
            f"columns ignored: {', '.join(escape(name, 40) for name in ignored[:TOP])}{more}"
        )
    return "; ".join(facts) + "."
