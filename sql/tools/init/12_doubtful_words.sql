-- The words of each column that may say that a row is no sale, with what each one suggests.
with words as (
    select
        name,
        shape,
        kind_of,
        case
            -- A yes under Voided says voided.
            when regexp_full_match(words, switch) and lower(highest) in ('yes', 'y', 'true', 't', 'x', '1')
                then regexp_replace(words, '^is_', '')
            when not regexp_matches(shape, '\d') then lower(shape)
        end as word,
        regexp_full_match(word, sale)
        or replace(replace(word, '_', ' '), '-', ' ') in (select status from sale_statuses) as is_sale
    from shapes
    inner join names using (name)
    cross join word_patterns
),

judged as (
    select
        words.*,
        -- Beside invoices, an order or a receipt may be the same sale again.
        regexp_full_match(word, '(sales? )?order|receipt')
        and bool_or(regexp_full_match(word, '(sales? )?invoice')) over same_column as may_repeat_an_invoice,
        -- A few statuses, or a few kinds of which one is a sale: any other word there needs explaining.
        kind_of is not null and count(*) over same_column between 2 and 20
        and (kind_of = 'status' or bool_or(is_sale) over same_column) as is_in_list_of_kinds,
        is_total_label(word) and regexp_extract(word, '\pL+$') in (select known.word from date_words as known)
            as is_total_of_a_month
    from words
    where word is not null
    window same_column as (partition by name)
)

select
    name,
    shape,
    word,
    regexp_matches(word, refund) as says_refund,
    regexp_matches(word, no_sale) or is_total_word(word)
    or (is_in_list_of_kinds and not regexp_full_match(word, harmless)) as may_be_no_sale
from judged
cross join word_patterns
where (not is_sale or may_repeat_an_invoice)
    and (kind_of is not null or regexp_full_match(word, unmistakable) or is_total_word(word) or is_total_of_a_month)
