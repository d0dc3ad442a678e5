"""What a run says in the terminal."""

from pathlib import Path

from tieout.engine import Row
from tieout.text import padded, shorten, shown, visible
from tieout.write.review import Review


def summary(review: Review, written: list[Path | str]) -> str:
    """The opening, and the bridge."""
    lines = [visible(f"{lead} {text}".strip()) for lead, text, _ in review.opening]
    for part in (part for part in review.sections if part.name == "bridge"):
        rows = ([shorten(visible(shown(r[name])), 50) for name in part.headings] for r in part.rows)
        lines += ["", *(f"  {'  '.join(x)}".rstrip() for x in padded(part.header, rows)), ""]
    lines += filter(None, [review.journal_note])
    return "\n".join(lines + [f"Wrote {visible(path)}" for path in written])


def json_members(review: Review, outputs: dict[str, Path]) -> dict[str, object]:
    """What --json says beside the totals. docs/commands.md promises these names."""

    def listed(rows: list[Row], /, **names: str) -> list[dict[str, object]]:
        return [{key: getattr(row, name) for key, name in names.items()} for row in rows]

    return {
        "gates": listed(review.gates, gate="gate", passed="is_passed", finding="finding"),
        "flags": listed(review.flags, flag="flag", rows="row_count", at_stake="at_stake"),
        "statement": [vars(row) for row in review.statement],
        "files": {
            "inputs": listed(
                review.files, role="input", name="file_name", sha256="sha256", format="format_name"
            ),
            "outputs": outputs,
        },
    }
