-- A rates format's rows as raw_rates reads them: text, beside the physical facts of each row.
-- Must return: source_row, currency, usd_rate
select
    source_row,
    as_text(formatted.currency) as currency,
    as_text(coalesce(formatted.rate::varchar, formatted.usd_rate::varchar)) as usd_rate,
    if('date' in this_file('format_columns'), as_text(formatted.date), null) as date,
    as_text(formatted.unit) as unit,
    columns(lambda name: declared_as(name) = 'text')::varchar,
    facts.* exclude (source_row, _numbers, _dates)
from formatted
left join physical_facts as facts using (source_row)
