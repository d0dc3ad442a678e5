-- The pairs whose outputs differ: how, why, and by how many dollars.
-- Every row of each side is in one pair, so the effects sum to the change in total.
with compared as (
    select
        coalesce(new_side.order_id, old_side.order_id) as order_id,
        old_side.source_row as old_row,
        new_side.source_row as new_row,
        coalesce(new_side.amount_usd, 0) - coalesce(old_side.amount_usd, 0) as effect_usd,
        old_side.outcome as old_outcome,
        new_side.outcome as new_outcome,
        concat_ws(
            '; ',
            became('order_id', old_side.order_id, new_side.order_id),
            became('customer_id', old_side.customer_id, new_side.customer_id),
            became('customer_name', old_side.customer_name, new_side.customer_name),
            became('sku', old_side.sku, new_side.sku),
            became('quantity', old_side.quantity, new_side.quantity),
            became('status', old_side.status, new_side.status)
        ) as edits,
        case
            when coalesce(old_side.outcome, '') <> 'kept' and new_side.outcome = 'kept' then 'added'
            when old_side.outcome = 'kept' and coalesce(new_side.outcome, '') <> 'kept' then 'dropped'
            when old_side.outcome is null then 'new reject'
            when new_side.outcome is null then 'reject gone'
            when old_side.outcome <> new_side.outcome then 'another reason'
            -- Notes quote row numbers, so they are compared only when the inputs are the same.
            when getvariable('has_same_inputs') and old_side.notes <> new_side.notes then 'note reworded'
            else concat_ws(
                ', ',
                if(differs(old_side.amount_usd, new_side.amount_usd), 'repriced', null),
                if(differs(old_side.order_date, new_side.order_date), 'redated', null),
                if(edits <> '', 'edited', null)
            )
        end as change,
        became('amount_usd', old_side.amount_usd, new_side.amount_usd) as repricing,
        became('order_date', old_side.order_date, new_side.order_date) as redating,
        new_side.notes as new_notes,
        differs(old_side.cells, new_side.cells) as is_rewritten,
        differs(old_side.cell_values, new_side.cell_values)
        or differs(old_side.cells.customer_id, new_side.cells.customer_id) as has_other_values,
        -- A lookup is a cause only where its file changed and it had a say in the outcome.
        old_side.rates_file <> new_side.rates_file
        and list_has_any([old_outcome, new_outcome], ['kept', 'unsupported_currency', 'missing_amount'])
        -- A row that names another currency or day gets another rate through no change of rates.
        and old_side.currency = new_side.currency
        and (
            not differs(old_side.priced_on, new_side.priced_on)
            or (old_side.usd_rate is not null and new_side.usd_rate is not null
                and not differs(old_side.rate_date, new_side.rate_date))
        )
        and (
            differs(old_side.usd_rate, new_side.usd_rate)
            or old_side.is_currency_known <> new_side.is_currency_known
        ) as is_rate_changed,
        old_side.customers_file <> new_side.customers_file
        and list_has_any([old_outcome, new_outcome], ['kept', 'inactive_customer', 'unknown_customer'])
        and old_side.cells.customer_id = new_side.cells.customer_id
        and (
            differs(old_side.is_customer_active, new_side.is_customer_active)
            or old_side.customer_id <> new_side.customer_id
            or old_side.customer_name <> new_side.customer_name
        ) as is_customer_changed
    from pairs
    left join old_side on pairs.old_entry = old_side.entry
    left join new_side on pairs.new_entry = new_side.entry
)

select
    order_id,
    old_row,
    new_row,
    change,
    effect_usd,
    case
        when change = 'note reworded' then new_notes
        when old_outcome = new_outcome then concat_ws('; ', repricing, redating, nullif(edits, ''))
        else coalesce(old_outcome, 'absent') || ' → ' || coalesce(new_outcome, 'absent')
    end as detail,
    coalesce(
        nullif(concat_ws(
            ', ',
            if(is_rewritten and has_other_values, 'sales row', null),
            if(is_rate_changed, 'rate', null),
            if(is_customer_changed, 'customer entry', null)
        ), ''),
        case
            when not getvariable('has_same_settings') then 'settings'
            when 'duplicate_order_id' in (old_outcome, new_outcome) then 'another row of the order'
            when is_rewritten then 'sales row'
            -- All that is left: a currency code inside the amount gained or lost its rate.
            else 'rate'
        end
    ) as cause
from compared
where change <> ''
