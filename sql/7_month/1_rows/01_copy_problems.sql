-- Two downloads that disagree about a row, although neither state can follow from the other. That stops the run.
-- Grain: one row per such copy.
-- Stored as: guard
with latest as (
    select *
    from repeated_rows
    where is_latest
    qualify source_row = min(source_row) over (partition by export_id)
),

compared as (
    select
        copy.file_number,
        copy.source_row,
        latest.order_id,
        latest.file_number as other_file,
        case
            -- Two reports may be in different time zones.
            when abs(copy.order_date - latest.order_date) > 1
                then 'the date ' || copy.order_date || ' against ' || latest.order_date
            when copy.refunded > latest.refunded then 'the later status has the smaller refund'
            -- Until it is paid, an order can change.
            when copy.stage < least(latest.stage, 3) then null
            when copy.is_sale <> latest.is_sale and copy.stage = latest.stage then 'only one has it as a sale'
            when copy.currency <> latest.currency or copy.gross <> latest.gross
                then money_text(copy.gross) || ' ' || copy.currency
                    || ' against ' || money_text(latest.gross) || ' ' || latest.currency
            when copy.net <> latest.net
                then 'a net of ' || money_text(copy.net) || ' against ' || money_text(latest.net)
        end as difference
    from repeated_rows as copy
    inner join latest using (export_id)
    where copy.file_number <> latest.file_number and not fact('has_duplicate_key')
)

select
    compared.file_number,
    source_row,
    quoted(order_id) || ' is in ' || file_name || ' too, and the two disagree: ' || difference
    || '. Neither can follow from the other, so download those days again as one file' as problem
from compared
inner join raw_files on compared.other_file = raw_files.file_number
where difference is not null
