"""diff in real git repositories and workspaces, and lineage."""

import re
from decimal import Decimal

import pytest
from support import (
    CUSTOMERS,
    RATES,
    ROOT,
    Workspace,
    assert_refused,
    command,
    commit,
    markdown_rows,
)

ADD_CANCELLED = ("refund_statuses", "    ('returned')", "    ('returned'),\n    ('cancelled')")


def changes(done):
    assert done.stderr == ""
    rows = markdown_rows(done.stdout.partition("###")[2].partition("###")[0])
    return rows[2:]


def test_a_rule_change_shows_its_rows_and_money(workspace, checkout):
    workspace.sales(
        {"status": "cancelled", "amount": "40"},
        {"locale": "en_GB", "order_date": "03/04/2025"},
        {"locale": "xx_PL", "amount": "1.000,50"},
        {"locale": "en_GB", "order_date": "13/04/2025", "amount": "5"},
        {"locale": "xx_PL", "amount": "1,5", "quantity": "0"},
        {},
    )
    checkout.commit().edit(*ADD_CANCELLED)
    checkout.edit(
        "locales",
        "('en_GB', 'en', 'dmy'",
        "('xx_PL', 'pl', 'dmy', ',', '.'), ('en_GB', 'en', 'mdy'",
    )
    checkout.edit("reasons", "select\n", "-- A new comment.\nSELECT ")
    status = checkout.git("status", "--short", "sql")
    done = workspace.command("diff", "--rev", "HEAD", "--exit-code", root=checkout.path)
    assert done.returncode == 1
    assert changes(done) == [
        ["A3", "3", "added", "missing_amount → kept", "+1,000.50"],
        ["A1", "1", "repriced", "amount_usd 40.00 → -40.00", "-80.00"],
        ["A4", "4", "dropped", "kept → invalid_date", "-5.00"],
        ["A2", "2", "redated", "order_date 2025-04-03 → 2025-03-04", "0.00"],
        ["A5", "5", "another reason", "missing_amount → invalid_quantity", "0.00"],
    ]
    assert ["**Total amount_usd**", "65.00", "980.50", "+915.50"] in markdown_rows(done.stdout)
    assert re.findall(r"\*\*Changed:\*\* (.*)", done.stdout) == [
        "model locales, model refund_statuses"
    ]
    assert "layout only: sql/0_reference/15_reasons.sql" in done.stdout

    assert checkout.git("status", "--short", "sql") == status
    assert not workspace.out.exists()


def test_a_macro_change_and_the_line_for_the_rest(workspace, checkout):
    workspace.sales(*({"amount": f"({n})"} for n in range(1, 41)))
    checkout.commit().edit("macros/5_numbers.sql", "then -1", "then 1")
    done = workspace.command("diff", "--rev", "HEAD", root=checkout.path)
    assert done.returncode == 0
    assert "**Changed:** macro sign_of" in done.stdout
    assert changes(done)[-1] == ["The rest", "", "15 rows", "", "+240.00"]
    assert sum(Decimal(row[-1]) for row in changes(done)) == 2 * sum(range(41))


def assert_a_row_was_lost(done):
    assert done.returncode == 1
    assert ["**Total amount_usd**", "7,046.14", "7,485.04", "+438.90"] in markdown_rows(done.stdout)


def test_a_change_in_the_sql_that_reads_files_is_seen(sample, checkout):
    old, new = "not _is_blank", "not _is_blank and _position <> 6"
    checkout.commit().edit("sql/intake/2_data_rows.sql", old, new)
    done = sample.command("diff", "--rev", "HEAD", "--exit-code", root=checkout.path)
    assert_a_row_was_lost(done)


@pytest.mark.process
def test_a_change_in_the_python_that_reads_files_is_seen(sample, checkout):
    old, new = "yield [*record,", "if record[0] != 'A-1006': yield [*record,"
    checkout.commit().edit("tieout/read/csv.py", old, new)
    done = sample.process("diff", "--rev", "HEAD", "--exit-code", root=checkout.path)
    assert_a_row_was_lost(done)


def test_no_change(sample, checkout):
    done = sample.command("diff", "--rev", "HEAD", "--exit-code", root=checkout.commit().path)
    assert done.returncode == 0
    assert "Nothing changes." in done.stdout


@pytest.mark.parametrize(
    ("file", "old", "new", "shown"),
    [
        (
            "sql/exports/cleaned_sales.sql",
            "sales.converted_amount,",
            "-sales.converted_amount as converted_amount,",
            "would stop",
        ),
        (
            "sql/exports/cleaned_sales.sql",
            "sales.quantity,",
            "sales.quantity, 'x' as region,",
            "`cleaned_sales.csv` differs from line 1",
        ),
        (
            "sql/exports/cleaned_sales.sql",
            "csv_text(sales.sku, is_row_plain)",
            "csv_text(lower(sales.sku), is_row_plain)",
            "`cleaned_sales.csv` differs from line 2",
        ),
        (
            "flagged_rows",
            "where is_raised",
            "where false and is_raised",
            "flagged_rows: 15 rows only before",
        ),
        ("cleaned_sales", "    source_row,", "    source_row, 1 as one,", "columns added: one"),
        ("net_sales", "net - refunds as gross", "net as gross", "changed, in gross"),
        (
            "stg_sales",
            "else written_total",
            "when customer_id = 'C9' then written_total * 100 else written_total",
            "left out, and repriced",
        ),
    ],
)
def test_a_change_that_moves_no_kept_row_is_still_seen(sample, checkout, file, old, new, shown):
    checkout.commit().edit(file, old, new)
    done = sample.command("diff", "--rev", "HEAD", "--exit-code", root=checkout.path)
    assert done.returncode == 1, done.stderr
    assert shown in done.stdout and "Nothing changes" not in done.stdout


def test_a_rejected_row_of_another_size(workspace, tmp_path):
    before = Workspace(tmp_path / "before").sales({"customer_id": "C9", "amount": "70"})
    workspace.sales({"customer_id": "C9", "amount": "7000"})
    done = workspace.command("diff", "--against", before.path, "--exit-code")
    assert done.returncode == 1 and "amount 70.00 → 7000.00" in done.stdout


def test_rows_in_another_order_are_told_but_are_no_change(workspace, tmp_path):
    rows = [{"order_id": "A"}, {"order_id": "B", "quantity": "0"}]
    before = Workspace(tmp_path / "before").sales(*rows)
    done = workspace.sales(*reversed(rows)).command("diff", "--against", before.path, "--exit-code")
    assert done.returncode == 0 and "Only row numbers" in done.stdout


def test_against_what_was_sent(workspace, tmp_path):
    rows = [
        {"order_date": "2025-11-30", "sku": "=x"},
        {"order_date": "2025-12-01", "currency": "EUR"},
    ]
    sent = workspace.sales(*rows, {"customer_id": "C9"}).run().out.rename(tmp_path / "sent")
    assert "Nothing changes" in workspace.command("diff", "--against", sent).stdout
    workspace.put("rates", "currency,usd_rate\nEUR,1.5\n")
    done = workspace.command("diff", "--against", sent, "--exit-code")
    assert done.returncode == 1
    assert [row[2:] for row in changes(done)] == [["repriced", "amount_usd 11.00 → 15.00", "+4.00"]]
    months = [row for row in markdown_rows(done.stdout) if row[0].startswith("2025-")]
    assert months == [["2025-12", "11.00", "15.00", "+4.00"]]


def test_a_workspace_that_was_cleaned_under_other_sql(workspace):
    done = workspace.command("diff", "--against", ROOT / "tests/released/1.0.0")
    assert "may never have been published" in done.stdout
    assert "published" not in workspace.run().command("diff", "--against", workspace.path).stdout


def test_a_change_that_fails_an_audit_is_shown_with_a_warning(workspace, checkout):
    checkout.commit().wrap("cleaned_sales", "from original union all from original")
    done = workspace.command("diff", "--rev", "HEAD", root=checkout.path)
    assert "After, a run would stop" in done.stdout
    assert [row[-1] for row in changes(done)] == ["+10.00"]


def test_plain_messages(workspace, checkout):
    def diff(revision):
        return workspace.command("diff", f"--rev={revision}", root=checkout.path)

    assert_refused(diff("HEAD"), 2, "not a git checkout")
    checkout.edit("cleaned_sales", "    sku,", "    skew,")
    checkout.commit().edit("cleaned_sales", "skew", "sku")
    assert_refused(diff("nope"), 2, "no revision 'nope'")
    assert_refused(diff("--output=x"), 2, "no revision")
    assert_refused(diff("HEAD"), 3, "revision HEAD does not run", "02_cleaned_sales.sql", "skew")


@pytest.mark.process
def test_the_walk_through_prints_what_the_docs_show(sample, checkout):
    checkout.commit().edit(*ADD_CANCELLED)
    done = sample.process("diff", "--rev", "HEAD", root=checkout.path)
    assert "-3,703.68" in done.stdout
    assert re.sub(r"commit \w+", "commit 1a2b3c4", done.stdout) in (
        ROOT / "docs/changing-a-rule.md"
    ).read_text(encoding="utf-8")


def test_two_workspaces_match_by_order_and_name_the_cause(workspace, tmp_path):
    old = {
        "same": {},
        "rate": {"currency": "EUR", "amount": "1000"},
        "entry": {"customer_id": "C9", "amount": "70"},
        "fixed": {"amount": "6O"},
        "gone": {"amount": "50"},
        "recoded": {"amount": "100"},
        "both": {"currency": "EUR", "amount": "10"},
    }
    new = old | {"fixed": {"amount": "60"}, "fresh": {"amount": "40"}}
    new |= {
        "recoded": {"amount": "100", "currency": "GBP"},
        "both": {"currency": "EUR", "amount": "20"},
    }
    del new["gone"]
    before = Workspace(tmp_path / "before").sales(
        *({"order_id": key} | row for key, row in old.items())
    )
    workspace.sales(*({"order_id": key} | row for key, row in reversed(new.items())))
    workspace.put("rates", RATES.replace("1.10", "1.20")).put(
        "customers", CUSTOMERS + "C9,New,active"
    )
    done = workspace.command("diff", "--against", before.path)
    assert [(row[0], row[2], *row[4:]) for row in changes(done)] == [
        ("rate", "repriced", "rate", "+100.00"),
        ("entry", "added", "customer entry", "+70.00"),
        ("fixed", "added", "sales row", "+60.00"),
        ("gone", "dropped", "sales row", "-50.00"),
        ("fresh", "added", "sales row", "+40.00"),
        ("recoded", "repriced", "sales row", "+25.00"),
        ("both", "repriced", "sales row, rate", "+13.00"),
    ]
    assert ["**Total amount_usd**", "1,271.00", "1,529.00", "+258.00"] in markdown_rows(done.stdout)


def test_only_what_moved_a_row_is_its_cause(workspace, tmp_path):
    rows = [{"currency": "EUR", "amount": "100.00"}, {"currency": "GBP", "quantity": "0"}]
    before = Workspace(tmp_path / "before").sales(*rows, {"customer_id": ""})
    workspace.sales(rows[0] | {"amount": "€100"}, rows[1], {"customer_id": ""})
    workspace.put("rates", "currency,usd_rate\nEUR,2").settings('sales.defaults.customer_id = "C1"')
    done = workspace.command("diff", "--against", before.path)
    assert [(row[0], row[4]) for row in changes(done)] == [
        ("A1", "rate"),
        ("A3", "settings"),
        ("A2", "rate"),
    ]


def test_the_diff_follows_the_duplicate_key(workspace, tmp_path):
    key = '[rules]\nduplicate_key = ["order_id", "sku"]'
    lines = [
        {"order_id": "A", "sku": sku, "amount": amount} for sku, amount in ("x1", "y2", "y5", "x4")
    ]
    before = Workspace(tmp_path / "before").settings(key).sales(*lines[:2])
    done = workspace.settings(key).sales(*lines[2:]).command("diff", "--against", before.path)
    assert sorted(row[3] for row in changes(done)) == [
        "amount_usd 1.00 → 4.00",
        "amount_usd 2.00 → 5.00",
    ]


def test_a_duplicate_that_takes_over_is_put_down_to_the_other_row(workspace, tmp_path):
    first, second = {"order_id": "A", "amount": "1"}, {"order_id": "A", "amount": "9"}
    before = Workspace(tmp_path / "before").sales(first, second)
    done = workspace.sales(second).command("diff", "--against", before.path)
    assert [row[4:] for row in changes(done)] == [
        ["another row of the order", "+9.00"],
        ["sales row", "-1.00"],
    ]


@pytest.mark.parametrize(
    ("column", "reached", "not_reached"),
    [
        (
            "amount_usd",
            ["raw_sales.amount", "raw_sales.locale", "raw_sales.status", "raw_rates.rate"],
            "sku",
        ),
        ("customer_name", ["raw_sales.customer_id", "raw_customers.customer_name"], "amount"),
    ],
)
def test_lineage(column, reached, not_reached):
    chain, _, inputs = command("lineage", f"cleaned_sales.{column}").stdout.partition(
        "Input columns"
    )
    assert set(reached) <= set(inputs.split())
    assert f"raw_sales.{not_reached}" not in inputs
    assert "_stg_parsed_sales.sql" in chain and len(chain.splitlines()) < 25
    assert "clean_cell" in command("lineage", f"cleaned_sales.{column}", "--all").stdout


def test_lineage_of_an_unknown_column():
    assert_refused(command("lineage", "cleaned_sales.amount"), 2, "Did you mean 'amount_usd'")


def test_against_what_was_sent_sees_a_reject_of_another_size(workspace, tmp_path):
    sent = (
        workspace.sales({"customer_id": "C9", "amount": "70"}).run().out.rename(tmp_path / "sent")
    )
    workspace.sales({"customer_id": "C9", "amount": "7000"})
    done = workspace.command("diff", "--against", sent, "--exit-code")
    assert done.returncode == 1 and "The report differs in: the opening, Bridge" in done.stdout


@pytest.mark.parametrize(
    ("model", "query", "shown"),
    [
        (
            "run_totals",
            "select * replace (0 as duplicate_rows) from original",
            "duplicate_rows 2 → 0",
        ),
        (
            "gate_results",
            "select * replace (true as is_passed) from original",
            "Gate expect-rows: failed → passed",
        ),
        (
            "flagged_rows",
            "from original where flag <> 'doubtful_status'",
            "doubtful_status is no longer raised on 3 rows, worth 1,896.84 USD: A-1011, A-1013",
        ),
        (
            "reasons",
            "select * replace ('x' as meaning) from original",
            "report differs in: Reasons",
        ),
    ],
)
def test_a_change_to_what_the_reviewer_sees(sample, checkout, model, query, shown):
    checkout.commit().wrap(model, query)
    sample.settings("gates.expect_rows = 1")
    done = sample.command("diff", "--rev", "HEAD", "--exit-code", root=checkout.path)
    assert done.returncode == 1 and shown in done.stdout
    assert done.stdout.splitlines()[2].startswith("**The three data files are identical, but")
    assert "Kept rows" not in done.stdout


@pytest.mark.parametrize(
    ("name", "text", "shown"),
    [
        ("models/m.sql", "select 2 as n", "Table m: 1 row changed, in n."),
        ("own.sql", "select * replace (amount || '0' as amount) from export", "by +90.00 USD"),
        ("tieout.toml", 'sales.file = "../sales.csv"', "Table m: removed"),
    ],
)
def test_a_workspace_in_a_repository_of_its_own(workspace, checkout, name, text, shown):
    """The copy of tieout is in no repository, as an installed one is."""
    workspace.file("sales").rename(workspace.path.parent / "sales.csv")
    workspace.write("models/m.sql", "select 1 as n")
    workspace.write("own.sql", "from export")
    workspace.settings(
        'sql.models = "models"\nsales = { file = "../sales.csv", format = "own.sql" }'
    )
    commit(workspace.path, ".")
    workspace.put("rates", "currency,usd_rate\nEUR,9\n")
    diff = ["diff", "--rev", "HEAD", "--exit-code"]
    assert workspace.command(*diff, root=checkout.path).returncode == 0
    workspace.write(name, text)
    done = workspace.command(*diff, root=checkout.path)
    assert done.returncode == 1 and shown in done.stdout
    assert "program unchanged and the workspace's SQL and settings from commit" in done.stdout


@pytest.mark.process
def test_a_setting_that_the_revision_does_not_know(workspace, checkout):
    checkout.commit()
    options = checkout.path / "tieout/options.py"
    key = '"rules.max_rate_age_days": DAYS,'
    options.write_text(options.read_text().replace(key, f'{key} "rules.newer": DAYS,'))
    workspace.settings("rules.newer = 1")
    done = workspace.process("diff", "--rev", "HEAD", root=checkout.path)
    assert_refused(done, 2, "revision HEAD does not run", "newer", "leave that setting uncommitted")


def test_a_long_list_is_folded(workspace, checkout):
    checkout.commit()
    for name in "abcdef":
        (checkout.path / f"sql/6_review/99_{name}.sql").write_text("select 1 as n")
    done = workspace.command("diff", "--rev", "HEAD", root=checkout.path)
    assert "<details><summary>6 changes" in done.stdout and "Nothing changes" in done.stdout


@pytest.mark.process
def test_a_file_that_was_unreadable_before(workspace, checkout):
    workspace.put("sales", "Ref,Day,Sum,Ann Private\nR1,2025-01-02,7,\nR2,never,1,\n")
    commit(workspace.path, ".")
    columns = 'Ref as order_id, "Day" as order_date, "Sum" as amount, \'USD\' as currency'
    workspace.write("own.sql", f"select source_row, {columns} from export")
    workspace.settings('sales.format = "own.sql"')
    done = workspace.command("diff", "--rev", "HEAD", root=checkout.path)
    assert done.returncode == 0
    assert "unreadable before. Now they give 7.00 USD" in done.stdout
    assert "invalid_date" in done.stdout and "Ann Private" not in done.stdout


def test_a_month_is_opened_again_with_the_options_that_closed_it(workspace):
    workspace.sales({"order_date": "2025-01-10"}, {"order_date": "2025-02-10", "amount": "500"})
    workspace.run("--period", "2025-01")
    workspace.sales({"amount": "7"}, {"order_date": "2025-02-10", "amount": "500"})
    done = workspace.command("diff", "--against", workspace.out)
    assert "changes by -3.00 USD" in done.stdout and "rules.period = 2025-01" in done.stderr
