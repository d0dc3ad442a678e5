"""The sample's outputs are committed, so that a rule change shows as changed rows in review."""

import os
import shutil

import pytest
from support import OUTPUTS, ROOT, process

from scripts.refresh import masked

EXPECTED = ROOT / "tests" / "expected"


def test_the_sample_gives_the_expected_files(sample_run, tmp_path):
    written = {path.name: path.read_bytes() for path in sample_run.write(tmp_path).iterdir()}
    assert sorted(written) == OUTPUTS
    for name, content in written.items():
        assert masked(content) == (EXPECTED / name).read_bytes(), "run: python -m scripts.refresh"


@pytest.mark.process
def test_the_same_inputs_give_the_same_bytes_anywhere(sample, tmp_path):
    first = sample.run().written()
    moved = shutil.copytree(sample.path / "in", tmp_path / "elsewhere" / "in").parent
    abroad = os.environ | {"TZ": "Pacific/Kiritimati", "LC_ALL": "C", "WORKSPACE": str(moved)}
    assert process("--threads", 1, env=abroad).returncode == 0
    assert {path.name: path.read_bytes() for path in (moved / "out").iterdir()} == first
