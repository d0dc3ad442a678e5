"""The text of the tieout.toml that `init` writes, with the reason for each line."""

import json
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from tieout.inputs import DEFAULT_FILES, Input
from tieout.job import is_same_file
from tieout.options import QUESTIONS
from tieout.project import SqlFile
from tieout.settings import OPEN
from tieout.text import counted, paragraphs
from tieout.tools.init_profile import Answers, Profile

STAND_INS = {"order_id": "none", "customer_id": "", "sku": "", "quantity": "1", "status": "paid"}
LOOKUP_USES = {"customers": "check customers", "rates": "convert currencies"}


def quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")


def file_lines(source: Input) -> Iterator[str]:
    file = Path(str(source.data))
    is_inside = is_same_file(source.workspace / source.label, file)
    yield f"[sales]\nfile = {quoted(source.label if is_inside else file.resolve().as_posix())}"
    if source.encoding != "utf-8":
        yield f"encoding = {quoted(source.encoding)}"
    if source.sheet:
        yield f"sheet = {quoted(source.sheet)}"


def lookups(source: Input, has_customer_ids: bool) -> Iterator[str]:
    """Those beside in/messy_sales.csv stay in use. Beside another file, they may be samples."""
    is_usual = is_same_file(source.workspace / DEFAULT_FILES["sales"], Path(str(source.data)))
    for role, use in LOOKUP_USES.items():
        is_there = is_usual and (source.workspace / DEFAULT_FILES[role]).exists()
        if is_there and (has_customer_ids or role == "rates"):
            yield f"[{role}]\nfile = {quoted(DEFAULT_FILES[role])}  # it lies beside the sales"
        else:
            yield f"[{role}]\nfile = false  # to {use}, name a file here"


def known_file_settings(source: Input, known: SqlFile | None, answers: Answers) -> str:
    lines = [
        *file_lines(source),
        f"# Its header is recognised, as {known.title if known else 'our own'}.",
        *(f"locale = {quoted(locale)}" for locale in answers.get("locale", [])),
    ]
    rules = f"[rules]\ncurrency = {quoted(answers.get('currency', ['USD'])[0].upper())}"
    return paragraphs("\n".join(lines), rules, *lookups(source, not known)) + "\n"


def own_file_settings(source: Input, profile: Profile) -> str:
    code = profile.roles["currency"].only_code if "currency" in profile.roles else None
    currency = profile.answers.get("currency", [code or OPEN])[0].upper()
    stand_ins = STAND_INS | {"currency": currency}
    # Beside a total, a blank quantity must not cost its row.
    is_lenient = "amount" in profile.answers and "locale" not in profile.roles
    mapped = profile.roles.keys() - ({"quantity"} if is_lenient else set())
    defaults = (f"{x} = {quoted(text)}" for x, text in stand_ins.items() if x not in mapped)
    tables = (
        [*file_lines(source), *sales_lines(profile)],
        ["[sales.columns]", *column_lines(profile)],
        [
            "# These stand in for a blank cell, or where no column is named above.",
            "[sales.defaults]",
            *defaults,
        ],
        ["[rules]", f"currency = {quoted(currency)}  # that of your books", *rule_lines(profile)],
    )
    has_customer_ids = "customer_id" in profile.roles
    return paragraphs(*map("\n".join, tables), *lookups(source, has_customer_ids)) + "\n"


def sales_lines(profile: Profile) -> Iterator[str]:
    if "locale" in profile.answers:
        yield f"locale = {quoted(profile.answers['locale'][0])}  # you named it"
    elif any(each.name == "locale" for each in profile.open):
        yield f"locale = {quoted(OPEN)}  # choose from {', '.join(profile.locales)}"
    elif "locale" not in profile.roles:
        yield f"locale = {quoted(profile.locales[0])}  # it reads the most dates and numbers"
    kinds = groupby((x for x in profile.kinds if x.is_set_aside), key=lambda kind: kind.name)
    if pairs := [f"{quoted(name)} = {quoted([x.cell for x in same])}" for name, same in kinds]:
        yield f"set_aside = {{ {', '.join(pairs)} }}  # you said that these are no sales"
    if discount := profile.discount:
        yield f"discount = {{ {quoted(discount.name)} = {quoted(discount.kind)} }}  # your answer"


def column_lines(profile: Profile) -> Iterator[str]:
    money = "unit_price" if "unit_price" in profile.answers else "amount"
    if profile.open:
        options = ", ".join(QUESTIONS[each.name].word for each in profile.open)
        yield f"{money} = {quoted(OPEN)}  # run `tieout init` again, with {options}"
    for role, column in profile.roles.items():
        why = "you named it" if column.is_answered else "its name and its cells fit best"
        if role != "money" or not profile.open:
            yield f"{money if role == 'money' else role} = {quoted(column.name)}  # {why}"
    for name in (*STAND_INS, "currency", "locale"):
        if name not in profile.roles and profile.header.place_of(name) is not None:
            yield f"{name} = false  # the column of that name has other values"


def rule_lines(profile: Profile) -> Iterator[str]:
    answered = (x for x in ("repeats", "copies") if x in profile.answers)
    why = " ".join(f"{QUESTIONS[x].word} {profile.answers[x][0]}" for x in answered)
    why = why or ("it tells the orders apart" if profile.key else "so that every line is kept")
    yield f"duplicate_key = {quoted(profile.key)}  # {why}"
    if "refunds" in profile.answers:
        yield f"refund_statuses = {quoted(profile.refund_words)}  # by your answer to --refunds"
    if profile.sale_words:
        yield f"sale_statuses = {quoted(profile.sale_words)}  # these words name a sale"
    count = profile.roles["quantity"].negative_rows if "quantity" in profile.roles else 0
    if count and "locale" not in profile.roles:  # in tieout's own layout, such a row is rejected
        meaning = quoted(profile.answers.get("negative_quantity", ["refund"])[0])
        yield f"negative_quantity = {meaning}  # the quantity is negative on {counted(count)}"
