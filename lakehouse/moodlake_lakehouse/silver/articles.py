"""News records to articles."""

from typing import Any

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.calendar import with_session
from moodlake_lakehouse.silver.batch import Batch, raw
from moodlake_lakehouse.silver.cells import identity, moment, one_line, present
from moodlake_lakehouse.silver.conventions import attach_day_first


def parse_articles(
    batch: Batch, calendar: Any, day_first: bool | None, zone: str | None
) -> DataFrame:
    """A time with no zone is on the exchange's clock, unless `zone` says otherwise."""
    day = F.regexp_replace(present(raw("published_at")), r"[ T]00:00:00$", "")
    separate_clock = raw("time").rlike(r"^\d{1,2}:\d\d[^,/]{0,16}$") & ~day.contains(":")
    date_text = F.when(separate_clock, F.concat_ws(" ", day, raw("time"))).otherwise(day)
    attach_day_first(batch, day, day_first)
    dated = batch.rows.withColumn("date_text", one_line(date_text)).withColumn(
        "moment", moment(F.col("date_text"), F.col("day_first"), zone or str(calendar.tz))
    )
    instant = F.timestamp_micros("moment.epoch_us")
    articles = dated.withColumns(
        {
            "published_at": F.coalesce(instant, F.col("moment.day").cast("timestamp")),
            "has_time": instant.isNotNull(),
            "title": one_line(present(raw("title"))),
            "body": present(raw("body")),
        }
    )
    article_id = identity(F.lower("title"), F.col("published_at"), one_line(F.col("body")))
    return with_session(
        _with_tickers(articles.withColumn("article_id", article_id), batch), calendar
    )


def _with_tickers(articles: DataFrame, batch: Batch) -> DataFrame:
    """A feed may repeat an article once for each ticker, so its copies pool their tags."""
    if not any("tickers" in columns for columns in batch.columns.values()):
        return articles.withColumn("tickers", F.lit(None).cast("array<string>"))
    cell = F.regexp_replace(F.upper(present(raw("tickers"))), r"\s*:\s*", ":")
    own = F.regexp_extract_all(cell, F.lit(r"(\w[\w.:/-]*)"))
    live = F.col("load_id").isin([load.load_id for load in batch.loads])
    in_file = Window.partitionBy("article_id", "source_file")
    current = F.col("load_id") == F.max(F.when(live, F.col("load_id"))).over(in_file)
    tagged = articles.withColumn("tickers", F.when(current, own))  # an edit replaces the old tags
    pooled = F.flatten(F.collect_list("tickers").over(Window.partitionBy("article_id")))
    return tagged.withColumn("tickers", F.sort_array(F.array_distinct(pooled)))
