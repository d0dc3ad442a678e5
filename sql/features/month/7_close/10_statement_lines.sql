-- The lines of a statement, in the order of printing.
-- Grain: one row per line.
select
    line_number,
    line,  -- its name in the table statement and in the settings
    title,  -- the same in words
    line_number between 2 and 9 as is_sales,  -- these lines sum to the kept sales
    line in ('goods', 'discounts', 'shipping', 'refunds', 'unsplit') as is_revenue,
    ledger_account,  -- the journal's default for hledger
    quickbooks_account  -- and for QuickBooks
from (
    values
    (1, 'opening', 'Opening balance', null, null),
    (2, 'goods', 'Goods', 'revenue:sales', 'Sales'),
    (3, 'discounts', 'Discounts', 'revenue:discounts', 'Discounts given'),
    (4, 'shipping', 'Shipping', 'revenue:shipping', 'Shipping Income'),
    (5, 'tax', 'Tax collected', 'liabilities:sales tax', 'Sales Tax Payable'),
    (6, 'tips', 'Tips', 'liabilities:tips', 'Tips Payable'),
    (7, 'gift_cards', 'Gift cards sold', 'liabilities:gift cards', 'Gift Cards Outstanding'),
    (8, 'refunds', 'Refunds', 'revenue:refunds', 'Refunds'),
    (9, 'unsplit', 'Sales that the export does not break down', 'revenue:sales', 'Sales'),
    (10, 'rejected', 'Rows that are not in the kept sales', 'assets:suspense', 'Suspense'),
    (11, 'corrections', 'Changed by corrections', 'assets:suspense', 'Suspense'),
    (12, 'fees', 'Fees', 'expenses:fees', 'Merchant Fees'),
    (13, 'chargebacks', 'Chargebacks', 'expenses:chargebacks', 'Chargebacks'),
    (14, 'other', 'Other', 'assets:suspense', 'Suspense'),
    (15, 'payouts', 'Paid out to the bank', null, null),
    (16, 'closing', 'Closing balance', null, null)
) as known (line_number, line, title, ledger_account, quickbooks_account)
