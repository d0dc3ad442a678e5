"""Each macro on its own, with boundary and garbage cases beside the good ones."""

import pytest
from support import Workspace

import tieout
from tieout.project import PROJECT
from tieout.tools.sql_changes import definitions

CASES = {
    "regexp_full_match(chr(160), blank_pattern())": "true",
    "regexp_full_match('x', blank_pattern())": "false",
    "is_blank('')": "true",
    "is_blank(chr(9) || chr(8203) || chr(12288))": "true",
    "is_blank(' 0 ')": "false",
    "clean_cell(chr(65279) || ' a b' || chr(9))": "a b",
    "clean_cell('e' || chr(769))": "é",
    "clean_cell(' ')": "",
    "setting('max_rate_age_days')": "31",
    "or_default(' ', 'sales.defaults.sku')": "misc",
    "or_default('x', 'sales.defaults.sku')": "x",
    "or_default(' ', 'sales.defaults.status')": " ",
    "locale_named(' EN-us').date_order": "mdy",
    "locale_named('en')": None,
    "plain_spaces('a' || chr(8239) || ' b')": "a b",
    "quoted('x')": "'x'",
    "difference('sku', 'x', 'y')": "sku (x, kept y)",
    "difference('sku', 'x', 'x')": None,
    "looks_like_formula('@x')": "true",
    "looks_like_formula('-1+1')": "true",
    "looks_like_formula('-1.5')": "false",
    "looks_like_formula('')": "false",
    "in_double_quotes('a\"b')": '"a""b"',
    "csv_field('#1 a')": "#1 a",
    "csv_field('a' || chr(13))": '"a\r"',
    "csv_text('=a,b')": '"\'=a,b"',
    "digits_of('($1,234.50)')": "1,234.50",
    "digits_of('$.5')": ".5",
    "digits_of('none')": "",
    "marks_of('($1.5)', '1.5')": "($#)",
    "sign_of('+#')": "1",
    "sign_of('(−#)')": "-1",
    "sign_of('--#')": None,
    "sign_of('(#')": None,
    "plain_number('1,234.5', '.', ',')": "1234.5",
    "plain_number('1.234,5', ',', '.')": "1234.5",
    "plain_number('1’234.5', '.', ',')": "1234.5",
    "plain_number('1 234.5', ',', '.')": None,
    "plain_number('1.234', ',', ' ')": None,
    "plain_number('1 234', null, null)": None,
    "plain_number('1_000', '.', ',')": None,
    "typed_number_text('1001.0')": "1001",
    "typed_number_text('1000')": "1000",
    "typed_number_text('10.50')": "10.5",
    "typed_number_text('6.177e-05')": "0.00006177",
    "typed_number_text('1e+16')": "10000000000000000",
    "at_midnight('2025-01-10 23:59:01.5')": "2025-01-10 0:00:",
    "without_time('2025-01-10t0:00+05:30')": "2025-01-10",
    "without_time('10okt2025')": "10okt2025",
    "without_filler('1st of may 2025')": "1 may 2025",
    "without_filler('august 2025')": "august 2025",
    "date_layout('may 1 2025', 'dmy')": "mdy",
    "date_layout('1/2/2025', 'dmy')": "dmy",
    "date_layout('1/2/2025', null)": None,
    "date_layout('1/2/202', 'dmy')": None,
    "regexp_extract('5. märz', word_pattern())": "märz",
    "date_pieces('20250110')": "[2025, 01, 10]",
    "date_pieces('5. okt. 25')": "[5, okt, 25]",
    "read_date('1.2.25', 'dmy', 'de').has_two_digit_year": "true",
    "parse_date('03/04/2025', 'en_US')": "2025-03-04",
    "parse_date('3 avril 2025', 'fr_FR')": "2025-04-03",
    "parse_date('03/04/2025', null)": None,
    "parse_date(null, 'en_US')": None,
    "read_quantity('1.000', false, ',', '.', false).number": "1000.000000",
    "read_quantity('1.5', true, ',', '.', false).is_whole": "false",
    "has_rate('EUR')": "true",
    "has_rate('CAD')": "false",
    "labels_of('us $# eur')": "[US$, EUR]",
    "read_marks('(€#)', 'USD').sign": "-1",
    "read_marks('(€#)', 'USD').has_symbol_mismatch": "true",
    "amount_digits('1.234', read_marks('#', ''), true, locale_named('de_DE'))": "1.234",
    "to_amount('1000000000000')": None,
    "parse_amount('(1.234,50 €)', 'de_DE')": "-1234.500000",
    "parse_amount('12.50', 'de_DE')": None,
    "parse_amount('CAD 15.00', 'en_US')": None,
    "parse_amount('CAD 15.00', 'en_US', 'cad')": "15.000000",
    "parse_amount('EUR 15.00', 'en_US')": "15.000000",
    "parse_amount(null, 'en_US')": None,
    "full_year('68')": "2068",
    "full_year('69')": "1969",
    "full_year('0025')": "25",
    "calendar_date(2024, 2, 29)": "2024-02-29",
    "calendar_date(1900, 2, 29)": None,
    "calendar_date(2100, 1, 1)": None,
    "parse_rate('1,10')": "1.100000000000000000",
    "parse_rate('6.177e-05')": "0.000061770000000000",
    "parse_rate('0.0')": None,
    "parse_rate('1,000.5')": None,
    "short_rate(1.25::decimal(30, 18))": "1.250000",
    "short_rate(0.0000001::decimal(30, 18))": None,
    "to_cents(-1.265, -1.15, 1.1)": "-1.27",
    "to_cents(-1.265, -1.15, null::decimal(18, 6))": "-1.27",
    "to_cents(999999999999.995, 1.0, 1.0)": None,
    "line_total('0.3333333333', 3000000)": "999999.999900",
    "line_total('1000000', 1000000)": None,
    "name_key(' Order ID')": "order_id",
    "regexp_full_match('subtotal', total_pattern())": "true",
    "is_total_word('Grand Total:')": "true",
    "is_total_word('Total Energies')": "false",
    "is_total_label('Total for May')": "true",
    "is_total_label('Totally')": "false",
    "is_exponent('5,7E+17')": "true",
    "departs_from_default('MISC', 'sales.defaults.sku')": "false",
    "departs_from_default('x', 'sales.defaults.sku')": "true",
    "starts_formula('＠x')": "true",
    "regexp_matches('a;=b', inner_formula_pattern())": "true",
    "disarmed('=a;+b')": "'=a;'+b",
    "bare_marks('=\"- #\"')": "-#",
    "offset_text(-210)": "-03:30",
    "without_spoken_time('x 10:30:00 heure normale')": "x ",
    "with_plain_signs('2025年1月10日')": "2025-1-10",
    "is_no_rate('nd')": "true",
    "is_no_rate('0')": "false",
    "or_blank(' ')": "(blank)",
    "kind_set_aside('sales', [' VOID'])": "status: void",
    "kind_set_aside('sales', ['paid'])": None,
    "unmistakable('1.234')": "1.2340",
    "to_minor_unit(-2.345)": "-2.35",
    "in_usd(5)": "5",
    "times(1.5::decimal(30, 18), 0.25::decimal(30, 18))": "0.375000000000000000",
    "fact('has_several_files')": "false",
    "money_text(100.000000)": "100.00",
    "money_text(7.125000)": "7.125",
}


@pytest.fixture(scope="module")
def engine(tmp_path_factory):
    workspace = Workspace(tmp_path_factory.mktemp("macros") / "workspace")
    workspace.settings('[sales]\ndefaults.sku = "misc"\nset_aside.status = ["void"]')
    with tieout.run(workspace.path) as result:
        yield result._run.engine


@pytest.mark.parametrize("call", CASES)
def test_macro(engine, call):
    assert engine.value(f"select ({call})::varchar") == CASES[call]


def test_every_macro_has_a_case():
    macros = [name for kind, name in definitions(PROJECT) if kind == "macro"]
    assert macros
    assert [name for name in macros if not any(f"{name}(" in call for call in CASES)] == []
