"""Nothing of the user's is lost, no guard can be passed, and every limit gives a plain message."""

import os
import struct
import sys
import zipfile

import pytest
from support import HEADER, assert_refused, line


@pytest.mark.parametrize("folder", ["models", "audits"])
def test_own_sql_cannot_clear_a_failed_gate(workspace, folder):
    change = "with d as (update gate_results set is_passed = true returning *) from d where false"
    workspace.write(f"{folder}/x.sql", change)
    done = workspace.settings(f'sql.{folder} = "{folder}"').command("--expect-rows", 9)
    assert_refused(done, 3, f"{folder}/x.sql")


@pytest.mark.parametrize(
    "text",
    [
        "gates.max_reject_rate = 1e999999999",
        "books.tolerance = 1e-999999999",
        "gates.expect_rows = 1e99999999999999999999",
        "gates.expect_rows = " + "9" * 9_000,
        "gates.expect_rows = 0x" + "f" * 9_000,
        "a = " + "[" * 9_000,
        "a." * 9_000 + "a = 1",
        "#" * 2_000_000,
    ],
    ids=lambda text: text[:30],
)
def test_settings_past_any_limit(workspace, text):
    done = workspace.settings(text).command()
    assert_refused(done, 2, "tieout.toml")
    assert len(done.stderr) < 1_000


@pytest.mark.parametrize(
    "cell",
    [
        '<table:table-cell table:number-columns-repeated="1000" office:value-type="float"/>',
        '<table:table-cell><text:p><text:s text:c="99999"/></text:p></table:table-cell>',
    ],
)
def test_an_ods_that_repeats_past_the_limits(workspace, cell):
    names = (
        f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"'
        for x in ("office", "table", "text")
    )
    row = f'<table:table-row table:number-rows-repeated="60000">{cell}</table:table-row>'
    sheet = f'<table:table table:name="S">{row}</table:table>'
    with zipfile.ZipFile(path := workspace.path / "s.ods", "w") as book:
        book.writestr(
            "content.xml", f"<office:document {' '.join(names)}>{sheet}</office:document>"
        )
    assert_refused(workspace.command("--sales", path), 2, "sheet 'S'", "limit")


def xls(*records):
    """The smallest container that holds these records as a workbook's stream."""
    end, free = 0xFFFFFFFE, 0xFFFFFFFF
    stream = b"".join(struct.pack("<2H", kind, len(body)) + body for kind, body in records)
    head = bytes.fromhex("d0cf11e0a1b11ae1") + bytes(16) + struct.pack("<5H6x", 62, 3, 0xFFFE, 9, 6)
    head += struct.pack("<10I", 0, 1, 1, 0, 4096, end, 0, end, 0, 0).ljust(472, b"\xff")
    chain = struct.pack("<10I", 0xFFFFFFFD, end, *range(3, 10), end).ljust(512, b"\xff")
    entries = b"".join(
        name.encode("utf-16-le").ljust(64, b"\0")
        + struct.pack("<H2B3I36x2I4x", 2 * len(name) + 2, kind, 1, free, free, child, start, size)
        for name, kind, child, start, size in [
            ("Root Entry", 5, 1, end, 0),
            ("Workbook", 2, free, 2, 4096),
        ]
    )
    return head + chain + entries.ljust(512, b"\0") + stream.ljust(4096, b"\0")


@pytest.mark.parametrize(
    ("record", "phrase"),
    [
        ((0x200, struct.pack("<2I3H", 0, 4_000_000_000, 0, 60_000, 0)), "limit"),
        ((0x203, struct.pack("<3Hd", 60_000, 60_000, 0, 1)), "limit"),
        ((0x85, b"\xff" * 9), "cannot be read as a workbook"),
    ],
)
def test_a_damaged_xls(workspace, record, phrase):
    (path := workspace.path / "s.xls").write_bytes(xls((0x809, b"\0\6" + bytes(14)), record))
    done = workspace.command("--sales", path)
    assert_refused(done, 2, phrase)
    assert "panicked" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="others refuse such a name")
def test_names_that_are_not_utf8(workspace):
    odd = os.fsdecode(b"caf\xe9")
    file = workspace.write(f"{odd}.csv", f"{HEADER}\n{line()}\n")
    assert "Kept 1 row" in workspace.command("--sales", file, "--out", workspace.path / odd).stdout


def test_totals_by_the_files_own_column_named_month(workspace):
    workspace.put("sales", f"{HEADER},month\n{line()},P09\n").settings(
        'report.total_by = ["month"]'
    )
    (rows,) = workspace.tables("net_sales")
    found = {(row["dimension"], row["value"]) for row in rows}
    assert {("month", "2025-01"), ("month (column)", "P09")} <= found
