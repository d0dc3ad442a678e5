"""Find the macro behind a model's failure.

DuckDB pastes a macro's body into the model, and then points at some line of the model.
"""

import re

from tieout.project import PROJECT, SqlFile

# A macro's definition, up to the semicolon that ends a line.
MACRO = re.compile(r"^create (?:or replace )?macro (\w+)\(.*?;$", re.MULTILINE | re.DOTALL)
# What a message names: a function that was given the wrong types, or something in quotes.
CLUE = re.compile(r"""types '(\w+\()|(?:column|key|name|string) ["']([^"']+)["']""")


def macros_called(model: SqlFile) -> dict[str, tuple[str, str]]:
    """The place and the text of each macro that the model calls, also through others."""
    known = {
        each[1]: (f"{file.path}, line {file.text.count(chr(10), 0, each.start()) + 1}", each[0])
        for file in PROJECT.macros
        for each in MACRO.finditer(file.text)
    }
    called, texts = {}, [model.text]
    for text in texts:
        for name in re.findall(r"(\w+)\(", text):
            if name in known and name not in called:
                called[name] = known[name]
                texts.append(known[name][1])
    return called


def explain_failure(model: SqlFile, message: str) -> str:
    message = re.sub(r"\n\tCandidate functions:(\n\t.*)*\n?", "", message)
    called = {} if model in PROJECT.macros or "Parser Error" in message else macros_called(model)
    found = CLUE.search(message)
    clue = re.compile(r"(?<!\w)" + re.escape(found[1] or found[2])) if found else None
    suspects = {name: place for name, (place, text) in called.items() if clue and clue.search(text)}
    listed = "; ".join(f"{name} ({place})" for name, place in suspects.items())
    if clue and suspects and not clue.search(model.text):
        cause = message.partition("\n\nLINE ")[0].strip()
        return f"a macro failed while {model.path} ran: {listed}. {cause}"
    if not called or (clue and not suspects and clue.search(model.text)):
        return f"{model.path} failed. {message}"
    files = sorted({place.partition(",")[0] for place, _ in called.values()})
    return (
        f"{model.path} failed. {message}\nIf that file is unchanged, the fault is in a macro that "
        f"it calls, whichever line is shown: {listed or ', '.join(files)}."
    )
