"""The SQL's conventions, and the docs that must keep up with the code."""

import re

import duckdb
import pytest
import sqlglot
from sqlglot import exp
from support import ROOT, command

import tieout
from tieout import cli
from tieout.build import VIEWS
from tieout.catalog import read_catalog, tables_read
from tieout.model_docs import models_page
from tieout.project import Project
from tieout.raw_schema import RAW_TABLES
from tieout.sql_changes import tokens_of

PROJECT = Project()
QUERIES = PROJECT.models + PROJECT.audits + PROJECT.exports


def doc(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("file", QUERIES, ids=lambda file: file.path)
def test_one_described_select_that_reads_only_earlier_tables(file):
    (query,) = sqlglot.parse(file.text, dialect="duckdb")
    assert isinstance(query, exp.Query)
    assert "Grain: " in file.description if file in PROJECT.models else file.description
    earlier = {model.name for model in PROJECT.models[: QUERIES.index(file)]}
    assert set(tables_read(query)) <= earlier | RAW_TABLES.keys()


def test_no_sql_makes_a_float():
    # / and avg give DOUBLE whatever they are given.
    banned = {"double", "float", "float4", "float8", "real", "avg", "printf", "/"}
    for file in PROJECT.files("sql/*/*.sql") + PROJECT.macros:
        words = {text for kind, text in tokens_of(file.text) if kind != sqlglot.TokenType.STRING}
        assert not words & banned, file.path


def test_the_tables_are_as_the_catalog_says_and_hold_no_float(sample):
    columns = {name: list(table.columns) for name, table in RAW_TABLES.items()}
    columns |= {name: model.query.named_selects for name, model in read_catalog(PROJECT).items()}
    assert columns.keys() >= VIEWS
    with tieout.run(sample.path) as result:
        schemas = {name: result.table(name).schema for name in result.table_names}
    assert {name: schema.names() for name, schema in schemas.items()} == columns
    assert not [name for name, schema in schemas.items() if "Float" in str(schema)]


def test_the_models_page_is_fresh_and_complete():
    page = models_page(PROJECT)
    assert doc("models.md") == page, "run: python -m tieout.model_docs > docs/models.md"
    assert "| (blank) |" not in page, "a column has no comment"


def test_every_command_and_flag_is_documented():
    helps = command("--help").stdout + "".join(
        command(name, "--help").stdout for name in cli.COMMAND_OPTIONS
    )
    names = {*re.findall(r"--[a-z][a-z-]+", helps), *cli.COMMAND_OPTIONS}
    assert [name for name in names if not re.search(rf"[` ]{name}[` ]", doc("commands.md"))] == []


def test_documented_queries_and_stable_columns_exist(sample, tmp_path):
    sample.run("--database", tmp_path / "saved.duckdb")
    queries = re.findall(r"```sql\n(.*?)```", doc("tables.md"), re.DOTALL)
    stable = re.findall(r"^\| `(\w+)` \| .* \| `(.+)` \|$", doc("tables.md"), re.MULTILINE)
    assert queries and stable
    with duckdb.connect(tmp_path / "saved.duckdb") as saved:
        for query in queries + [
            f"select {columns} from {table} limit 0" for table, columns in stable
        ]:
            assert saved.execute(query).description


def test_links_between_docs_resolve():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
