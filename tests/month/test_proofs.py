"""A balance is proved or is not stated, and a proof that fails is a gate."""

import random

import openpyxl
import pytest
from layouts import EBAY, ETSY, ETSY_STATEMENT, PAYPAL, SHOPIFY, STRIPE
from support import assert_refused, export, failed, lines, markdown_rows, statements


def paid_out(number, sold, paid, sent=97, has_row=True):
    ending = f"p{number},2024-{paid}"
    rows = [f"t{number},charge,c{number},100,3,97,usd,2024-{sold},{ending}"] if has_row else []
    return [*rows, f"u{number},payout,p{number},-{sent},0,-{sent},usd,2024-{paid},{ending}"]


def named(workspace, **texts):
    """The arguments for a run in which each download is a channel of its own."""
    paths = {name: workspace.write(f"in/{name}.csv", text) for name, text in texts.items()}
    return {"channels": paths, "customers": False, "period": "2024-03", "locale": "en_US"}


def test_the_closing_is_what_is_not_yet_paid_out(workspace):
    unpaid = "t9,charge,c9,62,2,60,usd,2024-03-29"
    options = named(
        workspace,
        early=lines(STRIPE, *paid_out(1, "03-01", "03-04", sent=497), f"{unpaid},,"),
        late=lines(STRIPE, *paid_out(1, "03-30", "04-02", sent=497)),
        returned=lines(
            STRIPE, *paid_out(1, "03-01", "03-04"), "v,payout_failure,p1,97,0,97,usd,2024-03-08,,"
        ),
        rowless=lines(STRIPE, paid_out(1, "03-01", "03-04")[0]),
        manual=lines(STRIPE, f"{unpaid},,", "u,payout,p,-20,0,-20,usd,2024-03-30,,"),
        switched=lines(
            STRIPE, "u,payout,p,-600,0,-600,usd,2024-03-01,,", *paid_out(1, "03-05", "03-08")
        ),
        given=lines(ETSY_STATEMENT, "2024-03-04,Sale,Order #1,,USD,$50.00,--,$50.00"),
    )
    run = workspace.result(**options, opening_balances={"given.USD": 10})
    assert {name: (x.get("opening"), x.get("closing")) for name, x in statements(run).items()} == {
        "early": (400, 60),
        "late": (400, 497),
        "returned": (0, 97),
        "rowless": (0, 0),
        "manual": (None, None),
        "switched": (None, None),
        "given": (10, 60),
    }
    assert failed(run) == set()
    assert "tax not stated" in workspace.report and "tax 0.00" not in workspace.report
    change = ["**Change in the balance, which itself is not stated**", "**40.00**"]
    assert change in markdown_rows(workspace.report)


def test_a_running_balance_comes_out_in_any_order(workspace):
    rng, balance, rows, closings = random.Random(2), 50, [], {}
    # Some days end where they began, and all rows of a day have one time.
    for day, moves in {
        "02/20": [9, -9],
        "02/27": [5],
        "03/02": [-7, 7],
        "03/20": [4, -4, 3],
        "03/28": [-8, 8],
        "04/01": [6],
    }.items():
        for move in moves:
            balance += move
            rows.append(
                f"{day}/2024,Mobile Payment,Completed,{move},0,{move},T{len(rows)},USD,{balance}"
            )
        closings[day] = balance
    texts = {f"order_{n}": lines(PAYPAL, *rng.sample(rows, len(rows))) for n in range(6)}
    run = workspace.result(**named(workspace, **texts))
    found = {(x["opening"], x["closing"]) for x in statements(run).values()}
    assert (found, failed(run)) == ({(closings["02/27"], closings["03/28"])}, set())


def faulty_month(workspace):
    weeks = [("01-01", "01-04"), ("02-20", "02-23"), ("03-01", "03-04"), ("03-10", "03-13")]
    first, second, third, fourth = weeks
    payment = "03/{}/2024,Mobile Payment,Completed,5,0,5,{},USD,{}".format
    return named(
        workspace,
        payouts=lines(
            STRIPE,
            *paid_out(1, *first),
            *paid_out(2, *second, sent=99),
            *paid_out(3, *third, sent=98),
            *paid_out(4, *fourth, has_row=False),
        ),
        rows=lines(
            STRIPE,
            "t1,charge,c1,500,3,47,usd,2024-03-04,,",
            "t2,charge,c2,lots,0,9,usd,2024-03-04,,",
            "t3,stripe_fee,f3,-1,0,-1,usd,never,,",
            "t4,odd,x4,-9,0,-9,usd,2024-03-04,,",
            "t5,idle,x5,0,0,0,usd,2024-03-04,,",
            "t6,strange,x6,-9,0,-8,usd,2024-04-04,,",
        ),
        jump=lines(PAYPAL, payment(14, "A", 5), payment(20, "B", 70), payment(20, "C", 90)),
        short="Start date,Mar 3 2024\nEnd date,Apr 2 2024\n"
        + lines(EBAY, "2024-03-04,Order,4,9,8,,USD,USD,,,"),
    ) | {"opening_balances": {"short.USD": 3}}


FAULTS = {
    ("payout", "p3"),
    ("payout", "p4"),
    ("row-sum", "c1"),
    ("unreadable-row", "c2"),
    ("unreadable-row", "f3"),
    ("unknown-kind", "odd"),
    ("missing-rows", "jump 2024-03-14"),
    ("missing-rows", "jump 2024-03-20"),
    ("missing-rows", "short 2024-03-01"),
    ("opening-balance", "short opening"),
}


def test_each_failed_proof_of_the_period_is_a_gate(workspace):
    run = workspace.result(**faulty_month(workspace))
    assert failed(run) == FAULTS
    assert any("98.00" in x and "1.00 apart" in x and '"p3"' in x for x in run.failed_gates)


def test_a_difference_can_be_accepted_and_a_kind_settled(workspace):
    accept = {name: f"reason for {name}" for _, name in FAULTS if name not in ("odd", "p4")}
    settings = {"gates": {"accept": accept}, "sales": {"kinds": {"Odd": "refunds", "idle": "fees"}}}
    run = workspace.result(**faulty_month(workspace), settings=settings)
    assert failed(run) == {("payout", "p4")}
    assert statements(run)["rows"]["refunds"] == -9
    assert "Reason: reason for p3" in workspace.report.partition("\n## ")[0]


def test_the_smallest_gap_and_a_low_opening_fail_and_the_last_days_payout_counts(workspace):
    def download(start, end, number):
        order = f"2024-03-{start:02},Order,{number},9,8,,USD,USD,,,"
        return f"Start date,Mar {start} 2024\nEnd date,Mar {end} 2024 11:59:59 PM\n" + lines(
            EBAY, order
        )

    stripe = lines(STRIPE, *paid_out(1, "02-01", "02-04"), *paid_out(2, "03-28", "03-31", sent=99))
    arguments = export(workspace, download(1, 14, 1), download(16, 31, 2), stripe, period="2024-03")
    run = workspace.result(**arguments, opening_balances={"stripe_balance.USD": 1})
    assert failed(run) == {
        ("missing-rows", "ebay_transactions 2024-03-15"),
        ("opening-balance", "stripe_balance opening"),
        ("payout", "p2"),
    }
    # Nothing is unpaid, so the 2.00 that the payout has beyond its rows was owed at the start.
    found = statements(run)["stripe_balance"]
    assert (found["opening"], found["closing"]) == (2, 0)


def test_a_month_that_fails_gets_its_files_but_no_journal(workspace):
    workspace.put("sales", lines(STRIPE, "t4,odd,x4,-9,0,-9,usd,2024-03-04,,"))
    book, journal = workspace.path / "m.xlsx", workspace.path / "m.journal"
    words = "--workbook", book, "--journal", journal, "--journal-format", "hledger"
    assert_refused(workspace.command(*words), 1, "'odd'", "m.journal is not written")
    assert not journal.exists() and "GATE FAILED" in workspace.report
    assert "Summary" in openpyxl.load_workbook(book).sheetnames
    workspace.settings('sales.kinds.odd = "fees"').run(*words)
    assert "expenses:fees" in journal.read_text()


PAYOUTS = lines(
    SHOPIFY,
    *(
        f"2024-03-{day - 1:02},charge,#{day},paid,2024-03-{day:02},{x},0,{x},USD"
        for day, x in [(3, 7), (10, 50), (11, 50), (12, 50), (17, 1080), (29, 30)]
    ),
)


def banked(workspace, *texts, **options):
    paths = [workspace.write(f"in/bank {n}.csv", text) for n, text in enumerate(texts)]
    run = workspace.result(**export(workspace, PAYOUTS, bank=paths, **options))
    return run, run.sql("select result, bank_row from bank_matches order by payout_date").rows()


def test_payouts_are_found_on_statements_that_overlap_and_differ_in_layout(workspace):
    german = lines(
        "Konto;123",
        "",
        "Buchungstag;Verwendungszweck;Betrag",
        "01.03.2024;Miete;-900,00",
        "09.03.2024;too early;50,00",
        "12.03.2024;SHOPIFY;50,00",
        "12.03.2024;SHOPIFY;50,00",
    )
    british = lines(
        "Transaction Date,Value Date,Description,Paid out,Paid in",
        "12/03/2024,,SHOPIFY,,50.00",
        "13/03/2024,,Stock,50.00,",
        "20/03/2024,,too late,,50.00",
        '24/03/2024,,SHOPIFY,,"1,080.00"',
        ",,Total,50.00,1180.00",
    )
    run, found = banked(workspace, german, british)
    part, late = ("not_covered", None), ("not_covered", None)
    assert found == [part, ("arrived", 3), ("arrived", 4), ("missing", None), ("arrived", 8), late]
    assert failed(run) == {("bank", "2024-03-12")}
    detail = run.sql("select detail from proofs where proof = 'bank'").item()
    assert "Run this period again" in detail and "Last month's download" in detail
    result = run.sql("select result, detail from proof_results where proof = 'bank'").row(0)
    assert result == ("failed", "The failed gate says why.")


def test_a_payout_is_missing_only_if_the_statement_reaches_its_seventh_day(workspace):
    _, found = banked(workspace, lines("Date,Amount", "2024-03-01,1", "2024-03-18,1"))
    assert [result for result, _ in found[1:4]] == ["missing", "missing", "not_covered"]


def test_a_payout_from_before_the_statement_raises_no_false_alarm(workspace):
    workspace.settings('[bank]\nfile = "x"\ncolumns = { date = "When", paid_in = "In" }')
    rows = "2024-03-11,50", "2024-03-12,50", "2024-03-18,1080", "2024-03-30,1"
    run, found = banked(workspace, lines("When,In", *rows))
    assert (failed(run), found[4]) == (set(), ("arrived", 3))


def test_unsigned_debits_two_accounts_and_a_payout_that_came_back(workspace):
    moves = [("General Withdrawal", -9, 14), ("Reversal of ACH Withdrawal Transaction", 9, 16)]
    moves += [("General Withdrawal", x, 18) for x in (-40, -40, -70)]
    rows = (
        f"03/{day}/2024,{k},Completed,{x},0,{x},T{n},USD," for n, (k, x, day) in enumerate(moves)
    )
    banks = [
        lines(
            "Date,Text,Amount,Type",
            "2024-03-01,a,1,C",
            "2024-03-19,PP,40,C",
            "2024-03-19,Rent,70,D",
        ),
        lines("Date,Text,Debit,Credit,Type", "2024-03-19,PAYPAL,,40,D", "2024-03-30,b,1,,W"),
    ]
    paths = [workspace.write(f"bank {n}.csv", text) for n, text in enumerate(banks)]
    run = workspace.result(**export(workspace, lines(PAYPAL, *rows), bank=paths))
    assert run.sql("select amount, result from bank_matches order by all").rows() == [
        (40, "arrived"),
        (40, "arrived"),
        (70, "missing"),
    ]


def test_a_bank_statement_that_cannot_be_used(workspace):
    bank = workspace.write("bank.csv", lines("Date,Text,Amount", "03/04/2024,x,5"))
    assert_refused(workspace.command("--bank", bank), 2, "have no format")
    workspace.put("sales", PAYOUTS)
    assert_refused(workspace.command("--bank", bank), 2, "bank.csv, data row 1", "--locale")


def test_rows_that_last_months_download_shows_as_unpaid(workspace):
    unpaid = "t2,charge,c2,50,0,50,usd,2024-02-28,,"
    february = lines(STRIPE, *paid_out(1, "02-20", "02-22"), unpaid)
    pending = "2024-02-28,charge,#2,pending,2024-03-01,50,0,50,USD"
    with_ids = SHOPIFY + ",Payout ID"
    downloads = {
        "proved": [february, lines(STRIPE, *paid_out(3, "03-01", "03-04", sent=147))],
        "unproved": [february, lines(STRIPE, *paid_out(3, "03-01", "03-04", sent=140))],
        "unstated": [february, lines(STRIPE, paid_out(3, "03-01", "03-04")[0])],
        "on_hold": [february, lines(STRIPE, unpaid, *paid_out(3, "03-01", "03-04"))],
        "pooled": [
            february,
            lines(STRIPE, "t5,refund,c2,-8,0,-8,usd,2024-02-29,,"),
            lines(STRIPE, *paid_out(3, "03-01", "03-04", sent=139)),
        ],
        "returned": [
            f"{february.rstrip()}\nv,payout_failure,p1,97,0,97,usd,2024-02-26,,\n",
            lines(STRIPE, *paid_out(3, "03-01", "03-04", sent=244)),
        ],
        "monthly": [
            lines(SHOPIFY, pending),
            lines(SHOPIFY, "2024-03-20,charge,#4,pending,2024-04-01,9,0,9,USD"),
        ],
        "pending": [
            lines(with_ids, pending + ","),
            lines(with_ids, "2024-02-29,charge,#3,paid,2024-03-01,7,0,7,USD,88"),
        ],
        "passed_over": [
            lines(SHOPIFY, pending, "2024-02-29,charge,#3,paid,2024-03-02,7,0,7,USD"),
            lines(SHOPIFY, "2024-03-20,charge,#4,paid,2024-03-22,9,0,9,USD"),
        ],
    }
    channels = {
        name: [workspace.write(f"in/{name}{n}.csv", text) for n, text in enumerate(texts)]
        for name, texts in downloads.items()
    }
    run = workspace.result(**named(workspace) | {"channels": channels})
    assert {name: (x.get("opening"), x.get("closing")) for name, x in statements(run).items()} == {
        "proved": (50, 0),
        "unproved": (None, None),
        "unstated": (None, None),
        "on_hold": (50, 50),
        "pooled": (42, 0),
        "returned": (147, 0),
        "monthly": (50, 9),
        "pending": (57, 0),
        "passed_over": (57, 50),
    }
    stale = run.sql("select name from gates where gate = 'stale-download' order by 1")
    assert stale["name"].to_list() == [f"{x} unpaid 2024-02-28" for x in ("unproved", "unstated")]
    assert run.sql("select net from payouts where channel = 'pending'").item() == 57


def test_an_opening_that_no_earlier_row_or_stated_payout_shows_is_proved_in_part(workspace):
    march = "2024-03-20,charge,#4,paid,2024-03-22,9,0,9,USD"
    for rows, result in [([], "proved in part"), ([march.replace("-03-", "-02-")], "proved")]:
        run = workspace.result(**export(workspace, lines(SHOPIFY, march, *rows), period="2024-03"))
        assert run.sql("select result from proof_results where proof = 'balance'").item() == result


def test_adjustments_may_miss_the_total_of_shopifys_summary_by_a_fee_and_no_more(workspace):
    summary = lines(
        "Payout Date,Status,Charges,Refunds,Adjustments,Fees,Total,Currency",
        "2024-03-15,paid,200,0,-80,21,84,USD",
        "2024-03-16,paid,2000,0,-80,21,899,USD",
    )
    run = workspace.result(**export(workspace, summary))
    assert run.sql("select gap from counted_rows order by source_row").rows() == [(0,), (-1000,)]
    assert "row-sum" in {gate for gate, _ in failed(run)}


@pytest.mark.parametrize(("net", "is_said"), [(20, True), (23, False)])
def test_the_report_says_when_etsys_orders_hold_money_that_etsy_kept(workspace, net, is_said):
    orders = lines(ETSY + ",Order Net", f"03/04/24,5,20,24,USD,1,,,{net}")
    run = workspace.result(**export(workspace, orders))
    assert ("Etsy kept" in str(run.sql("select caveats from channels").rows())) is is_said
