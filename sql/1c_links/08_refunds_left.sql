-- What stays of a refund that a list takes off its sale's row, once the refund's own rows have been counted.
-- Grain: one row per row of trades on which that may change.
with by_order as (
    select
        order_key as row_key,
        sum(refunded) filter (where is_in_orders_currency) as on_charges,
        -sum(gross) filter (where stays_kept and is_in_orders_currency) as on_own_rows,
        -- Rows in another currency do not say how much of the order's refund they are, so they must share a month.
        list(order_date) filter (where role = 'refund' and not is_in_orders_currency) as foreign_days,
        coalesce(max(refund_day), case
            when last_day(list_min(foreign_days)) = last_day(list_max(foreign_days)) then list_max(foreign_days)
        end) as refund_day,
        sum(gross) filter (where is_in_orders_currency and not stays_kept) as charged
    from links
    group by order_key
),

-- A report with a balance has a row for every refund of its days.
balance_reports as (
    select
        channel,
        min(order_date) as first_day,
        max(order_date) as last_day
    from link_rows
    where has_balance
    group by channel
),

refunded_orders as (
    select distinct channel, order_id from trades where role = 'refund' and order_id <> ''
)

select
    row_key,
    greatest(greatest(refunded, on_charges) - coalesce(on_own_rows, 0), 0)::decimal(18, 6) as refund_left,
    by_order.refund_day,  -- if a processor's row states it
    -- Beside a gift card, that paid what the charges did not, and gets back what they do not.
    case
        when regexp_full_match(paid_through, '(?i)gift[ _]card \+ [^+]+|[^+]+ \+ gift[ _]card')
            and charged + refund_left < gross then charged + refund_left - gross
    end::decimal(18, 6) as gift_cards_spent
from trades
inner join by_order using (row_key)
where refunded is not null
union all
select row_key, 0 as refund_left, null as refund_day, null as gift_cards_spent
from trades
inner join balance_reports using (channel)
left join refunded_orders using (channel, order_id)
where role = 'charge' and refunded > 0
    and (refunded_orders.order_id is not null or refund_day between first_day and last_day)
