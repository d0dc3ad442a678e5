-- The kinds of fees and of other money that have an account of their own. The settings name accounts by them too.
-- Grain: one row per kind.
select
    money_kind,
    title,  -- the same in words
    ledger_account,  -- the journal's default for hledger
    quickbooks_account  -- and for QuickBooks
from (
    values
    ('advertising', 'Advertising', 'expenses:advertising', 'Advertising'),
    ('tax_on_fees', 'Tax on fees', 'expenses:tax on fees', 'Tax on Fees'),
    ('postage', 'Postage', 'expenses:postage', 'Postage'),
    ('purchases', 'Purchases', 'expenses:purchases', 'Purchases'),
    ('reimbursements', 'Reimbursements and bonuses', 'income:reimbursements', 'Other Income'),
    ('adjustments', 'Adjustments', 'expenses:adjustments', 'Processor Adjustments'),
    ('reserves', 'Holds and reserves', 'assets:reserves', 'Processor Reserves'),
    ('transfers', 'Transfers from and to other accounts', 'assets:transfers', 'Transfers in Transit'),
    ('cash', 'Cash and other tender', 'assets:cash', 'Undeposited Funds'),
    ('withheld_tax', 'Tax paid to the state for you', 'assets:withheld tax', 'Tax Withheld'),
    ('gift_cards', 'Gift cards spent', 'liabilities:gift cards', 'Gift Cards Outstanding'),
    ('exchange', 'Exchange differences', 'expenses:exchange differences', 'Exchange Gain or Loss'),
    ('receivable', 'Sales that the books have invoiced', 'assets:receivable', 'Accounts Receivable')
) as known (money_kind, title, ledger_account, quickbooks_account)
