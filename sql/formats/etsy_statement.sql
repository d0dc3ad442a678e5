-- Etsy monthly statement: sales and refunds, less the tax and the fees that the buyer paid and Etsy kept.
-- Rows have no id. The order's number, and a deposit's amount, are only inside the texts.
-- Input: sales
-- Dates: Date
-- Money: Amount, Fees & Taxes, Net, Currency
with cells as (
    select source_row, blank_if_dashes(columns(* exclude (source_row))) from export
),

meanings as (
    select kind, meaning_of('type', kind) as family from (select distinct lower("Type") as kind from cells)
),

entries as (
    select
        *,
        -- The tax on Etsy's own fees is titled like "Tax: transaction".
        case family
            when 'buyer fee' then true
            when 'tax' then not regexp_matches("Title", '(?i)^(tax|vat|gst)\b.*:|credit for tax')
            when 'vat' then regexp_matches("Title", '(?i)\bbuyer\b')
            else false
        end as is_buyers,
        family in ('payouts', 'charge') and "Net" = '' as has_amount_in_title,
        regexp_extract("Title", '\d(?:[\d.,\pZ]*\d)?') as title_amount
    from cells
    inner join meanings on lower("Type") = kind
)

select
    source_row,
    regexp_extract("Title" || ' ' || "Info", '(?i)(?:order|bestellnr\.) ?#?(\d+)', 1) as order_id,
    "Date" as order_date,
    file_locale() as locale,
    case
        when has_amount_in_title then if(family = 'charge' or "Title" ilike '%return%', '', '-') || title_amount
        else coalesce(nullif("Amount", ''), "Fees & Taxes")
    end as amount,
    "Currency" as currency,
    if(family = 'refund' or (is_buyers and not regexp_matches("Net", '[-−(]')), 'refund', 'paid') as status,
    true as keeps_sign,
    is_buyers as is_part,
    concat_ws(' ', order_id, kind, 'id', regexp_extract_all("Info" || ' ' || "Title", '(?:#|: )(\d+)', 1)[1])
        as copy_key,
    if(family = 'sale', order_id, null) as shared_ids,
    if(family in ('sale', 'refund') or is_buyers, null, or_blank(kind)) as set_aside,
    family is null as is_unknown,
    case
        when family in ('payouts', 'charge') then 'payouts'  -- a charge is drawn from the bank
        when family in ('fees', 'advertising', 'tax', 'vat') then 'fees'
    end as statement_line,
    case
        when family in ('advertising', 'postage') then family
        when family in ('tax', 'vat') then 'tax_on_fees'
        when family = 'hold' then 'reserves'
    end as money_kind,
    if("Amount" = '', 0, coalesce(try_money("Fees & Taxes"), 0)) as part_fees,
    money("Net") as net
from entries
