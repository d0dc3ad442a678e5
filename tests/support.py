"""Workspaces and copies of the project, for tests that drive real files and the real command."""

import csv
import io
import shutil
import subprocess
import sys
from pathlib import Path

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
CUSTOMERS = "customer_id,customer_name,status\nC1,Acme,active\nC2,Dormant,inactive\n"
RATES = "currency,usd_rate\nEUR,1.10\nGBP,1.25\nJPY,0.006711409395973154\n"


def line(**cells):
    """A valid row but for these cells, joined with no quoting at all."""
    return ",".join((VALID | cells).values())


def read_csv(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def command(*arguments, root=ROOT, **options):
    words = [sys.executable, root / "pipeline.py", *map(str, arguments)]
    return subprocess.run(words, capture_output=True, encoding="utf-8", **options)


def assert_refused(done, status, *phrases):
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr
    for phrase in phrases:
        assert phrase in done.stderr


class Workspace:
    def __init__(self, path):
        self.path, self.out = path, path / "out"
        (path / "in").mkdir(parents=True)
        self.put("customers", CUSTOMERS).put("rates", RATES).sales({})

    @classmethod
    def sample(cls, path):
        workspace = cls(path)
        shutil.copytree(ROOT / "in", path / "in", dirs_exist_ok=True)
        return workspace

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
        return command(*arguments, "--workspace", self.path, **options)

    def run(self, *arguments):
        done = self.command(*arguments)
        assert done.returncode == 0, done.stderr
        return self

    def tables(self, *names, **options):
        with tieout.run(self.path, **options) as result:
            result.write()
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
    """A copy of the project whose SQL a test may change."""

    def __init__(self, path):
        self.path = path
        for folder in ("tieout", "sql", "macros", "docs"):
            shutil.copytree(ROOT / folder, path / folder, ignore=shutil.ignore_patterns("*.pyc"))
        shutil.copy(ROOT / "pipeline.py", path)

    def model(self, name):
        (path,) = self.path.glob(f"sql/**/[0-9]_*/[0-9][0-9]_{name}.sql")
        return path

    def edit(self, name, old, new):
        path = self.path / name if "/" in name else self.model(name)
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
