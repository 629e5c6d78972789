"""What the gates check: a table's contract, row counts, annotations and each file's bad rows."""

from collections.abc import Sequence
from functools import partial

import great_expectations.expectations as gxe
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_expectations.gate import Check, Suite
from moodlake_lakehouse.ingest.silver.row_rules import SET_ASIDE, RowRule
from moodlake_lakehouse.storage.contract import Table

_NOT_SHOWN = ("scores", "label", "evidence", "confidence", "fingerprint", "text_hash", "scored_at")
# A share is taken of at least this many rows, so that one bad appended row does not fail a file.
_MIN_ROWS = 20


def contract_suite(table: Table, rows: DataFrame) -> Suite:
    """Checks that the key is unique, required columns are not null, and values are in range.

    `rows` must not be empty.
    """
    of_each_row, overall, checks = [], [], []

    def at_most(name: str, value: str, limit: float) -> gxe.ExpectColumnMaxToBeBetween:
        of_each_row.append(f"{value} AS {name}")
        overall.append(f"max({name}) AS {name}")
        return gxe.ExpectColumnMaxToBeBetween(column=name, max_value=limit)

    def at_least(name: str, value: str, limit: float) -> gxe.ExpectColumnMinToBeBetween:
        of_each_row.append(f"{value} AS {name}")
        overall.append(f"min({name}) AS {name}")
        return gxe.ExpectColumnMinToBeBetween(column=name, min_value=limit)

    def where(condition: str, column: str) -> DataFrame:
        return rows.where(condition).select(*dict.fromkeys([*table.key, column]))

    def duplicate_keys() -> DataFrame:
        return rows.groupBy(*table.key).count().where(F.col("count") > 1)

    key = ", ".join(f"`{name}`" for name in table.key)
    unique = at_most("copies", f"count(*) OVER (PARTITION BY {key})", 1)
    checks.append(Check(f"{', '.join(table.key)} is unique", unique, duplicate_keys))
    for column in table.columns:
        name, value = column.name, f"`{column.name}`"
        if column.required or name in table.key:
            filled = at_most(f"{name}_null", f"CAST({value} IS NULL AS int)", 0)
            offenders = partial(where, f"{value} IS NULL", name)
            checks.append(Check(f"{name} is filled", filled, offenders))
        low, high = column.bounds or (None, None)
        if low is not None:
            above = at_least(f"{name}_low", f"coalesce({value}, {low}D)", low)
            offenders = partial(where, f"{value} < {low}", name)
            checks.append(Check(f"{name} is at least {low}", above, offenders))
        if high is not None:
            below = at_most(f"{name}_high", f"coalesce({value}, {high}D)", high)
            offenders = partial(where, f"{value} > {high}", name)
            checks.append(Check(f"{name} is at most {high}", below, offenders))
    return Suite(table, rows.selectExpr(*of_each_row).selectExpr(*overall), checks)


def accounting_suite(table: Table, counts: DataFrame, bronze_rows: int) -> Suite:
    """Checks that the column `records` of `counts` adds up to the rows of bronze."""
    rule = f"kept + duplicates + quarantined = {bronze_rows:,} bronze rows"
    adds_up = gxe.ExpectColumnSumToBeBetween(
        column="records", min_value=bronze_rows, max_value=bronze_rows
    )
    return Suite(table, counts, [Check(rule, adds_up)])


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
    return Suite(table, shares, [check])


class BatchLimits:
    """Limits the share of a file's rows that one run may send to the quarantine.

    Shares are taken file by file, so a small bad file cannot hide among large good ones. Only rows
    that are new to the quarantine count. So bad rows appended to a large file stand out, and a new
    setting that breaks old files is stopped like a bad file.
    """

    def __init__(
        self,
        classified: DataFrame,
        quarantine: DataFrame,
        rules: Sequence[RowRule],
        max_faulty: float,
        max_empty: float,
    ) -> None:
        published = quarantine.where(F.col("reason") != SET_ASIDE)
        quarantined = F.col("status") == "quarantined"
        known = published.select("source_file", "record", F.lit(True).alias("known")).distinct()
        # Only these are joined: the other rows have no record, and would all meet in one task.
        broken = classified.where(quarantined).join(known, ["source_file", "record"], "left")
        newly = broken.withColumn("reason", F.when(F.col("known").isNull(), F.col("reason")))
        others = classified.where(~quarantined).withColumn("reason", F.lit(None).cast("string"))
        self._rows = newly.drop("known").unionByName(others)
        faulty = [rule.reason for rule in rules if not rule.empty]
        empty = [rule.reason for rule in rules if rule.empty]
        self._groups = [
            ("faulty", faulty, max_faulty, "gates.max_quarantined_share"),
            ("empty", empty, max_empty, "gates.max_empty_share"),
        ]

    def suite(self, table: Table) -> Suite:
        """Returns an expectation for each row rule, and one for each kind of rule together."""
        checks, shares = [], {}
        for kind, reasons, limit, setting in self._groups:
            counted_under = {reason: [reason] for reason in reasons} | {kind: reasons}
            for name, counted in counted_under.items():
                shares[f"{name}_share"] = _share(counted)
                checks.append(
                    Check(
                        f"the share of {name} rows in each file is at most {limit}",
                        gxe.ExpectColumnMaxToBeBetween(column=f"{name}_share", max_value=limit),
                        partial(self._worst_rows, counted) if name == kind else None,
                        setting,
                    )
                )
        named = (share.alias(name) for name, share in shares.items())
        return Suite(table, self._rows.groupBy("load_id").agg(*named), checks)

    def offending_loads(self) -> list[int]:
        over = [_share(reasons) > limit for _, reasons, limit, _ in self._groups]
        verdicts = self._rows.groupBy("load_id").agg(F.greatest(*over).alias("over"))
        return [row.load_id for row in verdicts.where("over").collect()]

    def _worst_rows(self, reasons: Sequence[str]) -> DataFrame:
        shares = self._rows.groupBy("load_id").agg(_share(reasons).alias("share"))
        broken = self._rows.where(F.col("reason").isin(list(reasons))).join(shares, "load_id")
        worst = broken.orderBy(F.desc("share"), "load_id", "row_number")
        return worst.select("source_file", "row_number", "reason", "record")


def _share(reasons: Sequence[str]) -> Column:
    new_rows = F.count_if(~F.col("carried_over") | F.col("reason").isNotNull())
    out_of = F.greatest(new_rows, F.least(F.count("*"), F.lit(_MIN_ROWS)))
    return F.count_if(F.col("reason").isin(list(reasons))) / out_of
