"""Files as people save them, and those that must be refused."""

import csv
import io
import json
import random

import pytest
from support import (
    CUSTOMERS,
    HEADER,
    OUTPUTS,
    RATES,
    REASONS,
    VALID,
    Workspace,
    assert_refused,
    line,
)

TABLES = {
    "sales": [
        list(VALID),
        ["A1", "01/02/2025", "en_US", "C1", '12" pipe', "2", "$1,234.50", "USD", "paid"],
        ["#2", "01.02.2025", "de_DE", "C3", "it's", "1", "1.000,00 €", "EUR", "Refund"],
        ["A3", "2025-01-03", "en_US", "C2", "K", "1", "5", "USD", "paid"],
    ],
    "customers": [*csv.reader(io.StringIO(CUSTOMERS)), ["C3", "Süd, GmbH; Co", "active"]],
    "rates": list(csv.reader(io.StringIO(RATES))),
}


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return text.getvalue()


def typed(rows, separator=","):
    """Quotes only around a cell with a comma, as a person would."""
    return "".join(separator.join(f'"{c}"' if "," in c else c for c in row) + "\n" for row in rows)


FORMS = {
    "plain": saved,
    "crlf": lambda rows: saved(rows, lineterminator="\r\n"),
    "cr": lambda rows: saved(rows).replace("\n", "\r"),
    "mixed ends": lambda rows: saved(rows).replace("\n", "\r\n", 2),
    "no last end": lambda rows: saved(rows).rstrip(),
    "bom and quotes": lambda rows: "\ufeff" + saved(rows, quoting=csv.QUOTE_ALL),
    "sep line": lambda rows: "sep=;\n" + saved(rows, delimiter=";"),
    "tabs": lambda rows: saved(rows, delimiter="\t"),
    "bars": lambda rows: saved(rows, delimiter="|"),
    "title": lambda rows: '"Q1" export, final\n\n' + saved(rows),
    "long title": lambda rows: '"two\nlines"\n' + "title\n" * 48 + saved(rows),
    "blank rows": lambda rows: saved(rows).replace("\n", "\n\n,,\n \u00a0\n"),
    "bare inch mark": typed,
    "space after separator": lambda rows: typed(rows, ", "),
    "separator ends lines": lambda rows: saved([*row, ""] for row in rows),
    "many separators end rows": lambda rows: saved([rows[0], *(r + [""] * 9 for r in rows[1:])]),
    "reordered, with extras": lambda rows: saved(["x", *row[::-1], "y"] for row in rows),
    "header spelling": lambda rows: saved(
        [[f" {n.upper().replace('_', ' ')} " for n in rows[0]], *rows[1:]]
    ),
}


def assert_tables_were_read(workspace):
    assert [list(row.values()) for row in workspace.cleaned] == [
        ["A1", "2025-01-02", "C1", "Acme", '12" pipe', "2", "1234.50", "paid"],
        ["#2", "2025-02-01", "C3", "Süd, GmbH; Co", "it's", "1", "-1100.00", "refund"],
    ]
    assert [(row["reason"], row["source_row"]) for row in workspace.ledger] == [
        ("inactive_customer", "3")
    ]


@pytest.mark.parametrize("form", FORMS)
def test_a_form_of_all_three_files(workspace, form):
    for name, rows in TABLES.items():
        workspace.put(name, FORMS[form](rows))
    assert_tables_were_read(workspace.run())


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16"])
def test_another_encoding_is_named_never_detected(workspace, encoding):
    for name, rows in TABLES.items():
        workspace.put(name, saved(rows).encode(encoding))
    assert_refused(workspace.command(), 2, "messy_sales.csv", "--encoding sales=")
    assert_tables_were_read(workspace.run(*(f"--encoding={name}={encoding}" for name in TABLES)))


def test_the_report_counts_what_was_skipped(workspace):
    workspace.put("sales", f"Title\n{HEADER},memo\n\n{line()},x\n,,,\n\n").run()
    assert (
        "1 row above the header skipped; 3 blank rows skipped; columns ignored: memo"
        in workspace.report
    )


def test_short_long_and_broken_lines(workspace):
    rows = [line(sku='"two\nlines"'), line(order_id="A2").removesuffix(",paid")]
    rows += [line(order_id="A3", amount="1,234.56"), "total"]
    workspace.put("sales", "\n".join([HEADER, *rows]))
    assert workspace.values("status") == ["paid", "", "missing_amount", "missing_amount"]
    assert workspace.cleaned[0]["sku"] == "two\nlines"
    assert all(
        part in workspace.ledger[0]["notes"] for part in ("10 fields", rows[2], "unquoted comma")
    )


def test_a_header_alone_gives_four_empty_results(workspace):
    workspace.sales().put("rates", "currency,usd_rate").run()
    assert sorted(workspace.written()) == OUTPUTS
    assert workspace.cleaned == workspace.ledger == []
    summary = json.loads(workspace.written()["reject_summary.json"])
    assert [each["count"] for each in summary.values()] == [0] * len(REASONS)


def test_a_path_is_no_pattern_and_no_partition(tmp_path):
    Workspace(tmp_path / "status=x" / "it's 1").sales({"sku": "decoy"})
    workspace = Workspace(tmp_path / "status=x" / "it's [1]").run()
    assert [(row["sku"], row["status"]) for row in workspace.cleaned] == [("K1", "paid")]


REFUSALS = {
    "empty": ("", ["is empty"]),
    "missing column": (
        HEADER.replace("sku", "SKUs"),
        ["lacks sku", "SKUs", 'columns = { sku = "SKUs" }'],
    ),
    "column twice": (HEADER + ",Amount", ["amount appears twice", "7 and 10"]),
    "header too low": ("title\n" * 50 + HEADER, ["first 50 rows"]),
    "unclosed quote": (f'{HEADER}\n{line()}\nA2,"x\n{line()}\n', ["line 3", "unclosed"]),
    "unclosed at the end": (f'{HEADER}\n{line(status="")}"paid', ["line 2", "unclosed"]),
    "text after a quote": (HEADER + "\n" + line(sku='"a"b'), ["line 2", "closing quote"]),
    "two quoted parts": (HEADER + "\n" + line(sku='"a" "b"'), ["line 2", "closing quote"]),
    "late bad byte": (
        (HEADER + f"\n{line()}" * 999).encode() + b"\nS\xfcd",
        ["line 1,001", "0xfc"],
    ),
    "long row": (f"{HEADER}\n{line(sku='x' * 1_000_001)}", ["line 2", "1,000,000"]),
    "long quoted row": (f'{HEADER}\n"' + "xxxxxxxxx\n" * 200_000, ["line 2", "1,000,000"]),
    "wide header": (HEADER + ",x" * 2000, ["2,000 columns"]),
    "wide row": (f"{HEADER}\n{line()}" + "," * 2000, ["line 2", "2,000 columns"]),
    "binary": (random.Random(1).randbytes(5000), ["binary"]),
    "a zip file": (b"PK\x03\x04" + random.Random(1).randbytes(5000), ["workbook or a zip file"]),
    "zero bytes": (b"\0" * 5000, ["binary"]),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_refusal(workspace, case):
    content, phrases = REFUSALS[case]
    assert_refused(workspace.put("sales", content).command(), 2, "messy_sales.csv", *phrases)
    assert not workspace.out.exists()


def test_files_just_inside_the_limits(workspace):
    extras = ",x" * 1990
    workspace.put("sales", f"{HEADER}{extras}\n{line(sku='é' * 900_000)}{extras}\n")
    assert workspace.values("sku") == ["é" * 900_000]


def test_a_missing_file_is_named(workspace):
    workspace.file("rates").unlink()
    assert_refused(workspace.command(), 2, "fx_rates.csv", "--workspace")


def test_column_names_with_one_meaning(workspace):
    workspace.put("customers", "cust_id,name,customer_status\nC1,Acme,T\nC2,Old,disabled\n")
    workspace.put("rates", "currency_code,usd_per_unit\nEUR,1.10\n")
    rows = line(currency="EUR", quantity="2"), line(order_id="A2", customer_id="C2")
    workspace.put("sales", "\n".join([HEADER.replace("quantity", "Qty"), *rows]))
    assert workspace.values("order_id") == ["A1", "inactive_customer"]
    assert [workspace.values(x)[0] for x in ("quantity", "amount_usd")] == ["2", "11.00"]
    assert workspace.settings('sales.defaults.quantity = "1"').values("quantity")[0] == "1"
