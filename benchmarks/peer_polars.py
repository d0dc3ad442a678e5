"""The basic rules as a careful Polars user would write them: exact money, no audits or report."""

import os
import sys

import polars as pl

os.chdir(sys.argv[1])
c = pl.col
sales = pl.scan_csv(
    "in/messy_sales.csv", infer_schema=False, row_index_name="source_row", row_index_offset=1
)
customers = pl.scan_csv("in/customer_dictionary.csv", infer_schema=False).rename(
    {"status": "standing"}
)
rates = pl.scan_csv("in/fx_rates.csv", schema_overrides={"usd_rate": pl.Decimal(18, 6)})


def day(layout: str) -> pl.Expr:
    return c.order_date.str.to_date(layout, strict=False)


digits = c.amount.str.replace_all(r"[$€£()\s-]", "")
german = digits.str.replace_all(".", "", literal=True).str.replace(",", ".", literal=True)
is_german = c.locale == "de_DE"
is_number = (
    pl.when(is_german)
    .then(digits.str.contains(r"^(\d+|\d{1,3}(\.\d{3})+)(,\d+)?$"))
    .otherwise(digits.str.contains(r"^(\d+|\d{1,3}(,\d{3})+)(\.\d+)?$"))
)
size = pl.when(is_german).then(german).otherwise(digits.str.replace_all(",", "", literal=True))
size = pl.when(is_number).then(size).cast(pl.Decimal(18, 8), strict=False)
status = c.status.str.strip_chars().str.to_lowercase()
is_negative = c.amount.str.contains(r"[(-]") | status.is_in(
    ["refund", "refunded", "return", "returned"]
)
local_day = pl.when(c.locale == "en_US").then(day("%m/%d/%Y")).when(is_german).then(day("%d.%m.%Y"))

judged = (
    sales.with_columns(
        amount=pl.when(is_negative).then(-size).otherwise(size),
        order_date=pl.coalesce(
            day("%Y-%m-%d"), day("%d-%b-%Y"), local_day.otherwise(day("%d/%m/%Y"))
        ),
        quantity=c.quantity.cast(pl.Int64, strict=False),
        status=status,
    )
    .join(customers, on="customer_id", how="left", maintain_order="left")
    .join(rates, on="currency", how="left", maintain_order="left")
    .with_columns(
        amount_usd=(c.amount * c.usd_rate).round(2, "half_away_from_zero").cast(pl.Decimal(18, 2)),
        reason=pl.coalesce(
            pl.when(test).then(pl.lit(reason))
            for reason, test in {
                "missing_amount": c.amount.is_null(),
                "unsupported_currency": c.usd_rate.is_null(),
                "invalid_quantity": c.quantity.fill_null(0) < 1,
                "inactive_customer": c.standing != "active",
                "unknown_customer": c.standing.is_null(),
                "invalid_date": c.order_date.is_null(),
            }.items()
        ),
    )
    .with_columns(
        reason=c.reason.fill_null(
            pl.when(~pl.when(c.reason.is_null()).then(c.order_id).is_first_distinct()).then(
                pl.lit("duplicate_order_id")
            )
        )
    )
    .collect()
)
columns = "order_id order_date customer_id customer_name sku quantity amount_usd status".split()
kept = judged.filter(c.reason.is_null()).select(columns)
kept.sort("order_date", "order_id").write_csv("out/cleaned_sales.csv")
judged.drop_nulls("reason").select("order_id", "reason", "source_row").write_csv(
    "out/reject_ledger.csv"
)
