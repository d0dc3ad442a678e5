-- The rate of a day on which no sale need be dated.
-- Needs: stg_rates

-- A struct of the rate, which is null if none holds, and the date of the latest dated one.
create macro rate_on(code, day) as (
    select {
        'rate': rate_at_age(day - max(rated_from), arg_max(worth, rated_from), max(worth) filter (rated_from is null)),
        'rate_date': max(rated_from)
    }
    from (select currency as rated_code, rate_date as rated_from, rate as worth from stg_rates)
    where rated_code = code and (rated_from <= day or rated_from is null)
);
