"""Break a model, and see that an audit or a plain message stops the run."""

import duckdb
import pytest
from support import ROOT, assert_refused, command

from tieout import RunError, runner
from tieout.project import PROJECT

BREAKS = [
    ("every_row_ends_once", "cleaned_sales", "from original where source_row <> 2"),
    (
        "every_row_ends_once",
        "reject_ledger",
        "select * replace (if(source_row = 16, 1, source_row) as source_row) from original",
    ),
    (
        "reasons_follow_their_priority",
        "checked_sales",
        "select *, sku = 'DESK-OAK' as fails_left_out_of_the_case from original",
    ),
    ("codes_are_registered", "flags", "from original where flag <> 'two_digit_year'"),
    ("codes_are_registered", "reasons", "from original where reason <> 'invalid_date'"),
    (
        "refunds_are_not_positive",
        "cleaned_sales",
        "select * replace (abs(converted_amount) as converted_amount) from original",
    ),
    ("lookups_do_not_fan_out", "stg_customers", "from original union all from original"),
    (
        "summary_agrees_with_ledger",
        "reject_summary",
        "select * replace (row_count + 1 as row_count) from original",
    ),
    ("outputs_are_complete", "reject_ledger", "select * replace ('' as notes) from original"),
    (
        "bridge_balances",
        "cleaned_sales",
        "select * replace (converted_amount - 0.01 as converted_amount) from original",
    ),
    (
        "rounding_is_within_half_a_cent",
        "stg_sales",
        "select * replace (round(converted_amount) as converted_amount) from original",
    ),
]


# These reach their audit only through later models, so each takes a whole run.
EARLY_BREAKS = [
    (
        "reasons_follow_their_priority",
        "reasons",
        "select * replace (case priority when 5 then 6 when 6 then 5 else priority end as priority)"
        " from original",
    ),
    ("kept_keys_are_unique", "duplicates", "from original where false"),
    ("lookups_do_not_fan_out", "stg_statuses", "from original union all from original"),
    (
        "bridge_balances",
        "checked_sales",
        "select * replace (converted_amount * 2 as converted_amount) from original",
    ),
]


def assert_fails(result, audit, table, query):
    """With the table swapped for a query on `original`, which is undone afterwards."""
    run = result._run
    (file,) = (each for each in PROJECT.audits if each.name == audit)
    run.engine.execute("begin")
    try:
        run.engine.execute(f"alter table {table} rename to original")
        run.engine.execute(f"create view {table} as {query}")
        with pytest.raises(RunError, match=f"audit {file.path} failed. It checks"):
            run.audit([file])
    finally:
        run.engine.execute("rollback")


@pytest.mark.parametrize(("audit", "table", "query"), BREAKS)
def test_an_audit_fails_on_a_broken_table(sample_run, audit, table, query):
    assert_fails(sample_run, audit, table, query)


@pytest.mark.parametrize(("audit", "model", "query"), EARLY_BREAKS)
def test_an_audit_stops_the_run(saved_sample, tmp_path, checkout, audit, model, query):
    sample = saved_sample.copy(tmp_path / "sample")
    before = sample.written()
    checkout.wrap(model, query)
    assert_refused(sample.command(root=checkout.path), 3, f"audit sql/audits/{audit}.sql failed")
    assert sample.written() == before


CLOSE_BREAKS = [
    (
        "every_row_has_its_line",
        "counted_rows",
        "select * replace (if(set_aside = 'stripe_fee', null, line) as line) from original",
    ),
    ("statement_has_the_kept_sales", "statement", "from original where line <> 'refunds'"),
    (
        "links_hold_both_sides",
        "postings",
        "select * replace (if(line = 'orders', 'rejected', line) as line) from original",
    ),
    ("match_explains_everything", "match_walk", "from original where line <> 'differs'"),
    (
        "corrections_explain_their_effect",
        "corrections",
        "select * replace (effect + 1 as effect) from original",
    ),
]


@pytest.mark.parametrize(("audit", "table", "query"), CLOSE_BREAKS)
def test_an_audit_of_the_close_fails_on_a_broken_table(shop_run, audit, table, query):
    assert_fails(shop_run, audit, table, query)


@pytest.mark.parametrize(
    "change", ["if(order_id = '#101', 'none', line) as line", "refunded + 1 as refunded"]
)
def test_the_audit_of_the_links_holds_the_orders_side_too(shop_run, change):
    query = f"select * replace ({change}) from original"
    assert_fails(shop_run, "links_hold_both_sides", "counted_rows", query)


def test_a_run_has_the_audits_of_its_stages_and_features(checkout, tmp_path):
    for _, model, query in CLOSE_BREAKS:
        checkout.wrap(model, query)
    done = command("--workspace", ROOT / "examples/shop", "--out", tmp_path, root=checkout.path)
    assert_refused(done, 3, *(f"/audits/{audit}.sql failed" for audit, *_ in CLOSE_BREAKS))


def test_every_audit_is_shown_to_fail():
    shown = {name for name, *_ in BREAKS + EARLY_BREAKS + CLOSE_BREAKS}
    assert {each.name for each in PROJECT.audits} == shown


def test_the_uniqueness_audit_follows_the_duplicate_key(workspace, checkout):
    workspace.settings('[rules]\nduplicate_key = ["sku"]').sales({}, {})
    checkout.wrap("duplicates", "from original where false")
    assert_refused(workspace.command(root=checkout.path), 3, "kept_keys_are_unique")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("sql/4_marts/02_cleaned_sales.sql", "    sku,", "    skew,", "skew"),
        ("sql/4_marts/02_cleaned_sales.sql", "    sku,", "    sku,,", "syntax error"),
        (
            "sql/2_validation/01_checked_sales.sql",
            "quantity is null",
            "sku::integer = 0",
            "Conversion",
        ),
        ("macros/8_money.sql", "nullif(", "nullif((", "syntax error"),
    ],
)
@pytest.mark.parametrize("few_records", [0, 10_000])
def test_a_broken_file_is_named(
    sample, checkout, monkeypatch, file, old, new, message, few_records
):
    monkeypatch.setattr(runner, "FEW_RECORDS", few_records)
    checkout.edit(file, old, new)
    done = sample.command(root=checkout.path)
    assert_refused(done, 3, f"{file} failed", message, "LINE ")
    if file.startswith("sql"):
        lines = (checkout.path / file).read_text(encoding="utf-8").splitlines()
        assert f"LINE {next(n for n, text in enumerate(lines, 1) if new in text)}:" in done.stderr


@pytest.mark.parametrize(
    ("model", "query", "saved_table"),
    [
        ("cleaned_sales", "from original limit 1", "sale_outcomes"),
        ("checked_sales", "select * replace (sku::date as order_date) from original", "stg_sales"),
        ("stg_locales", "select nonsense from original", "raw_sales"),
    ],
)
def test_the_database_is_saved_when_the_run_fails(
    sample, checkout, tmp_path, model, query, saved_table
):
    checkout.wrap(model, query)
    assert_refused(sample.command("--database", tmp_path / "x.duckdb", root=checkout.path), 3)
    with duckdb.connect(tmp_path / "x.duckdb") as saved:
        assert saved.execute(f"select count(*) from {saved_table}").fetchall() == [(29,)]


@pytest.mark.parametrize(
    ("file", "old", "new", "found"),
    [
        (
            "cleaned_sales",
            "sales.converted_amount,",
            "-sales.converted_amount as converted_amount,",
            "-7046.14",
        ),
        (
            "cleaned_sales",
            "from sales",
            "from sales limit 3",
            "rows of cleaned",
        ),
        ("reject_ledger", "ledger.source_row,", "1 as source_row,", "row numbers of reject_ledger"),
        ("reject_summary", "' || row_count || '", "' || 1 || '", "counts of reject_summary"),
    ],
)
def test_the_files_are_read_back_before_they_are_published(sample, checkout, file, old, new, found):
    checkout.edit(f"sql/exports/{file}.sql", old, new)
    assert_refused(sample.command(root=checkout.path), 3, "files_tie_to_the_tables", found)
    assert not sample.out.exists()


def test_a_mistake_in_a_macro_names_the_model_that_calls_it(sample, checkout):
    checkout.edit("macros/8_money.sql", "abs(unrounded_amount)", "upper(unrounded_amount)")
    done = sample.command(root=checkout.path)
    assert_refused(done, 3, ".sql failed", "upper(DECIMAL")


def test_a_column_renamed_under_the_report(sample, checkout):
    checkout.wrap("flag_totals", "select * rename (kept_rows as kept) from original")
    assert_refused(sample.command(root=checkout.path), 3, "report/20_flags.sql", "kept_rows")
    checkout.wrap("run_totals", "select * rename (valid_rows as kept) from original")
    assert_refused(sample.command(root=checkout.path), 3, "run_totals has no column 'valid_rows'")
