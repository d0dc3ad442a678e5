-- Every sales row, typed and converted. Nothing is rejected yet: what cannot be read is null.
-- Grain: one row per sales row.
with signed as (
    select
        *,
        written_sign * to_amount(number_text) as written_total,
        case
            when set_aside is not null and is_amount_blank then 0
            when refunded is not null then try_cast(written_total - refunded as decimal(18, 6))
            when is_refund and not keeps_sign then -abs(written_total)
            else written_total
        end as amount  -- in the row's own currency, with refunds negative; null if unreadable
    from stg_parsed_sales
),

converted as (
    select
        signed.*,
        rates.currency is not null as is_currency_known,
        rates.rate_date,
        rates.rate,
        rates.rate_in_64_bits,
        try(signed.amount * rates.rate) as unrounded_amount
    from signed
    left join stg_daily_rates as rates
        on signed.currency = rates.currency
        and signed.order_date is not distinct from rates.order_date
)

select
    * exclude (
        number_text, written_sign, written_total, signed_quantity, rate_in_64_bits, is_amount_blank,
        is_customer_checked
    ),
    to_cents(unrounded_amount, amount, rate_in_64_bits)
        as converted_amount,  -- in the books' currency; null without an amount or a rate
    number_text is not null as is_amount_a_number,  -- under the row's locale
    case
        when amount is not null then rate is not null and converted_amount is null
        else is_amount_a_number and written_sign is not null
    end as is_amount_too_large,  -- it, or its converted value, is 10^12 or more
    coalesce(signed_quantity < 0, false) as is_quantity_negative,  -- as written
    written_total > 0 and amount = -written_total and is_refund and not is_quantity_negative
        as is_sign_turned  -- by the status alone
from converted
