"""What a file proves and what it leaves open, given the user's answers so far."""

from tieout.engine import literal
from tieout.errors import InputError, suggest
from tieout.options import DISCOUNT, QUESTIONS
from tieout.project import PROJECT
from tieout.runner import Run

Answers = dict[str, list[str]]
NONE = "none"
COLUMN_ANSWERS = ("amount", "unit_price", "order_id", "date", "quantity", "currency_column")
KIND_ANSWERS = ("set_aside", "refunds")
PAIR_ANSWERS = (*KIND_ANSWERS, "discount")


class Profile:
    def __init__(self, run: Run, answers: Answers) -> None:
        self.engine, self.header = run.engine, run.files[0].reading.header
        self.row_count = run.files[0].reading.record_count
        self.variables: dict[str, str] = {}
        self.answer(answers)
        if self.engine.value("select bool_or(is_named_like_data) from file_1.profiles"):
            row = self.header.row_number
            raise InputError(f"row {row} holds a sale, and no names. Add a header row above it.")

    def answer(self, answers: Answers) -> None:
        """Take these in place of the earlier answers, unless one is no answer."""
        for option in (QUESTIONS[name] for name, given in answers.items() if len(given) > 1):
            if not option.is_repeatable:
                raise InputError(f"{option.word} takes one answer.")
        answers = {name: [self.checked(name, x) for x in given] for name, given in answers.items()}
        with self.engine.using("file_1"):
            self.work_out(answers)
            rows = self.engine.rows
            kinds = rows("from kinds where is_set_aside or is_refund order by name, cell")
            self.check_kinds(answers, {f"{x.name}={x.cell}" for x in kinds})
            self.answers, self.kinds = answers, kinds
            self.roles = {x.role: x for x in rows("from roles where is_chosen order by role")}
            self.locales = [x.locale for x in rows("from best_locales")] or ["ISO"]
            self.candidates = rows("from candidates")
            self.open = rows("from questions where not is_answered")
            self.left_in = rows("from questions where is_answered and name = 'set_aside'")
            self.refund_words = [x.status for x in rows("from refund_words")]
            self.sale_words = [x.status for x in rows("from sale_words")]
            self.discount = next(iter(rows("from discounts where is_answer")), None)
            self.key = self.engine.value("from keys")

    def checked(self, name: str, answer: str) -> str:
        """With any column spelled as the file has it."""
        if kind := QUESTIONS[name].kind:
            kind.check(QUESTIONS[name].word, answer)
        may_be_none = name in (*PAIR_ANSWERS, "quantity", "currency_column")
        if name not in COLUMN_ANSWERS + PAIR_ANSWERS or (answer == NONE and may_be_none):
            return answer
        column, *value = answer.partition("=") if name in PAIR_ANSWERS else [answer]
        if name == "discount":
            DISCOUNT.check("the KIND of --discount COLUMN=KIND", "".join(value[1:]))
        if (place := self.header.place_of(column)) is None:
            cure = suggest(column, self.header.names)
            raise InputError(f"the file has no column '{column}'. {cure}")
        return self.header.names[place] + "".join(value)

    def check_kinds(self, answers: Answers, found: set[str]) -> None:
        for answer in (x for name in KIND_ANSWERS for x in answers.get(name, [])):
            if answer not in found | {NONE}:
                raise InputError(f"no row has {answer}. Write COLUMN=VALUE as the file has it.")
        if len({x.partition("=")[0] for x in answers.get("refunds", [])}) > 1:
            raise InputError("--refunds can name the values of one column only.")
        if "amount" in answers and answers.get("discount", [NONE]) != [NONE]:
            raise InputError("--discount needs --unit-price.")

    def work_out(self, answers: Answers) -> None:
        """Run the steps again, from the first that reads an answer which has changed."""
        variables = {
            name: f"{literal(answers.get(name, [None])[-1])}::varchar" for name in QUESTIONS
        }
        variables |= {name: f"{literal(answers.get(name))}::varchar[]" for name in KIND_ANSWERS}
        variables["answered"] = f"{literal(list(answers))}::varchar[]"
        changed = [name for name in variables if variables[name] != self.variables.get(name)]
        for name in changed:
            self.engine.execute(f"set variable {name} = {variables[name]}")
        is_stale, self.variables = not self.variables, variables
        for step in PROJECT.files("tools/init/"):
            is_stale |= any(f"getvariable('{name}')" in step.text for name in changed)
            if is_stale:
                self.engine.run(step, f"create or replace table {step.name} as ")
