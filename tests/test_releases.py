"""What earlier releases wrote and promised. The files in tests/released are never made again."""

import lzma
import re
import shutil
from decimal import Decimal

import duckdb
import pytest
from support import ROOT, assert_refused, command, markdown_rows

RELEASES = sorted((ROOT / "tests/released").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@each_release
def test_its_outputs_still_verify(release):
    done = command("verify", "--workspace", release)
    assert (done.returncode, done.stderr) == (0, "")


@each_release
def test_its_settings_and_corrections_still_run_and_its_outputs_can_be_compared(release, tmp_path):
    """Today's rules may give other figures, so this asks only that all of it still opens."""
    out = shutil.copytree(release / "out", tmp_path / "out")
    report = out / "cleaning_report.md"
    report.write_text(re.sub(r"(\| Kept +\| +)\d+", r"\g<1>77", report.read_text()))
    done = command("diff", "--against", out, "--workspace", release)
    assert (done.returncode, done.stderr) == (0, "")
    assert "The report differs in: Bridge" in done.stdout


def test_a_database_that_it_saved_opens_and_is_not_replaced(tmp_path):
    """It has no seal, so tieout cannot tell whether the user has changed it."""
    release, path = ROOT / "tests/released/1.2.0", tmp_path / "saved.duckdb"
    path.write_bytes(content := lzma.decompress((release / "saved.duckdb.xz").read_bytes()))
    with duckdb.connect(path, read_only=True) as saved:
        query = "select sum(converted_amount), parse_amount('1.234,50', 'de_DE') from cleaned_sales"
        assert saved.execute(query).fetchall() == [(Decimal("2328.85"), Decimal("1234.50"))]
    done = command("--workspace", release, "--out", tmp_path / "out", "--database", path)
    assert_refused(done, 2, "saved.duckdb is not replaced")
    assert path.read_bytes() == content


@each_release
def test_all_that_it_promised_is_documented_or_named_as_gone(release):
    """The docs' names are held to the product by other tests."""
    changelog = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8")
    sections = re.findall(r"### Names that are gone\n(.*?)\n#", changelog, re.DOTALL)
    gone = [row[0] for section in sections for row in markdown_rows(section)]
    gone += re.findall(r"`\w+` is gone", changelog)
    pages = (
        x.read_text(encoding="utf-8") for x in (ROOT / "docs").glob("*.md") if x.stem != "models"
    )
    text = " ".join([*pages, *gone])
    for page, *names in map(str.split, (release / "promised.txt").read_text().splitlines()):
        assert set(names) - set(re.findall(r"[\w-]+", text)) == set(), page


def test_the_types_that_the_first_release_promised(sample_run):
    """Under today's names, which the changelog gives."""
    scales = {"cleaned_sales": {"amount_usd": (18, 2)}, "bridge": {"converted_amount": (38, 2)}}
    scales["sale_outcomes"] = {"amount": (18, 6), "rate": (30, 18), "converted_amount": (18, 2)}
    scales["net_sales"] = dict.fromkeys(["gross", "refunds", "net"], (38, 2))
    for table, columns in scales.items():
        schema = sample_run.table(table).schema
        assert {x: (schema[x].precision, schema[x].scale) for x in columns} == columns
    totals = sample_run.totals
    assert (str(totals.total_usd), str(totals.rejected_total)) == ("7046.14", "6342.67")
