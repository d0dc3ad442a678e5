-- A customers format's rows as raw_customers reads them: text, beside the physical facts of each row.
-- Must return: source_row, customer_id
select
    source_row,
    as_text(columns(['customer_id', 'customer_name'])),
    if('status' in this_file('left_out'), 'active', as_text(formatted.status)) as status,
    null::varchar as active,  -- the status says it all
    facts.* exclude (source_row, _numbers, _dates)
from formatted
left join physical_facts as facts using (source_row)
