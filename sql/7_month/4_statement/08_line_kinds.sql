-- What the lines tax, fees and other are made of.
-- Grain: one row per channel, currency, line and kind.
select
    channel,
    currency,
    line,
    kind,
    case
        when kind = '' and line = 'fees' and money_kind is null then 'Fees on single rows'
        when kind = '' or (kind in ('fee', 'other fee') and money_kind is not null)
            then coalesce(money_kinds.title, 'Not named')
        else coalesce(money_kinds.title || ': ', '') || kind
    end as description,
    sum(amount) as amount
from daily_postings
left join money_kinds using (money_kind)
where is_inside and line in ('tax', 'fees', 'other')
group by all
having sum(daily_postings.amount) <> 0
