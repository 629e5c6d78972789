"""Limits on the share of a file's rows that one run may send to the quarantine."""

from collections.abc import Sequence
from functools import partial

import great_expectations.expectations as gxe
from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_expectations.gate import Check, Suite
from moodlake_lakehouse.ingest.silver.row_rules import SET_ASIDE, RowRule
from moodlake_lakehouse.storage.contract import Table

# A share is taken of at least this many rows, so that one bad appended row does not fail a file.
MIN_ROWS = 20


class BatchLimits:
    """Shares are taken file by file, so a small bad file cannot hide among large good ones.

    Only rows that are not in the quarantine already are counted. So bad rows appended to a large
    file stand out, and a new setting that breaks old files is stopped like a bad file.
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
        self._groups = [
            (kind, [rule.reason for rule in rules if rule.empty == empty], limit, setting)
            for kind, empty, limit, setting in (
                ("faulty", False, max_faulty, "gates.max_quarantined_share"),
                ("empty", True, max_empty, "gates.max_empty_share"),
            )
        ]

    def suite(self, table: Table) -> Suite:
        """Returns an expectation for each row rule, and one for each kind of rule together."""
        checks, shares = [], {}
        for kind, reasons, limit, setting in self._groups:
            for name, counted in {**{r: [r] for r in reasons}, kind: reasons}.items():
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
        return Suite(table.name, self._rows.groupBy("load_id").agg(*named), checks)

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
    out_of = F.greatest(new_rows, F.least(F.count("*"), F.lit(MIN_ROWS)))
    return F.count_if(F.col("reason").isin(list(reasons))) / out_of
