-- The processor counted each row as it was written. A cell that was unreadable can only have meant its correction.
-- Amends: written_sales
-- Stored as: view
select
    sales.* replace (
        coalesce(before.amount, sales.amount) as written_amount,
        coalesce(nullif(before.currency, ''), sales.currency) as written_currency,
        coalesce(before.order_date, sales.order_date) as written_date
    )
from written_sales as sales
left join uncorrected_outcomes as before using (source_row)
