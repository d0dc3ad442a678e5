-- Etsy monthly statement: sales and refunds, less the tax and the fees that the buyer paid and Etsy kept.
-- Rows have no id. The order's number, and a deposit's amount, are only inside the texts.
-- Input: sales
-- Dates: Date
-- Money: Amount, Fees & Taxes, Net, Currency
with cells as (
    select source_row, blank_if_dashes(columns(* exclude (source_row))) from export
),

entries as (
    select
        *,
        lower("Type") as kind,
        -- The tax on Etsy's own fees is titled like "Tax: transaction".
        kind = 'buyer fee' or (kind = 'tax' and not regexp_matches("Title", '(?i)^(tax|vat|gst)\b.*:|credit for tax'))
            as is_buyers,
        kind = 'deposit' and "Net" = '' as has_amount_in_title,
        regexp_extract("Title", '\d(?:[\d.,\pZ]*\d)?') as title_amount
    from cells
)

select
    source_row,
    regexp_extract("Title" || ' ' || "Info", '(?i)order #?(\d+)', 1) as order_id,
    "Date" as order_date,
    file_locale() as locale,
    case
        when has_amount_in_title then if(regexp_matches("Title", '(?i)return'), '', '-') || title_amount
        else coalesce(nullif("Amount", ''), "Fees & Taxes")
    end as amount,
    "Currency" as currency,
    if(kind = 'refund' or (is_buyers and not regexp_matches("Net", '[-−(]')), 'refund', 'paid') as status,
    true as keeps_sign,
    is_buyers as is_part,
    concat_ws(' ', order_id, kind) as copy_key,
    if(kind in ('sale', 'refund') or is_buyers, null, or_blank(kind)) as set_aside,
    not regexp_matches(kind, 'fee|marketing|tax|vat|deposit|shipping|postage|delivery|payment|reserve') as is_unknown,
    case
        when kind = 'deposit' then 'payouts'
        when kind in ('fee', 'marketing', 'tax', 'vat', 'listing', 'transaction', 'subscription') then 'fees'
    end as statement_line,
    if("Amount" = '', 0, coalesce(try_money("Fees & Taxes"), 0)) as part_fees,
    money("Net") as net
from entries
