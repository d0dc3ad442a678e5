"""Load a job into the raw tables, and keep the record of what was read."""

from pathlib import Path

from tieout import read_csv
from tieout.background import in_background
from tieout.checksums import file_blocks, file_sha256, sha256
from tieout.engine import Engine
from tieout.errors import InputError
from tieout.job import Input, Job
from tieout.raw_table import Reading, number_rows
from tieout.settings import FILE_NAME

FILE_COLUMNS = {
    "input": "varchar",
    "file_name": "varchar",
    "sha256": "varchar",
    "format": "varchar",
    "encoding": "varchar",
    "separator": "varchar",
    "sheet": "varchar",
    "header_row": "integer",
    "column_count": "smallint",
    "ignored_columns": "varchar[]",
    "data_rows": "bigint",
    "blank_rows": "bigint",
}
SETTING_COLUMNS = {"name": "varchar", "value": "varchar[]"}
GATE_COLUMNS = {"gate": "varchar", "currency": "varchar", "expected": "decimal(38, 18)"}


class InputWatch:
    """Notices an input that changes after the run has started."""

    def __init__(self, job: Job) -> None:
        self._states = {path: self._state(path) for path in job.files().values()}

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


def load_job(engine: Engine, job: Job) -> None:
    for source in job.inputs:
        check_readable(source)
    files = [load_input(engine, source) for source in job.inputs]
    if (settings := job.workspace / FILE_NAME).exists():
        files.append({"input": "settings", "file_name": FILE_NAME, "sha256": file_sha256(settings)})
    engine.create("raw_files", FILE_COLUMNS, (list(map(file.get, FILE_COLUMNS)) for file in files))
    engine.create("raw_settings", SETTING_COLUMNS, job.settings.items())
    engine.create("raw_gates", GATE_COLUMNS, [(*key, f"{value:f}") for *key, value in job.gates])


def check_readable(source: Input) -> None:
    if not isinstance(source.data, Path):
        return
    if not source.data.is_file():
        raise InputError(
            f"there is no file {source.data}. Put the {source.name} input there, "
            f"or name another folder with --workspace or another file in {FILE_NAME}."
        )
    try:
        source.data.open("rb").close()
    except OSError as error:
        raise InputError(f"{source.label} cannot be opened: {error.strerror}.") from error


def load_input(engine: Engine, source: Input) -> dict[str, object]:
    if isinstance(source.data, Path):
        with in_background(sha256, file_blocks(source.data)) as hashing:
            reading, digest = read(engine, source), hashing.result()
    else:
        reading, digest = read(engine, source), None
    data_rows = number_rows(engine, source)
    header, used = reading.header, set(reading.places.values())
    return {
        "input": source.name,
        "file_name": source.label,
        "sha256": digest,
        "format": reading.format,
        "encoding": source.encoding if header.separator else None,
        "separator": header.separator or None,
        "sheet": reading.sheet,
        "header_row": header.row_number,
        "column_count": len(header.cells),
        "ignored_columns": [name.strip() for n, name in enumerate(header.cells) if n not in used],
        "data_rows": data_rows,
        "blank_rows": reading.record_count - data_rows + reading.empty_lines,
    }


def read(engine: Engine, source: Input) -> Reading:
    """Pick the reader by the file's ending. The others are imported only when they are needed."""
    data = source.data
    if not isinstance(data, Path) or data.suffix.lower() == ".parquet":
        from tieout import read_parquet

        return read_parquet.read(engine, source, data)
    if data.suffix.lower() in (".xlsx", ".xlsm"):
        from tieout import read_xlsx

        return read_xlsx.read(engine, source, data)
    return read_csv.read(engine, source, data)
