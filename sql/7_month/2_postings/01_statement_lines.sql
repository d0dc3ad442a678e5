-- The lines of a statement, in the order of printing. The settings name the journal's accounts by them.
-- Grain: one row per line.
select
    row_number() over () as line_number,
    line,  -- its name in the table statement and in the settings
    title,  -- the same in words
    part_of in ('revenue', 'held') as is_sales,  -- these lines sum to the kept sales
    part_of = 'revenue' as is_revenue,
    part_of <> 'balance' as is_posted,  -- in the journal
    ledger_account,  -- the journal's default for hledger
    quickbooks_account  -- and for QuickBooks
from (
    values
    ('opening', 'balance', 'Opening balance', null, null),
    ('goods', 'revenue', 'Goods', 'revenue:sales', 'Sales'),
    ('discounts', 'revenue', 'Discounts', 'revenue:discounts', 'Discounts given'),
    ('shipping', 'revenue', 'Shipping', 'revenue:shipping', 'Shipping Income'),
    ('tax', 'held', 'Tax collected', 'liabilities:sales tax', 'Sales Tax Payable'),
    ('tips', 'held', 'Tips', 'liabilities:tips', 'Tips Payable'),
    ('gift_cards', 'held', 'Gift cards sold', 'liabilities:gift cards', 'Gift Cards Outstanding'),
    ('refunds', 'revenue', 'Refunds', 'revenue:refunds', 'Refunds'),
    ('unsplit', 'revenue', 'Sales that the export does not break down', 'revenue:sales', 'Sales'),
    ('orders', 'rest', 'Payments for the shop''s orders', null, null),
    ('rejected', 'rest', 'Rows that are not in the kept sales', 'assets:suspense', 'Suspense'),
    ('corrections', 'rest', 'Changed by corrections', 'assets:suspense', 'Suspense'),
    ('fees', 'rest', 'Fees', 'expenses:fees', 'Merchant Fees'),
    ('chargebacks', 'rest', 'Chargebacks', 'expenses:chargebacks', 'Chargebacks'),
    ('other', 'rest', 'Other', 'assets:suspense', 'Suspense'),
    ('payouts', 'balance', 'Paid out to the bank', null, null),
    ('closing', 'balance', 'Closing balance', null, null)
) as known (line, part_of, title, ledger_account, quickbooks_account)
