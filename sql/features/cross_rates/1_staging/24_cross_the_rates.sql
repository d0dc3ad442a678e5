-- Each rate worked out in the books' currency, exact to 18 decimals.
-- Amends: stg_rates
with whole_numbers as (
    select
        *,
        replace(numerator::varchar, '.', '')::hugeint as dividend,
        replace(denominator::varchar, '.', '')::hugeint as divisor
    from stg_rate_fractions
),

-- Long division, six decimals at a time, because decimal_division takes no such wide operands.
divided as (
    select
        *,
        dividend * 1000000 as step_1,
        step_1 % divisor * 1000000 as step_2,
        step_2 % divisor * 1000000 as step_3,
        try((step_1 // divisor * 1000000 + step_2 // divisor) * 1000000 + (2 * step_3 + divisor) // (2 * divisor))
            as quotient
    from whole_numbers
),

rates as (
    select *, try((quotient::decimal(30, 0) * 0.000000000000000001)::decimal(30, 18)) as rate from divided
)

select currency, rate_date, rate, source from rates where rate > 0
union all
select * from stg_rates where currency = setting('currency')
