"""Files as spreadsheets and databases really save them."""

import gzip
import zipfile
from datetime import date
from functools import partial

import duckdb
import openpyxl
import polars as pl
import pytest
import xlsxwriter
import xlwt
from support import VALID, assert_refused

XLSX = 'sales = { file = "s.xlsx", defaults = { currency = "USD", quantity = "1.000" } }'


def sale(**cells):
    return list((VALID | cells).values())


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in [list(VALID), *rows]:
        book.active.append(row)
    return book


def saved(workspace, book):
    book.save(workspace.path / "s.xlsx")
    return workspace.settings(XLSX)


def test_spellings_of_spreadsheets(workspace):
    amounts = {'="5.00"': "5.00", "'-40.00": "-40.00", " $-   ": "0.00", "- €": "0.00"}
    ids = {"0041": "0041", '="0041"': "duplicate_order_id", "Ä\x001": "Ä\x001", "Ä\x002": "Ä\x002"}
    quantities = {"2.9999999999999996": "3", "3.0000000000000004": "3"}
    days = dict.fromkeys(["Fri, 10 Jan 2025 10:30:00 +0100", "Freitag, 10.01.2025"], "2025-01-10")
    cases = {
        "amount": amounts | dict.fromkeys(["-", "$", "#"], "missing_amount"),
        "order_id": ids,
        "quantity": quantities | {"2.9999999": "invalid_quantity"},
        "order_date": days | {"Monday, January 10, 2025": "invalid_date"},
    }
    flat = [(cell, text) for cell in cases for text in cases[cell]]
    locales = {"order_date": {"locale": "de_DE"}}
    workspace.sales(*({cell: text} | locales.get(cell, {}) for cell, text in flat))
    for row, (cell, text) in enumerate(flat):
        assert workspace.values(cell.replace("amount", "amount_usd"))[row] == cases[cell][text]


def test_holidays_are_skipped_only_in_dated_rates(workspace):
    workspace.sales({"currency": "EUR"})
    days = "EUR,1.04,2025-01-07\nEUR,.,2025-01-08\nEUR,ND,2025-01-09\nEUR,,2025-01-10\n"
    assert workspace.put("rates", "currency,usd_rate,date\n" + days).values("amount_usd") == [
        "10.40"
    ]
    assert_refused(workspace.put("rates", "currency,usd_rate\nEUR,ND\n").command(), 2, "'ND'")


@pytest.mark.parametrize(("result", "is_read"), [(0, False), ("", False), (80, True)])
def test_a_formula_needs_its_result(workspace, result, is_read):
    with xlsxwriter.Workbook(workspace.path / "s.xlsx") as book:
        sheet = book.add_worksheet("May")
        sheet.write_row(0, 1, [*VALID, "unused"])
        sheet.write_row(1, 1, [*sale(), "=1+1"])
        sheet.write_formula("H2", "=G2*80", None, result)
    if is_read:
        assert workspace.settings(XLSX).values("amount_usd") == ["80.00"]
    else:
        assert_refused(workspace.settings(XLSX).command(), 2, "sheet 'May', cell H2 (amount)")


def test_a_row_of_formulas_does_not_vanish(workspace):
    done = saved(workspace, book_of(sale(), ["=A2"] * 9)).command()
    assert_refused(done, 2, "cell A3", "never calculated")


def test_merged_cells(workspace):
    book = book_of(sale(currency="EUR"), sale(order_id="A2"), sale(order_id="A3"), [])
    for cells in ("H2:H3", "G3:G4", "A4:A5"):
        book.active.merge_cells(cells)
    assert saved(workspace, book).values("amount_usd") == ["11.00", "11.00", "missing_amount"]


def test_a_hidden_sheet_is_read_only_when_named(workspace):
    book = book_of(sale())
    book.create_sheet("Cover")
    book.active.sheet_state, book.active = "hidden", 1
    assert_refused(saved(workspace, book).command(), 2, "A hidden sheet (Sheet)")
    workspace.settings('sales = { file = "s.xlsx", sheet = "Sheet" }')
    assert workspace.values("order_id") == ["A1"]


def test_notes_and_formatting_outside_the_table(workspace):
    book = book_of(sale())
    book.active["L2"] = book.active["XFD5"] = "checked"
    book.active.row_dimensions[1048576].height = 20
    book.create_sheet("Scratch")["A1"] = book["Scratch"]["ZZ900000"] = "x"
    assert saved(workspace, book).values("order_id") == ["A1"]
    assert workspace.flags() == {}


def test_damage_done_by_a_spreadsheet(workspace):
    days = [date(2025, 3, 11), date(2025, 11, 11), "13/11/2025"]
    rows = [sale(order_id=n, order_date=day, locale="en_GB") for n, day in enumerate(days)]
    rows += [sale(order_date=date(2025, 3, 11)), sale(order_id=1234567890123456)]
    damage = ["spreadsheet_damage"]
    assert saved(workspace, book_of(*rows)).flags() == {1: damage, 5: damage}


def test_a_default_in_a_typed_column_follows_the_locale(workspace):
    frame = pl.DataFrame(
        [VALID | {"locale": "de_DE", "quantity": q, "order_id": q} for q in (2, None)]
    )
    assert workspace.settings(XLSX).values("quantity", sales=frame) == ["2", "1000"]


def ods_row(cells):
    tags = (
        cell
        if cell.startswith("<")
        else f'<table:table-cell office:value-type="string" office:string-value="{cell}"/>'
        for cell in cells
    )
    return f"<table:table-row>{''.join(tags)}</table:table-row>"


def save_ods(workspace, *rows):
    spaces = (
        f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"' for x in ("office", "table")
    )
    with zipfile.ZipFile(workspace.path / "s.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {' '.join(spaces)}><office:body><office:spreadsheet>"
            f'<table:table table:name="S">{"".join(map(ods_row, rows))}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        )
    return workspace.settings('sales.file = "s.ods"')


def test_ods_with_a_merged_and_an_uncalculated_cell(workspace):
    save = partial(save_ods, workspace, VALID)
    merged = (
        '<table:table-cell table:number-rows-spanned="2" office:value-type="string" '
        'office:string-value="EUR"/>'
    )
    save(sale(currency=merged), sale(order_id="A2", currency="<table:covered-table-cell/>"))
    assert workspace.values("amount_usd") == ["11.00", "11.00"]
    done = save(sale(amount='<table:table-cell table:formula="of:=1+1"/>')).command()
    assert_refused(done, 2, "cell G2")


def test_parquet_types_and_a_zoneless_timestamp(workspace):
    def save(sku):
        duckdb.execute(f"""copy (
            select '0b8e7d1c-5a52-4f0e-9c3e-2f6a1d9b7e44'::uuid as order_id, 'ISO' as locale,
                timestamptz '2025-01-10 23:30:00-05' as order_date, 'C1' as customer_id,
                {sku} as sku, 1 as quantity, 10.00 as amount, 'USD' as currency, 'paid' as status,
                interval 3 days as lead_time, {{'a': [1]}} as more, '\\xFF'::blob as picture
        ) to '{workspace.path}/s.parquet'""")
        return workspace.settings('sales.file = "s.parquet"')

    (kept,) = save("'K'").outcomes()
    assert (kept["order_id"][:9], kept["order_date"]) == ("0b8e7d1c-", "2025-01-11")
    assert "no zone for order_date, so each day is the one in UTC" in workspace.report
    assert_refused(save("['K']").command(), 2, "the column 'sku'")


def test_gzip(workspace):
    packed = gzip.compress(workspace.file("sales").read_bytes())
    (workspace.path / "s.csv.gz").write_bytes(packed)
    assert workspace.settings('sales.file = "s.csv.gz"').values("order_id") == ["A1"]
    (workspace.path / "s.csv.gz").write_bytes(packed[:-9])
    assert_refused(workspace.command(), 2, "s.csv.gz cannot be unpacked")


def test_files_under_misleading_names(workspace):
    (workspace.path / "s.xls").write_text("<html><table><tr><td>order_id</td></tr></table></html>")
    assert_refused(workspace.settings('sales.file = "s.xls"').command(), 2, "web page")
    workspace.file("sales").rename(workspace.path / "in/messy_sales (1).csv")
    assert_refused(workspace.settings("").command(), 2, "Did you mean messy_sales (1).csv?")


def test_no_formula_starts_inside_a_cell_either(workspace):
    skus = {"x;=1+1;": "x;'=1+1;", "＝1+1": "'＝1+1", "a\t@b": "a\t'@b", "a; b-c": "a; b-c"}
    workspace.sales(*({"sku": sku} for sku in skus)).run()
    assert [row["sku"] for row in workspace.cleaned] == list(skus.values())


PRICED = ["No", "sku", "date", "qty", "Each", "Off"]
DISCOUNTED = """[sales]
file = "{}"
columns = {{ order_id = "No", unit_price = "Each" }}
defaults = {{ locale = "de_DE", currency = "USD", status = "paid", customer_id = "C1" }}
discount.off = "{}"
"""


def priced(order_id, discount):
    return [order_id, "K", "2025-03-01", "2", "10,00", discount]


@pytest.mark.parametrize(("kind", "plain"), [("amount", "15.00"), ("percent", "19.00")])
def test_a_discount_that_is_shown_as_a_percent_is_one(workspace, kind, plain):
    cells = [(0.1, "0%"), (0.125, "0.0%;[Red]-0.0%"), (5, "0.00"), (5, '0" %"'), (None, "0%")]
    with xlsxwriter.Workbook(workspace.path / "s.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(1, 2, PRICED)
        for row, (value, shown) in enumerate(cells, 2):
            sheet.write_row(row, 2, priced(f"A{row}", None))
            sheet.write(row, 7, value, book.add_format({"num_format": shown}))
    workspace.settings(DISCOUNTED.format("s.xlsx", kind))
    assert workspace.values("amount_usd") == ["18.00", "17.50", plain, plain, "20.00"]

    cell = '<table:table-cell office:value-type="{}" office:value="{}"/>'.format
    rows = priced("A", cell("percentage", 0.125)), priced("B", cell("float", 5))
    save_ods(workspace, PRICED, *rows).settings(DISCOUNTED.format("s.ods", kind))
    assert workspace.values("amount_usd") == ["17.50", plain]


def test_the_discount_is_a_percent_beside_a_column_that_is_none(workspace):
    with xlsxwriter.Workbook(workspace.path / "s.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, [*PRICED, "Coupon"])
        sheet.write_row(1, 0, [*priced("A", None), 3])
        sheet.write(1, 5, 0.1, book.add_format({"num_format": "0%"}))
    settings = DISCOUNTED.replace("discount.off", 'discount.coupon = "none"\ndiscount.off')
    assert workspace.settings(settings.format("s.xlsx", "amount")).values("amount_usd") == ["18.00"]


@pytest.mark.parametrize("name", ["s.xls", "renamed.xlsx"])
def test_an_xls_file_cannot_show_which_discounts_are_percents(workspace, name):
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    for row, cells in enumerate([PRICED, priced("A", 0), priced("B", 0.5)]):
        for column, cell in enumerate(cells):
            sheet.write(row, column, cell)
    book.save(workspace.path / name)
    done = workspace.settings(DISCOUNTED.format(name, "amount")).command()
    assert_refused(done, 2, "data row 2: the discount '0.5'", "Save it as .xlsx")
    workspace.settings(DISCOUNTED.format(name, "fraction"))
    assert workspace.values("amount_usd") == ["20.00", "10.00"]
