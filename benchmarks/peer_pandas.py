"""The basic rules as they are usually written in pandas: vectorised, with float money."""

import os
import sys

import numpy as np
import pandas as pd

os.chdir(sys.argv[1])
sales = pd.read_csv("in/messy_sales.csv", dtype=str, keep_default_na=False)
customers = pd.read_csv("in/customer_dictionary.csv").rename(columns={"status": "standing"})
sales = sales.merge(customers, how="left").merge(pd.read_csv("in/fx_rates.csv"), how="left")
sales["source_row"] = sales.index + 1
sales["status"] = sales.status.str.strip().str.lower()
sales["quantity"] = pd.to_numeric(sales.quantity, errors="coerce")

digits = sales.amount.str.replace(r"[$€£()\s-]", "", regex=True)
digits = digits.where(digits.str.fullmatch(r"\d+([.,]\d{3})*([.,]\d+)?"), "")
german = digits.str.replace(".", "").str.replace(",", ".")
size = pd.to_numeric(
    german.where(sales.locale == "de_DE", digits.str.replace(",", "")), errors="coerce"
)
is_refund = sales.status.isin(["refund", "refunded", "return", "returned"])
amount = size.where(~(sales.amount.str.contains(r"[(-]") | is_refund), -size)
sales["amount_usd"] = (amount * sales.usd_rate).round(2)

days = pd.to_datetime(sales.order_date, format="%Y-%m-%d", errors="coerce")
for locale, layout in (("en_US", "%m/%d/%Y"), ("en_GB", "%d/%m/%Y"), ("de_DE", "%d.%m.%Y")):
    written = sales.order_date[sales.locale == locale]
    days = days.fillna(pd.to_datetime(written, format=layout, errors="coerce"))
named = pd.to_datetime(sales.order_date[days.isna()], format="%d-%b-%Y", errors="coerce")
sales["order_date"] = days.fillna(named)

checks = {
    "missing_amount": amount.isna(),
    "unsupported_currency": sales.usd_rate.isna(),
    "invalid_quantity": ~((sales.quantity >= 1) & (sales.quantity % 1 == 0)),
    "inactive_customer": sales.standing.notna() & (sales.standing != "active"),
    "unknown_customer": sales.standing.isna(),
    "invalid_date": sales.order_date.isna(),
}
sales["reason"] = np.select(list(checks.values()), list(checks), "")
valid = sales[sales.reason == ""]
sales.loc[valid.index[valid.order_id.duplicated()], "reason"] = "duplicate_order_id"

columns = "order_id order_date customer_id customer_name sku quantity amount_usd status".split()
kept = sales.loc[sales.reason == "", columns].astype({"quantity": int})
kept.sort_values(["order_date", "order_id"]).to_csv(
    "out/cleaned_sales.csv", index=False, float_format="%.2f"
)
ledger = sales.loc[sales.reason != "", ["order_id", "reason", "source_row"]]
ledger.to_csv("out/reject_ledger.csv", index=False)
