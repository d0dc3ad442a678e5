-- A sales format's rows as the raw_ models read them: text, beside the physical facts of each row.
-- `formatted` has every column that a format can give, null where this one does not.
-- Needs: source_row, amount, currency
-- Optional: order_id, order_date, locale, customer_id, sku, quantity, status
-- Optional: keeps_sign, is_part, duplicate_key, copy_key, own_status, set_aside, is_unknown
-- Optional: refund_date, doubt_flag, statement_line, is_fee, payout, payout_currency, payout_date, transfer_id
-- Optional: covers_from, covers_to
-- Money: refunded, net, stated_total, stated_balance, doubt_amount, part_goods, part_discounts, part_shipping
-- Money: part_tax, part_tips, part_gift_cards, part_refunds, part_fees, part_other, part_payouts
select
    source_row,
    as_text(columns(['order_id', 'order_date', 'locale', 'customer_id', 'sku', 'amount', 'currency', 'status'])),
    if('quantity' in this_file('left_out'), '1', as_text(formatted.quantity)) as quantity,
    if(is_typed(formatted.amount, _numbers), 'n', 't')
    || if(is_typed(formatted.quantity, _numbers), 'n', 't')
    || if(left(formatted.order_date::varchar, 10) in _dates, 'd', 't') as _cell_types,
    case
        when 'refunded' in this_file('format_columns') then coalesce(abs(formatted.refunded::decimal(18, 6)), 0)
    end as refunded,
    columns('^(net|stated_\w+|doubt_amount|part_\w+)$')::decimal(18, 6),
    if(columns(['keeps_sign', 'is_part', 'is_fee'])::boolean, '', null),
    case
        when as_text(formatted.duplicate_key) <> '' then this_file('format_name') || ': ' || as_text(duplicate_key)
        when list_has_any(this_file('format_columns'), ['duplicate_key', 'copy_key'])
            or 'order_id' in this_file('left_out') then 'row ' || source_row
    end as duplicate_key,
    case
        when as_text(formatted.duplicate_key) = '' and formatted.copy_key is not null
            then this_file('format_name') || ': ' || formatted.copy_key
    end as copy_key,
    nullif(trim(as_text(formatted.set_aside)), '') as set_aside,
    if(formatted.is_unknown::boolean and as_text(formatted.set_aside) <> '', '', null) as is_unknown,
    trim(formatted.payout::varchar) as payout,
    nullif(
        columns('^(own_status|doubt_flag|statement_line|payout_currency|transfer_id|(refund|payout)_date|covers_\w+)$')
        ::varchar,
        ''
    ),
    facts.* exclude (source_row, _numbers, _dates)
from formatted
left join row_facts as facts using (source_row)
-- For a reader in the shell. No rule needs the order, and nobody reads a large file from the top.
order by if(this_file('data_rows') <= 100000, source_row, null)
