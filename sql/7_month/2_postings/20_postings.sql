-- Every cent that passed through a shop or processor, with its name. Each figure of the month is a sum of these.
-- Grain: one row per export row and part of it that is not zero.
-- Stored as: view
select
    source_row,
    channel,
    currency,
    day,  -- null if the row's date is unreadable, which counts as inside the period
    line,  -- as in statement_lines
    kind,  -- the file's own name for a tax, a fee or other money; for payouts, which one; for orders, the shop
    money_kind,  -- as in money_kinds, for fees and other money that have an account of their own
    amount,  -- as it adds to what the seller is owed
    payout,  -- the one that pays it; blank if none yet, and null if it is no part of one
    heading  -- its column in the table payouts: sales, refunds, fees or other
from (
    select * from sale_postings
    union all by name
    select * from tax_postings
    union all by name
    select * from whole_row_postings
    union all by name
    select * from fee_postings
    union all by name
    select * from fee_tax_postings
    union all by name
    select * from other_postings
    union all by name
    select * from payout_postings
    union all by name
    select * from correction_postings
    union all by name
    select * from conversion_postings
    union all by name
    select * from order_refund_postings
    union all by name
    select * from returned_postings
)
where amount <> 0
