"""The SQL's conventions, and the docs that must keep up with the code."""

import inspect
import re
import shutil
from collections import Counter

import duckdb
import pytest
import sqlglot
from sqlglot import exp
from support import ROOT, command, markdown_rows

import tieout
from scripts.model_docs import models_page
from tieout.facts import FACT_TABLES
from tieout.job import RESERVED
from tieout.options import OPTIONS
from tieout.project import PROJECT
from tieout.tools.catalog import read_catalog, tables_read
from tieout.tools.sql_changes import tokens_of

QUERIES = PROJECT.models + PROJECT.audits + PROJECT.files("exports/", "report/", "workbook/")
SPINE = [model for model in PROJECT.models if model.is_spine]
RUNS_ONLY_WITH = {
    **{name: ["downloads"] for name in ("month", "refunds", "pending", "copies", "channels")},
    **{name: ["downloads", "month"] for name in ("links", "bank")},
}
DATE_ORDERS = {"mdy": "month/day/year", "dmy": "day/month/year", "ymd": "year/month/day"}


def doc(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


@pytest.mark.parametrize("file", QUERIES, ids=lambda file: file.path)
def test_one_described_select_that_reads_only_earlier_tables(file):
    (query,) = sqlglot.parse(file.text, dialect="duckdb")
    assert isinstance(query, exp.Query)
    makes_table = file in PROJECT.models and not file.says("Amends")
    assert "Grain: " in file.description if makes_table else file.description
    # A feature reads only its own tables, and those of a feature whose table it amends.
    earlier = PROJECT.models[: QUERIES.index(file)]
    features = {"", file.feature, *(x.feature for x in earlier if x.name == file.table)}
    features.update(RUNS_ONLY_WITH.get(file.feature, []))
    names = {model.name for model in earlier if model.feature in features}
    assert set(tables_read(query)) <= {
        *names,
        *FACT_TABLES,
        *(x.name for x in PROJECT.files("journal/") if "journal/workbook" in file.path),
        "file_rows",
        "sales_rows",
        "written_rows",
    }


def test_the_spine_stays_short():
    assert len(SPINE) <= 30
    assert sum(model.text.count("\n") for model in SPINE) < 700


def test_the_features_stay_few():
    assert 0 < len(list((ROOT / "sql/features").rglob("*.sql"))) <= 55


def test_no_order_hangs_on_a_tie():
    """A place leaves out a feature's folder, so its models are counted with those of the stage."""
    numbers = Counter(re.sub(r"_\w+\.sql$", "", model.place) for model in PROJECT.models)
    assert [number for number, count in numbers.items() if count > 1] == []
    assert [number for number in numbers if not re.search(r"/\d\d$", number)] == []


def test_every_feature_has_its_switch(sample_run):
    (facts,) = sample_run.sql("from run_facts, sales_facts").to_dicts()
    switches = {name.removeprefix("has_"): on for name, on in facts.items() if "has_" in name}
    features = (path.name for path in (ROOT / "sql/features").iterdir())
    assert switches == {name: name == "vague_ids" for name in features}  # it has a blank id


def test_an_amendment_keeps_the_columns_and_changes_no_earlier_view():
    catalog = read_catalog(PROJECT.models)
    order = list(catalog)
    for name, model in (each for each in catalog.items() if each[1].file.says("Amends")):
        table = model.file.table
        assert model.query.named_selects == catalog[table].query.named_selects, name
        between = (catalog[each] for each in order[order.index(table) + 1 : order.index(name)])
        views = (x for x in between if x.file.says("Stored as") == ["view"])
        assert [x.file.path for x in views if table in x.reads and x.file.table != table] == []


def test_a_section_does_no_arithmetic():
    for file in PROJECT.files("report/"):
        query = sqlglot.parse_one(file.text, dialect="duckdb")
        assert not query.find(exp.Add, exp.Sub, exp.Mul, exp.Sum, exp.Neg), file.path


def test_the_api_takes_the_options_of_the_command():
    arguments = inspect.signature(tieout.run).parameters.keys() - {"settings", "progress"}
    only_flags = {"out", "workbook", "journal", "journal_format", "quiet", "json"}
    assert arguments == {option.name for option in OPTIONS} - only_flags


def test_no_sql_makes_a_float():
    # / and avg give DOUBLE whatever they are given.
    banned = {"double", "float", "float4", "float8", "real", "avg", "printf", "/"}
    for file in PROJECT.files(""):
        words = {text for kind, text in tokens_of(file.text) if kind != sqlglot.TokenType.STRING}
        assert not words & banned, file.path


def test_the_tables_are_as_the_catalog_says_and_hold_no_float(tmp_path):
    columns = {name: list(table.columns) for name, table in FACT_TABLES.items()}
    columns |= {x.file.table: x.query.named_selects for x in read_catalog(PROJECT.models).values()}
    shop = shutil.copytree(ROOT / "examples/shop", tmp_path / "shop")
    settings = shop / "tieout.toml"
    more = '[report]\ntotal_by = ["Type"]\n[rules]\nduplicate_key = []'
    settings.write_text(settings.read_text().replace("[rules]", more))
    with tieout.run(shop) as result:
        schemas = {name: result.table(name).schema for name in result.table_names}
    assert {"source_row", "Name", "Source", "Gross"} <= set(schemas["raw_export"])
    columns["raw_export"] = schemas["raw_export"].names()
    unmade = {name: columns.pop(name) for name in columns.keys() - schemas.keys()}
    assert unmade.keys() <= {model.name for model in PROJECT.models if model.feature}
    assert {name: schema.names() for name, schema in schemas.items()} == columns
    assert not [name for name, schema in schemas.items() if "Float" in str(schema)]


def test_the_models_page_is_fresh():
    assert doc("models.md") == models_page(), "run: python -m scripts.refresh"


def test_python_names_no_model_on_the_way_of_a_run():
    names = {model.name for model in PROJECT.models} - {"settings"}
    for path in [ROOT / "tieout/runner.py", *(ROOT / "tieout/read").glob("*.py")]:
        assert not names & set(re.findall(r"\w+", path.read_text(encoding="utf-8"))) - {
            "flags",
            "links",
            "twins",
            "zones",
        }


def test_every_command_and_flag_is_documented():
    helps = command("--help").stdout
    commands = re.findall(r"^    (\w+) ", helps, re.MULTILINE)
    assert "shell" in commands
    helps += "".join(command(name, "--help").stdout for name in commands)
    names = {*re.findall(r"--[a-z][a-z-]+", helps), *commands}
    assert [name for name in names if not re.search(rf"[` ]{name}[` ]", doc("commands.md"))] == []


def test_documented_queries_and_stable_columns_exist(saved_shop):
    queries = re.findall(r"```sql\n(.*?)```", doc("tables.md"), re.DOTALL)
    stable = re.findall(r"^\| `(\w+)` \| .* \| `(.+)` \|$", doc("tables.md"), re.MULTILINE)
    assert queries and stable
    with duckdb.connect(saved_shop, read_only=True) as saved:
        for query in queries + [
            f"select {columns} from {table} limit 0" for table, columns in stable
        ]:
            assert saved.execute(query).description


def test_links_between_docs_resolve():
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]:
        for name, anchor in re.findall(r"\]\(([^)#:]*)#?([^):]*)\)", page.read_text("utf-8")):
            target = page.parent / name if name else page
            assert target.exists(), (page.name, name)
            if anchor:
                titles = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.MULTILINE)
                anchors = [re.sub(r"[^\w -]", "", x).replace(" ", "-") for x in titles]
                assert anchor in anchors, (page.name, name, anchor)


def test_the_reserved_names_are_documented():
    assert [name for name in RESERVED if f"`{name}`" not in doc("extending.md")] == []


def test_the_docs_tables_are_those_of_the_sql(sample_run):
    reasons = sample_run.sql(
        "select priority::varchar, reason from reasons order by priority"
    ).rows()
    flags = sample_run.table("flags")["flag"]
    locales = {row["locale"]: row for row in sample_run.table("locales").to_dicts()}
    rules = doc("rules.md")
    assert re.findall(r"^\| (\d) \| `(\w+)`", rules, re.MULTILINE) == reasons
    assert sorted(
        re.findall(r"^\| `(\w+)`", rules.partition("## Flags")[2], re.MULTILINE)
    ) == sorted(flags)
    listed = markdown_rows(rules.partition("## Locales")[2].partition("\n## ")[0])[2:]
    assert listed
    for name, order, number in listed:
        known = locales[name.strip("`")]
        assert (order, number) == (
            DATE_ORDERS.get(known["date_order"], "year first only"),
            f"1{known['group_mark']}234{known['decimal_mark']}56",
        )
    stable = dict(re.findall(r"^\| `(\w+)` \| .* \| `(.+)` \|$", doc("tables.md"), re.MULTILINE))
    assert stable == {
        x.name: ", ".join(x.says("Stable")) for x in PROJECT.models if x.says("Stable")
    }
