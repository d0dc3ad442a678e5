"""Which models, macros and settings differ between two sides."""

from dataclasses import dataclass
from itertools import groupby

from sqlglot import Dialect, TokenType

from tieout.job import Job
from tieout.project import Project

Tokens = tuple[tuple[TokenType, str], ...]
CASE_SENSITIVE = (TokenType.STRING, TokenType.BYTE_STRING, TokenType.HEREDOC_STRING)
KINDS = {
    "intake": "intake step",
    "formats": "format",
    "audits": "audit",
    "read_back": "audit",
    "exports": "export",
    "report": "report section",
    "journal": "journal step",
    "workbook": "sheet",
}


@dataclass(frozen=True)
class SqlChanges:
    changed: dict[str, str]  # `model stg_sales` and the like: added, removed or changed
    cosmetic: list[str]  # files in which only comments or layout changed


def tokens_of(text: str) -> Tokens:
    """SQL without its comments, layout and case. Unlike a syntax tree, it normalises no more."""
    return tuple(
        (token.token_type, token.text if token.token_type in CASE_SENSITIVE else token.text.lower())
        for token in Dialect.get_or_raise("duckdb").tokenize(text)
    )


def statements(text: str) -> list[Tokens]:
    runs = groupby(tokens_of(text), key=lambda token: token[0] == TokenType.SEMICOLON)
    return [tuple(run) for is_semicolon, run in runs if not is_semicolon]


def macro_name(statement: Tokens) -> str:
    """The word before the first parenthesis of `create macro name(...)`."""
    kinds = [kind for kind, _ in statement]
    return statement[kinds.index(TokenType.L_PAREN) - 1 if TokenType.L_PAREN in kinds else 0][1]


def definitions(project: Project) -> dict[tuple[str, str], Tokens]:
    """Each macro, model, audit and export by its kind and name, in the order in which they run."""
    found: dict[tuple[str, str], Tokens] = {}
    for file in project.macros:
        for each in statements(file.text):
            key = "macro", macro_name(each)
            found[key] = found.get(key, ()) + each  # a later file may replace a macro
    for file in (file for file in project.rule_files() if file not in project.macros):
        kind = KINDS.get(file.place.partition("/")[0], "model")
        found[kind, file.name] = sum(statements(file.text), ())
    return found


def own_definitions(job: Job) -> dict[tuple[str, str], object]:
    settings = {("setting", name): value for name, value in job.settings.items()}
    return {**settings, **{("your", x.path): statements(x.text) for x in job.users_sql}}


def compare_sql(old: Project, new: Project, old_job: Job, new_job: Job) -> SqlChanges:
    before = {**definitions(old), **own_definitions(old_job)}
    after = {**definitions(new), **own_definitions(new_job)}
    changed = {
        key: "added" if key not in before else "removed" if key not in after else "changed"
        for key in after | before
        if before.get(key) != after.get(key)
    }
    old_texts = {file.path: file.text for file in old.rule_files()}
    cosmetic = [
        file.path
        for file in new.rule_files()
        if old_texts.get(file.path, file.text) != file.text
        and statements(old_texts[file.path]) == statements(file.text)
    ]
    return SqlChanges({" ".join(key): how for key, how in changed.items()}, cosmetic)
