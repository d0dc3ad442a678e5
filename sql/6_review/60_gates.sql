-- The checks that the user asked for. The later stages add theirs, and each proof that fails.
-- Grain: one row per gate.
with asked as (
    select
        replace(replace(split_part(name, '.', 2), '_', '-'), 'totals', 'total') as gate,
        if(gate = 'expect-total', upper(trim(regexp_replace(name, '^(\w+\.){2}', ''))), null) as currency,
        trim(value[1])::decimal(38, 18) as expected
    from raw_settings
    where name like 'gates.expect%' or name = 'gates.max_reject_rate'
),

totals as (
    select
        coalesce(sum(row_count), 0)::bigint as input_rows,
        coalesce(sum(row_count) filter (where outcome = 'rejected'), 0)::bigint as rejected_rows
    from outcome_totals
),

measured as (
    select
        asked.*,
        totals.input_rows,
        totals.rejected_rows,
        -- A currency with no readable amount adds up to nothing.
        coalesce(input.amount, 0) as amount
    from asked
    cross join totals
    left join currency_bridge as input on asked.currency = input.currency and input.line = 'input'
)

select
    gate,
    currency,
    case gate
        when 'expect-rows' then input_rows = expected
        when 'expect-total' then amount = expected
        when 'max-reject-rate' then rejected_rows <= expected * input_rows
    end as is_passed,  -- else the run exits 1
    case gate
        when 'expect-rows' then 'expected ' || expected::bigint || ' rows, found ' || input_rows
        when 'expect-total'
            then 'expected ' || currency || ' ' || money_text(expected)
                || ', found ' || money_text(amount)
        when 'max-reject-rate'
            then 'allowed a reject rate of ' || money_text(expected) || ', found '
                || rejected_rows || ' of ' || input_rows || ' rows rejected'
    end as finding,  -- in words
    '--' || gate as label,  -- what messages call it
    null::varchar as name,  -- of a failed proof: that under which the settings can accept it
    null::varchar as cure  -- of a failed proof: what to do
from measured
