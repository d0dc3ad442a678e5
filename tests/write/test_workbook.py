"""The review pack, read back with another library."""

import re
from datetime import datetime

import openpyxl
import pytest
from support import ROOT, command

import tieout
from tieout.write import workbook


def rows(sheet):
    return list(sheet.iter_rows(min_row=2, values_only=True))


def test_sheets_types_and_charts(workspace, tmp_path):
    sales = [{"order_id": "007", "amount": "200", "currency": "EUR", "locale": ""}]
    sales += [{"amount": " n/a"}, {"customer_id": "C9", "amount": "5"}]
    workspace.sales(*sales).run("--workbook", tmp_path / "p.xlsx")
    book = openpyxl.load_workbook(tmp_path / "p.xlsx")
    assert book.sheetnames == ["Summary", "Cleaned", "Rejects", "Flags"]
    day = datetime(2025, 1, 10)
    assert rows(book["Cleaned"]) == [
        (1, "007", day, "C1", "Acme", "K1", 1, "paid", 200, "EUR", 1.1, 220)
    ]
    assert [(*row[:3], row[9]) for row in rows(book["Rejects"])] == [
        (2, "missing_amount", "unknown", " n/a"),
        (3, "unknown_customer", 5, "5"),
    ]
    assert rows(book["Flags"])[0][:5] == (1, "007", "unknown_locale", "kept", 220)
    assert {("Input", 3, 225, 1), ("Kept", 1, 220, None)} <= {
        row[:4] for row in rows(book["Summary"])
    }
    assert not book["Summary"]._charts
    assert (book["Cleaned"].freeze_panes, book["Cleaned"].auto_filter.ref) == ("A2", "A1:L2")


def test_the_summary_can_be_signed(sample, tmp_path):
    sample.run("--workbook", tmp_path / "p.xlsx", "--period", "2025-01..2025-02")
    live, cached = (
        {
            row[0]: row[1:4]
            for row in rows(
                openpyxl.load_workbook(tmp_path / "p.xlsx", data_only=is_cached)["Summary"]
            )
        }
        for is_cached in (False, True)
    )
    assert {"Prepared by", "Reviewed by", "What to fix", "Bridge by currency"} <= live.keys()
    assert "Period: 2025-01-01 to 2025-02-28." in live
    assert cached["Accounted for"][:2] == cached["Input"][:2] == (29, 13388.81)
    assert cached["Difference to the input"][:2] == (0, 0)
    assert cached["Difference of the Cleaned sheet to Kept"][:2] == (0, 0)


def test_text_stays_text(workspace, tmp_path):
    texts = ["=1+1", "{=1+1}", "https://example.com", "<r>&<x></r>", "1e3", "x" * 40_000]
    workspace.sales(*({"sku": text} for text in texts)).run("--workbook", tmp_path / "p.xlsx")
    *cells, long = openpyxl.load_workbook(tmp_path / "p.xlsx")["Cleaned"]["F"][1:]
    assert [(cell.value, cell.data_type, cell.hyperlink) for cell in cells] == [
        (t, "s", None) for t in texts[:-1]
    ]
    assert long.value.endswith("the CSV has the whole text]")


def test_rows_past_the_limit_go_on_further_sheets(workspace, tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "ROWS_PER_SHEET", 2)
    with tieout.run(workspace.sales(*[{}] * 5).path) as result:
        result.write(workbook=tmp_path / "p.xlsx")
    book = openpyxl.load_workbook(tmp_path / "p.xlsx")
    parts = [[row[0] for row in rows(book[name])] for name in ("Cleaned", "Cleaned 2", "Cleaned 3")]
    assert parts == [[1, 2], [3, 4], [5]]
    assert ("Cleaned 3", 1) in {row[:2] for row in rows(book["Summary"])}


def test_no_rows(workspace, tmp_path):
    workspace.sales().run("--workbook", tmp_path / "p.xlsx")
    assert rows(openpyxl.load_workbook(tmp_path / "p.xlsx")["Cleaned"]) == []


def calculate(sheet, value):
    """A cell's value, by the few functions that the Summary's formulas use."""
    if not str(value).startswith("="):
        return value

    def numbers(title, span):
        owner = sheet.parent[title] if title else sheet
        found = owner[span if ":" in span else f"{span}:{span}"]
        cells = [cell for row in found for cell in (row if isinstance(row, tuple) else [row])]
        values = (calculate(owner, cell.value) for cell in cells)
        return [each for each in values if isinstance(each, int | float)]

    def as_python(reference):
        title, span = reference.groups("")
        return f"{'' if ':' in span else 'sum'}(numbers({title!r}, {span!r}))"

    code = re.sub(r"(?:'([^']+)'!)?\b([A-Z]\d*:[A-Z]\d*|[A-Z]\d+)", as_python, value[1:])
    return eval(code, {"numbers": numbers, "SUM": sum, "COUNT": len, "ROUND": round, "N": float})


def test_the_live_formulas_notice_an_edit(saved_sample):
    book = openpyxl.load_workbook(saved_sample.path / "pack.xlsx")
    lines = {row[0].value: row[1:3] for row in book["Summary"].rows}

    def shown(label):
        return [calculate(book["Summary"], cell.value) for cell in lines[label]]

    to_input, to_kept = "Difference to the input", "Difference of the Cleaned sheet to Kept"
    assert shown("Accounted for") == pytest.approx([29, 13388.81])
    assert shown(to_input) == shown(to_kept) == [0, 0]
    book["Cleaned"].append([99, *[None] * 10, 2.5])
    assert (shown(to_input), shown(to_kept)) == ([0, 0], [1, 2.5])
    lines["Kept"][0].value += 3
    lines["Kept"][1].value += 10
    assert (shown(to_input), shown(to_kept)) == ([-3, -10], [-2, -7.5])


def test_the_first_rows_decide_the_signature(tmp_path):
    flags = ["--out", tmp_path, "--workbook", tmp_path / "p.xlsx", "--max-difference", 0]
    command("--workspace", ROOT / "examples/shop", *flags)
    top = str(rows(openpyxl.load_workbook(tmp_path / "p.xlsx")["Summary"])[:32])
    for phrase in ("GATE FAILED", "2,334.55 CAD", "3 of 7 orders unmatched", "Reviewed by"):
        assert phrase in top


def test_a_chart_needs_two_bars(saved_sample):
    assert len(openpyxl.load_workbook(saved_sample.path / "pack.xlsx")["Summary"]._charts) == 2
