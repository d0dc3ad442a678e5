"""The text of docs/models.md from the SQL's own comments."""

from itertools import groupby

from tieout.facts import FACT_TABLES
from tieout.project import PROJECT
from tieout.text import escape, paragraphs
from tieout.tools.catalog import Model, read_catalog
from tieout.write.descriptions import column_descriptions

INTRODUCTION = """# The models

Generated from the comments in `sql/` by `python -m scripts.refresh`.
[tables.md](tables.md) says which tables are stable, and has queries to start from."""


def graph(models: dict[str, Model]) -> str:
    lines = ["```mermaid", "flowchart LR"]
    models = {name: model for name, model in models.items() if not model.file.feature}
    for layer, members in groupby(models.values(), lambda x: x.file.place.partition("/")[0]):
        lines += [
            f'    subgraph layer_{layer} ["{layer}"]',
            *(f"        {model.file.name}" for model in members),
            "    end",
        ]
    for name, model in models.items():
        if model.reads:
            lines.append(f"    {' & '.join(model.reads)} --> {name}")
    return "\n".join(
        [
            *lines,
            "```",
            "",
            "Features, and what a model reads through a macro, are left out.",
        ]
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
        if model.file.says("Amends"):
            continue
        # A model that passes on all of a table's columns lists only those that it adds.
        columns = model.query.named_selects
        whole = [
            t
            for t in model.reads
            if t in models and set(models[t].query.named_selects) < set(columns)
        ]
        passed_on = max(whole, key=lambda t: len(models[t].query.named_selects), default=None)
        description = f"{escape(model.file.description, 1000)} ([SQL](../{model.file.path}))"
        if model.file.switch:
            description += f" It is made only if `{model.file.switch}` is true."
        description += "".join(
            f" [Amended by `{each.feature}`](../{each.path}): {escape(each.description, 1000)}"
            for each in PROJECT.models
            if each.says("Amends") == [name]
        )
        if passed_on:
            columns = [
                each for each in columns if each not in models[passed_on].query.named_selects
            ]
            description += f" It has the columns of [{passed_on}](#{passed_on}), and:"
        sections.append(
            section(name, description, {each: comments[name].get(each, "") for each in columns})
        )
    return paragraphs(INTRODUCTION, graph(models), *sections) + "\n"
