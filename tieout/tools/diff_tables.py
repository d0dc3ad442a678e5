"""What differs between two sides as a whole: in the data files, and in the stable tables.

Lines, sections and columns are named, but never quoted, since they may hold something personal.
"""

import filecmp
import re
from decimal import Decimal
from pathlib import Path

from tieout.engine import Engine, identifier, literal
from tieout.job import DATA_FILES
from tieout.project import PROJECT, SqlFile
from tieout.text import counted, escape, exact, listed, signed

# These follow from a row's place in its file.
PLACES = {"source_row", "notes", "correction"}
HEADLINE = ["input_rows", "valid_rows", "rejected_rows", "duplicate_rows", "flagged_rows"]


def file_changes(old: Path, new: Path) -> list[str]:
    """A line for each data file that both folders have, unless its bytes are the same."""
    return [
        f"`{name}` differs{first_difference(old / name, new / name)}"
        for name in DATA_FILES
        if (old / name).is_file() and (new / name).is_file()
        if not filecmp.cmp(old / name, new / name, shallow=False)
    ]


def first_difference(old: Path, new: Path) -> str:
    with old.open("rb") as before, new.open("rb") as after:
        for number, lines in enumerate(zip(before, after, strict=False), 1):
            if lines[0] != lines[1]:
                return f" from line {number:,}."
    return ": one side has more lines at the end."


def report_changes(old: str, new: str, only: str = "") -> list[str]:
    """The sections that differ. They hold what the CSVs lack, like a reject's worth."""
    before, after = (report_sections(each, only_figures=bool(only)) for each in (old, new))
    titles = [only] if only else list(before | after)
    # After a comma, a title has a cell: the currency of a statement.
    names = (title.partition(", ")[0] for title in titles if before.get(title) != after.get(title))
    changed = list(map(escape, dict.fromkeys(names)))
    return [f"The report differs in: {listed(changed)}."] if old and new and changed else []


def statement_changes(old: str, new: str) -> list[tuple[str, ...]]:
    """Each line of a statement that differs, from two reports: the adjusting entry."""
    before, after = statement_lines(old), statement_lines(new)
    rows = []
    for key in (key for key in before | after if old and new and before.get(key) != after.get(key)):
        was, now = before.get(key, Decimal(0)), after.get(key, Decimal(0))
        # A balance that a report leaves out is not known, while any other line is zero.
        is_known = (key in before and key in after) or "balance" not in key[1]
        cells = (
            exact(x[key]) if key in x else "0.00" if is_known else "not stated"
            for x in (before, after)
        )
        # Only a plain name is shown, since an owner is an e-mail address.
        name = ", ".join(
            x for x in key[0].replace("\\", "").split(", ") if re.fullmatch(r"[\w -]+", x)
        )
        rows.append((escape(name), key[1], *cells, signed(now - was) if is_known else ""))
    return rows


def statement_lines(report: str) -> dict[tuple[str, str], Decimal]:
    return {
        (title, line): Decimal(amount.replace(",", ""))
        for title, body in re.findall(r"^## Statement: (.*)\n((?:(?!## ).*\n)*)", report, re.M)
        for line, amount in re.findall(
            r"^\| \**([\w ,']+?)\** +\| +\**(-?[\d,]*\d(?:\.\d+)?)\** \|$", body, re.M
        )
    }


def report_sections(report: str, only_figures: bool) -> dict[str, list[list[str]]]:
    """Each section's lines as words, without what only lays them out."""
    body = re.sub(r"\A# .*", "the opening", report.partition("\n## Run record")[0])
    sections = {}
    for title, *lines in map(str.splitlines, filter(None, body.split("\n## "))):
        plain = (re.sub(r"[`*|]|Rejected: |not priced|--+:?", " ", line).split() for line in lines)
        rows = list(filter(None, plain))
        figures = [x for x in rows if re.match(r"[\d,.-]+$", x[-1]) and x[1:2] != ["0"]]
        sections[title] = figures if only_figures else rows
    return sections


def figure_changes(engine: Engine) -> list[str]:
    """What a reviewer acts on: the gates, the flags and the headline figures."""
    code = engine.value("select getvariable('currency')")
    lines = [
        f"Gate {escape(each.gate)}: {each.before} → {each.after} ({escape(each.finding, 200)})."
        for each in engine.rows(PROJECT.file("sql/diff/gates.sql").text)
    ]
    lines += [
        f"Flag {escape(each.flag)} is {each.change} {counted(each.row_count)}, worth "
        f"{exact(each.worth)} {code}: {', '.join(map(escape, each.order_ids))}"
        + (", and more." if each.row_count > len(each.order_ids) else ".")
        for each in engine.rows(PROJECT.file("sql/diff/flags.sql").text)
    ]
    old, new = (vars(engine.rows(f"from {side}.run_totals")[0]) for side in ("old", "new"))
    moved = [f"{x} {old[x]} → {new[x]}" for x in HEADLINE if x in old and old[x] != new[x]]
    return [*lines, f"Headline figures: {', '.join(moved)}."] if moved else lines


def table_changes(engine: Engine, models: list[SqlFile], is_exact: bool) -> list[str]:
    """A line for each table that differs: in any way, or else in more than places and spellings."""
    compared = {
        model.name: model
        for model in models
        if model.says("Stable") or model.is_users or (is_exact and model.name == "run_totals")
        if is_exact or not model.says("Input")
    }
    found = ((name, "; ".join(differences(engine, x, is_exact))) for name, x in compared.items())
    return [f"Table {escape(name)}: {text}." for name, text in found if text]


def differences(engine: Engine, model: SqlFile, is_exact: bool) -> list[str]:
    old, new = (column_types(engine, side, model.name) for side in ("old", "new"))
    if not (old and new):
        return ["added"] if new else ["removed"] if old else []
    shared = [name for name in new if name in old]
    changes = {
        "columns added": [name for name in new if name not in old],
        "columns removed": [name for name in old if name not in new],
        "columns of another type": [name for name in shared if old[name] != new[name]],
        "columns reordered": shared if shared != [name for name in old if name in new] else [],
    }
    found = [f"{how}: {escape(', '.join(names), 300)}" for how, names in changes.items() if names]
    if not is_exact:
        shared = [x for x in shared if x in (model.says("Stable") or shared) and x not in PLACES]
    if not shared:
        return found
    # As text where the type changed, since the two might not be comparable.
    cells = {x: identifier(x) + ("" if old[x] == new[x] else "::varchar") for x in shared}
    table = identifier(model.name)

    def only_in(one: str, other: str, names: list[str]) -> str:
        select = f"select {', '.join(map(cells.__getitem__, names))} from"
        return f"({select} {one}.{table} except all {select} {other}.{table})"

    def count(rows: str) -> int:
        return int(engine.value(f"select count(*) from {rows}"))

    gone, come = only_in("old", "new", shared), only_in("new", "old", shared)
    if (before := count(gone)) != (after := count(come)):
        found.append(f"{counted(before)} only before and {after:,} only after")
    elif before:
        changed = ", ".join(name for name in shared if count(only_in("old", "new", [name])))
        where = f", in {escape(changed, 300)}" if changed else ""
        found.append(f"{counted(before)} changed{where}")
    return found


def column_types(engine: Engine, side: str, table: str) -> dict[str, str]:
    columns = engine.rows(f"""
        from duckdb_columns() where database_name = '{side}' and table_name = {literal(table)}
        order by column_index
    """)
    return {each.column_name: each.data_type for each in columns}
