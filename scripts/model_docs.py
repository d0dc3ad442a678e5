"""The text of docs/models.md from the SQL's own comments."""

from itertools import groupby
from pathlib import Path

from tieout.project import PROJECT
from tieout.read.facts import FACT_TABLES
from tieout.text import escape, paragraphs
from tieout.tools.catalog import Model, read_catalog
from tieout.write.descriptions import column_descriptions, describe

INTRODUCTION = """# The models

Generated from the comments in `sql/` by `python -m scripts.refresh`.
[tables.md](tables.md) says which tables are stable, and has queries to start from."""


def graph(models: dict[str, Model]) -> str:
    lines = ["```mermaid", "flowchart LR"]
    for layer, members in groupby(
        models.values(), key=lambda model: Path(model.file.path).parent.name
    ):
        lines += [
            f'    subgraph layer_{layer} ["{layer}"]',
            *(f"        {model.file.name}" for model in members),
            "    end",
        ]
    for name, model in models.items():
        if model.reads:
            lines.append(f"    {' & '.join(model.reads)} --> {name}")
    return "\n".join(
        [*lines, "```", "", "Tables that a model reads through a macro have no arrow."]
    )


def section(name: str, description: str, comments: dict[str, str]) -> str:
    rows = (f"| `{column}` | {escape(text, 200)} |" for column, text in comments.items())
    return paragraphs(
        f"## {name}", description, "\n".join(["| Column | Meaning |", "| --- | --- |", *rows])
    )


def models_page() -> str:
    models, comments = read_catalog(PROJECT.models), column_descriptions(PROJECT.models)
    sections = [
        section(name, facts.description, {each: text for each, (_, text) in facts.columns.items()})
        for name, facts in FACT_TABLES.items()
    ]
    for name, model in models.items():
        # A model that passes on all of a table's columns lists only those that it adds.
        columns = model.query.named_selects
        whole = [
            t
            for t in model.reads
            if t in models and set(models[t].query.named_selects) < set(columns)
        ]
        passed_on = max(whole, key=lambda t: len(models[t].query.named_selects), default=None)
        description = f"{escape(model.file.description, 1000)} ([SQL](../{model.file.path}))"
        if passed_on:
            columns = [
                each for each in columns if each not in models[passed_on].query.named_selects
            ]
            description += f" It has the columns of [{passed_on}](#{passed_on}), and:"
        sections.append(
            section(name, description, {each: describe(each, comments[name]) for each in columns})
        )
    return paragraphs(INTRODUCTION, graph(models), *sections) + "\n"
