"""Nothing personal gets into what is committed or pasted: the settings, a diff, the clone."""

import shutil

import duckdb
import pytest
from support import ROOT, Workspace, assert_refused, git, lines

ANSWERS = "--amount", "Total", "--currency", "USD"
PEOPLE = (
    "ann@example.org,Ann Private,DE89370400440532013000,2025-09-14,10.00",
    "bob@example.org,Bob Private,GB29NWBK60161331926819,2025-09-15,20.00",
)


def test_init_writes_no_cell(workspace):
    file = workspace.write("own.csv", lines("Email,Customer,IBAN,Date,Total", *PEOPLE))
    assert workspace.command("init", file, *ANSWERS).returncode == 0
    written = (workspace.path / "tieout.toml").read_text(encoding="utf-8")
    assert [cell for row in PEOPLE for cell in row.split(",") if cell in written] == []
    assert 'order_id = "Email"' not in written


def test_init_takes_no_sale_for_the_header(workspace):
    done = workspace.command("init", workspace.write("own.csv", lines(*PEOPLE)))
    assert_refused(done, 2, "Add a header row")
    assert not (workspace.path / "tieout.toml").exists()


def private_workspace(path, word, amount):
    """Each text that tells two of these apart has the word `private` in it."""
    buyer, text = f"{word}.private@example.org", f"{word} private"
    workspace = Workspace(path).sales(
        {"customer_id": buyer, "sku": text, "status": text, "amount": amount},
        {"order_id": buyer, "customer_id": buyer, "status": text},
        {"customer_id": buyer, "currency": text},
        {"customer_id": f"{word}_private"},
    )
    workspace.put("customers", lines("customer_id,customer_name,status", f"{buyer},{text},active"))
    workspace.write("models/names.sql", "select customer_name from cleaned_sales")
    return workspace.settings('sql.models = "models"')


def test_a_diff_of_inputs_or_outputs_names_fields_without_their_values(tmp_path):
    old = private_workspace(tmp_path / "old", "ann", "10")
    new = private_workspace(tmp_path / "new", "bob", "17.25")
    old.run()
    ledger = old.out / "reject_ledger.csv"
    ledger.write_text(ledger.read_text().replace("unknown_customer", "ask Ann Private"))
    for other in (old.path, old.out):
        shown = new.command("diff", "--against", other).stdout
        assert "amount_usd 10.00 → 17.25; customer_id changed; customer_name changed" in shown
        assert "private" not in shown.lower()


def test_a_diff_of_rules_quotes_no_note_and_no_audits_row(checkout, tmp_path):
    workspace = private_workspace(tmp_path / "shop", "ann", "10")
    checkout.commit().wrap(
        "reject_ledger", "select * replace (notes || '!' as notes) from original"
    )
    (checkout.path / "sql/audits/nobody.sql").write_text("select customer_name from cleaned_sales")
    shown = workspace.command("diff", "--rev", "HEAD", root=checkout.path).stdout
    assert "audit sql/audits/nobody.sql failed" in shown and "note reworded" in shown
    assert "private" not in shown


def test_which_order_ids_a_diff_shows():
    ids = ["A-1", "#1001", "INV 2025/7", "ch_3Nx", "114-1234567-1234567", "5O190127TN364715T", ""]
    others = ["a1@b.org", "Ann Lee", "A1,Ann", "12 High St", "DE89 3704 0044 0532 0130 00"]
    with duckdb.connect() as database:
        database.execute((ROOT / "sql/diff/macros.sql").read_text(encoding="utf-8"))
        shown = database.execute(f"select shown_id(id) from unnest({ids + others}) as ids (id)")
        assert [id for (id,) in shown.fetchall()] == ids + ["(withheld)"] * len(others)


USERS_FILES = """
    tieout.toml sales.csv Sales.CSV export.txt books.journal journal month.xlsx a.ods a.parquet
    run.duckdb cleaning_report.md in/stripe.csv in/2025/may.xlsx in/own.sql models/mine.sql
    out/reject_summary.json december/tieout.toml december/in/messy_sales.csv docs/sales.csv
    docs/out/cleaning_report.md sql/sales.csv tests/sales.csv tieout/tieout.toml
    benchmarks/big.csv examples/shop/out/cleaned_sales.csv examples/shop/journal.csv
    examples/shop/month.xlsx .venv/lib/a.py tieout/__pycache__/a.pyc
""".split()
PROJECTS_FILES = """
    CHANGELOG.md tieout/new.py tieout/new/new.py sql/features/new/1_staging/01_new.sql
    macros/new.sql docs/new.md docs/new.png tests/test_new.py tests/expected/new.csv
    scripts/new.py tests/released/9.0.0/tieout.toml tests/released/9.0.0/out/cleaned_sales.csv
    benchmarks/new.py examples/new/tieout.toml examples/new/in/sales.csv
    examples/new/models/new.sql
""".split()


def test_git_ignores_a_users_files_and_sees_the_projects(tmp_path):
    git(tmp_path, "init", "-q")
    shutil.copy(ROOT / ".gitignore", tmp_path)
    assert git(tmp_path, "check-ignore", *USERS_FILES, *PROJECTS_FILES).split() == USERS_FILES


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a clone")
def test_git_ignores_no_tracked_file():
    assert git(ROOT, "ls-files", "--cached", "--ignored", "--exclude-from=.gitignore") == ""
