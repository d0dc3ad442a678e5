-- Every sales row, typed and priced. Nothing is rejected yet: what cannot be read is null.
-- Grain: one row per sales row.
with totalled as (
    select
        *,
        written_sign * case
            when setting('is_unit_price') then line_total(number_text, signed_quantity)
            else to_amount(number_text)
        end as written_total
    from stg_parsed_sales
),

signed as (
    select
        *,
        case when is_refund then -abs(written_total) else written_total end as amount
    from totalled
),

converted as (
    select
        signed.*,
        rates.currency is not null as is_currency_known,
        rates.rate_date,
        rates.usd_rate,
        rates.rate_in_64_bits,
        rates.is_rate_odd,
        try(signed.amount * rates.usd_rate) as unrounded_usd
    from signed
    left join stg_daily_rates as rates
        on signed.currency = rates.currency
        and signed.order_date is not distinct from rates.order_date
)

select
    * exclude (number_text, written_sign, written_total, signed_quantity, rate_in_64_bits),
    to_cents(unrounded_usd, amount, rate_in_64_bits) as amount_usd,  -- null if it cannot be priced
    number_text is not null as is_amount_a_number,  -- under the row's locale
    case
        when amount is not null then usd_rate is not null and amount_usd is null
        -- A price without a quantity has no total, but the fault is the quantity's.
        else is_amount_a_number and (signed_quantity is not null or not setting('is_unit_price'))
    end as is_amount_too_large,  -- it, or its value in dollars, is 10^12 or more
    coalesce(signed_quantity < 0, false) as is_quantity_negative,  -- as written
    is_refund and written_total > 0 and not is_quantity_negative as is_sign_turned  -- by the status alone
from converted
