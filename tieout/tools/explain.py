"""Tell the story of single rows: as written, as read, priced, checked, and where they ended."""

from collections.abc import Iterator

from tieout.engine import Row, blaming, literal
from tieout.errors import InputError
from tieout.job import Job
from tieout.project import PROJECT
from tieout.runner import Run
from tieout.settings import SALES_COLUMNS
from tieout.text import counted, exact, file_column, shown, visible

SHOWN_ROWS = 20


def explain_rows(job: Job, order_id: str | None, row: int | None, progress: bool) -> Iterator[str]:
    # An audit's failure is a reason to look at rows, so none is run here.
    with Run(job, progress=progress) as run:
        run.build(is_audited=False)
        engine = run.engine
        if order_id is None:
            subject, test = f"the number {row}", f"source_row::varchar = {literal(row)}"
        else:
            subject, test = (
                f"order_id '{order_id}'",
                f"order_id = clean_cell({literal(order_id)})",
            )
        engine.execute("create schema explaining; use explaining")
        found = f"select source_row from stg_sales where {test}"
        engine.execute(f"create table explained_rows as {found} order by 1 limit {SHOWN_ROWS}")
        if not (count := engine.value(f"select count(*) from ({found})")):
            rows = counted(engine.value("select count(*) from stg_sales"), "data row")
            files = " with ".join(each.label for each in job.inputs if each.name == "sales")
            raise InputError(f"{files} has {rows}, and none has {subject}.")
        steps = onward_steps(run, is_widened=order_id is not None)
        settings = engine.rows("from settings, run_facts")[0]
        checks = [each.reason for each in engine.rows("from reasons order by priority")]
        meanings = {each.flag: each.meaning for each in engine.rows("from flags")}
        corrections = engine.rows("from corrections order by 1") if settings.has_corrections else []
        query = PROJECT.file("sql/tools/explained_rows.sql")
        with blaming(query):
            for sale in engine.stream(query.text):
                facts = pricing(sale, settings.currency) | judgement(
                    sale, settings, checks, meanings
                )
                facts = {"from": sale.place} | facts
                lines = [*cells(sale, settings), "", *corrected(sale, corrections)]
                lines += [f"{name:13}{text}" for name, text in facts.items()]
                lines += [f"{x.step:13}{x.text}" for x in steps if x.source_row == sale.source_row]
                indented = (f"  {visible(line)}".rstrip() for line in lines)
                yield "\n".join([f"Row {sale.source_row}", *indented, ""])
        if count > SHOWN_ROWS:
            yield f"And {counted(count - SHOWN_ROWS, 'more row')}. Show one with --row N."


def onward_steps(run: Run, is_widened: bool) -> list[Row]:
    """Follow the money from an order to the bank. An order's linked rows are explained with it."""
    steps = []
    for file in run.in_use("explain/"):
        if file.name != "linked_rows":
            with blaming(file):
                steps += run.engine.rows(f"from {file.subquery} order by all")
        elif is_widened:
            run.engine.run(file, "create table linked as ")
            run.engine.execute(f"""insert into explained_rows
                from linked except from explained_rows order by 1 limit {SHOWN_ROWS}""")
    return steps


def cells(sale: Row, settings: Row) -> list[str]:
    written = {column: f"'{visible(sale.written[column])}'" for column in SALES_COLUMNS}
    read = {column: getattr(sale, column) for column in SALES_COLUMNS}
    if sale.amount is not None:
        read["amount"] = exact(sale.amount)
    if sale.customer_name:
        read["customer_id"] += f" ({sale.customer_name})"
    width = min(40, max(len("as written"), *map(len, written.values())))
    lines = [f"{'':13}{'as written':{width}}  read as"]
    for column in SALES_COLUMNS:
        name = "unit_price" if column == "amount" and settings.is_unit_price else column
        value = {None: "(refused)", "": "(blank)"}.get(read[column], read[column])
        steps = "times the quantity, less the discount" if sale.discount else "times the quantity"
        total = f" ({steps})" if name == "unit_price" and sale.amount is not None else ""
        lines.append(f"{name:13}{written[column]:{width}}  {value}{total}")
    if sale.discount:
        cell = f"'{visible(sale.discount)}'"
        lines.append(f"{'discount':13}{cell:{width}}  {sale.discount_kind}")
    return lines


def corrected(sale: Row, corrections: list[Row]) -> list[str]:
    return [
        f"corrected    {each.column_name} from '{each.was}' to '{each.now}' "
        f"by {each.made_by or '(blank)'}: {each.why}"
        for each in corrections
        if each.source_row == sale.source_row
    ]


def pricing(sale: Row, currency: str) -> dict[str, str]:
    facts = {"sign": "as written: not a refund", "rate": "none"}
    if sale.refunded:
        facts["sign"] = f"as written, less {exact(sale.refunded)} refunded on this row"
    elif sale.keeps_sign:
        facts["sign"] = "as written, as the export's format says"
    elif sale.is_refund:
        facts["sign"] = (
            f"negative: a refund by its {'status' if sale.is_refund_status else 'quantity'}"
        )
    if sale.rate is not None:
        since = f", from {sale.rate_date}" if sale.rate_date else ""
        facts["rate"] = f"1 {sale.currency} = {exact(sale.rate)} {currency}{since}"
    if sale.unrounded_amount is not None:
        product = f"{exact(sale.amount)} x {exact(sale.rate)}"
        facts["unrounded"] = f"{product} = {exact(sale.unrounded_amount)}"
    return facts | {
        file_column("converted_amount", currency): shown(sale.converted_amount) or "unknown"
    }


def judgement(
    sale: Row, settings: Row, checks: list[str], meanings: dict[str, str]
) -> dict[str, str]:
    if sale.set_aside is not None:
        return {"ended": f"set aside as no sale: {sale.set_aside}"}
    key = " + ".join(settings.key_columns) or "none"
    if sale.export_id and not settings.has_duplicate_key:
        key = "the format's"
    # Only valid rows reach the last check.
    failed = sale.problems
    reached = checks[:-1] if sale.failed_check else checks
    return {
        "key": f"{key} = {sale.duplicate_key}",
        "passed": ", ".join(check for check in reached if check not in failed) or "none",
        "failed": ", ".join(failed) or "none",
        "flags": "; ".join(f"{flag} ({meanings.get(flag)})" for flag in sale.flags) or "none",
        "ended": f"rejected as {sale.reason} in reject_ledger.csv: {sale.notes}"
        if sale.reason
        else "kept in cleaned_sales.csv",
    }
