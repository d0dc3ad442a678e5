"""Which models and macros differ between two projects, and which tables that reaches."""

from dataclasses import dataclass
from itertools import groupby, pairwise

from sqlglot import Dialect, TokenType

from tieout.project import Project

Tokens = tuple[tuple[TokenType, str], ...]
CASE_SENSITIVE = (TokenType.STRING, TokenType.BYTE_STRING, TokenType.HEREDOC_STRING)


@dataclass(frozen=True)
class SqlChanges:
    changed: dict[str, str]  # `model stg_sales` and the like: added, removed or changed
    cosmetic: list[str]  # files in which only comments or layout changed
    downstream: list[str]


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
        found |= {("macro", macro_name(each)): each for each in statements(file.text)}
    for kind, files in (
        ("model", project.models),
        ("audit", project.audits),
        ("export", project.exports),
    ):
        found |= {(kind, file.name): sum(statements(file.text), ()) for file in files}
    return found


def calls_and_reads(tokens: Tokens) -> set[tuple[str, str]]:
    """The macros and models that a definition may depend on."""
    pairs = list(pairwise(tokens))
    calls = {("macro", name) for (_, name), (kind, _) in pairs if kind == TokenType.L_PAREN}
    leads = (TokenType.FROM, TokenType.JOIN)
    return calls | {("model", name) for (kind, _), (_, name) in pairs if kind in leads}


def compare_sql(old: Project, new: Project) -> SqlChanges:
    before, after = definitions(old), definitions(new)
    changed = {
        key: "added" if key not in before else "removed" if key not in after else "changed"
        for key in after | before
        if before.get(key) != after.get(key)
    }
    reached, downstream = set(changed), []
    for (kind, name), tokens in after.items():
        if calls_and_reads(tokens) & (reached - {(kind, name)}):
            reached.add((kind, name))
            downstream += [name] if kind == "model" else []
    old_texts = {file.path: file.text for file in old.rule_files()}
    cosmetic = [
        file.path
        for file in new.rule_files()
        if old_texts.get(file.path, file.text) != file.text
        and statements(old_texts[file.path]) == statements(file.text)
    ]
    return SqlChanges({" ".join(key): how for key, how in changed.items()}, cosmetic, downstream)
