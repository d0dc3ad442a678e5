"""What earlier releases wrote and promised. The files in tests/released are never made again."""

import re
import shutil

import pytest
from support import ROOT, command

import tieout

RELEASES = sorted((ROOT / "tests/released").iterdir())
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@each_release
def test_its_outputs_still_verify(release):
    done = command("verify", "--workspace", release)
    assert (done.returncode, done.stderr) == (0, "")


@each_release
def test_its_workspace_gives_the_same_data_files(release, tmp_path):
    assert command("--workspace", release, "--out", tmp_path).returncode == 0
    for name in ("cleaned_sales.csv", "reject_ledger.csv", "reject_summary.json"):
        assert (tmp_path / name).read_bytes() == (release / "out" / name).read_bytes()


@each_release
def test_its_report_is_compared_by_its_figures(release, tmp_path):
    out = shutil.copytree(release / "out", tmp_path / "out")
    diff = ["diff", "--against", out, "--exit-code", "--workspace", release]
    assert command(*diff).returncode == 0
    report = out / "cleaning_report.md"
    report.write_text(re.sub(r"(\| Kept +\| +)\d+", r"\g<1>77", report.read_text()))
    assert command(*diff).returncode == 1


@each_release
def test_all_that_it_promised_is_still_documented(release):
    """The docs' names are held to the product by other tests."""
    for page, *names in map(str.split, (release / "promised.txt").read_text().splitlines()):
        words = set(re.findall(r"[\w-]+", (ROOT / "docs" / page).read_text(encoding="utf-8")))
        assert set(names) - words == set()


def test_the_types_that_the_first_release_promised(sample):
    scales = {"cleaned_sales": {"amount_usd": (18, 2)}, "bridge": {"amount_usd": (38, 2)}}
    scales["sale_outcomes"] = {"amount": (18, 6), "usd_rate": (30, 18), "amount_usd": (18, 2)}
    scales["net_sales"] = dict.fromkeys(["gross_usd", "refunds_usd", "net_usd"], (38, 2))
    with tieout.run(sample.path) as result:
        for table, columns in scales.items():
            schema = result.table(table).schema
            assert {x: (schema[x].precision, schema[x].scale) for x in columns} == columns
        totals = result.totals
    assert (str(totals.total_usd), str(totals.rejected_usd)) == ("7046.14", "6342.67")
