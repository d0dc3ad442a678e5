"""The reviewer's figures, against sums worked out by hand, and explain, gates and verify."""

import hashlib
import re
import shutil
from decimal import Decimal

import pytest
from markdown_it import MarkdownIt
from support import HEADER, OUTPUTS, RATES, Workspace, assert_refused, line, markdown_rows

MONTH = [
    {"amount": "100.005"},  # 100.01
    {"amount": "200", "currency": "EUR", "order_date": "2025-02-01"},  # 220.00
    {"amount": "50", "currency": "EUR", "order_date": "2025-02-09", "status": "refund"},  # -55.00
    {"amount": "4000", "customer_id": "C9"},
    {"amount": "300.18", "customer_id": "C9"},
    {"amount": "7", "customer_id": "C9", "order_date": "soon"},  # fails another check
    {"amount": "8", "customer_id": "C9", "order_id": "A1"},  # would be a duplicate
    {"amount": "9", "customer_id": "C9", "order_id": "A4"},  # would be one of row 4
    {"amount": "15", "currency": "CAD"},
    {"amount": "", "currency": "EUR"},
    {"amount": "10", "currency": "EUR", "quantity": "-1", "status": "refund"},  # -11.00
    {"amount": "30", "order_id": "A1"},
]


@pytest.fixture
def month(workspace):
    return workspace.sales(*MONTH)


@pytest.fixture(scope="module")
def first_run(tmp_path_factory):
    return Workspace.fresh(tmp_path_factory).sales(*MONTH).run()


@pytest.fixture
def cleaned_month(first_run, tmp_path):
    return first_run.copy(tmp_path / "copy")


def test_the_report_figures(first_run):
    month, report = first_run, first_run.report
    rows = markdown_rows(report)
    for expected in (
        ["Valid row count", "3"],
        ["Rejected row count", "9"],
        ["Duplicate count", "1"],
        ["Total amount_usd", "265.01"],
        ["**Input**", "**12**", "**4,608.19**", "**2**"],
        ["Kept", "3", "265.01", ""],
        ["Rejected: missing_amount", "1", "", "1"],
        ["Rejected: unsupported_currency", "1", "", "1"],
        ["Rejected: invalid_quantity", "1", "-11.00", ""],
        ["Rejected: unknown_customer", "5", "4,324.18", ""],
        ["Rejected: duplicate_order_id", "1", "30.00", ""],
        ["EUR", "4", "140.00", "150.00", "-10.00"],
        ["add customer C9", "5", "2", "4,300.18", "", "4"],
        ["no rate for CAD: add one", "1", "1", "", "15.00 CAD", "9"],
        ["2025-01", "1", "100.01", "0.00", "100.01"],
        ["2025-02", "2", "220.00", "-55.00", "165.00"],
        ["EUR", "2", "220.00", "-55.00", "165.00"],
        ["paid", "2", "320.01", "0.00", "320.01"],
    ):
        assert expected in rows
    for phrase in ("+0.005000 USD to the kept", "1 EUR = 1.10 USD"):
        assert phrase in report
    hashed = [
        *(month.path / "in").iterdir(),
        *(month.out / name for name in OUTPUTS if ".md" not in name),
    ]
    assert all(hashlib.sha256(path.read_bytes()).hexdigest() in report for path in hashed)
    assert str(month.path) not in report
    assert not re.search("released|priced|Rejected: inactive_customer", report)
    order = ["Reasons", "Assumptions: FX", "Check before signing", "What to fix", "Run record"]
    assert [title for title in re.findall("## (.*)", report) if title in order] == order


def test_a_sound_file_has_no_empty_section(workspace):
    assert re.findall("## (.*)", workspace.run().report) == [
        "Reasons",
        "Assumptions: locales",
        "Assumptions: FX",
        "Bridge",
        "Kept sales by month",
        "Run record",
    ]


def test_each_flag(workspace):
    rows = {
        line(): [],
        line(order_id="A2", amount="-3"): ["negative_not_refund"],
        line(order_id="A3", status="partially_refunded"): ["doubtful_status"],
        line(order_id="A4", status=""): ["doubtful_status"],
        line(order_id="A5", amount="€5"): ["symbol_mismatch"],
        line(order_id="A6", amount="USD 5", currency="EUR"): ["symbol_mismatch"],
        line(order_id="A7", amount="$5", currency="CAD"): [],
        line(amount="10.0"): [],
        line(status="refund"): ["conflicting_duplicate", "lost_refund", "refund_sign_turned"],
        line(order_id="A8", status="refund", quantity="-1"): ["lost_refund"],
        line(order_id=""): ["blank_order_id"],
        line(order_id="A9", customer_id="c1"): ["customer_matched_by_case"],
        line(order_id="A10", order_date="1/2/25"): ["two_digit_year"],
        line(order_id="A11", locale="xx"): ["unknown_locale"],
        line(order_id="A12") + ",": ["uneven_row"],
        line(order_id="A13", sku='"a\nb"'): ["line_break"],
        line(order_id="A14", currency="ZZZ"): ["doubtful_rate"],
        line(order_id="A15", order_date="2052-01-10"): ["distant_date"],
        line(order_id="Total"): ["total_row"],
        line(order_id="1.2E+15"): ["spreadsheet_damage"],
    }
    workspace.put("sales", "\n".join([HEADER, *rows])).put("rates", RATES + "ZZZ,1\n")
    flagged, totals, known = workspace.tables("flagged_rows", "flag_totals", "flags")
    expected = [(number, flag) for number, flags in enumerate(rows.values(), 1) for flag in flags]
    assert sorted((row["source_row"], row["flag"]) for row in flagged) == expected
    assert {flag for _, flag in expected} <= {row["flag"] for row in known}
    assert {row["flag"]: row["at_stake"] for row in totals}["symbol_mismatch"] == Decimal("10.50")
    assert "A6 (row 6), A5 (row 5)" in workspace.report


def test_odd_lookup_rows_are_pointed_out(workspace):
    workspace.put("customers", "customer_id,status,customer_name\nC2,active,B\nC1,active\n")
    workspace.put("rates", "currency,usd_rate,source\nGBP,1.25,\nEUR,1.10\n")
    opening = workspace.run().report.partition("##")[0]
    for name in ("customer_dictionary", "fx_rates"):
        assert f"{name}.csv:** uneven_row on 1 row, first on data row 2" in opening


def test_a_fix_promises_only_what_it_would_release(workspace):
    copies = [{"order_id": "M", "amount": amount} for amount in ("10", "20", "20", "10")]
    returns = [{"quantity": "-1", "amount": amount} for amount in ("100", "-7")]
    (fixes,) = workspace.sales(*copies, *returns).tables("fixes")
    assert {fix["action"][:22]: fix["released_total"] for fix in fixes} == {
        "correct invalid quanti": 100,
        "give differing duplica": 20,
        "count negative quantit": -7,
        "remove exact copies fr": None,
    }


def test_the_report_stays_short(workspace):
    kinds = ("currency", "customer_id", "status")
    rows = [
        {kind: f"X{n}", "order_date": f"{1900 + n % 199}-01-01"}
        for n in range(900)
        for kind in kinds
    ]
    report = workspace.sales(*rows).run().report
    assert len(report.splitlines()) < 250
    assert "And 1,780 more: see the table fixes." in report


def test_users_text_never_becomes_markup(workspace):
    texts = [
        "<b>x</b>",
        "[a](b)",
        "*a* _b_",
        "`a`",
        "a|b",
        "x\n# h",
        "a\\|b",
        "&lt;",
        "~~a~~",
        "![a](b)",
    ]
    rows = [{kind: text} for text in texts for kind in ("status", "currency", "customer_id")]
    report = workspace.sales(*rows).run().report
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(report)
    inlines = [token.children for token in tokens if token.children]
    cells = {children[0].content for children in inlines if len(children) == 1}
    assert cells >= {text.replace("\n", "\\n") for text in texts}
    kinds = {child.type for children in inlines for child in children}
    assert kinds == {"text", "code_inline", "strong_open", "strong_close"}


def test_gates_that_pass(month):
    totals = ["--expect-total", "eur=140.00", "--expect-total", "CAD=15", "--expect-total", "GBP=0"]
    assert (
        "GATE FAILED"
        not in month.run("--expect-rows", 12, "--max-reject-rate", "0.75", *totals).report
    )


@pytest.mark.parametrize(
    ("gate", "finding"),
    [
        ("--expect-rows=11", "expected 11 rows, found 12"),
        ("--expect-total=EUR=140.01", "expected EUR 140.01, found 140.00"),
        ("--max-reject-rate=0.749", "9 of 12 rows"),
    ],
)
def test_a_failed_gate_still_writes_the_outputs(month, gate, finding):
    assert_refused(month.command(gate, "--quiet"), 1, finding)
    assert len(month.cleaned) == 3
    assert finding in month.report.splitlines()[2]


def test_explain(month):
    refund = month.command("explain", "--row", 3).stdout
    for phrase in (
        "'50'",
        "a refund by its status",
        "1 EUR = 1.10 USD",
        "-50.00 x 1.10 = -55.00",
        "kept",
    ):
        assert phrase in refund
    order = month.command("explain", " A1").stdout
    assert [text for text in order.splitlines() if text.startswith("Row")] == [
        "Row 1",
        "Row 7",
        "Row 12",
    ]
    for phrase in (
        "= 100.005",
        "rejected as unknown_customer",
        "conflicting_duplicate",
        "kept from row 1",
    ):
        assert phrase in order
    assert_refused(month.command("explain", "x' or '1'='1"), 2, "none has order_id")
    assert not month.out.exists()


@pytest.mark.parametrize(
    "name", ["in/fx_rates.csv", "in/messy_sales.csv", "tieout.toml", *(f"out/{n}" for n in OUTPUTS)]
)
def test_verify_names_the_file_that_differs(cleaned_month, name):
    cleaned_month.run("verify")
    with (cleaned_month.path / name).open("a") as file:
        file.write("\n")
    done = cleaned_month.command("verify")
    assert_refused(done, 1, name)
    assert len(done.stderr.splitlines()) == 1


def test_verify_sees_an_edited_figure_and_a_missing_file(month, first_run):
    assert_refused(month.command("verify"), 1, "cleaning_report.md is missing")
    report = shutil.copytree(first_run.out, month.out) / "cleaning_report.md"
    report.write_bytes(report.read_bytes().replace(b"265.01", b"365.01"))
    (month.out / "reject_ledger.csv").unlink()
    assert_refused(
        month.command("verify"), 1, "report.md was edited", "reject_ledger.csv is missing"
    )


def test_explain_shows_the_first_rows_and_counts_the_rest(workspace):
    shown = workspace.sales(*[{"order_id": "A"}] * 23).command("explain", "A").stdout
    assert shown.count("as written  ") == 20 and "And 3 more rows" in shown
