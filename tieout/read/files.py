"""Load each of a job's files into a schema of its own, by the reader that its ending calls for."""

import gzip
import shutil
import zlib
from contextlib import suppress
from dataclasses import dataclass
from math import inf
from pathlib import Path

from tieout.checksums import file_sha256
from tieout.engine import Engine
from tieout.errors import InputError, nearest, suggest
from tieout.facts import record_facts
from tieout.inputs import Input
from tieout.job import Job
from tieout.read import csv
from tieout.read.header import Header, find_header, wanted_columns
from tieout.read.records import Reading, Records, cell_names, load_records
from tieout.settings import FILE_NAME, SALES_COLUMNS

SHEET_ENDINGS = (".xlsx", ".xlsm", ".xls", ".ods")


@dataclass
class LoadedFile:
    number: int
    schema: str  # which holds its `records`
    source: Input
    reading: Reading
    sha256: str | None
    data_rows: int | None = None  # known once it has been through sql/intake/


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
    files = [load_file(engine, source, number) for number, source in enumerate(job.inputs, 1)]
    for source in job.inputs:
        check_named_columns(
            source, [f.reading.header for f in files if f.source.name == source.name]
        )
    return files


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
        raise InputError(
            f"there is no file {source.data}.{near_file(source.data)} "
            f"Put the {source.name} input there, "
            f"or name another folder with --workspace or another file in {FILE_NAME}."
            + f" If you have none, write file = false under [{source.name}] there."
            * (source.name in ("customers", "rates"))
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


def load_file(engine: Engine, source: Input, number: int) -> LoadedFile:
    schema = f"file_{number}"
    engine.execute(f"create schema {schema}")
    # The rows are not counted yet. One takes about 50 bytes.
    engine.optimise(source.data.stat().st_size / 50 if isinstance(source.data, Path) else inf)
    with engine.using(schema):
        reading = read(engine, source)
    digest = file_sha256(source.data) if isinstance(source.data, Path) else None
    return LoadedFile(number, schema, source, reading, digest)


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
