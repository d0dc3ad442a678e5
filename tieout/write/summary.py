"""What a run says in the terminal."""

from pathlib import Path

from tieout.engine import Row
from tieout.text import padded, shorten, shown, visible
from tieout.write.review import Review


def summary(review: Review, written: list[Path | str | None]) -> str:
    """The opening, and the bridge."""
    lines = [visible(f"{lead} {text}".strip()) for lead, text, _ in review.opening]
    for part in (part for part in review.sections if part.name == "bridge"):
        header = [name + ":" * part.is_numeric(name) for name in part.headings]
        rows = ([shorten(visible(shown(r[name])), 50) for name in part.headings] for r in part.rows)
        lines += ["", *(f"  {'  '.join(cells)}".rstrip() for cells in padded(header, rows)), ""]
    return "\n".join(lines + [f"Wrote {visible(path)}" for path in written if path])


def json_members(review: Review, outputs: dict[str, Path | None]) -> dict[str, object]:
    """What --json says beside the totals. docs/commands.md promises these names."""

    def listed(rows: list[Row], /, **names: str) -> list[dict[str, object]]:
        return [{key: getattr(row, name) for key, name in names.items()} for row in rows]

    return {
        "gates": listed(review.gates, gate="gate", passed="is_passed", finding="finding"),
        "flags": listed(review.flags, flag="flag", rows="row_count", at_stake="at_stake"),
        "files": {
            "inputs": listed(
                review.files, role="input", name="file_name", sha256="sha256", format="format_name"
            ),
            "outputs": {name: path for name, path in outputs.items() if path},
        },
    }
