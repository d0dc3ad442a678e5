"""A private, offline DuckDB, and the quoting that keeps text from becoming SQL."""

import glob
import re
import weakref
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import duckdb

from tieout.errors import InputError, RunError
from tieout.interrupts import RUNNING
from tieout.paths import temporary_folder

if TYPE_CHECKING:
    import polars as pl

    from tieout.project import SqlFile

# Faults of the machine. They say nothing about the SQL or the file at hand.
MACHINE_FAULTS = (duckdb.OutOfMemoryException, duckdb.IOException, duckdb.InterruptException)
TOO_FEW_TO_OPTIMISE = 1_000  # rows
# The sniffer misreads real files, so the whole dialect is stated. A line feed stands for null
# because no unquoted cell can be one, which tells an empty cell from a missing one.
DIALECT = """
    auto_detect = false, header = false, quote = '"', escape = '"', strict_mode = true,
    nullstr = chr(10), allow_quoted_nulls = false, compression = 'none', hive_partitioning = false
"""


class MissingColumnError(RunError, AttributeError):
    """A model no longer has a column that Python reads."""


class Row(SimpleNamespace):
    """A row with its columns as attributes."""

    def __getattr__(self, name: str) -> Any:
        columns = vars(self)
        table = re.search(r"\bfrom (\w+)", getattr(type(self), "query", ""))
        raise MissingColumnError(
            f"{f'the table {table[1]}' if table else 'a table'} has no column '{name}', which "
            f"tieout reads. It has: {', '.join(columns)}. Keep that name beside any new one."
        )


def literal(value: object) -> str:
    """A value as SQL. Bound parameters would do, but DuckDB imports pandas to look at them."""
    if value is None:
        return "null"
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, dict):
        return f"map({literal(list(value))}, {literal(list(value.values()))})"
    text = str(value).encode(errors="backslashreplace").decode()
    quoted = "'" + text.replace("'", "''").replace("\0", "' || chr(0) || '") + "'"
    return f"({quoted})" if "\0" in text else quoted


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def one_file(path: Path) -> str:
    """A path for DuckDB's readers, which would take `s[1].csv` for a pattern."""
    return literal(glob.escape(str(path.absolute())))


def text_columns(names: Iterable[str]) -> str:
    return "{" + ", ".join(f"{name}: 'varchar'" for name in names) + "}"


@contextmanager
def plain_failures(doing: str) -> Iterator[None]:
    """Turn a fault of the engine or the machine into one plain message."""
    try:
        yield
    except (duckdb.OutOfMemoryException, MemoryError) as error:
        raise RunError(
            f"ran out of memory or temporary disk space while {doing}. Raise --memory-limit, "
            "lower --threads, or set TMPDIR to a folder with more room."
        ) from error
    except (OSError, duckdb.IOException) as error:
        raise RunError(
            f"failed while {doing}: {error}. Check that the disk has room and can be written."
        ) from error
    except duckdb.Error as error:
        raise RunError(f"failed while {doing}: {error}") from error


@contextmanager
def blaming(file: "SqlFile") -> Iterator[None]:
    """Report a failure as the file's, with DuckDB's own message and line."""
    with plain_failures(f"running {file.path}"):
        try:
            yield
        except MACHINE_FAULTS:
            raise
        except duckdb.Error as error:
            raise RunError(f"{file.path} failed. {error}") from error


class Engine:
    """An in-memory database with a temporary folder of its own, to spill and stage files in."""

    def __init__(self, memory_limit: str | None = None, threads: int | None = None) -> None:
        folder = ExitStack()
        self.scratch = folder.enter_context(temporary_folder())
        self._remove_scratch = weakref.finalize(self, folder.close)
        self.is_confined = False
        self.is_optimising = True
        self.schema = "main"
        self.files_run: set[SqlFile] = set()
        self.db = duckdb.connect(
            config={
                "autoinstall_known_extensions": False,
                "autoload_known_extensions": False,
                # Even in memory, a checkpoint would stop to compress every table made so far.
                "checkpoint_threshold": "1000TB",
                # Hash the right side of a join, as the models intend. Hashing the other side,
                # where one key can have millions of rows, cannot spill to disk.
                "disabled_optimizers": "build_side_probe_side",
                "temp_directory": str(self.scratch / "spill"),
            }
        )
        RUNNING.add(self)
        self.db.execute("set enable_progress_bar = false")
        for name, value, example in (
            ("memory_limit", memory_limit, "1GB"),
            ("threads", threads, "2"),
        ):
            try:
                if value is not None:
                    self.db.execute(f"set {name} = {literal(value)}")
            except duckdb.Error as error:
                self.close()
                option = "--" + name.replace("_", "-")
                raise InputError(
                    f"{option} cannot be '{value}'. Try {option} {example}."
                ) from error
        self.threads = self.value("select current_setting('threads')")

    def confine(self) -> None:
        """From here on, SQL reaches no file outside the temporary folder, and no setting."""
        self.is_confined = True
        # A reader checks its pattern against these, and then the file that the pattern matches.
        self.execute(f"""
            set allowed_directories = [{one_file(self.scratch)}, {literal(self.scratch)}];
            set python_enable_replacements = false;
            set timezone = 'UTC';
            set enable_external_access = false;
            set lock_configuration = true;
        """)

    def optimise(self, rows: float) -> None:
        """Have DuckDB improve its plans, and share the work among cores, only where that pays."""
        is_worth_it = rows > TOO_FEW_TO_OPTIMISE
        if is_worth_it != self.is_optimising and not self.is_confined:
            threads = self.threads if is_worth_it else 1
            self.execute(f"set enable_optimizer = {is_worth_it}; set threads = {threads}")
            self.is_optimising = is_worth_it

    def can_reach(self, path: Path) -> bool:
        """DuckDB takes a path as UTF-8 text, and when confined only in its own folder."""
        return not self.is_confined and not re.search("[\ud800-\udfff]", str(path))

    def check_select(self, file: "SqlFile") -> None:
        """Refuse a user's file unless it is one SELECT."""
        try:
            kinds = [statement.type for statement in self.db.extract_statements(file.text)]
        except duckdb.Error as error:
            raise InputError(f"{file.path} cannot be read as SQL. {error}") from error
        if kinds != [duckdb.StatementType.SELECT]:
            raise InputError(f"{file.path} must be one SELECT, and nothing else.")

    def execute(self, sql: str) -> None:
        self.db.execute(sql).fetchall()

    def run(self, file: "SqlFile", opening: str = "") -> None:
        """Run a file. The opening goes on its first line, so that line numbers stay the file's."""
        with blaming(file):
            self.execute(opening + (file.subquery if opening.endswith("from ") else file.text))
        self.files_run.add(file)

    @contextmanager
    def using(self, schema: str) -> Iterator[None]:
        """Let bare names mean those of another schema or attached database."""
        self.execute(f"use {schema}")
        self.schema = schema
        try:
            yield
        finally:
            self.schema = "main"
            self.execute("use memory.main")

    def value(self, sql: str) -> Any:
        return self.db.execute(sql).fetchall()[0][0]

    def stream(self, sql: str) -> Iterator[Row]:
        """Rows with their columns as attributes. No other query may run until the last is read."""
        cursor = self.db.execute(sql)
        names = [column[0] for column in cursor.description]
        kind = type("Row", (Row,), {"query": sql})
        while batch := cursor.fetchmany(1_000):
            yield from (kind(**dict(zip(names, row, strict=True))) for row in batch)

    def rows(self, sql: str) -> list[Row]:
        return list(self.stream(sql))

    def frame(self, sql: str, parameters: object = None) -> "pl.DataFrame":
        import polars as pl

        return pl.DataFrame(self.db.sql(sql, params=parameters))

    def insert(self, name: str, types: Mapping[str, str], rows: Iterable[Sequence[object]]) -> None:
        """Add values that Python holds to a small table, which is made if it is new."""
        columns = ", ".join(map(" ".join, types.items()))
        self.execute(f"create table if not exists {name} ({columns})")
        if values := ", ".join(f"({', '.join(map(literal, row))})" for row in rows):
            self.execute(f"insert into {name} values {values}")

    def interrupt(self) -> None:
        with suppress(duckdb.ConnectionException):  # closed already
            self.db.interrupt()

    def close(self) -> None:
        self.interrupt()  # a query that Ctrl-C left running would otherwise be waited for
        self.db.close()
        self._remove_scratch()
