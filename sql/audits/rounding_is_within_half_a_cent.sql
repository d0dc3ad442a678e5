-- Each row's converted amount is its amount times its rate, to the nearest minor unit.
select source_row, amount, rate, converted_amount
from stg_sales
where converted_amount is not null and not coalesce(
    abs(converted_amount - try(amount * rate)) <= ('0.' || repeat('0', setting('decimals')) || '5')::decimal(6, 6),
    false
)
