"""The one definition of a session's return: its close over that of the session before."""

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, Column, Table

RETURNS = Table(
    "silver.returns",
    "Each ticker's return in every session of its exchange, from its first close to its last",
    (
        Column("ticker", "string", "Its series in silver.prices"),
        Column("date", "date", "The session"),
        Column("exchange", "string", "Whose sessions it has, as an ISO 10383 code", required=True),
        Column("close", "double", "The session's own close, if it has one", bounds=NOT_NEGATIVE),
        Column("change_pct", "double", "Since the close of the session before, in percent"),
        Column("reason", "string", "Why change_pct is null: first, gap, not_daily or split"),
    ),
    key=("ticker", "date"),
    cluster_by=("ticker", "date"),
)


FIRST, GAP, NOT_DAILY, SPLIT = "first", "gap", "not_daily", "split"

# Ratios of two closes, the larger over the smaller. 4-for-3 and 5-for-4 splits are not looked for,
# since real moves of that size are far more common.
SMALL_SPLITS, LARGE_SPLITS_FROM = (1.5, 2), 2.3
OWN_MOVE = 0.07  # how far the stock itself may move on the day of a small split
# The signs of a real move.
VOLUME_SURGE, WIDE_RANGE = 3, 1.1
SHARP_MOVE, SHARE_OF_OTHERS = 0.05, 1 / 3


def session_returns(prices: DataFrame, sessions: DataFrame) -> DataFrame:
    """Returns the rows of silver.returns. Both inputs have the column `exchange`."""
    by_date = Window.partitionBy("ticker").orderBy("date")
    rows = (
        _every_session(prices, sessions)
        .join(_with_bar_length(prices), ["ticker", "exchange", "date"], "left")
        .withColumn("close", F.when(~F.col("long_bars"), F.col("close")))
        .withColumns(
            {
                "ratio": F.col("close") / F.lag("close").over(by_date),
                "volume_ratio": F.try_divide("volume", F.lag("volume").over(by_date)),
                "is_first": F.lag("date").over(by_date).isNull(),
            }
        )
    )
    reason = (
        F.when(F.col("long_bars"), NOT_DAILY)
        .when(F.col("is_first"), FIRST)
        .when(F.col("ratio").isNull(), GAP)
        .when(_is_likely_split(), SPLIT)
    )
    # Rounded, or a move from 100 to 102 would be more than 2%.
    change = F.when(F.col("reason").isNull(), F.round(100 * (F.col("ratio") - 1), 9))
    return rows.withColumn("reason", reason).select(
        "ticker", "date", "exchange", "close", change.alias("change_pct"), "reason"
    )


def _every_session(prices: DataFrame, sessions: DataFrame) -> DataFrame:
    """Returns each ticker's sessions, from its first close to its last."""
    span = F.sequence(F.min("date"), F.max("date"))
    days = prices.groupBy("ticker", "exchange").agg(F.explode(span).alias("date"))
    dated = sessions.withColumnRenamed("session_date", "date")
    return days.join(F.broadcast(dated), ["exchange", "date"], "left_semi")


def _with_bar_length(prices: DataFrame) -> DataFrame:
    """Marks weekly and monthly bars, which pair their first day's date with their last close."""
    series = Window.partitionBy("ticker", "source_file")
    days = F.datediff("date", F.lag("date").over(series.orderBy("date")))
    starts_week = (days == 7) & (F.dayofweek("date") <= 2)  # on Sunday or Monday
    starts_month = days.between(26, 34) & (F.dayofmonth("date") <= 4)
    long_bars = F.count_if("is_long").over(series) > F.count("*").over(series) / 2
    marked = prices.withColumn("is_long", starts_week | starts_month)
    return marked.withColumn("long_bars", long_bars)


def _is_likely_split() -> SparkColumn:
    """Whether the close moves by a split's ratio, with no sign that the move was real.

    A split changes the number of shares traded, but hardly their value.
    """
    ratio, volume = F.col("ratio"), F.col("volume_ratio")
    factor = F.greatest(ratio, 1 / ratio)
    distance = F.least(*(F.abs(F.log(factor / split)) for split in SMALL_SPLITS))
    is_wide = (F.col("high") / F.col("low") > WIDE_RANGE).eqNullSafe(True)
    is_small_split = (distance < OWN_MOVE) & ~is_wide & ~_others_moved_too()
    is_busy = ((volume > VOLUME_SURGE) & (volume * ratio > VOLUME_SURGE)).eqNullSafe(True)
    return (is_small_split | (factor > LARGE_SPLITS_FROM)) & ~is_busy


def _others_moved_too() -> SparkColumn:
    """For a sharp move, whether many other tickers of the exchange went sharply the same way."""
    session, ratio = Window.partitionBy("exchange", "date"), F.col("ratio")
    fell = F.count_if(ratio < 1 - SHARP_MOVE).over(session)
    rose = F.count_if(ratio > 1 + SHARP_MOVE).over(session)
    alike = F.when(ratio < 1, fell).otherwise(rose) - 1
    others = F.count(ratio).over(session) - 1
    return alike > SHARE_OF_OTHERS * others
