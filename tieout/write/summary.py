"""What a run says in the terminal."""

from decimal import Decimal
from pathlib import Path

from tieout.engine import Row
from tieout.text import counted, money, shorten, signed, visible
from tieout.write.figures import TOP, Figures, kind_of


def summary(figures: Figures, written: list[Path | str | None]) -> str:
    totals = figures.totals

    def worth(verb: str, rows: int, amount: Decimal | None) -> str:
        return f"{verb} {counted(rows)}" + (
            "" if amount is None else f": {money(amount)} {totals.currency}"
        )

    def breakdown(lines: list[Row]) -> list[str]:
        names = [shorten(visible(kind_of(each.line)), 40) for each in lines]
        width = max([22, *map(len, names)])
        return [
            f"  {name:{width}}{each.row_count:>10,}"
            + "  (a kind that the format does not know)" * each.is_unknown_kind
            for name, each in zip(names, lines, strict=True)
        ]

    lines = [
        *(f"{visible(f.file_name)}: {visible(f.format_title)}" for f in figures.formatted_files),
        f"Read {counted(totals.input_rows)}",
        worth("Kept", totals.valid_rows, totals.total),
        worth("Rejected", totals.rejected_rows, totals.rejected_total)
        + (f" ({totals.unpriced_rows:,} not priced)" if totals.unpriced_rows else ""),
        *breakdown([each for each in figures.lines("rejected") if each.row_count]),
    ]
    if totals.set_aside_rows:
        lines.append(worth("Set aside", totals.set_aside_rows, totals.set_aside_total))
        kinds = figures.lines("set_aside")
        lines += breakdown(kinds[:TOP]) + ["  and more: see the report"] * (len(kinds) > TOP)
    lines += [
        f"Books less sales: {signed(each.difference)} {visible(each.currency)}, "
        f"{counted(each.unmatched_orders, 'order')} unmatched"
        for each in figures.match_totals
    ]
    lines += [f"Flagged {counted(totals.flagged_rows)} for review", totals.rate_hint]
    lines += [f"Wrote {visible(path)}" for path in written if path]
    return "\n".join(filter(None, lines))


def json_members(figures: Figures, outputs: dict[str, Path | None]) -> dict[str, object]:
    """What --json says beside the totals. docs/commands.md promises these names."""

    def listed(rows: list[Row], /, **names: str) -> list[dict[str, object]]:
        return [{key: getattr(row, name) for key, name in names.items()} for row in rows]

    return {
        "gates": listed(figures.gates, gate="gate", passed="is_passed", finding="finding"),
        "flags": listed(figures.flags, flag="flag", rows="row_count", at_stake="at_stake"),
        "files": {
            "inputs": listed(
                figures.files, role="input", name="file_name", sha256="sha256", format="format_name"
            ),
            "outputs": {name: path for name, path in outputs.items() if path},
        },
    }
