"""The periods that a lake's news covers."""

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.sessions import session_column

# A longer time with no article at all is a hole in the files, and not a time when nothing happened.
MAX_SILENT_DAYS = 90


def covered_periods(news: DataFrame) -> DataFrame:
    """Returns each period's `first_news` and `last_news`, which are sessions."""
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
