-- Each payout of the period with its line on the bank statement: one of just its amount, from its day to seven days
-- later. Equal ones pair in order of time. A payout that failed and came back is not looked for.
-- Grain: one row per payout.
-- Stable: channel, payout, payout_date, currency, amount, bank_row, result
with numbered as (
    select *, row_number() over (partition by file_number, day, currency, amount, text order by source_row) as nth
    from stg_bank
    where day is not null
),

-- Statements that overlap have a line twice.
lines as (
    select min(source_row) as item, currency || ' ' || money_text(amount) as pair_key, day, 0 as moment
    from numbered
    group by currency, amount, day, text, nth
),

spans as (
    select currency, min(day) as starts, max(day) as ends from numbered group by currency
),

sent as (
    select
        *,
        row_number() over (order by day, channel, currency, payout_id) as item,
        currency || ' ' || money_text(amount) as pair_key,
        0 as moment,
        not is_part and coalesce(day >= starts and day + 7 <= ends, false) as is_covered
    from sent_payouts
    left join spans using (currency)
    where not is_returned and day is not null
),

later as (
    select * from sent where day >= starts
),

candidates as (
    select
        sent.*,
        among_all.offer as line_among_all,
        among_later.offer as line_among_later
    from sent
    left join (select seeker, offer from paired_in_turn('sent', 'lines', 0, 7)) as among_all
        on sent.item = among_all.seeker
    left join (select seeker, offer from paired_in_turn('later', 'lines', 0, 7)) as among_later
        on sent.item = among_later.seeker
),

-- A payout from before the statement may have arrived before it, so it takes no line that a later one needs.
paired as (
    select
        *,
        if(
            bool_or(line_among_all is null and line_among_later is not null) over (partition by pair_key),
            line_among_later,
            line_among_all
        ) as bank_row
    from candidates
),

-- A payout can also come back under an id of its own. Then the bank shows neither of the two.
judged as (
    select
        *,
        sum(amount) filter (where bank_row is null) over same_size = 0 and bank_row is null as is_undone
    from paired
    window same_size as (
        partition by channel, currency, abs(amount) order by day
        range between interval 14 days preceding and interval 14 days following
    )
)

select
    channel,
    payout,
    arrival_date as payout_date,
    currency,
    amount,
    bank_row,  -- its source_row in raw_bank
    case when bank_row is not null then 'arrived' when is_covered then 'missing' else 'not_covered' end
        as result,  -- arrived, missing or not_covered
    payout_id,
    is_part
from judged
where is_in_period(day) and not is_undone
order by payout_date, channel, payout
