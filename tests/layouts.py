"""The headers of the exports that several tests use, each with only the columns that they need."""

STRIPE = "id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Transfer,Transfer Date (UTC)"
PAYMENTS = (
    "id,Created date (UTC),Amount,Amount Refunded,Currency,Captured,Status,Mode,Dispute Status,"
    "Refunded date (UTC),Fee"
)
ORDERS = (
    "Name,Financial Status,Total,Refunded Amount,Currency,Created at,Lineitem quantity,Id,"
    "Cancelled at,Outstanding Balance"
)
SHOPIFY = "Transaction Date,Type,Order,Payout Status,Payout Date,Amount,Fee,Net,Currency"
PAYPAL = "Date,Type,Status,Gross,Fee,Net,Transaction ID,Currency,Balance"
EBAY = (
    "Transaction date,Type,Order number,Gross transaction amount,Net amount,Payout ID,"
    "Transaction currency,Payout currency,Item subtotal,Shipping and handling,Seller collected tax"
)
ETSY = (
    "Sale Date,Order ID,Order Value,Order Total,Currency,Card Processing Fees,"
    "Adjusted Card Processing Fees,Adjusted Net Order Amount"
)
AMAZON = (
    "settlement-id,total-amount,currency,settlement-start-date,settlement-end-date,deposit-date,"
    "transaction-type,order-id,posted-date,amount-type,amount-description,amount"
)
AMAZON_FLAT = (
    "settlement-id,total-amount,currency,transaction-type,order-id,posted-date,price-type,"
    "price-amount,item-related-fee-type,item-related-fee-amount,promotion-type,promotion-amount"
)
SHOP = (
    "Name,Created at,Financial Status,Total,Taxes,Refunded Amount,Payment Method,Payment Reference,"
    "Currency,Lineitem quantity"
)
ITEMISED = "balance_transaction_id,created,currency,gross,fee,net,reporting_category"
ETSY_STATEMENT = "Date,Type,Title,Info,Currency,Amount,Fees & Taxes,Net"
