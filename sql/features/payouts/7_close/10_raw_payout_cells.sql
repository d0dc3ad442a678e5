-- What a format says of how each row was paid out.
-- Grain: one row per sales row.
-- Input: sales
-- Stored as: view
select
    source_row,
    columns(extra('payout')) as payout,  -- its id; blank if none yet, and null if the row is no part of one
    columns(extra('payout_currency')) as payout_currency,  -- if it may differ from the row's
    columns(extra('net'))::decimal(18, 6) as net,  -- what the row added to the payout
    columns(extra('stated_total'))::decimal(18, 6) as stated_total,  -- what the file says the payout is
    columns(extra('is_fee')) is not null as is_fee,  -- the whole row is a fee
    columns(extra('set_aside')) is null as is_sale,  -- or a refund, by the format alone
    columns(extra('duplicate_key')) as own_key,  -- what makes two rows the same
    columns(extra('order_id')) as order_id,  -- as written
    this_file('file_number') as file_number  -- as in raw_files
from file_rows
