"""A file in no known layout: `init`, the messages on the way, and a locale that is wrong."""

import os
import sys
import tomllib

import pytest
from support import assert_refused, lines

GERMAN = lines(
    "Journal",
    "Pos;Auftrag;Datum;Kunde;Artikel;Menge;Preis;Umsatz",
    "1;A-1;02.05.2025;Ahorn KG;Tee;2;1,50;3,00",
    "2;A-1;02.05.2025;Ahorn KG;Topf;1;1.200,125;1.200,125",
    "3;A-2;19.05.2025;Birke AG;Tee;-4;1,50;-6,00",
)


def init(workspace, text, *arguments, **options):
    return workspace.command("init", workspace.write("own.csv", text), *arguments, **options)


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
    init(workspace, text, "--amount", "Sum", "--currency", "USD")
    assert [row["amount_usd"] for row in workspace.run().cleaned] == ["5.00", "5.00"]


@pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX terminal")
def test_a_terminal_is_asked(workspace):
    keyboard, terminal = os.openpty()
    os.write(keyboard, b"\nPreis\nEUR\n")
    init(workspace, GERMAN, stdin=terminal, timeout=60)
    os.close(keyboard)
    os.close(terminal)
    assert settings(workspace)["sales"]["columns"]["unit_price"] == "Preis"
    assert len(workspace.run().cleaned) == 3


def test_a_wrong_locale_is_said_first(workspace):
    cells = [("03/04/2025", "5"), ("13/04/2025", "5"), ("04/04/2025", "5"), ("never", "5")]
    workspace.sales(*({"locale": "", "order_date": day, "amount": x} for day, x in cells))
    said = workspace.command("--locale", "en_US").stdout
    assert said.startswith("The locale looks wrong. It cannot read 1 row, and en_GB")
    assert workspace.flags(locale="en_US") == {1: ["wrong_locale"]}
    assert "looks wrong" not in workspace.command("--locale", "en_GB").stdout


def test_a_column_is_suggested_only_if_its_values_fit(workspace):
    text = lines(
        "order state,State,VAT Amount,Order Datum,currency code", "open,Ohio,1,2.5.2025,EUR"
    )
    done = workspace.put("sales", text).command(cwd=workspace.path)
    for pair in ('order_date = "Order Datum"', 'status = "..."', 'amount = "..."'):
        assert pair in done.stderr
    assert done.stderr.endswith("tieout init in/messy_sales.csv\n")


def test_a_database_is_not_taken_for_text(workspace, tmp_path):
    workspace.run("--database", tmp_path / "d.duckdb")
    done = workspace.command("--sales", tmp_path / "d.duckdb")
    assert_refused(done, 2, "a database")
    assert "encoding" not in done.stderr


def test_the_dictionarys_name_wins_over_the_exports(workspace):
    workspace.settings('sales.columns.customer_name = "sku"')
    assert workspace.values("customer_name") == ["Acme"]
    assert workspace.values("customer_name", customers=False) == ["K1"]


def test_statuses_under_an_unusual_name_are_offered_and_not_read(workspace):
    text = lines("Ref,Day,Sum,State", "R1,2025-04-03,5.00,Paid", "R2,2025-04-04,2.00,Refunded")
    said = init(workspace, text, "--amount", "Sum", "--currency", "USD").stdout
    assert "State seems to hold statuses, but it is not read" in said
    assert [row["amount_usd"] for row in workspace.run().cleaned] == ["5.00", "2.00"]
    written = (workspace.path / "tieout.toml").read_text(encoding="utf-8")
    workspace.settings(written.replace("# status =", "status ="))
    assert [row["amount_usd"] for row in workspace.run().cleaned] == ["5.00", "-2.00"]


def test_states_of_a_country_are_no_statuses(workspace):
    text = lines("Ref,Day,Sum,State", "R1,2025-04-03,5.00,Ohio", "R2,2025-04-04,2.00,Utah")
    assert "statuses" not in init(workspace, text, "--amount", "Sum", "--currency", "USD").stdout


def test_a_candidates_total_leaves_out_the_files_own(workspace):
    rows = "R1,2025-04-03,5.00,Tea", "R2,2025-04-04,2.00,Total", "Total,,7.00,"
    said = init(workspace, lines("Ref,Day,Sum,Note", *rows)).stdout
    assert ["Sum", "7.00"] in map(str.split, said.splitlines())
