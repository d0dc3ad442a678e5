"""Workspaces and copies of the project, for tests that drive real files and the real command."""

import csv
import io
import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

from in_process import command
from layouts import SHOP

import tieout

ROOT = Path(__file__).resolve().parent.parent
OUTPUTS = ["cleaned_sales.csv", "cleaning_report.md", "reject_ledger.csv", "reject_summary.json"]
FILES = {
    "sales": "messy_sales.csv",
    "customers": "customer_dictionary.csv",
    "rates": "fx_rates.csv",
}
VALID = {
    "order_id": "A1",
    "order_date": "2025-01-10",
    "locale": "en_US",
    "customer_id": "C1",
    "sku": "K1",
    "quantity": "1",
    "amount": "10",
    "currency": "USD",
    "status": "paid",
}
HEADER = ",".join(VALID)
REASONS = re.findall(
    r"^\| \d+ \| `(\w+)`", (ROOT / "docs/rules.md").read_text("utf-8"), re.MULTILINE
)
CUSTOMERS = "customer_id,customer_name,status\nC1,Acme,active\nC2,Dormant,inactive\n"
RATES = "currency,usd_rate\nEUR,1.10\nGBP,1.25\nJPY,0.006711409395973154\n"
# What belongs to the test that is running. conftest.py starts and ends it.
CURRENT = SimpleNamespace(may_start_a_process=False, results=[])


def line(**cells):
    """A valid row but for these cells, joined with no quoting at all."""
    return ",".join((VALID | cells).values())


def read_csv(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def process(*arguments, root=ROOT, **options):
    """The command in a process of its own, for when that process is the subject."""
    assert CURRENT.may_start_a_process, "use command(), or mark the test with pytest.mark.process"
    words = [sys.executable, root / "pipeline.py", *map(str, arguments)]
    return subprocess.run(words, capture_output=True, encoding="utf-8", **options)


def assert_refused(done, status, *phrases):
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    for phrase in phrases:
        assert phrase in done.stderr


class Workspace:
    def __init__(self, path):
        self.path = path
        self._unwritten = None
        self._last = None, None
        (path / "in").mkdir(parents=True)
        self.put("customers", CUSTOMERS).put("rates", RATES).sales({})

    @classmethod
    def fresh(cls, tmp_path_factory):
        """For a fixture that several tests share."""
        return cls(tmp_path_factory.mktemp("shared") / "workspace")

    @classmethod
    def sample(cls, path):
        workspace = cls(path)
        shutil.copytree(ROOT / "in", path / "in", dirs_exist_ok=True)
        return workspace

    def copy(self, path):
        """With its outputs, so that one run can be the start of many tests."""
        workspace = Workspace(path)
        shutil.copytree(self.out.parent, path, dirs_exist_ok=True)
        return workspace

    @property
    def out(self):
        """The files of the last result are written only now, when a test looks for them."""
        write, self._unwritten = self._unwritten, None
        return write() if write else self.path / "out"

    def file(self, name):
        return self.path / "in" / FILES[name]

    def put(self, name, content):
        self.file(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return self

    def sales(self, *rows):
        """Valid rows with ids A1, A2, ..., but for the cells given."""
        text = io.StringIO()
        writer = csv.DictWriter(text, VALID)
        writer.writeheader()
        writer.writerows(VALID | {"order_id": f"A{n}"} | row for n, row in enumerate(rows, 1))
        return self.put("sales", text.getvalue())

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text, encoding="utf-8")
        return self.path / name

    def settings(self, text):
        (self.path / "tieout.toml").write_text(text, encoding="utf-8")
        return self

    def command(self, *arguments, **options):
        self._unwritten = None
        return command(*arguments, "--workspace", self.path, **options)

    def process(self, *arguments, **options):
        self._unwritten = None
        return process(*arguments, "--workspace", self.path, **options)

    def run(self, *arguments):
        done = self.command(*arguments)
        assert done.returncode == 0, done.stderr
        return self

    def result(self, **options):
        """An audited run. The last one serves again, unless an option or a file has changed."""
        files = (x for x in sorted(self.path.rglob("*")) if x.is_file() and x.parent.name != "out")
        state = repr(options), [(x, x.stat().st_mtime_ns, x.read_bytes()) for x in files]
        if state != self._last[0] or self._last[1] not in CURRENT.results:
            self._last = state, tieout.run(self.path, **options)
            CURRENT.results.append(self._last[1])
        self._unwritten = self._last[1].write
        return self._last[1]

    def tables(self, *names, **options):
        result = self.result(**options)
        return [result.table(name).to_dicts() for name in names]

    def outcomes(self, **options):
        """For each source row in turn, its reason or its cleaned row as text."""
        names = "cleaned_sales", "reject_ledger", "set_aside_rows"
        kept, rejected, set_aside = self.tables(*names, **options)
        rejected += [row | {"reason": f"set aside: {row['kind']}"} for row in set_aside]
        found = {row["source_row"]: row["reason"] for row in rejected}
        found |= {row["source_row"]: {k: str(v) for k, v in row.items()} for row in kept}
        assert sorted(found) == list(range(1, len(kept) + len(rejected) + 1))
        return [found[number] for number in sorted(found)]

    def values(self, column, **options):
        outcomes = self.outcomes(**options)
        return [each if isinstance(each, str) else each[column] for each in outcomes]

    def flags(self, **options):
        """The flags of each row that has any."""
        found = {}
        for row in self.tables("flagged_rows", **options)[0]:
            found.setdefault(row["source_row"], []).append(row["flag"])
        return {row: sorted(found[row]) for row in sorted(found)}

    @property
    def cleaned(self):
        return read_csv(self.out / "cleaned_sales.csv")

    @property
    def ledger(self):
        return read_csv(self.out / "reject_ledger.csv")

    @property
    def report(self):
        return (self.out / "cleaning_report.md").read_text(encoding="utf-8")

    def written(self):
        return {path.name: path.is_file() and path.read_bytes() for path in self.out.iterdir()}


class Checkout:
    """A copy of the project to change. `command` takes its SQL, and `process` its Python too."""

    def __init__(self, path):
        self.path = path
        for folder in ("tieout", "sql", "macros", "docs"):
            shutil.copytree(ROOT / folder, path / folder, ignore=shutil.ignore_patterns("*.pyc"))
        shutil.copy(ROOT / "pipeline.py", path)

    def model(self, name):
        (path,) = self.path.glob(f"sql/**/[0-9]*_*/[0-9][0-9]_{name}.sql")
        return path

    def edit(self, name, old, new):
        path = self.path / name if "/" in name else self.model(name)
        assert path.suffix != ".py" or CURRENT.may_start_a_process
        text = path.read_text(encoding="utf-8")
        assert old in text
        path.write_text(text.replace(old, new), encoding="utf-8")

    def wrap(self, name, query):
        """Replace a model by a query on `original`."""
        path = self.model(name)
        original = path.read_text(encoding="utf-8")
        path.write_text(f"with original as (\n{original}\n)\n{query}", encoding="utf-8")

    def git(self, *arguments):
        return git(self.path, *arguments)

    def commit(self):
        commit(self.path, "tieout", "sql", "macros")
        return self


def git(folder, *arguments):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
    words = ["git", "-C", folder, *identity, "-c", "commit.gpgsign=false", *arguments]
    return subprocess.check_output(words, text=True)


def commit(folder, *paths):
    git(folder, "init", "-q")
    git(folder, "add", *paths)
    git(folder, "commit", "-qm", "rules")


def markdown_rows(text):
    """Every table row's cells."""
    rows = (row[2:-2].split(" | ") for row in text.splitlines() if row.startswith("| "))
    return [[cell.strip() for cell in row] for row in rows]


def export(workspace, *texts, **options):
    """The arguments for a run on these downloads alone."""
    files = [workspace.write(f"in/download {n}.csv", text) for n, text in enumerate(texts)]
    return {"sales": files, "customers": False} | options


def lines(*rows):
    return "\n".join([*rows, ""])


class Batch:
    """One run on many named downloads, whose results can be asked for one download at a time.

    A further file costs a fifth of a further run. Give each one order ids of its own.
    """

    def __init__(self, workspace, texts, *tables, **options):
        options = export(workspace, *texts.values(), **options)
        # A download is an account of its own, unless its name is a pair that says otherwise.
        accounts = [name[0] if isinstance(name, tuple) else name for name in texts]
        self.channels = {
            name: f"c{accounts.index(x)}" for name, x in zip(texts, accounts, strict=True)
        }
        options["channels"] = {}
        for channel, path in zip(self.channels.values(), options["sales"], strict=True):
            options["channels"].setdefault(channel, []).append(path)
        files = [x for x in workspace.tables("raw_files", **options)[0] if x["input"] == "sales"]
        by_name = {x["file_name"]: x for x in files}
        self.files = {name: by_name[f"in/download {n}.csv"] for n, name in enumerate(texts)}
        names = "flagged_rows", *tables
        self.tables = dict(zip(names, workspace.tables(*names, **options), strict=True))
        self.totals = workspace.result(**options).totals
        self._outcomes = workspace.outcomes(**options)
        self.report = workspace.report

    def source_rows(self, name):
        first = self.files[name]["rows_before"] + 1
        return range(first, first + self.files[name]["data_rows"])

    def values(self, name, column):
        outcomes = (self._outcomes[row - 1] for row in self.source_rows(name))
        return [each if isinstance(each, str) else each[column] for each in outcomes]

    def rows(self, name, table):
        """That download's own, in order."""
        rows = (x for x in self.tables[table] if x["source_row"] in self.source_rows(name))
        return sorted(rows, key=lambda row: row["source_row"])

    def of_channel(self, name, table):
        return [x for x in self.tables[table] if x["channel"] == self.channels[name]]


def distant_rows(run, days):
    """Which of these sales, counted from 1, the model distant_dates picks out."""
    sales = [{"order_date": day, "outcome": "kept", "is_kept": True} for day in days]
    totals = run.try_model("outcome_totals", sale_outcomes=sales).to_dicts()
    distant = set(map(str, run.try_model("distant_dates", outcome_totals=totals)["order_date"]))
    return [row for row, day in enumerate(days, 1) if day in distant]


def shop(*rows):
    """Shopify orders in dollars. A row ends with its Payment Reference."""
    return lines(SHOP, *(f"{row},USD,1" for row in rows))


def statements(run):
    """The lines of each channel that are stated and, but for the balances, not zero."""
    found = {}
    for channel, line, amount in run.sql("select channel, line, amount from statement").rows():
        if amount or (amount is not None and line in ("opening", "closing")):
            found.setdefault(channel, {})[line] = amount
    return found


def failed(run):
    """The gates that fail, each with its name."""
    return set(run.sql("select gate, name from gate_results where not is_passed").rows())
