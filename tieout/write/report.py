"""The review as Markdown."""

import json

from tieout import __version__
from tieout.checksums import REPORT_SEAL, sealed
from tieout.settings import Settings
from tieout.text import escape, file_column, paragraphs, shown, table
from tieout.write.review import Review, Section
from tieout.write.sentences import how_it_was_made, how_read

LONGEST_CELL, LONGEST_SENTENCE = 300, 3000
Written = tuple[str, str, str]  # a file's role, name and checksum


def report(review: Review, fingerprint: str, written: list[Written], options: Settings) -> bytes:
    sections = map(section, review.sections)
    record = run_record(review, fingerprint, written, options)
    title = review.verdict.title if review.verdict else "Cleaning report"
    text = paragraphs(f"# {title}", opening(review), *sections, record)
    return sealed(f"{text}\n\n".encode(), REPORT_SEAL)


def opening(review: Review) -> str:
    totals = review.totals
    parts = (
        (lead and f"**{escape(lead, LONGEST_CELL)}**", text and escape(text, LONGEST_SENTENCE))
        for lead, text, _ in review.opening
    )
    points = (" ".join(["-", *filter(None, each)]) for each in parts)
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

    rows = ([cell(row[name], row.get("is_total")) for name in part.headings] for row in part.rows)
    return paragraphs(
        f"## {escape(part.title)}",
        *(escape(text, LONGEST_SENTENCE) for text in part.paragraphs),
        table(part.header, rows) if part.rows else "",
        part.more,
    )


def run_record(review: Review, fingerprint: str, written: list[Written], options: Settings) -> str:
    files = [(x.input, x.file_name, how_read(x), x.sha256) for x in review.files]
    files += [(role, name, "", digest) for role, name, digest in written]
    rows = (
        (
            role,
            escape(name, 200),
            how and escape(how, LONGEST_SENTENCE),
            f"`{digest}`" if digest else "not a file",
        )
        for role, name, how, digest in files
    )
    given = json.dumps(options, sort_keys=True)
    return paragraphs(
        "## Run record",
        "\n".join(f"- {escape(text, LONGEST_SENTENCE)}" for text in how_it_was_made(review)),
        f"`verify` and `explain` use these options again:\n\n    {given}" if options else "",
        f"tieout {__version__}, SQL fingerprint `{fingerprint}`.",
        table(["Role", "File", "How it was read", "SHA-256"], rows),
    )
