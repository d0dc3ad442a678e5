-- The pairs whose outputs differ: how, and by how much.
-- Every row of each side is in one pair, so the effects sum to the change in total.
with compared as (
    select
        coalesce(new_side.order_id, old_side.order_id) as order_id,
        pairs.*,
        old_side.source_row as old_row,
        new_side.source_row as new_row,
        coalesce(new_side.converted_amount, 0) - coalesce(old_side.converted_amount, 0) as effect,
        old_side.outcome as old_outcome,
        new_side.outcome as new_outcome,
        concat_ws(
            '; ',
            edited('order_id', old_side.order_id, new_side.order_id),
            edited('customer_id', old_side.customer_id, new_side.customer_id),
            edited('customer_name', old_side.customer_name, new_side.customer_name),
            edited('sku', old_side.sku, new_side.sku),
            became('quantity', old_side.quantity, new_side.quantity),
            edited('status', old_side.status, new_side.status)
        ) as edits,
        case
            when old_side.outcome <> 'kept' then concat_ws(
                '; ',
                became('amount', money_of(old_side.own_amount), money_of(new_side.own_amount)),
                edited('currency', old_side.own_currency, new_side.own_currency),
                became('worth', old_side.left_out, new_side.left_out)
            )
        end as revaluing,
        case
            when coalesce(old_side.outcome, '') <> 'kept' and new_side.outcome = 'kept' then 'added'
            when old_side.outcome = 'kept' and coalesce(new_side.outcome, '') <> 'kept' then 'dropped'
            when old_side.outcome is null then if(new_side.outcome = 'set_aside', 'newly set aside', 'new reject')
            when new_side.outcome is null then if(old_side.outcome = 'set_aside', 'set-aside row gone', 'reject gone')
            when old_side.outcome <> new_side.outcome then 'another reason'
            when revaluing <> '' then 'left out, and repriced'
            -- Notes quote row numbers, so they are compared only when the inputs are the same.
            when getvariable('has_same_inputs') and old_side.notes <> new_side.notes then 'note reworded'
            else concat_ws(
                ', ',
                if(differs(old_side.converted_amount, new_side.converted_amount), 'repriced', null),
                if(differs(old_side.order_date, new_side.order_date), 'redated', null),
                if(edits <> '', 'edited', null)
            )
        end as change,
        became(
            'amount_' || lower(getvariable('currency')),
            money_of(old_side.converted_amount), money_of(new_side.converted_amount)
        ) as repricing,
        became('order_date', old_side.order_date, new_side.order_date) as redating
    from pairs
    left join old_side on pairs.old_entry = old_side.entry
    left join new_side on pairs.new_entry = new_side.entry
)

select
    shown_id(order_id) as order_id,
    old_row,
    new_row,
    old_entry,
    new_entry,
    change,
    effect,
    case
        when change = 'note reworded' then 'notes changed'
        when old_outcome = new_outcome
            then concat_ws('; ', repricing, redating, nullif(edits, ''), nullif(revaluing, ''))
        else coalesce(old_outcome, 'absent') || ' → ' || coalesce(new_outcome, 'absent')
    end as detail,
    old_outcome,
    new_outcome
from compared
where change <> ''
