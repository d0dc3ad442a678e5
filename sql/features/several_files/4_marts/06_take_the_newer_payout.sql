-- A newer download may know a payout that the row which counts does not.
-- Amends: raw_parts
-- Stored as: view
with news as (
    select copies.counted_row, payout, payout_date, paid_out, locale
    from raw_parts
    inner join copies using (source_row)
    where payout <> ''
    qualify row_number() over (partition by copies.counted_row order by paid_out is null, source_row desc) = 1
)

select
    parts.* replace (
        coalesce(news.payout, parts.payout) as payout,
        coalesce(news.payout_date, parts.payout_date) as payout_date,
        coalesce(news.paid_out, parts.paid_out) as paid_out,
        coalesce(news.locale, parts.locale) as locale
    )
from raw_parts as parts
left join news
    on parts.source_row = news.counted_row
    and (parts.payout = '' or (parts.paid_out is null and news.paid_out is not null))
