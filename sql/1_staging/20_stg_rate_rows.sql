-- The rates file, typed but with its repeats.
-- Grain: one row per rates row, less the days on which no rate was set.
with cleaned as (
    select
        source_row,
        file_number,
        currency_code(clean_cell(currency)) as currency,
        clean_cell(rate) as rate_text,
        coalesce(unit, '') as unit_text,
        rate_date as date_text,
        coalesce(upper(base), setting('rate_base')) as base,
        coalesce(is_inverted, setting('are_rates_inverted')) as is_inverted
    from raw_rates
),

parsed as (
    select
        *,
        parse_rate(rate_text) as quote,
        case
            when regexp_full_match(unit_text, '\D*') then 1
            when regexp_full_match(trim(unit_text), '[1-9]\d{0,6}') then unit_text::integer
        end as unit
    from cleaned
    where date_text is null or not is_no_rate(rate_text)
)

select
    source_row,
    file_number,
    currency,  -- in upper case
    base,  -- the currency that it is quoted in
    rate_text,  -- the rate as written
    unit_text,  -- the unit as written
    if(is_inverted, quote, unit) as units,  -- so many of the currency
    if(is_inverted, unit, quote) as base_amount,  -- are worth so much of the base
    if(
        is_inverted,
        unit || ' ' || base || ' = ' || money_text(quote) || ' ' || currency,
        unit || ' ' || currency || ' = ' || money_text(quote) || ' ' || base
    ) as quoted_as,  -- in words; null if unreadable
    date_text,  -- null when the file has no date column
    null::date as rate_date,  -- the first day on which it holds; null if undated
    false as has_two_digit_year  -- the century is unsaid
from parsed
