-- All that a format says of a row, beside the sale itself. Amounts are signed as they add to what the seller is owed.
-- Grain: one row per sales row.
-- Input: sales
-- Stored as: view

-- A line with format_text, format_money or format_switch is all that it takes to let formats give a further column.
select
    source_row,
    _file as file_number,  -- as in raw_files
    columns(cell('locale')) as locale,  -- of the dates below
    columns(format_text('set_aside')) is null as is_sale,  -- or a refund, by the format alone
    columns(format_text('owner')) as owner,  -- whose account it is
    columns(format_text('caveat')) as caveat,  -- a sentence that the report must say of such rows
    columns(format_text('own_status')) as own_status,  -- the export's own word, where status is ours
    columns(format_text('refund_date')) as refund_date,  -- of what was refunded on the row
    columns(format_text('shared_ids')) as shared_ids,  -- by which the account's other reports know the row
    columns(format_text('payment_ids')) as payment_ids,  -- which an order shares with its charge and its refunds
    columns(format_text('paid_through')) as paid_through,  -- how a shop's order was paid
    columns(format_text('paid_date')) as paid_date,  -- and when, if that was on a later day
    columns(format_text('refund_of')) as refund_of,  -- the order id of the sale, if a refund has one of its own
    columns(format_text('doubt_flag')) as doubt_flag,  -- a flag that the format raises
    columns(format_money('doubt_amount')) as doubt_amount,  -- the money in doubt, if not all of the row's
    columns(format_text('statement_line')) as statement_line,  -- where a row that is no sale goes, or none
    columns(format_text('money_kind')) as money_kind,  -- of such a row, as in money_kinds
    columns(format_money('part_goods')) as goods,  -- this and the next six are parts of the row's amount
    columns(format_money('part_discounts')) as discounts,
    columns(format_money('part_shipping')) as shipping,
    columns(format_money('part_tax')) as tax,
    columns(format_text('tax_names')) as tax_names,  -- that tax by its names, as JSON like [["VAT 20%", "4.00"]]
    columns(format_money('part_tips')) as tips,
    columns(format_money('part_gift_cards')) as gift_cards,
    columns(format_money('part_refunds')) as refunds,
    columns(format_money('part_fees')) as fees,  -- this and the next two come on top of the amount
    columns(format_money('part_other')) as other,
    columns(format_money('part_gift_cards_spent')) as gift_cards_spent,
    columns(format_money('net')) as net,  -- what the file says that those four make
    columns(format_money('tax_on_fees')) as tax_on_fees,  -- the part of its fees that the file states as tax
    columns(format_money('part_payouts')) as paid_out,  -- what went to the bank on the payout's date
    columns(format_text('payout')) as payout,  -- its id; blank if none yet, and null if the row is no part of one
    columns(format_text('payout_date')) as payout_date,  -- as written
    columns(format_text('arrival_date')) as arrival_date,  -- at the bank, if that is later
    columns(format_text('payout_status')) as payout_status,  -- how far it has come
    columns(format_text('payout_currency')) as payout_currency,  -- if it may differ from the row's
    columns(format_text('transfer_id')) as transfer_id,  -- of the payout that the row itself is
    columns(format_money('stated_total')) as stated_total,  -- what the file says that the payout is
    columns(format_money('payout_total')) as payout_total,  -- of the payout whose rows this one sums up
    columns(format_money('stated_balance')) as stated_balance,  -- what it says is owed after the row
    columns(format_text('covers_from')) as covers_from,  -- where the file says that it starts
    columns(format_text('covers_to')) as covers_to  -- and ends
from file_rows
