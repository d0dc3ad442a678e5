-- Signs that the match compares something other than what was meant.
-- Grain: one row per kind of doubt.
with strays as (
    select order_id, result, loose_id(order_id) as id
    from matches
    where result in ('only_in_sales', 'only_in_books')
),

spellings as (
    select
        min(order_id) filter (where result = 'only_in_sales') as in_sales,
        min(order_id) filter (where result = 'only_in_books') as in_books
    from strays
    group by id
    having in_sales <> in_books
),

first_rows as (
    select * exclude (source_row) from raw_export order by source_row limit 1000
),

-- A column of the export that has most of the ids that only the books have, and more than the two sides share.
other_ids as (
    select column_name, count(distinct cell) as id_count
    from first_rows unpivot (cell for column_name in (columns(*)))
    where cell <> '' and cell in (select strays.order_id from strays where result = 'only_in_books')
    group by column_name
    having id_count * 2 > least((select count(*) from strays where result = 'only_in_books'), 1000)
        and id_count > (select count(*) from matches where result in ('matched', 'differs'))
),

statuses as (
    select status, replace(replace(lower(status), '_', ' '), '-', ' ') as words
    from (select distinct status from book_entries where status <> '')
    where not list_contains(setting('refund_statuses') || setting('further_sale_statuses'), lower(status))
        and words not in (select known.status from sale_statuses as known)
        -- An invoice is a sale before it is paid.
        and words not in (
            'invoice', 'open', 'sent', 'unpaid', 'overdue', 'authorised', 'awaiting payment', 'partially paid'
        )
),

pairs (one, other) as (
    values ('credit', 'debit'), ('crédit', 'débit'), ('haben', 'soll'), ('avere', 'dare'), ('haber', 'debe')
),

halves as (
    select mapped_columns['amount'] as named, unnest(ignored_columns) as unread
    from raw_files
    where input = 'books' and format_name is null
)

select
    'spelling' as doubt,  -- spelling, ids, status or column
    min([in_sales, in_books]) as texts  -- the values that show it
from spellings
having count(*) > 0
union all
select 'ids' as doubt, [min_by(column_name, (-id_count, column_name))] as texts
from other_ids
having count(*) > 0
union all
select 'status' as doubt, [array_to_string(min(status, 10), ', ')] as texts
from statuses
having count(*) > 0
union all
select 'column' as doubt, min([named, unread]) as texts
from halves
inner join pairs
    on replace(lower(named), one, other) = lower(unread) or replace(lower(unread), one, other) = lower(named)
having count(*) > 0 and not is_set('books.columns.refunded')
