-- Each cell with a doubtful word, or that the user named: its rows, and the questions that it still raises.
with named as (
    select source_row, name, cell, list_contains(getvariable('set_aside'), name || '=' || cell) is true as is_set_aside
    from cells
    where list_contains(list_concat(getvariable('set_aside'), getvariable('refunds')), name || '=' || cell)
),

standing as (
    select *, source_row not in (select named.source_row from named where is_set_aside) as is_counted
    from sale_rows
    where not is_total
),

marked as (
    select
        name,
        cell,
        min(word) as word,
        bool_or(says_refund) as says_refund,
        bool_or(may_be_no_sale) as may_be_no_sale,
        list(source_row) as source_rows,
        count(*) filter (where is_counted and money <> 0) as money_rows,
        count(*) filter (where is_counted and money > 0 and not is_proved_refund) as positive_rows,
        list_contains(getvariable('set_aside'), name || '=' || cell) is true as is_set_aside,
        list_contains(getvariable('refunds'), name || '=' || cell) is true as is_refund
    from cells
    left join doubtful_words using (name, shape)
    inner join standing using (source_row)
    where word is not null or cell in (select named.cell from named)
    group by name, cell
)

select
    name,
    cell,
    source_rows,
    is_set_aside,
    is_refund,
    case
        when word is null or money_rows = 0 or is_set_aside or is_refund or word like 'partially%' then []
        when says_refund and positive_rows = 0 then []
        -- The row may be the refund, or the sale that came to nothing.
        when regexp_matches(word, 'refunded|returned') then ['set_aside', 'refunds']
        when says_refund then ['refunds']
        when may_be_no_sale or positive_rows = 0 then ['set_aside']
        else []
    end as questions
from marked
