-- The rows that hold money, less those that are set aside, or that may yet be.
select source_row, content, date_text, if(is_proved_refund, -abs(money), money) as money
from sale_rows
where money <> 0 and not is_total and source_row not in (
    select unnest(source_rows)
    from kinds
    where is_set_aside or (len(questions) > 0 and getvariable('set_aside') is null)
)
