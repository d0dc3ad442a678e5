"""Load each of a job's files, or each batch of small ones, into a schema of its own."""

import gzip
import shutil
import zlib
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from math import inf
from pathlib import Path

from tieout.checksums import file_sha256
from tieout.engine import Engine
from tieout.errors import InputError, nearest, suggest
from tieout.facts import record_facts
from tieout.inputs import Input
from tieout.job import Job
from tieout.read import csv
from tieout.read.header import Header
from tieout.read.records import Reading, Records, cell_names, load_records
from tieout.read.search import find_header, wanted_columns
from tieout.settings import FILE_NAME, SALES_COLUMNS

SHEET_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")
TEXT_ENDINGS = (".csv", ".tsv", ".txt")
# Up to this many bytes, planning a file's queries costs more than reading it in Python.
SMALL_FILE = 1_000_000
BYTES_PER_ROW = 50  # a guess, for rows that are not counted yet


@dataclass
class LoadedFile:
    number: int
    schema: str  # which holds its `records`, and those of the other files of its batch
    source: Input
    reading: Reading
    sha256: str | None
    is_taken_in: bool = False  # it has been through sql/intake/
    data_rows: int = 0  # known from then on


class InputWatch:
    """Notices an input that changes after the run has started."""

    def __init__(self, job: Job) -> None:
        self._states = {path: self._state(path) for _, path in job.files()}

    @staticmethod
    def _state(path: Path) -> tuple[int, ...]:
        if not path.exists():
            return ()
        status = path.stat()
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def check(self) -> None:
        for path, state in self._states.items():
            if self._state(path) != state:
                raise InputError(f"{path} changed during the run. Run again once it is complete.")


def load_settings(engine: Engine, job: Job) -> None:
    settings = ({"name": name, "value": value} for name, value in job.settings.items())
    record_facts(engine, "raw_settings", settings)
    others = {FILE_NAME: "settings"} | {file.path: "sql" for file in job.users_sql}
    for number, (name, role) in enumerate(others.items(), len(job.inputs) + 1):
        if (path := job.workspace / name).exists():
            shown = path.name if Path(name).is_absolute() else name
            facts = {"input": role, "file_name": shown, "sha256": file_sha256(path)}
            record_facts(engine, "raw_files", [facts | {"file_number": number}])


def load_files(engine: Engine, job: Job) -> list[LoadedFile]:
    for source in job.inputs:
        check_readable(source)
    files = []
    numbered = enumerate(job.inputs, 1)
    for header, group in groupby(numbered, lambda each: batch_header(engine, job, each[1])):
        sources = dict(group)
        if header and len(sources) > 1:
            files += load_batch(engine, header, sources)
        else:
            files += [load_file(engine, source, number) for number, source in sources.items()]
    for source in job.inputs:
        check_named_columns(
            source, [f.reading.header for f in files if f.source.name == source.name]
        )
    return files


def batch_header(engine: Engine, job: Job, source: Input) -> Header | None:
    """The header of a small sales file. Neighbours that have the same one are read as a batch."""
    path, has_others = source.data, sum(each.name == "sales" for each in job.inputs) > 1
    if source.name != "sales" or not has_others or (source.format and source.format.is_users):
        return None
    if not isinstance(path, Path) or path.suffix.lower() not in TEXT_ENDINGS:
        return None
    return csv.header_of(engine, source, path) if size_of(source) <= SMALL_FILE else None


def check_named_columns(source: Input, headers: list[Header]) -> None:
    """Of several files, one is enough to have a column that the settings name."""
    for name in source.named_columns:
        if all(header.place_of(name) is None for header in headers):
            known = dict.fromkeys([*SALES_COLUMNS, *(n for each in headers for n in each.names)])
            raise InputError(
                f"{FILE_NAME} names the unknown column '{name}', which no {source.name} file has. "
                + suggest(name, known)
            )


def check_readable(source: Input) -> None:
    if not isinstance(source.data, Path):
        return
    if not source.data.is_file():
        turn_off = f" If you have none, write file = false under [{source.name}] there."
        raise InputError(
            f"there is no file {source.data}.{near_file(source.data)} "
            f"Put the {source.name} input there, "
            f"or name another folder with --workspace or another file in {FILE_NAME}."
            + (turn_off if source.name in ("customers", "rates") else "")
        )
    try:
        source.data.open("rb").close()
    except OSError as error:
        raise InputError(f"{source.label} cannot be opened: {error.strerror}.") from error


def near_file(path: Path) -> str:
    """A sentence about a file beside the missing one that has nearly its name."""
    with suppress(OSError):
        names = sorted(each.name for each in path.parent.iterdir())
        stem = path.name.partition(".")[0].casefold()
        alike = [name for name in names if name.casefold().startswith(stem)]
        if near := nearest(path.name, alike, 0) or nearest(path.name, names, 0.8):
            return f" Did you mean {near}?"
    return ""


def size_of(source: Input) -> float:
    return source.data.stat().st_size if isinstance(source.data, Path) else inf


def digest_of(source: Input) -> str | None:
    return file_sha256(source.data) if isinstance(source.data, Path) else None


def load_file(engine: Engine, source: Input, number: int) -> LoadedFile:
    schema = f"file_{number}"
    engine.execute(f"create schema {schema}")
    engine.optimise(size_of(source) / BYTES_PER_ROW)
    with engine.using(schema):
        return LoadedFile(number, schema, source, read(engine, source), digest_of(source))


def load_batch(engine: Engine, header: Header, sources: dict[int, Input]) -> list[LoadedFile]:
    schema = f"file_{min(sources)}"
    engine.execute(f"create schema {schema}")
    engine.optimise(sum(map(size_of, sources.values())) / BYTES_PER_ROW)
    with engine.using(schema):
        readings = csv.read_batch(engine, header, sources)
    return [LoadedFile(n, schema, x, readings[n], digest_of(x)) for n, x in sources.items()]


def read(engine: Engine, source: Input) -> Reading:
    """The readers of typed files are imported only when they are needed."""
    data = source.data
    if data is None:
        return read_nothing(engine, source)
    if isinstance(data, Path) and not engine.can_reach(data):
        data = Path(shutil.copyfile(data, engine.scratch / f"input{data.suffix}"))
    if not isinstance(data, Path) or data.suffix.lower() == ".parquet":
        from tieout.read import parquet

        return parquet.read(engine, source, data)
    if data.suffix.lower() in SHEET_ENDINGS:
        from tieout.read import sheet

        return sheet.read(engine, source, data)
    if data.suffix.lower() == ".gz":
        data = unpack(source, data, engine.scratch / "unpacked.csv")
    return csv.read(engine, source, data)


def read_nothing(engine: Engine, source: Input) -> Reading:
    """An input that is turned off is like a file with a header and no rows."""
    names = [name for name, column in wanted_columns(source).items() if not column.is_optional]
    header = find_header(engine, source, [Header(names)])
    cells = ", ".join(f"'' as {name}" for name in cell_names(len(names)))
    nothing = Records(f"(select {cells} limit 0)")
    return Reading("none", header, load_records(engine, source, header, nothing))


def unpack(source: Input, path: Path, copy: Path) -> Path:
    try:
        with gzip.open(path) as packed, copy.open("wb") as plain:
            shutil.copyfileobj(packed, plain)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(
            f"{source.label} cannot be unpacked: {error}. Download it again."
        ) from error
    return copy
