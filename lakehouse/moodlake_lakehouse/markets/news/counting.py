"""How every gold table counts news: repeats, fear, disruptions, and the periods covered."""

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.sessions import session_column

# A longer time with no article at all is taken for a gap in the files, and not for a quiet spell.
MAX_SILENT_DAYS = 90
MIN_DISRUPTION = 0.95  # high, since the reader is surer of real news than it has reason to be


def novel_mentions(mentions: DataFrame) -> DataFrame:
    """Drops repeated mentions. One whose novelty is not filled in is kept."""
    return mentions.where(F.coalesce("novelty", F.lit(1)) == 1)


def is_disrupted() -> Column:
    """Whether a mention is of a country or a commodity whose supply is hit or threatened."""
    return F.col("disruption") >= MIN_DISRUPTION


def fear_count(where: Column | None = None) -> Column:
    """Counts the fearful articles that match `where`. A missing label makes the count null."""
    counted, emotion = F.lit(True) if where is None else where, F.col("emotion")
    all_labelled = F.count_if(counted & emotion.isNull()) == 0
    return F.when(all_labelled, F.count_if(counted & (emotion == "fear")))


def covered_periods(news: DataFrame) -> DataFrame:
    """Returns the sessions `first_news` and `last_news` of each period that the news covers."""
    days = news.select(F.col(session_column(news)).alias("session_date")).distinct()
    # The one partition is small, and naming it spares Spark's warning.
    in_order = Window.partitionBy(F.isnull("session_date")).orderBy("session_date")
    silence = F.datediff("session_date", F.lag("session_date").over(in_order))
    return (
        days.withColumn("ends_silence", silence > MAX_SILENT_DAYS)
        .withColumn("period", F.count_if("ends_silence").over(in_order))
        .groupBy("period")
        .agg(F.min("session_date").alias("first_news"), F.max("session_date").alias("last_news"))
        .drop("period")
    )
