"""Help with a first run: the known formats, and a tieout.toml for a file that is none of them.

What the file proves is worked out in sql/tools/init/. This module asks for the rest.
"""

import hashlib
import os
import sys
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Any

from tieout.engine import Row, plain_failures
from tieout.errors import InputError
from tieout.inputs import Input, as_list, plan_inputs
from tieout.job import Job
from tieout.options import QUESTIONS, settings_of
from tieout.project import PROJECT
from tieout.read.header import Header, MissingHeaderError, name_key
from tieout.read.search import init_command
from tieout.runner import Run
from tieout.settings import FILE_NAME, SALES_COLUMNS, Settings, read_settings
from tieout.terminal import show
from tieout.text import command_line, counted, exact, padded, table, visible
from tieout.tools.init_profile import Answers, Profile
from tieout.tools.init_settings import known_file_settings, own_file_settings

UNFINISHED = "# Unfinished. Until you edit this file, `tieout init` may replace it. {}\n"
FOR_A_PRICE = " For a price, use --unit-price in place of --amount."
SHOWN_MONTHS, QUICK_TRIAL_ROWS = 4, 10_000


def list_formats() -> str:
    formats = sorted(PROJECT.formats.values(), key=lambda file: file.says("Input") == ["rates"])
    rows = [(file.name, file.says("Input")[0], file.title) for file in formats]
    return table(["Format", "Input", "Export"], rows)


def write_settings(workspace: Path, file: Path, options: Mapping[str, Any]) -> None:
    answers = {name: as_list(options[name]) for name in QUESTIONS if options.get(name)}
    target = workspace / FILE_NAME
    if os.path.lexists(target) and not (answers and is_unfinished(target)):
        raise InputError(f"{target} exists already. Move it away, or name another --workspace.")
    settings = settings_of(options) | {"customers.file": ["false"], "rates.file": ["false"]}
    settings |= {"sales.sheet": answers["sheet"]} if "sheet" in answers else {}
    job = job_of(workspace, file, settings)
    source, questions = job.inputs[0], []
    try:
        with Run(job) as run:
            run.build(until="run_facts")
            text = known_file_settings(source, run.files[0].reading.header.format, answers)
    except MissingHeaderError as error:
        if error.closest is None or any("\0" in cell for cell in error.closest.cells):
            raise
        with Run(replace(job, inputs=[as_any_file(source, error.closest), *job.inputs[1:]])) as run:
            run.build(until="run_facts")
            profile = Profile(run, answers)
            interview(source, profile)
        text, questions, answers = own_file_settings(source, profile), profile.open, profile.answers
    with plain_failures(f"writing {target}"):
        target.write_text(mark(text) + text if questions else text, encoding="utf-8")
    if questions:
        price = FOR_A_PRICE if questions[0].name == "amount" else ""
        show(f"Wrote {visible(target)}, which is unfinished.{price} To finish it, run:")
        show(f"    {visible(finishing_command(source, answers, questions))}")
    else:
        show(f"Wrote {visible(target)}. It gives the reason for each line. Now run tieout.")


def job_of(workspace: Path, file: Path, settings: Settings) -> Job:
    inputs = plan_inputs("sales", file, workspace, settings)
    if len(inputs) > 1:
        raise InputError(
            f"init reads one file, and {file} matches {len(inputs)}. Run it on one of them, and "
            f"then give that pattern as the file under [sales] in {FILE_NAME}."
        )
    inputs += [plan_inputs(name, None, workspace, settings)[0] for name in ("customers", "rates")]
    return Job(workspace, workspace, inputs, settings, None, None, [], [], [])


def finishing_command(source: Input, answers: Answers, questions: list[Row]) -> str:
    given = [
        word
        for name, values in answers.items()
        for value in values
        for word in (QUESTIONS[name].word, value)
    ]
    wanted = (QUESTIONS[each.name].usage for each in questions)
    return " ".join(filter(None, [init_command(source), command_line(given), *wanted]))


def mark(text: str) -> str:
    return UNFINISHED.format(hashlib.sha256(text.encode()).hexdigest()[:12])


def is_unfinished(path: Path) -> bool:
    text = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
    return text.startswith(mark(text.partition("\n")[2]))


def as_any_file(source: Input, header: Header) -> Input:
    """The input, with some of the row's own names standing for tieout's to find it by."""
    keys = list(map(name_key, header.cells))
    names = (x for x, key in zip(header.cells, keys, strict=True) if key and keys.count(key) == 1)
    columns = dict(zip(SALES_COLUMNS, names, strict=False))
    return replace(source, columns=columns, defaults=dict.fromkeys(SALES_COLUMNS, ""))


def interview(source: Input, profile: Profile) -> None:
    """Show the evidence and, on a terminal, ask until nothing is open or an answer is blank."""
    show_table(*money_table(profile))
    while profile.open and sys.stdin.isatty():
        present(source, profile, profile.open[0])
        if not (answer := ask(profile.open[0])):
            return
        try:
            profile.answer(profile.answers | answer)
        except InputError as error:
            show(visible(error))
    for question in list(profile.open):
        present(source, profile, question)
    for question in profile.left_in:
        show(f"{visible(question.finding)} You did not set those aside.")


def ask(question: Row) -> Answers:
    """An answer is typed out, or given by its number. Several numbers may name several kinds."""
    numbered = {str(number): choice for number, choice in enumerate(question.choices, 1)}
    for name in ["amount", "unit_price"] if question.name == "amount" else [question.name]:
        hint = " (for a price, leave this blank)" if name == "amount" else ""
        typed = input(f"Enter {QUESTIONS[name].help}{hint}: ").strip()
        numbers = typed.replace(",", " ").split()
        if typed:
            return {
                name: [numbered[x] for x in numbers] if numbered.keys() >= {*numbers} else [typed]
            }
    return {}


def money_table(profile: Profile) -> tuple[str, list[str], list[list[object]]]:
    header = ["Column", "Total:", "Times the quantity:"][: 2 + ("quantity" in profile.roles)]
    rows = [
        [
            visible(f"{x.name} (read as {x.locale})" if x.is_open else x.name),
            x.total,
            x.total_as_price,
        ]
        for x in profile.candidates
    ]
    title = "The money is in:" if "money" in profile.roles else "These columns could be the money:"
    return title, header, [row[: len(header)] for row in rows]


def show_table(title: str, header: list[str], rows: list[list[object]]) -> None:
    show("\n".join([title, *("  " + "  ".join(x).rstrip() for x in padded(header, rows))]))


def present(source: Input, profile: Profile, question: Row) -> None:
    """The finding, with what each answer would do. A script skips that for a large file."""
    finding = "\n" + visible(question.finding)
    is_quick = sys.stdin.isatty() or profile.row_count <= QUICK_TRIAL_ROWS
    if not question.choices:
        show(finding)
    elif is_quick and all(each.choices for each in profile.open):
        header = ["", QUESTIONS[question.name].word, "Kept rows:", "Total:", "By month"]
        has_months = question.name in ("date", "locale")
        rows = [row[: 4 + has_months] for row in trials(source, profile, question)]
        show_table(finding, header[: 4 + has_months], rows)
    else:
        rows = [[n, visible(choice)] for n, choice in enumerate(question.choices, 1)]
        show_table(finding, ["", QUESTIONS[question.name].word], rows)


def trials(source: Input, profile: Profile, question: Row) -> Iterator[list[object]]:
    """A real run for each answer. Any other open question takes an answer that keeps the most."""
    answers = profile.answers
    for number, choice in enumerate(question.choices, 1):
        try:
            profile.answer(answers | {question.name: [choice]})
            profile.answer(profile.answers | {x.name: [x.neutral] for x in profile.open})
            document = tomllib.loads(own_file_settings(source, profile))
            settings = read_settings(profile.engine.scratch, document)
            with Run(job_of(source.workspace, Path(str(source.data)), settings)) as run:
                run.build(until="cleaned_sales")
                months = run.engine.rows(PROJECT.file("sql/tools/trial_months.sql").text)
        except InputError:
            yield [number, visible(choice), "", "the run stops", ""]
            continue
        latest = ", ".join(f"{x.month}: {exact(x.total)}" for x in months[-SHOWN_MONTHS:])
        total = exact(sum((x.total for x in months), Decimal(0)))
        if months and months[0].rateless_rows:
            total += f" and {counted(months[0].rateless_rows)} with no rate"
        yield [number, visible(choice), sum(x.row_count for x in months), total, latest]
    profile.answer(answers)
