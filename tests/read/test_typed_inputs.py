"""Workbooks, Parquet files and data frames: a typed cell is its value, and only text is parsed."""

import zipfile
from datetime import date, datetime
from decimal import Decimal
from zoneinfo import ZoneInfo

import openpyxl
import polars as pl
import pytest
from support import OUTPUTS, VALID, assert_refused

import tieout

GERMAN = VALID | {"locale": "de_DE"}


def save_book(workspace, name, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(workspace.path / f"{name}.xlsx")
    return workspace.settings(f'[{name}]\nfile = "{name}.xlsx"\n')


def test_a_workbook_column_may_mix_numbers_and_text(workspace):
    rows = [
        {
            "order_id": 1001,
            "amount": 1.234,
            "quantity": 2,
            "order_date": datetime(2025, 3, 4, 23, 30),
        },
        {"order_id": "007", "amount": "1.234", "quantity": "1.000", "order_date": "04.03.2025"},
        {"order_id": 12345678901234, "amount": -0.00001, "order_date": date(2025, 3, 4)},
        {"quantity": 1.001},
        {"order_date": 45667},
        {"amount": True},
        {"amount": None},
    ]
    cells = [[None, *(GERMAN | row).values()] for row in rows]
    orders = [[], [None, "Title"], [None, *VALID], cells[0], [], *cells[1:]]
    outcomes = save_book(workspace, "sales", Empty=[], Notes=[["x"]], Orders=orders).outcomes()
    assert [
        (row["order_id"], row["order_date"], row["quantity"], row["amount_usd"])
        for row in outcomes[:3]
    ] == [
        ("1001", "2025-03-04", "2", "1.23"),
        ("007", "2025-03-04", "1000", "1234.00"),
        ("12345678901234", "2025-03-04", "1", "0.00"),
    ]
    assert outcomes[3:] == ["invalid_quantity", "invalid_date", "missing_amount", "missing_amount"]
    assert (
        "sheet Orders of a workbook; 2 rows above the header skipped; 1 blank row"
        in workspace.report
    )


def test_error_cells_and_stray_cells_are_not_lost(workspace):
    rows = [["#REF!"] * 9, [*VALID.values(), "shifted"]]
    rows += [list((VALID | cells).values()) for cells in ({"currency": "#N/A"}, {"amount": 1e25})]
    save_book(workspace, "sales", S=[list(VALID), *rows])
    workspace.settings('sales = { file = "sales.xlsx", defaults = { currency = "GBP" } }')
    none = "missing_amount"
    assert workspace.outcomes() == [none, none, "unsupported_currency", none]
    phrases = ["amount '#REF!'", "10 fields", "'#N/A' has no rate", "10^12"]
    assert all(each in row["notes"] for each, row in zip(phrases, workspace.ledger, strict=True))


@pytest.mark.parametrize(
    ("row", "number", "style"),
    [(2, -1e20, "yyyy-mm-dd"), (120, -1e20, "hh:mm"), (51, 1e20, "[h]:mm")],
)
def test_a_date_cell_whose_number_is_no_date(workspace, capfd, row, number, style):
    book = openpyxl.Workbook()
    book.active.append(list(VALID))
    book.active.cell(row, 2, number).number_format = style
    book.save(workspace.path / "s.xlsx")
    with pytest.raises(tieout.InputError, match=f"s.xlsx, sheet 'Sheet', row {row}: a cell is"):
        tieout.run(workspace.path, sales=workspace.path / "s.xlsx")
    assert capfd.readouterr().err == ""


def test_lookups_from_workbooks(workspace):
    workspace.sales({"customer_id": "17"})
    save_book(workspace, "customers", S=[["customer_id", "name", "active"], [17, "Acme", True]])
    assert workspace.values("customer_name") == ["Acme"]
    workspace.sales({"currency": "IDR", "amount": "5000000"})
    save_book(
        workspace,
        "rates",
        S=[["currency", "usd_rate", "date"], ["IDR", 6.177e-05, date(2025, 1, 9)]],
    )
    assert workspace.values("amount_usd") == ["308.85"]


def test_the_sheet_is_never_guessed(workspace):
    sheets = {
        name: [list(VALID), list((VALID | {"sku": name}).values())] for name in ("May", "June")
    }
    assert_refused(save_book(workspace, "sales", **sheets).command(), 2, "'May', 'June'", "sheet =")
    choice = '[sales]\nfile = "sales.xlsx"\nsheet = "{}"'
    assert_refused(workspace.settings(choice.format("Jun")).command(), 2, "Did you mean 'June'")
    assert workspace.settings(choice.format("June")).values("sku") == ["June"]


def test_a_workbook_that_unpacks_to_a_huge_size(workspace):
    save_book(workspace, "sales", S=[list(VALID)])
    with zipfile.ZipFile(workspace.path / "sales.xlsx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings2.xml", b" " * 60_000_000)
    assert_refused(workspace.command(), 2, "sales.xlsx unpacks to")


def test_a_far_stray_cell_is_refused_before_it_fills_memory(workspace):
    book = openpyxl.Workbook()
    book.active.append(list(VALID))
    book.active["ZZ1000000"] = 1
    book.save(workspace.path / "s.xlsx")
    assert_refused(workspace.settings('sales.file = "s.xlsx"').command(), 2, "50,000,000 cells")


@pytest.mark.parametrize("name", ["s.xlsx", "s.parquet"])
def test_a_damaged_file(workspace, name):
    (workspace.path / name).write_text("order_id,order_date\n")
    assert_refused(
        workspace.settings(f'sales.file = "{name}"').command(), 2, f"{name} cannot be read"
    )


@pytest.mark.parametrize("amount", [1.234, Decimal("1.234")])
def test_parquet(workspace, amount):
    just_after_midnight = datetime(2025, 3, 1, 0, 30, tzinfo=ZoneInfo("Europe/Berlin"))
    row = GERMAN | {
        "order_id": 1001.0,
        "amount": amount,
        "order_date": just_after_midnight,
        "tags": [1],
    }
    pl.DataFrame([row, dict.fromkeys(row)]).write_parquet(workspace.path / "s[1].parquet")
    (kept,) = workspace.settings('sales.file = "s[1].parquet"').outcomes()
    assert (kept["order_id"], kept["order_date"], kept["amount_usd"]) == (
        "1001",
        "2025-03-01",
        "1.23",
    )


def test_the_api_takes_frames_and_paths(workspace, tmp_path):
    sales = pl.DataFrame(
        [GERMAN | {"amount": "1.234", "currency": "EUR"}, GERMAN | {"quantity": None}]
    )
    rates = pl.DataFrame({"currency": ["EUR"], "usd_rate": [1.1]})
    with tieout.run(
        tmp_path, sales=sales, customers=workspace.file("customers"), rates=rates, expect_rows=3
    ) as result:
        assert result.table("cleaned_sales")["amount_usd"].to_list() == [Decimal("1357.40")]
        assert (result.totals.total_usd, result.totals.rejected_total) == (Decimal("1357.40"), 10)
        assert result.totals.rejects_by_reason["invalid_quantity"] == 1
        assert result.failed_gates == ["--expect-rows: expected 3 rows, found 2"]
        assert not (tmp_path / "out").exists()
        assert sorted(path.name for path in result.write(tmp_path / "a" / "b").iterdir()) == OUTPUTS
        with pytest.raises(tieout.InputError, match="Did you mean 'cleaned_sales'"):
            result.table("cleaned")
    with pytest.raises(tieout.TieoutError, match="closed"):
        result.table("cleaned_sales")


@pytest.mark.parametrize("sales", [pl.DataFrame({"a": [1]}), [VALID], "nowhere.csv"])
def test_the_api_raises_its_own_errors(workspace, sales):
    with pytest.raises(tieout.InputError):
        tieout.run(workspace.path, sales=sales)
