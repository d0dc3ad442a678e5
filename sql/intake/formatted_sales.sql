-- A sales format's rows as the raw_ models read them: text, beside the physical facts of each row.
-- `formatted` has every column that a format can give, null where this one does not.
-- Needs: source_row, amount, currency
-- Optional: order_id, order_date, locale, customer_id, sku, quantity, status
-- Optional: refunded, keeps_sign, duplicate_key, set_aside, is_unknown
-- Optional: payout, payout_currency, is_fee, net, stated_total
select
    source_row,
    as_text(columns(['order_id', 'order_date', 'locale', 'customer_id', 'sku', 'amount', 'currency', 'status'])),
    if('quantity' in this_file('left_out'), '1', as_text(formatted.quantity)) as quantity,
    if(is_typed(formatted.amount, _numbers), 'n', 't') || if(is_typed(formatted.quantity, _numbers), 'n', 't')
        as _cell_types,
    case
        when 'refunded' in this_file('format_columns')
            then coalesce(abs(parsed_or_plain(amounts.refunded, formatted.refunded)), 0)
    end as refunded,
    if(formatted.keeps_sign::boolean, '', null) as keeps_sign,
    case
        when 'duplicate_key' in this_file('format_columns') and as_text(formatted.duplicate_key) <> ''
            then this_file('format_name') || ': ' || as_text(formatted.duplicate_key)
        when 'duplicate_key' in this_file('format_columns') or 'order_id' in this_file('left_out')
            then 'row ' || source_row
    end as duplicate_key,
    nullif(trim(as_text(formatted.set_aside)), '') as set_aside,
    if(formatted.is_unknown::boolean and as_text(formatted.set_aside) <> '', '', null) as is_unknown,
    formatted.payout::varchar as payout,
    nullif(as_text(formatted.payout_currency), '') as payout_currency,
    if(formatted.is_fee::boolean, '', null) as is_fee,
    parsed_or_plain(amounts.net, formatted.net) as net,
    parsed_or_plain(amounts.stated_total, formatted.stated_total) as stated_total,
    facts.* exclude (source_row, _numbers)
from row_facts as facts
left join formatted using (source_row)
left join format_amounts as amounts using (source_row)
order by source_row
