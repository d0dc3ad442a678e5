"""A file in no known layout: `init`, the messages on the way, and a locale that is wrong."""

import os
import sys
import tomllib

import pytest
import xlsxwriter
from support import ROOT, assert_refused, lines, markdown_rows

import tieout
from tieout.settings import read_settings
from tieout.text import command_line

GERMAN = lines(
    "Journal",
    "Pos;Auftrag;Datum;Kunde;Artikel;Menge;Preis;Umsatz",
    "1;A-1;02.05.2025;Ahorn KG;Tee;2;1,50;3,00",
    "2;A-1;02.05.2025;Ahorn KG;Topf;1;1.200,125;1.200,125",
    "3;A-2;19.05.2025;Birke AG;Tee;-4;1,50;-6,00",
)


def init(workspace, text, *arguments):
    return workspace.command("init", workspace.write("own.csv", text), *arguments)


def settings(workspace):
    return tomllib.loads((workspace.path / "tieout.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize("money", [("--amount", "umsatz"), ("--unit-price", "Preis")])
def test_two_commands_give_the_right_total(workspace, money):
    assert init(workspace, GERMAN, *money, "--currency", "eur").returncode == 0
    found = [
        (x["order_date"], x["customer_name"], x["amount_eur"]) for x in workspace.run().cleaned
    ]
    assert found == [
        ("2025-05-02", "Ahorn KG", "3.00"),
        ("2025-05-02", "Ahorn KG", "1200.13"),
        ("2025-05-19", "Birke AG", "-6.00"),
    ]
    assert settings(workspace)["rules"]["duplicate_key"] == ["order_id", "sku"]
    assert "No sales row is flagged" in workspace.report


def test_the_money_is_shown_and_never_picked(workspace):
    said = init(workspace, GERMAN.replace("Umsatz", "Amount")).stdout
    assert ["Preis", "1,203.13", "1,197.13"] in map(str.split, said.splitlines())
    assert said.rstrip().endswith("--amount COLUMN --currency CODE")
    assert_refused(workspace.command(), 2)


def test_only_an_unfinished_and_unedited_file_is_replaced(workspace):
    path, answers = workspace.path / "tieout.toml", ("--amount", "Umsatz", "--currency", "EUR")
    init(workspace, GERMAN)
    unfinished = path.read_text(encoding="utf-8")
    assert_refused(init(workspace, GERMAN), 2, "exists already")
    workspace.settings(unfinished + "# mine\n")
    assert_refused(init(workspace, GERMAN, *answers), 2, "exists already")
    assert init(workspace.settings(unfinished), GERMAN, *answers).returncode == 0
    assert_refused(init(workspace, GERMAN, *answers), 2, "exists already")


@pytest.mark.parametrize("row", ["R1,03/04/2025,5.00", 'R1,2025-04-03,"1,250"'])
def test_a_locale_that_the_file_leaves_open(workspace, row):
    answers = "--amount", "Sum", "--currency", "USD"
    assert "--locale NAME" in init(workspace, lines("Ref,Day,Sum", row), *answers).stdout
    assert_refused(workspace.command(), 2, "locale")
    init(workspace, lines("Ref,Day,Sum", row), *answers, "--locale", "en_GB")
    assert workspace.run().cleaned[0]["order_date"] == "2025-04-03"


def test_no_line_is_lost(workspace):
    text = lines("When,Quantity,Currency,Sum,Note", *['2025-04-03,0.5,$,5,"a; b; c; d; e; f"'] * 2)
    init(workspace, text, "--amount", "Sum", "--currency", "USD", "--copies", "keep")
    assert [row["amount_usd"] for row in workspace.run().cleaned] == ["5.00", "5.00"]


@pytest.mark.process
@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")
def test_a_terminal_is_asked(workspace):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"\nPreis\nEUR\nmaybe\n1 2\n2\n")
    file = workspace.write("own.csv", GERMAN + GERMAN.splitlines()[-1])
    said = workspace.process("init", file, stdin=terminal, timeout=60).stdout
    for row in (["1", "keep", "4", "1,191.13"], ["2", "reject", "3", "1,197.13"]):
        assert row in map(str.split, said.splitlines())
    assert "not 'maybe'" in said
    assert "--copies takes one answer" in said
    os.close(keyboard)
    os.close(terminal)
    assert settings(workspace)["sales"]["columns"]["unit_price"] == "Preis"
    assert len(workspace.run().cleaned) == 3


def test_a_wrong_locale_stops_the_run_and_names_a_better_one(workspace):
    cells = [("03/04/2025", "5"), ("13/04/2025", "5"), ("04/04/2025", "5"), ("never", "5")]
    workspace.sales(*({"locale": "", "order_date": day, "amount": x} for day, x in cells))
    assert_refused(workspace.command("--locale", "en_US"), 2, "--locale en_GB")
    assert workspace.flags(locale="en_GB") == {}


def test_a_missing_column_is_never_guessed_and_init_is_offered(workspace):
    text = lines("order state,VAT Amount,Order Datum", "open,1,2.5.2025")
    done = workspace.put("sales", text).command(cwd=workspace.path)
    assert_refused(done, 2, 'order_date = "..."', 'amount = "..."')
    assert done.stderr.endswith("tieout init in/messy_sales.csv\n")


def test_a_database_is_not_taken_for_text(workspace, saved_sample):
    done = workspace.command("--sales", saved_sample.path / "saved.duckdb")
    assert_refused(done, 2, "a database")
    assert "encoding" not in done.stderr


def test_the_dictionarys_name_wins_over_the_exports(workspace):
    workspace.settings('sales.columns.customer_name = "sku"')
    assert workspace.values("customer_name") == ["Acme"]
    assert workspace.values("customer_name", customers=False) == ["K1"]


TOTAL = "--amount", "Total", "--currency", "USD"
# Each file, the option that it needs, and the total by month after each answer.
QUESTIONS = {
    "two dates": (
        ["No,Created,Paid,Total", "1,2025-09-30,2025-10-01,10", "2,2025-09-02,2025-09-03,5"],
        "--date",
        {"paid": {"09": 5, "10": 10}},
    ),
    "a due date alone": (["No,Due,Total", "1,2025-10-14,10"], "--date", {"Due": {"10": 10}}),
    "currencies under another name": (
        ["No,Date,Unit,Total", "1,2025-09-01,USD,10", "2,2025-09-01,JPY,5000"],
        "--currency-column",
        {"Unit": {"09": 10}},
    ),
    "symbols": (
        ["No,Date,Currency,Total", "1,2025-09-01,€,10"],
        "--currency-column",
        {"none": {"09": 10}},
    ),
    "copies with no id": (
        ["Date,Note,Total", "2025-09-01,a,10", "2025-09-01,a,10", "2025-09-01,b,10"],
        "--copies",
        {"keep": {"09": 30}, "reject": {"09": 20}},
    ),
    "an order's total on its lines": (
        ["Order,Line,Date,Total", "1,a,2025-09-01,35", "1,b,2025-09-01,35", "2,a,2025-09-01,35"],
        "--repeats",
        {"once": {"09": 70}, "each": {"09": 105}},
    ),
    "a payment of an invoice": (
        ["Date,Type,Num,Total", "2025-09-01,Invoice,1,10", "2025-09-02,Payment,1,10"],
        "--set-aside",
        {"type=Payment": {"09": 10}},
    ),
    "a till that numbers its bills each day": (
        ["Date,Bill No,Item,Total", "2025-09-01,1,a,9", "2025-09-01,1,b,9", "2025-09-02,1,a,9"],
        "--repeats",
        {"once": {"09": 18}},
    ),
    "a column of voids": (
        ["No,Date,Void?,Total", "1,2025-09-01,0,10", "2,2025-09-02,1,7"],
        "--set-aside",
        {"Void?=1": {"09": 10}},
    ),
    "an unknown status": (
        ["No,Date,Result,Total", "1,2025-09-01,Erfolgreich,10", "2,2025-09-02,Abgebrochen,7"],
        "--set-aside",
        {"Result=Abgebrochen": {"09": 10}},
    ),
    "a subtotal with a date": (
        ["Date,Name,Total", "2025-09-01,Ann,10", "2025-09-30,Total September,10"],
        "--set-aside",
        {"Name=Total September": {"09": 10}},
    ),
    "years first": (
        ["No,Date,Total", "1,25/09/05,10", "2,25/09/20,7"],
        "--locale",
        {"ko_KR": {"09": 17}},
    ),
    "dates of both orders": (
        ["No,Date,Total", *(f"1,{x}/2025,{x[-1]}" for x in ("9/25", "9/26", "13/01", "9/02"))],
        "--locale",
        {"en_US": {"09": 13}},
    ),
    "a negative kind in another language": (
        ["No,Date,Typ,Total", "1,2025-09-01,Prodej,10", "2,2025-09-02,Výplata,-7"],
        "--set-aside",
        {"Typ=Výplata": {"09": 10}},
    ),
    "a receipt for an invoice": (
        ["Date,Type,Num,Total", "2025-09-01,Invoice,1,10", "2025-09-02,Receipt,2,10"],
        "--set-aside",
        {"Type=Receipt": {"09": 10}},
    ),
    "a discount that is taken back": (
        ["No,Date,Qty,Total", "1,2025-09-01,1,90", "2,2025-09-02,-1,-40", "2,2025-09-02,-1,8"],
        "--negative-quantity",
        {"signed": {"09": 58}, "refund": {"09": 42}},
    ),
    "both signs in one return": (
        ["No,Date,Status,Total", "1,2025-09-01,Return,-40", "1,2025-09-01,Return,8"],
        "--refunds",
        {"none": {"09": -32}},
    ),
    "refunds with no sign": (
        ["No,Date,Status,Total", "1,2025-09-01,Return,1", "2,2025-09-02,Partial refund,7"],
        "--refunds",
        {"Status=Partial refund": {"09": -8}, "none": {"09": 6}},
    ),
}


def by_month(workspace):
    (sums,) = workspace.tables("net_sales")
    return {x["value"][-2:]: x["net"] for x in sums if x["dimension"] == "month"}


@pytest.mark.parametrize("name", QUESTIONS)
def test_a_choice_that_the_file_leaves_open_is_asked(workspace, name, monkeypatch):
    monkeypatch.setattr("tieout.tools.init.QUICK_TRIAL_ROWS", 0)  # no trial runs
    rows, option, totals = QUESTIONS[name]
    command = init(workspace, lines(*rows), *TOTAL).stdout.splitlines()[-1]
    assert command.split()[-6:-1] == [*TOTAL, option]
    assert_refused(workspace.command(), 2, 'is still "..."')
    for answer, total in totals.items():
        (workspace.path / "tieout.toml").unlink()
        init(workspace, lines(*rows), *TOTAL, option, answer)
        assert by_month(workspace) == total


PRICE = "--unit-price", "Price", "--currency", "USD"


def test_a_discount_on_a_price_is_asked(workspace):
    text = lines("No,Date,Qty,Price,Disc.", "1,2025-09-01,2,10,0.5", "2,2025-09-02,1,5,0")
    said = init(workspace, text, *PRICE).stdout
    assert [x.split()[1:] for x in said.splitlines()[6:11]] == [
        ["Disc.=percent", "2", "24.90"],
        ["Disc.=fraction", "2", "15.00"],
        ["Disc.=amount", "2", "24.50"],
        ["Disc.=per_unit", "2", "24.00"],
        ["none", "2", "25.00"],
    ]
    assert_refused(workspace.command(), 2, 'is still "..."')
    assert_refused(init(workspace, text, *PRICE, "--discount", "Disc."), 2, '"percent" or')
    assert_refused(
        init(workspace, text, *TOTAL[2:], "--amount=Price", "--discount=Disc.=amount"), 2
    )
    init(workspace, text, *PRICE, "--discount", "disc.=fraction")
    assert by_month(workspace) == {"09": 15}


def test_a_tax_word_inside_another_word_hides_no_discount(workspace):
    text = lines("No,Date,Qty,Price,Cust Disc,USt %", "1,2025-09-01,2,10,5,19")
    assert "off the price, in Cust Disc." in init(workspace, text, *PRICE).stdout


def test_a_discount_that_is_in_the_price_already(workspace):
    text = lines("No,Date,Qty,Price,Discount", "1,2025-09-01,2,10,3", "1,2025-09-01,1,5,3")
    assert ["Discount=per_order", "2", "22.00"] in (
        x.split()[1:] for x in init(workspace, text, *PRICE).stdout.splitlines()
    )
    init(workspace, text, *PRICE, "--discount", "none")
    assert by_month(workspace) == {"09": 25}


def test_money_that_is_named_for_another_currency_is_asked(workspace):
    text, money = lines("No,Date,Currency,Sum USD", "1,2025-09-01,EUR,10"), ("--amount", "Sum USD")
    assert "--currency-column COLUMN" in init(workspace, text, *money).stdout
    init(workspace, text, *money, "--currency-column", "none", "--currency", "USD")
    assert by_month(workspace) == {"09": 10}


def test_an_invoice_beside_credit_notes_is_not_flagged(workspace):
    text = lines("No,Date,Type,Total", "1,2025-09-01,Invoice,10", "2,2025-09-02,Credit note,-7")
    init(workspace, text, *TOTAL, "--refunds", "Type=Credit note")
    assert "No sales row is flagged" in workspace.run().report


def test_no_file_or_sheet_is_left_out_unasked(workspace):
    for n in "12":
        workspace.write(f"till-{n}.csv", lines("No,Date,Total", f"{n},2025-09-01,10"))
    assert_refused(workspace.command("init", workspace.path / "till-*.csv", *TOTAL), 2, "matches 2")
    with xlsxwriter.Workbook(file := workspace.path / "weeks.xlsx") as book:
        for name, total in [("Item", 10), ("Product", 7)]:
            sheet = book.add_worksheet(f"With {name}")
            sheet.write_row(0, 0, ["No", "Date", name, "Total"])
            sheet.write_row(1, 0, [total, "2025-09-01", "Tea", total])
    assert_refused(workspace.command("init", file, *TOTAL), 2, "'With Item', 'With Product'")
    workspace.command("init", file, *TOTAL, "--sheet", "With Product")
    assert by_month(workspace) == {"09": 7}


def test_a_column_with_nothing_to_take_off_raises_no_question(workspace):
    text = lines("No,Date,Qty,Price,Discount,Coupon,VAT %", "1,2025-09-01,2,10,0.00,SAVE10,20")
    assert "Now run tieout" in init(workspace, text, *PRICE).stdout


def test_a_sale_that_says_refunded_is_not_subtracted_unasked(workspace):
    text = lines("No,Date,Status,Total", "1,2025-09-01,completed,10", "2,2025-09-02,refunded,7")
    assert "--set-aside COLUMN=VALUE --refunds" in init(workspace, text, *TOTAL).stdout
    init(workspace, text, *TOTAL, "--set-aside", "Status=refunded")
    assert by_month(workspace) == {"09": 10}


def test_three_letters_are_not_always_a_currency(workspace):
    text = lines("No,Date,Channel,Locale,Total", "1,01/26/2025,AFN,en-GB,10")
    assert "--currency-column COLUMN --currency CODE" in init(workspace, text, *TOTAL[:2]).stdout
    init(workspace, text, *TOTAL, "--currency-column", "none")
    assert by_month(workspace) == {"01": 10}


def test_a_sound_file_raises_no_question(workspace):
    text = lines(
        "Company:,Acme,Period:,Sept 2025,,,,,,,",
        "Type,Order No,Ship Date,Order Date,Item,Payment Type,State,Status,*Qty,Currency,Total",
        "Web,7,10/14/25,09/14/25,Setup fee,Bank transfer,Ohio,Paid,2,USD,10.00",
        "Web,7,10/14/25,09/14/25,Tea,Bank transfer,Ohio,Paid,1,USD,20.00",
        "Shop,8,10/15/25,09/15/25,Tea,Card,Utah,Refund,1,USD,4.00",
        "Shop,9,10/15/25,09/15/25,Tea,Card,Utah,Paid,1,,5000",
    )
    assert "Now run tieout" in init(workspace, text, "--amount", "Total").stdout
    found = [(x["order_id"], x["quantity"], x["amount_usd"]) for x in workspace.run().cleaned]
    assert found == [("7", "2", "10.00"), ("7", "1", "20.00"), ("8", "1", "-4.00")]
    assert "two_digit_year" not in workspace.report
    assert ["own.csv", "4", "2025-09-14", "2025-09-15"] in markdown_rows(workspace.report)


def test_the_totals_of_each_answer_are_those_of_the_docs(workspace):
    rows = "1,2025-09-01,Sale,10", "2,2025-09-02,Sale,20", "3,2025-09-03,Payout,30"
    said = init(workspace, lines("No,Date,Type,Total", *rows), *TOTAL).stdout
    page = (ROOT / "docs/any-file.md").read_text(encoding="utf-8")
    assert page.split("```console\n")[2].partition("```")[0] in said
    done = init(workspace, lines("No,Date,Type,Total", *rows), *TOTAL, "--set-aside", "Type=Pay")
    assert_refused(done, 2, "no row has Type=Pay")


def test_the_total_of_an_answer_says_what_it_could_not_convert(workspace):
    rows = "1,2025-09-01,Sale,10,USD", "2,2025-09-02,Sale,20,EUR", "3,2025-09-03,Payout,30,USD"
    said = init(workspace, lines("No,Date,Type,Total,Currency", *rows), *TOTAL).stdout
    assert "10.00 and 1 row with no rate" in said and "40.00 and 1 row with no rate" in said


def test_the_usual_file_keeps_its_lookups_and_rules(workspace):
    workspace.sales({}, {"customer_id": "C9"}, {"quantity": "-1"}, {"order_id": "A1", "sku": "x"})
    expected, file = workspace.outcomes(), workspace.file("sales")
    file.write_text(file.read_text().replace("quantity", "how_many"))
    assert_refused(workspace.command(), 2, 'columns = { quantity = "how_many" }')
    answers = "init", file, "--amount", "amount"
    assert "how_many" in workspace.command(*answers).stdout
    workspace.command(*answers, "--quantity", "how_many")
    assert workspace.outcomes() == expected
    assert expected[1:] == ["unknown_customer", "invalid_quantity", "duplicate_order_id"]


def test_a_candidates_total_leaves_out_the_files_own(workspace):
    rows = "R1,2025-04-03,5.00,Tea", "R2,2025-04-04,2.00,Total", "Total,,7.00,"
    said = init(workspace, lines("Ref,Day,Sum,Note", *rows)).stdout
    assert ["Sum", "7.00"] in map(str.split, said.splitlines())


@pytest.mark.parametrize(
    ("word", "in_cmd", "in_sh"),
    [
        (r"C:\in\sales.csv", r"C:\in\sales.csv", r"'C:\in\sales.csv'"),
        ("Net Total", '"Net Total"', "'Net Total'"),
        ("R&D.csv", '"R&D.csv"', "'R&D.csv'"),
        ('12" pipe', '"12"" pipe"', """'12" pipe'"""),
        ("a b\\", r'"a b\\"', r"'a b\'"),
        ("a%OS%b", '"a"^%"OS"^%"b"', "a%OS%b"),
    ],
)
def test_a_printed_command_suits_the_shell(word, in_cmd, in_sh):
    assert command_line(["init", word], is_windows=True) == f"init {in_cmd}"
    assert command_line(["init", word], is_windows=False) == f"init {in_sh}"


@pytest.mark.parametrize(
    "line",
    [
        r'sales.file = "in\sales.csv"',
        r'sales.file = "C:\Users\ann\sales.csv"',
        r'sales.file = "in\new.csv"',
        r'books.file = ["a.csv", "in\books.csv"]',
        r'sales.format = "sql\format.sql"',
        r'sql.models = "sql\tables"',
        r'sql.models = "models\"',
    ],
)
def test_a_backslash_path_in_double_quotes(workspace, line):
    with pytest.raises(tieout.InputError, match=r"forward slashes.*single quotes"):
        read_settings(workspace.settings(line).path)


def test_backslashes_that_are_meant(workspace):
    workspace.settings(lines(r"sales.file = 'in\new.csv'", r'sales.columns.sku = "Item\ncode"'))
    assert read_settings(workspace.path) == {
        "sales.file": [r"in\new.csv"],
        "sales.columns.sku": ["Item\ncode"],
    }
