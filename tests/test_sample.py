"""The sample's outputs are committed, so that a rule change shows as changed rows in review."""

import os
import re
import shutil

from support import OUTPUTS, ROOT, command

import tieout

EXPECTED = ROOT / "tests" / "expected"


def without_fingerprint(content):
    """Any edit of the SQL, even of a comment, changes these two lines of the report."""
    return re.sub(rb"(?m)^(tieout .* SQL fingerprint|SHA-256 of this report).*$", b"", content)


def test_the_sample_gives_the_expected_files(sample):
    written = sample.run().written()
    assert sorted(written) == OUTPUTS
    for name, content in written.items():
        assert without_fingerprint(content) == without_fingerprint((EXPECTED / name).read_bytes())


def test_the_same_inputs_give_the_same_bytes_anywhere(sample, tmp_path):
    first = sample.run().written()
    moved = shutil.copytree(sample.path / "in", tmp_path / "elsewhere" / "in").parent
    abroad = os.environ | {"TZ": "Pacific/Kiritimati", "LC_ALL": "C", "WORKSPACE": str(moved)}
    assert command("--threads", 1, env=abroad).returncode == 0
    assert {path.name: path.read_bytes() for path in (moved / "out").iterdir()} == first


def test_outputs_of_the_first_release_still_verify():
    done = command("verify", "--workspace", ROOT / "tests" / "released" / "1.0.0")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_types_that_the_first_release_promised(sample):
    scales = {"cleaned_sales": {"amount_usd": (18, 2)}, "bridge": {"amount_usd": (38, 2)}}
    scales["sale_outcomes"] = {"amount": (18, 6), "usd_rate": (30, 18), "amount_usd": (18, 2)}
    scales["net_sales"] = dict.fromkeys(["gross_usd", "refunds_usd", "net_usd"], (38, 2))
    with tieout.run(sample.path) as result:
        for table, columns in scales.items():
            schema = result.table(table).schema
            assert {x: (schema[x].precision, schema[x].scale) for x in columns} == columns
        assert (str(result.totals.total_usd), str(result.totals.rejected_usd)) == (
            "7046.14",
            "6342.67",
        )


def test_all_that_the_first_release_promised_is_still_documented():
    """The docs' names are held to the product by other tests."""
    promised = (ROOT / "tests/released/1.0.0/promised.txt").read_text().splitlines()
    for page, *names in map(str.split, promised):
        words = set(re.findall(r"[\w-]+", (ROOT / "docs" / page).read_text(encoding="utf-8")))
        assert set(names) - words == set()
