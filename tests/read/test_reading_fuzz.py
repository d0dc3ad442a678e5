"""The reading step against Python's strict `csv` reader: the same records, or a refusal.

Set FUZZ_FILES to try more files than the quick slice.
"""

import csv
import io
import os
import random
from contextlib import closing

import pytest

from tieout import InputError
from tieout.engine import Engine
from tieout.job import plan_job
from tieout.project import PROJECT
from tieout.read.files import load_file
from tieout.read.intake import make_input_model

SLICES = 4
FILES = int(os.environ.get("FUZZ_FILES", 1000))
COLUMNS = ["customer_id", "customer_name", "status"]
(MODEL,) = (model for model in PROJECT.models if model.name == "raw_customers")


def random_file(rng):
    """A separator, a title and the body: mostly regular rows, with a few stray characters."""
    separator, end = rng.choice(",;\t|"), rng.choice(["\n", "\n", "\r\n", "\r\n", "\r"])
    cells = ["a", "é", "", "", " b", "#c", "'", "\\", '12" d', f'"e{separator}f"', '"g""h"', '""']
    rows = [
        separator.join(rng.choices(cells, k=rng.choice([3, 3, 3, 3, 0, 1, 2, 4, 5, 8])))
        for _ in range(rng.randrange(5))
    ]
    body = end.join(rows) + rng.choice(["", end, end * 2])
    for _ in range(rng.choice([0, 0, 1, 1, 2, 4])):
        place = rng.randint(0, len(body))
        body = (
            body[:place]
            + rng.choice(['"', '"', " ", "\n", "\r", "\0", end, separator])
            + body[place:]
        )
    title = rng.choice(
        ["", "", "\ufeff", f"title{end}", end, f'5" "x{end}{end}', f'"a{end}b"{end}']
    )
    if end == "\r":
        body = body.lstrip("\n")  # it would be the second half of the header's line end
    return separator, title + separator.join(COLUMNS) + end, body


def strict_reading(separator, body):
    lines = io.StringIO(body, newline="")
    try:
        records = list(csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True))
    except csv.Error:
        return "refused"
    rows = [
        (
            [cell.strip() for cell in [*record, "", ""][:3]],
            len(record),
            bool("".join(record[3:]).strip()),
        )
        for record in records
        if "".join(record).strip()
    ]
    return rows, len(records) - len(rows)


def has_swallowed_rows(separator, body):
    """Whether one record has several lines that are each as wide as the header."""
    lines = io.StringIO(body, newline="")
    return any(
        sum(line.count(separator) >= 2 for line in separator.join(record).splitlines()) > 1
        for record in csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    )


def our_reading(engine, source):
    engine.execute("drop view if exists raw_customers; drop table if exists raw_files")
    engine.execute("drop schema if exists file_1 cascade")
    try:
        file = load_file(engine, source, 1)
    except InputError:
        return "refused"
    try:
        make_input_model(engine, MODEL, [file], "view")
    except InputError as error:
        assert "whole rows are inside one cell" in str(error)
        return "swallowed"
    rows = [
        (
            [getattr(row, name).strip() for name in COLUMNS],
            row.field_count,
            row.overlong_row is not None,
        )
        for row in engine.rows("from raw_customers order by source_row")
    ]
    return rows, engine.value("select blank_rows from raw_files")


@pytest.mark.parametrize("first_seed", range(SLICES))
def test_the_same_records_or_a_refusal(workspace, first_seed):
    source = plan_job({"workspace": workspace.path}).inputs[1]
    with closing(Engine()) as engine:
        for macros in PROJECT.macros[:1]:
            engine.execute(macros.text)
        for seed in range(first_seed, FILES, SLICES):
            separator, head, body = random_file(random.Random(seed))
            workspace.put("customers", head + body)
            if (found := our_reading(engine, source)) == "swallowed":
                assert has_swallowed_rows(separator, body), (seed, head + body)
            else:
                assert found == strict_reading(separator, body), (seed, head + body)
