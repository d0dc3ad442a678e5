-- A sales format's further amounts, parsed. One that is unreadable stops the run.
with cells as (
    select
        source_row,
        unnest(['refunded', 'net', 'stated_total']) as name,
        unnest([as_text(refunded), as_text(net), as_text(stated_total)]) as cell,
        unnest([is_typed(refunded, _numbers), is_typed(net, _numbers), is_typed(stated_total, _numbers)])
            as is_number,
        coalesce(nullif(locale::varchar, ''), given_locale()) as own_locale,
        as_text(currency) as own_currency
    from formatted
    inner join row_facts using (source_row)
    -- Only the rows with a cell that needs more than a cast.
    where greatest(needs_parsing(refunded, locale), needs_parsing(net, locale), needs_parsing(stated_total, locale))
),

parsed as (
    select *, parse_amount(cell, if(is_number, 'ISO', own_locale), own_currency) as amount
    from cells
    where cell <> ''
),

checked as (
    select
        source_row,
        name,
        coalesce(amount, error(
            'on row ' || source_row || ', ' || name || ' ' || quoted(cell)
            || ' is not a number. Correct it, or name its --locale'
        )) as amount
    from parsed
)

select
    source_row,
    min(amount) filter (where name = 'refunded') as refunded,
    min(amount) filter (where name = 'net') as net,
    min(amount) filter (where name = 'stated_total') as stated_total
from checked
group by source_row
