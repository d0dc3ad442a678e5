-- What whoever imports the journal must know.
with chosen as (
    select coalesce(locale_named(setting('cell_defaults')['sales.defaults.locale']).date_order = 'dmy', false)
        as is_day_first
)

select
    is_day_first,  -- in the dates for QuickBooks, which follow the company's
    concat_ws(
        ' ',
        case when getvariable('journal_format') = 'quickbooks' then if(
            is_day_first,
            'The journal has its dates as day/month/year, as --locale says.',
            'The journal has its dates as month/day/year. For day/month/year, give a locale like --locale en_GB.'
        ) end,
        case when exists (select 1 from journal_lines where money_kind = 'receivable') then
            'The books have the invoices, so the journal takes the sales off receivables and posts no revenue. '
            || 'To post it, set invoiced = false under [journal].'
        end
    ) as note
from chosen
