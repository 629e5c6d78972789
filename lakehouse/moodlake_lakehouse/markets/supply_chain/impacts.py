"""What a company's price did after an event: its abnormal returns, and its wait for a drop."""

from collections.abc import Mapping

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.calendar import Calendar, with_exchange_sessions
from moodlake_lakehouse.markets.supply_chain.tables import IMPACT_SESSIONS


def abnormal_ahead(company_returns: DataFrame) -> DataFrame:
    """Returns the sums of abnormal returns from each session on. An incomplete sum is null."""
    in_order = Window.partitionBy("ticker").orderBy("session_date")
    sums = []
    for sessions in IMPACT_SESSIONS:
        ahead = in_order.rowsBetween(Window.currentRow, sessions - 1)
        total = F.round(F.sum("abnormal_pct").over(ahead), 2)
        is_complete = F.count("abnormal_pct").over(ahead) == sessions
        sums.append(F.when(is_complete, total).alias(f"abnormal_{sessions}_pct"))
    return company_returns.select("ticker", F.col("session_date").alias("company_session"), *sums)


def horizons(returns: DataFrame, drop: float, cap: int) -> DataFrame:
    """Returns the sessions from each session to a fall of over `drop` percent, counting from 1.

    A session with no return may hide a fall, so the count stops there and is censored.
    """
    number, dropped = F.col("number"), F.col("change_pct") < -drop
    series, stretch = Window.partitionBy("ticker"), Window.partitionBy("ticker", "stretch")
    ahead = stretch.orderBy(number.desc()).rowsBetween(Window.unboundedPreceding, Window.currentRow)
    fall = F.when(dropped, F.struct(number, "date", "change_pct"))
    rows = (
        returns.withColumn("number", F.row_number().over(series.orderBy("date")))
        .withColumn("stretch", F.count("reason").over(series.orderBy("date")))
        .where(F.col("change_pct").isNotNull())
        .withColumn("next", F.min(fall).over(ahead))
        .withColumn("watched", F.least(F.lit(cap), F.max(number).over(stretch) - number + 1))
    )
    wait = F.col("next.number") - number + 1
    observed = F.coalesce(wait <= cap, F.lit(False))
    horizon = F.when(observed, wait).otherwise(F.col("watched"))
    return rows.select(
        "ticker",
        F.col("date").alias("company_session"),
        horizon.alias("horizon"),
        (~observed).alias("censored"),
        F.when(observed, F.col("next.date")).alias("drop_date"),
        F.when(observed, F.round("next.change_pct", 2)).alias("drop_pct"),
        F.avg(dropped.cast("int")).over(series).alias("base_rate"),
        F.avg(F.when(F.col("watched") == cap, horizon)).over(series).alias("base_horizon"),
    )


def first_closes(
    events: DataFrame, articles: DataFrame, calendars: Mapping[str, Calendar]
) -> DataFrame:
    """Returns the first session after each event's first article, on each `exchange`."""
    times = articles.select("article_id", "published_at", "has_time")
    opened = events.select("event_id", "article_id").join(times, "article_id", "inner")
    everywhere = opened.withColumn("exchange", F.explode(F.array(*map(F.lit, calendars))))
    return with_exchange_sessions(everywhere, calendars).select(
        "event_id", "exchange", F.col("session_date").alias("company_session")
    )


def impacts(
    events: DataFrame, paths: DataFrame, universe: DataFrame, closes: DataFrame, moves: DataFrame
) -> DataFrame:
    """Joins each path to the `moves` from its company's first close, which may have none."""
    exchanges = universe.where("kind = 'company'").select(
        "ticker", "sector", F.coalesce("exchange", F.lit("")).alias("exchange")
    )
    return (
        paths.join(events.select("event_id", "issue", "country", "session_date"), "event_id")
        .join(F.broadcast(exchanges), "ticker", "inner")
        .join(closes, ["event_id", "exchange"], "left")
        .join(moves, ["ticker", "company_session"], "left")
    )
