"""The suites: one for each table's contract, one for row counts and one for annotations."""

from functools import partial

import great_expectations.expectations as gxe
from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_expectations.gate import Check, Suite
from moodlake_lakehouse.storage.contract import Table

_NOT_SHOWN = ("scores", "label", "evidence", "confidence", "fingerprint", "text_hash", "scored_at")


def contract_suite(table: Table, rows: DataFrame) -> Suite:
    """Checks that the key is unique, required columns are not null, and values are in range.

    On Spark, Great Expectations runs a job for each row-by-row expectation, but one job for all
    those on aggregates. So each rule is written as a minimum or a maximum, and `rows`
    may not be empty.
    """

    def where(condition: Column, column: str) -> DataFrame:
        return rows.where(condition).select(*dict.fromkeys([*table.key, column]))

    def duplicate_keys() -> DataFrame:
        return rows.groupBy(*table.key).count().where(F.col("count") > 1)

    measured = {"copies": F.count("*").over(Window.partitionBy(*table.key))}
    unique = gxe.ExpectColumnMaxToBeBetween(column="copies", max_value=1)
    checks = [Check(f"{', '.join(table.key)} is unique", unique, duplicate_keys)]
    for column in table.columns:
        name, value = column.name, F.col(column.name)
        if column.required or name in table.key:
            measured[f"{name}_null"] = value.isNull().cast("int")
            filled = gxe.ExpectColumnMaxToBeBetween(column=f"{name}_null", max_value=0)
            checks.append(Check(f"{name} is filled", filled, partial(where, value.isNull(), name)))
        low, high = column.bounds or (None, None)
        if low is not None:
            measured[f"{name}_low"] = F.coalesce(value, F.lit(low))
            above = gxe.ExpectColumnMinToBeBetween(column=f"{name}_low", min_value=low)
            checks.append(
                Check(f"{name} is at least {low}", above, partial(where, value < low, name))
            )
        if high is not None:
            measured[f"{name}_high"] = F.coalesce(value, F.lit(high))
            below = gxe.ExpectColumnMaxToBeBetween(column=f"{name}_high", max_value=high)
            checks.append(
                Check(f"{name} is at most {high}", below, partial(where, value > high, name))
            )
    return Suite(table.name, rows.select(*(c.alias(name) for name, c in measured.items())), checks)


def accounting_suite(table: Table, rows: DataFrame, bronze_rows: int) -> Suite:
    """Checks that `rows` has one row for each bronze row."""
    rule = f"kept + duplicates + quarantined = {bronze_rows:,} bronze rows"
    return Suite(table.name, rows, [Check(rule, gxe.ExpectTableRowCountToEqual(value=bronze_rows))])


def annotation_suite(table: Table, results: DataFrame, max_failed: float) -> Suite:
    """Checks each model's share of failures separately, so that one cannot hide another's."""
    failed = F.col("error").isNotNull()
    shares = results.groupBy("fingerprint").agg(F.avg(failed.cast("int")).alias("failed_share"))
    check = Check(
        f"the share of failed annotations is at most {max_failed}",
        gxe.ExpectColumnMaxToBeBetween(column="failed_share", max_value=max_failed),
        lambda: results.where(failed).drop(*_NOT_SHOWN),
        "gates.max_failed_share",
    )
    return Suite(table.name, shares, [check])
