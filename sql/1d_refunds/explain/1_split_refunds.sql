-- Which part of a row counts, where its sale and its refund are of different periods.
select
    source_row,
    'counts as' as step,
    if(
        is_refund_inside,
        'only its refund, as the sale is of another period',
        'only its sale, as the refund is of another period'
    ) as text
from split_refunds
semi join explained_rows using (source_row)
