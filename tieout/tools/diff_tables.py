"""What differs between two sides as a whole: in the data files, and in the stable tables."""

import filecmp
import re
from pathlib import Path

from tieout.engine import Engine, identifier, literal
from tieout.job import DATA_FILES, Job
from tieout.project import PROJECT, SqlFile
from tieout.text import counted, escape

# These follow from a row's place in its file.
PLACES = {"source_row", "notes", "correction"}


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
                was, now = (escape(x.decode(errors="replace").rstrip("\n"), 120) for x in lines)
                return f" from line {number:,}: {was} → {now}"
    return " in length."


def report_changes(old: str, new: str) -> list[str]:
    """The sections whose tables differ. They hold what the CSVs lack, like a reject's worth."""
    before, after = report_tables(old), report_tables(new)
    # Each release words its report in its own way, but all have the same bridge.
    is_alike = re.findall(r"^tieout \S+", old, re.M) == re.findall(r"^tieout \S+", new, re.M)
    titles = before | after if is_alike else ["Bridge"]
    changed = [escape(title) for title in titles if before.get(title) != after.get(title)]
    return [f"The report differs in: {', '.join(changed)}."] if old and changed else []


def report_tables(report: str) -> dict[str, list[list[str]]]:
    """Each section's rows, without the marks and words that only lay them out."""
    plain = re.sub(r"[`*]|Rejected: |not priced", "", report.partition("\n## Run record")[0])
    tables = {}
    for title, *lines in map(str.splitlines, plain.split("\n## ")[1:]):
        rows = [line.replace("|", " ").split() for line in lines if line.startswith("| ")][2:]
        if not title.startswith("Assumptions"):
            tables[title] = [row for row in rows if title != "Bridge" or row[1:2] != ["0"]]
    return tables


def table_changes(engine: Engine, job: Job, is_exact: bool) -> list[str]:
    """A line for each table that differs: in any way, or else in more than places and spellings."""
    stable = [model for model in PROJECT.models if model.says("Stable")]
    models = [model for model in stable + job.models if is_exact or not model.says("Input")]
    found = ((model.name, "; ".join(differences(engine, model, is_exact))) for model in models)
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

    def only_in(one: str, other: str, names: list[str]) -> int:
        columns = ", ".join(map(cells.__getitem__, names))
        rows = (
            f"select {columns} from {one}.{table} except all select {columns} from {other}.{table}"
        )
        return int(engine.value(f"select count(*) from ({rows})"))

    gone, come = only_in("old", "new", shared), only_in("new", "old", shared)
    if gone != come:
        found.append(f"{counted(gone)} gone or changed, {come:,} new or changed")
    elif gone:
        changed = ", ".join(name for name in shared if only_in("old", "new", [name]))
        found.append(f"{counted(gone)} changed" + f", in {escape(changed, 300)}" * bool(changed))
    return found


def column_types(engine: Engine, side: str, table: str) -> dict[str, str]:
    columns = engine.rows(f"""
        from duckdb_columns() where database_name = '{side}' and table_name = {literal(table)}
        order by column_index
    """)
    return {each.column_name: each.data_type for each in columns}
