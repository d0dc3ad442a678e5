-- What the models that link files share.
-- Needs: run_facts

-- A format gives several ids as one text, parted by + as Shopify does it. A rounded one names nothing.
create macro ids_in(text) as
list_distinct(list_filter(string_split(coalesce(text, ''), ' + '), lambda id: id <> '' and not is_exponent(id)));

-- Whether a charge has its order's own name, as those of Shopify Payments do.
create macro names_its_order(payment_ids) as len(list_filter(payment_ids, lambda id: starts_with(id, 'order '))) > 0;
