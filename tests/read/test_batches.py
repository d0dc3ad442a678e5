"""Small sales files with one header are read as a batch, and give what they give one by one."""

from pathlib import Path

import pytest
from formats.test_formats import SALES
from support import HEADER, Workspace, line

import tieout
from tieout.read import files, intake

TABLES = ("raw_files", "raw_sales", "raw_export", "sale_outcomes", "flagged_rows")
STRIPE = "id,Type,Source,Amount,Fee,Net,Currency,Created (UTC)"
PAYPAL = "Date,Type,Status,Currency,Gross,Fee,Net,Transaction ID"


def write(workspace: Workspace, *texts: str) -> list[Path]:
    return [workspace.write(f"in/{n}.csv", f"{text}\n") for n, text in enumerate(texts, 1)]


def charge(number: int, net: str = "9.00") -> str:
    return f"t{number},charge,c{number},10.00,1.00,{net},usd,2024-03-0{number} 10:00"


def outcome(workspace: Workspace, **options: object) -> object:
    try:
        with tieout.run(workspace.path, customers=False, **options) as result:
            result.write()
            tables = [result.table(name).to_dicts() for name in TABLES]
    except tieout.InputError as error:
        return str(error)
    return [sorted(map(repr, rows)) for rows in tables], workspace.written()


class Comparison:
    """Runs the files both ways. `sizes` has the number of files in each batch that was tried."""

    def __init__(self, workspace: Workspace, monkeypatch: pytest.MonkeyPatch) -> None:
        self.workspace, self.monkeypatch = workspace, monkeypatch
        self.sizes: list[int] = []

    def __call__(self, *texts: str, **options: object) -> object:
        options["sales"], take_in = write(self.workspace, *texts), intake.take_in

        def noting(engine, batch, rows_before):
            if batch[0].source.name == "sales":
                self.sizes.append(len(batch))
            take_in(engine, batch, rows_before)

        with self.monkeypatch.context() as patch:
            patch.setattr(files, "SMALL_FILE", -1)
            one_by_one = outcome(self.workspace, **options)
        self.monkeypatch.setattr(intake, "take_in", noting)
        assert outcome(self.workspace, **options) == one_by_one
        return one_by_one


@pytest.fixture
def compare(workspace, monkeypatch):
    return Comparison(workspace, monkeypatch)


@pytest.mark.parametrize("name", SALES)
def test_every_format_reads_as_a_batch(compare, name):
    header, *cases = SALES[name]
    rows = [row for row, _ in cases]
    whole, start = "\n".join([header, *rows]), "\n".join([header, rows[0]])
    found = compare(whole, header, start, whole, locale="en_GB" if name == "paypal" else None)
    assert not isinstance(found, str)
    assert compare.sizes == [4]


def test_only_neighbours_with_one_header_are_a_batch_and_rows_keep_their_lines(compare, workspace):
    first, second, third, fourth, fifth = (line(order_id=f"A{n}") for n in range(5))
    compare(
        f"{HEADER}\n\n{first}\n,,,\n{second},surplus",
        f"{HEADER}\n{line(sku=chr(34) + 'K' + chr(10) + '1' + chr(34))}\n{first}",
        f"{HEADER},note\n{third},x",
        f"{HEADER}\n{fourth}",
        f"{HEADER}\r\n{fifth}\r\n{fourth}\r",
    )
    assert compare.sizes == [2, 1, 2]
    assert "5.csv, line 3" in workspace.ledger[-1]["notes"]


def test_each_files_locale_is_judged_apart(compare, workspace):
    compare(
        f"{PAYPAL}\n03/14/2024,Payment,Completed,USD,1.50,0,1.50,P1",
        f'{PAYPAL}\n15.03.2024,Payment,Completed,USD,"2.000,50",0,"2.000,50",P2',
        f"{PAYPAL}\n16/03/2024,Payment,Completed,USD,3.50,0,3.50,P3",
        f'{PAYPAL}\n03/17/2024,Payment,Completed,USD,"4,000",0,"4,000",P4',
    )
    assert compare.sizes == [4]
    assert [row["amount_usd"] for row in workspace.cleaned] == [
        "1.50",
        "2000.50",
        "3.50",
        "4000.00",
    ]


def test_a_file_does_not_borrow_its_neighbours_locale(compare):
    message = compare(
        f"{PAYPAL}\n03/14/2024,Payment,Completed,USD,1.50,0,1.50,P1",
        f"{PAYPAL}\n03/04/2024,Payment,Completed,USD,2.50,0,2.50,P2",
    )
    assert "2.csv" in message and "--locale" in message


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (charge(2, net="nine"), "is not a number"),
        ('t2,"charge', "line 2: an unclosed quote"),
        (",".join(reversed(STRIPE.split(","))), "line 2: this is a second header"),
    ],
)
def test_an_error_names_its_own_file(compare, row, cause):
    message = compare(*(f"{STRIPE}\n{each}" for each in (charge(1), row, charge(3))))
    assert "2.csv" in message and cause in message


def test_a_format_of_the_users_runs_for_each_file(compare, workspace):
    workspace.settings('sales.format = "own.sql"').write(
        "own.sql",
        "select source_row, day as order_date, count(*) over () as amount, 'USD' as currency "
        "from export",
    )
    compare("day\n2024-03-01", "day\n2024-03-02\n2024-03-03")
    assert compare.sizes == [1, 1]
