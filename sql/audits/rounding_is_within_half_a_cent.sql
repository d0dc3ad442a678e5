-- Each row's dollars are its amount times its rate, to the nearest cent.
select source_row, amount, usd_rate, amount_usd
from stg_sales
where amount_usd is not null and not coalesce(abs(amount_usd - try(amount * usd_rate)) <= 0.005, false)
