"""How often pairs of stocks move together: Fin-ALICE's Table 5, plus a control group."""

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

_PAIR = ["ticker_1", "ticker_2"]


def paired_days(pairs: DataFrame, changes: DataFrame, move: float) -> DataFrame:
    """Returns each pair's daily changes from month to period_end, or on all dates if null."""
    first, second = (
        changes.withColumnsRenamed({"ticker": f"ticker_{n}", "change": f"change_{n}"})
        for n in (1, 2)
    )
    one, two = F.col("change_1"), F.col("change_2")
    return (
        pairs.join(first, "ticker_1", "inner")
        .where(F.col("month").isNull() | F.expr("date BETWEEN month AND period_end"))
        .join(second, ["ticker_2", "date"], "inner")
        .select(
            *_PAIR,
            "date",
            F.coalesce("month", F.trunc("date", "month")).alias("month"),
            F.round(one, 2).alias("change_1_pct"),
            F.round(two, 2).alias("change_2_pct"),
            (F.greatest(F.abs(one), F.abs(two)) > move).alias("event"),
            (one * two > 0).alias("moved_together"),
        )
    )


def rates(days: DataFrame, changes: DataFrame, move: float) -> DataFrame:
    """Returns each pair's rate of moving together, beside that of all other pairs on its dates."""
    event, together = F.col("event"), F.col("event") & F.col("moved_together")
    date = Window.partitionBy("date")
    controlled = days.join(_all_pairs(changes, move), "date", "inner").withColumns(
        {
            "other_events": F.col("all_events") - F.count_if(event).over(date),
            "other_together": F.col("all_together") - F.count_if(together).over(date),
        }
    )
    return controlled.groupBy("month", *_PAIR).agg(
        F.count_if(event).alias("events"),
        F.count_if(together).alias("together"),
        F.try_divide(F.count_if(together), F.count_if(event)).alias("rate"),
        F.sum("other_events").alias("control_events"),
        F.try_divide(F.sum("other_together"), F.sum("other_events")).alias("control_rate"),
    )


def _all_pairs(changes: DataFrame, move: float) -> DataFrame:
    """Counts each date's events over all pairs, by formula: 5,000 companies have 12 million."""
    change = F.col("change")

    def pairs_with_event(group: Column) -> Column:
        every, calm = F.count_if(group), F.count_if(group & (F.abs(change) <= move))
        return (every * (every - 1) - calm * (calm - 1)) / 2

    return changes.groupBy("date").agg(
        pairs_with_event(F.lit(True)).alias("all_events"),
        (pairs_with_event(change > 0) + pairs_with_event(change < 0)).alias("all_together"),
    )
