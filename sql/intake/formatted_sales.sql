-- A sales format's rows as the raw_ models read them: text, beside the physical facts of each row.
-- `formatted` has every column that a format can give, null where this one does not.
-- Must return: source_row, amount, currency
with meanings as not materialized (
    select
        *,
        if(
            is_set('sales.kinds.') and coalesce(statement_line::varchar, '') <> 'none',
            setting('kinds')[lower(trim(set_aside::varchar))],
            null
        ) as meaning
    from formatted
),

-- The settings can say what a kind of row is.
settled as not materialized (
    select
        * exclude (meaning) replace (
            if(meaning in ('sales', 'refunds'), null, set_aside) as set_aside,
            case meaning when 'sales' then 'paid' when 'refunds' then 'refund' else status::varchar end as status,
            coalesce(meaning, statement_line::varchar) as statement_line,
            meaning is null and is_unknown::boolean as is_unknown
        )
    from meanings
)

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
    case
        when has_own_id then this_file('format_name') || ': ' || as_text(duplicate_key)
        when list_has_any(this_file('format_columns'), ['duplicate_key', 'copy_key'])
            or 'order_id' in this_file('left_out') then 'row ' || source_row
    end as duplicate_key,
    case
        when not has_own_id
            then this_file('format_name') || ': ' || coalesce(formatted.copy_key, nullif(duplicate_key::varchar, ''))
    end as copy_key,
    nullif(trim(as_text(formatted.set_aside)), '') as set_aside,
    formatted.is_unknown::boolean is true and as_text(formatted.set_aside) <> '' as is_unknown,
    trim(formatted.payout::varchar) as payout,
    -- Any other column goes by the kind that its model declares.
    columns(lambda name: declared_as(name) = 'money' and name <> 'refunded')::decimal(18, 6),
    coalesce(columns(lambda name: declared_as(name) = 'switch' and name <> 'is_unknown')::boolean, false),
    nullif(columns(
        lambda name: declared_as(name) = 'text' and name not in ('duplicate_key', 'copy_key', 'set_aside', 'payout')
    )::varchar, ''),
    facts.* exclude (source_row, _numbers, _dates)
from (
    -- An id that a spreadsheet rounded says no more than a blank one.
    select *, as_text(duplicate_key) <> '' and not is_exponent(duplicate_key::varchar) as has_own_id from settled
) as formatted
left join physical_facts as facts using (source_row)
