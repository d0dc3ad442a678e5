-- The file speaks against the default locale, which would misread the cells that it can read. That stops the run.
-- Grain: at most one row.
-- Stored as: guard
with proven as (
    select
        arg_max(other_way, rows_against) filter (where subject = 'date') as date_order,
        min(other_way) filter (where subject = 'amount') as decimal_mark
    from locale_evidence
    where rows_against > rows_for
),

example as (
    select subject, unreadable_cell, misread_cell
    from locale_evidence
    where rows_against > rows_for and misread_cell is not null
    order by subject, other_way
    limit 1
)

select
    'the locale ' || own.locale || ' does not fit the file. It cannot read the ' || example.subject || ' '
    || quoted(example.unreadable_cell) || ', so it would misread ' || quoted(example.misread_cell)
    || '. Name the right one, like --locale ' || case
        when coalesce(proven.date_order, own.date_order) = 'mdy'
            then if(coalesce(proven.decimal_mark, own.decimal_mark) = ',', 'US_comma', 'en_US')
        else if(coalesce(proven.decimal_mark, own.decimal_mark) = ',', 'de_DE', 'en_GB')
    end || ', or correct that cell' as problem
from proven
cross join example
inner join stg_locales as own on own.written_locale = setting('cell_defaults')['sales.defaults.locale']
