"""The review as Markdown."""

from pathlib import Path

from tieout import __version__
from tieout.checksums import sealed
from tieout.text import escape, file_column, paragraphs, shown, table
from tieout.write.review import Review, Section
from tieout.write.sentences import how_it_was_made

LONGEST_CELL, LONGEST_SENTENCE = 300, 3000


def report(review: Review, fingerprint: str, output_digests: dict[str, str]) -> bytes:
    sections = map(section, review.sections)
    record = run_record(review, fingerprint, output_digests)
    text = paragraphs("# Cleaning report", opening(review), *sections, record)
    return sealed(f"{text}\n\n".encode())


def opening(review: Review) -> str:
    totals = review.totals
    points = (
        "- " + f"**{escape(lead, LONGEST_CELL)}** " * bool(lead) + escape(text, LONGEST_SENTENCE)
        for lead, text, _ in review.opening
    )
    # Without group marks, so that they can be pasted into a spreadsheet or found by a script.
    headline = [
        ("Valid row count", str(totals.valid_rows)),
        ("Rejected row count", str(totals.rejected_rows)),
        ("Duplicate count", str(totals.duplicate_rows)),
        (f"Total {file_column('converted_amount', totals.currency)}", str(totals.total)),
    ]
    return paragraphs("\n".join(points), table(["Figure", "Value:"], headline))


def section(part: Section) -> str:
    def cell(value: object, is_total: object) -> str:
        text = escape(shown(value), LONGEST_CELL) if value is not None else ""
        return f"**{text}**" if text and is_total else text

    header = [name + ":" * part.is_numeric(name) for name in part.headings]
    rows = ([cell(row[name], row.get("is_total")) for name in part.headings] for row in part.rows)
    return paragraphs(
        f"## {escape(part.title)}",
        *(escape(text, LONGEST_SENTENCE) for text in part.paragraphs),
        table(header, rows) if part.rows else "",
        part.more,
    )


def run_record(review: Review, fingerprint: str, output_digests: dict[str, str]) -> str:
    files = [(each.input, escape(each.file_name, 200), each.sha256) for each in review.files]
    files += [(Path(name).stem, name, digest) for name, digest in output_digests.items()]
    rows = ((role, name, f"`{digest}`" if digest else "not a file") for role, name, digest in files)
    return paragraphs(
        "## Run record",
        "\n".join(f"- {escape(text, LONGEST_SENTENCE)}" for text in how_it_was_made(review)),
        f"tieout {__version__}, SQL fingerprint `{fingerprint}`.",
        table(["Role", "File", "SHA-256"], rows),
    )
