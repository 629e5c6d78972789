"""How soon a company's price drops after an event, and after any session as a baseline."""

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F


def horizons(changes: DataFrame, sessions: DataFrame, drop: float, cap: int) -> DataFrame:
    """Returns the sessions from each session to a fall of over `drop` percent, counting from 1."""
    number, dropped = F.col("session_number"), F.col("change") < -drop
    series = Window.partitionBy("ticker")
    ahead = series.orderBy(number.desc()).rowsBetween(Window.unboundedPreceding, Window.currentRow)
    rows = (
        changes.withColumn("session_date", F.col("date"))
        .join(F.broadcast(sessions), "session_date", "inner")
        .withColumn("next", F.min(F.when(dropped, F.struct(number, "date", "change"))).over(ahead))
        .withColumn("watched", F.least(F.lit(cap), F.max(number).over(series) - number + 1))
    )
    wait = F.col("next.session_number") - number + 1
    observed = F.coalesce(wait <= cap, F.lit(False))
    horizon = F.when(observed, wait).otherwise(F.col("watched"))
    return rows.select(
        "ticker",
        "session_date",
        horizon.alias("horizon"),
        (~observed).alias("censored"),
        F.when(observed, F.col("next.date")).alias("drop_date"),
        F.when(observed, F.round("next.change", 2)).alias("drop_pct"),
        F.avg(dropped.cast("int")).over(series).alias("base_rate"),
        F.avg(F.when(F.col("watched") == cap, horizon)).over(series).alias("base_horizon"),
    )


def impacts(events: DataFrame, paths: DataFrame, waits: DataFrame) -> DataFrame:
    """Joins each event's paths to the waits for a drop. With no price, the horizon is null."""
    dated = events.select("event_id", "issue", "country", "session_date")
    return paths.join(dated, "event_id", "inner").join(waits, ["ticker", "session_date"], "left")
