-- Every sales row, typed and priced. Nothing is rejected yet: what cannot be read is null.
-- Grain: one row per sales row.
with totalled as (
    select
        sales.*,
        case
            when settings.is_unit_price then line_total(sales.number_text, sales.signed_quantity)
            else try_cast(sales.number_text as decimal(18, 6))
        end * sales.written_sign as written_total,
        -- A price without a quantity has no total, but the fault is the quantity's.
        not settings.is_unit_price or sales.signed_quantity is not null as can_be_totalled
    from stg_parsed_sales as sales
    cross join settings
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
        try(signed.amount * rates.usd_rate) as unrounded_usd
    from signed
    left join stg_daily_rates as rates
        on signed.currency = rates.currency
        and signed.order_date is not distinct from rates.order_date
),

rounded as (
    select
        *,
        to_cents(unrounded_usd, amount, rate_in_64_bits) as amount_usd
    from converted
)

select
    source_row,
    order_id,
    order_date,
    customer_id,
    customer_name,
    sku,
    quantity,
    amount,  -- the row's total in its own currency, negative for a refund
    currency,
    usd_rate,
    rate_date,
    unrounded_usd,  -- amount times rate, exactly
    amount_usd,  -- to the cent; null if the row cannot be priced
    status,
    is_refund,
    is_customer_active,
    is_currency_known,  -- it has a rate on some day
    number_text is not null as is_amount_a_number,  -- under the row's locale
    (number_text is not null and can_be_totalled and amount is null)
    or (amount is not null and usd_rate is not null and amount_usd is null)
        as is_amount_too_large,  -- it, or its value in dollars, is 10^12 or more
    coalesce(signed_quantity < 0, false) as is_quantity_negative,  -- as written
    sounds_doubtful,
    has_symbol_mismatch,
    is_matched_by_case,
    has_two_digit_year,
    is_locale_known,
    is_overlong,
    field_count,
    has_line_break
from rounded
