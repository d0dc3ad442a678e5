-- All that a format says of a row, beside the sale itself. Amounts are signed as they add to what the seller is owed.
-- Grain: one row per sales row.
-- Input: sales
-- Stored as: view
select
    source_row,
    this_file('format_name') as channel,  -- the format; null for a plain file
    list_has_any(this_file('format_columns'), ['net', 'payout']) as has_balance,  -- else it is a list of orders
    columns(extra('locale')) as locale,  -- of the dates below
    columns(extra('set_aside')) is null as is_sale,  -- or a refund, by the format alone
    columns(extra('own_status')) as own_status,  -- the export's own word, where status is ours
    columns(extra('refund_date')) as refund_date,  -- of what was refunded on the row
    columns(extra('doubt_flag')) as doubt_flag,  -- a flag that the format raises
    columns(extra('doubt_amount'))::decimal(18, 6) as doubt_amount,  -- the money in doubt, if not all of the row's
    columns(extra('statement_line')) as statement_line,  -- where a row that is no sale goes; none if it moves nothing
    columns(extra('is_fee')) is not null as is_fee,  -- that line is fees
    columns(extra('part_goods'))::decimal(18, 6) as goods,  -- this and the next six are parts of the row's amount
    columns(extra('part_discounts'))::decimal(18, 6) as discounts,
    columns(extra('part_shipping'))::decimal(18, 6) as shipping,
    columns(extra('part_tax'))::decimal(18, 6) as tax,
    columns(extra('part_tips'))::decimal(18, 6) as tips,
    columns(extra('part_gift_cards'))::decimal(18, 6) as gift_cards,
    columns(extra('part_refunds'))::decimal(18, 6) as refunds,
    columns(extra('part_fees'))::decimal(18, 6) as fees,  -- this and the next come on top of the amount
    columns(extra('part_other'))::decimal(18, 6) as other,
    columns(extra('net'))::decimal(18, 6) as net,  -- what the file says that those three make
    columns(extra('part_payouts'))::decimal(18, 6) as paid_out,  -- what went to the bank on the payout's date
    columns(extra('payout')) as payout,  -- its id; blank if none yet, and null if the row is no part of one
    columns(extra('payout_date')) as payout_date,  -- as written
    columns(extra('payout_currency')) as payout_currency,  -- if it may differ from the row's
    columns(extra('transfer_id')) as transfer_id,  -- of the payout that the row itself is
    columns(extra('stated_total'))::decimal(18, 6) as stated_total,  -- what the file says that the payout is
    columns(extra('stated_balance'))::decimal(18, 6) as stated_balance,  -- what it says is owed after the row
    columns(extra('covers_from')) as covers_from,  -- where the file says that it starts
    columns(extra('covers_to')) as covers_to  -- and ends
from file_rows
