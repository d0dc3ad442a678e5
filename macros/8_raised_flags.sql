-- How a feature raises a flag.
-- Needs: settings

-- A row of flagged_rows for a row of sale_outcomes, as in `select unnest(flagged(sales, 'unknown_zone'))`.
create macro flagged(sale, flag, at_stake := null) as {
    'source_row': sale.source_row,
    'order_id': sale.order_id,
    'flag': flag,
    'outcome': coalesce(sale.reason, 'kept'),
    'converted_amount': sale.converted_amount,
    'at_stake': to_minor_unit(abs(coalesce(at_stake, sale.converted_amount))::decimal(18, 6))
};
