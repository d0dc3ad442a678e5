"""Help with a first run: the known formats, and a tieout.toml for a file that is none of them.

What the file proves is worked out in sql/tools/init/. This module asks for the rest, and writes.
"""

import hashlib
import json
import os
import shlex
import sys
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from tieout.engine import Engine, Row, literal, plain_failures
from tieout.errors import InputError, suggest
from tieout.inputs import FORMER_NAMES, Input, plan_inputs
from tieout.job import Job, is_same_file
from tieout.options import settings_of
from tieout.project import PROJECT
from tieout.read.formats import title
from tieout.read.header import Header, MissingHeaderError, init_command, name_key
from tieout.runner import Run
from tieout.settings import FILE_NAME, SALES_COLUMNS
from tieout.terminal import show
from tieout.text import counted, listed, padded, paragraphs, table, visible

UNFINISHED = "# Unfinished. Until you edit this file, `tieout init` may replace it. {}\n"
OPEN = "..."  # stands for an answer that is missing, and stops a run
QUESTIONS = {
    "amount": ("COLUMN", "Which column has each row's total? For a price, leave this blank."),
    "unit_price": ("COLUMN", "Which column has the price for one unit?"),
    "currency": ("CODE", "Which currency are your books in, like EUR?"),
    "locale": ("NAME", "Which locale is the file written in, like en_GB?"),
}
STAND_INS = {"order_id": "none", "customer_id": "", "sku": "", "quantity": "1", "status": "paid"}
LOOKUPS = """# To check customers or convert currencies, name a file in place of false.
[customers]
file = false

[rates]
file = false
"""


def list_formats() -> str:
    formats = sorted(PROJECT.formats.values(), key=lambda file: file.says("Input") == ["rates"])
    rows = [(file.name, file.says("Input")[0], title(file)) for file in formats]
    rows += [(old, "sales", f"another name for {new}") for old, new in FORMER_NAMES.items()]
    return table(["Format", "Input", "Export"], rows)


class Profile:
    """What the whole file shows, given the user's answers so far."""

    def __init__(self, engine: Engine, answers: Mapping[str, str]) -> None:
        self.answers = answers
        with engine.using("file_1"):
            for name in QUESTIONS:
                engine.execute(f"set variable {name} = {literal(answers.get(name))}::varchar")
            for step in PROJECT.files("tools/init/"):
                engine.run(step, f"create or replace table {step.name} as ")
            self.columns = engine.rows("from profiles order by place")
            self.roles = {each.role: each for each in engine.rows("from roles order by role")}
            self.locales = [each.locale for each in engine.rows("from best_locales")] or ["ISO"]
            self.candidates = engine.rows("from candidates")
            self.key = engine.value("from keys")
        unread = (each.name for each in self.columns if each.has_statuses and not each.fits)
        self.unread_status = None if "status" in self.roles else next(unread, None)
        only_code = self.roles["currency"].only_value if "currency" in self.roles else None
        self.currency = answers.get("currency") or only_code or OPEN
        self.locale = answers.get("locale") or (OPEN if self.locales[1:] else self.locales[0])

    def missing(self) -> list[str]:
        money = [] if "money" in self.roles else ["amount"]
        return money + [name for name in ("currency", "locale") if getattr(self, name) == OPEN]


def write_starter(workspace: Path, file: Path, options: Mapping[str, object]) -> None:
    answers = {name: str(options[name]) for name in QUESTIONS if options.get(name)}
    target = workspace / FILE_NAME
    if os.path.lexists(target) and not (answers and is_unfinished(target)):
        raise InputError(f"{target} exists already. Move it away, or name another --workspace.")
    settings = settings_of(options) | {"customers.file": ["false"], "rates.file": ["false"]}
    inputs = [
        plan_inputs(name, file if name == "sales" else None, workspace, settings)[0]
        for name in ("sales", "customers", "rates")
    ]
    source, job = inputs[0], Job(workspace, workspace, inputs, settings, None, None, [], [])
    is_inside = is_same_file(workspace / source.label, file)
    lines = [
        "[sales]",
        f"file = {quoted(source.label if is_inside else file.resolve().as_posix())}",
    ]
    lines += [f"encoding = {quoted(source.encoding)}"] * (source.encoding != "utf-8")
    missing: list[str] = []
    try:
        with Run(job) as run:
            run.build(until="run_facts")
            known = run.files[0].reading.header.format
        lines.append(f"# Its header is recognised, as {title(known) if known else 'our own'}.")
        lines += [f"locale = {quoted(answers['locale'])}"] if "locale" in answers else []
        rules = f"[rules]\ncurrency = {quoted(answers.get('currency', 'USD').upper())}\n"
        text = paragraphs("\n".join(lines), rules, LOOKUPS)
    except MissingHeaderError as error:
        if error.closest is None or any("\0" in cell for cell in error.closest.cells):
            raise
        with Run(replace(job, inputs=[as_any_file(source, error.closest), *inputs[1:]])) as run:
            run.build(until="run_facts")
            profile = interview(run, answers)
        missing = profile.missing()
        text = "\n".join([*lines, *settings_lines(profile), "", LOOKUPS])
    with plain_failures(f"writing {target}"):
        target.write_text(mark(text) * bool(missing) + text, encoding="utf-8")
    if missing:
        answered = [word for x, value in answers.items() for word in (flag(x), value)]
        wanted = " ".join(f"{flag(name)} {QUESTIONS[name][0]}" for name in missing)
        command = f"{init_command(source)} {shlex.join(answered)}".strip()
        price = " For a price, use --unit-price in place of --amount." * ("amount" in missing)
        show(f"Wrote {visible(target)}, which is unfinished.{price} To finish it, run:")
        show(f"    {visible(command)} {wanted}")
    else:
        show(f"Wrote {visible(target)}. It gives the reason for each line. Now run tieout.")


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def mark(text: str) -> str:
    return UNFINISHED.format(hashlib.sha256(text.encode()).hexdigest()[:12])


def is_unfinished(path: Path) -> bool:
    text = path.read_text(encoding="utf-8", errors="replace") if path.is_file() else ""
    return text.startswith(mark(text.partition("\n")[2]))


def quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")


def as_any_file(source: Input, header: Header) -> Input:
    """The input, with some of the row's own names standing for tieout's to find it by."""
    keys = list(map(name_key, header.cells))
    names = (x for x, key in zip(header.cells, keys, strict=True) if key and keys.count(key) == 1)
    columns = dict(zip(SALES_COLUMNS, names, strict=False))
    return replace(source, columns=columns, defaults=dict.fromkeys(SALES_COLUMNS, ""))


def interview(run: Run, answers: dict[str, str]) -> Profile:
    """Show the evidence and, on a terminal, ask until nothing is missing."""
    header = run.files[0].reading.header
    while True:
        for name in answers.keys() & {"amount", "unit_price"}:
            if (place := header.place_of(answers[name])) is None:
                cure = suggest(answers[name], header.names)
                raise InputError(f"the file has no column '{answers[name]}'. {cure}")
            answers[name] = header.names[place]
        profile = Profile(run.engine, answers)
        if "unit_price" in answers and "quantity" not in profile.roles:
            raise InputError("a price needs a quantity, and no column has a usual name for one.")
        show("\n".join(evidence(profile)))
        if not (profile.missing() and sys.stdin.isatty()):
            return profile
        name = profile.missing()[0]
        for asked in ["amount", "unit_price"] if name == "amount" else [name]:
            if answer := input(f"{QUESTIONS[asked][1]} ").strip():
                answers[asked] = answer
                break
        else:
            return profile


def evidence(profile: Profile) -> Iterator[str]:
    chosen = profile.roles["money"].name if "money" in profile.roles else None
    rows = [
        (visible(x.name) + f" (read as {x.locale})" * x.is_open, x.total, x.total_as_price)
        for x in profile.candidates
        if chosen in (None, x.name)
    ]
    header = ["Column", "Total:", "Times the quantity:"][: 2 + ("quantity" in profile.roles)]
    yield "The money is in:" if chosen else "These columns could be the money:"
    yield from (
        "  " + "  ".join(cells) for cells in padded(header, (x[: len(header)] for x in rows))
    )
    if profile.locale == OPEN:
        yield f"The file reads differently under {' and '.join(profile.locales)}, and equally well."
    if profile.unread_status:
        yield f"{visible(profile.unread_status)} seems to hold statuses, but it is not read."
        yield f"So a refund counts as a sale, until you turn on its line in {FILE_NAME}."
    if "order_date" not in profile.roles:
        yield f"No column holds dates. Give order_date a column or a default in {FILE_NAME}."


def settings_lines(profile: Profile) -> Iterator[str]:
    roles, answers = profile.roles, profile.answers
    why = "you named it" if "locale" in answers else "no locale reads more of its dates and numbers"
    why = f"choose from {', '.join(profile.locales)}" if profile.locale == OPEN else why
    yield f"locale = {quoted(profile.locale)}  # {why}"
    yield '# set_aside = { Type = ["Payout"] }  # for rows that are no sale'
    yield "\n[sales.columns]"
    money = next((name for name in ("amount", "unit_price") if name in answers), "amount")
    yield f"{money} = {quoted(answers.get(money, OPEN))}  # only you can say which is the money"
    for role, column in roles.items():
        if role != "money":
            yield f"{role} = {quoted(column.name)}  # {reason(column)}"
    if profile.unread_status:
        yield f"# status = {quoted(profile.unread_status)}  # remove the first # to read it"
    for name in (name_key(each.name) for each in profile.columns):
        if name in ("quantity", "currency") and name not in roles:
            yield f"{name} = false  # the column of that name has other values"
    yield "\n# These stand in where no column is named above.\n[sales.defaults]"
    for name, text in (STAND_INS | {"currency": profile.currency.upper()}).items():
        if name not in roles:
            yield f"{name} = {quoted(text)}"
    yield f"\n[rules]\ncurrency = {quoted(profile.currency.upper())}  # that of your books"
    why = "no two rows share it" if profile.key else "no key tells all rows apart, so all are kept"
    yield f"duplicate_key = {quoted(profile.key)}  # {why}"
    if "quantity" in roles and (count := roles["quantity"].negative_rows):
        yield f'negative_quantity = "refund"  # the quantity is negative on {counted(count)}'
    yield "\n# The file's columns, each with some of its values:"
    for column in profile.columns:
        yield f"#   {visible(column.name)}: {visible(listed(column.samples, ' | '))}".rstrip()


def reason(column: Row) -> str:
    if column.role == "order_date":
        return "it holds dates" + ", and fits best of those that do" * bool(column.rivals)
    if column.role == "status":
        return "it has a usual name. A status like refunded makes its amount negative"
    return "it has a usual name" if column.rivals is not None else "no two rows share its value"
