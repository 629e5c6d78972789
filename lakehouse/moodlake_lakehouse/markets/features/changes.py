"""Daily price changes."""

from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F


def daily_changes(prices: DataFrame, calendar_days: DataFrame) -> DataFrame:
    """Returns each close's change in percent. A close after a gap in its series is left out."""
    series = Window.partitionBy("ticker").orderBy("date")
    # Rounded, or a move from 100 to 102 would be more than 2%.
    change = F.round(100 * (F.col("close") / F.lag("close").over(series) - 1), 9)
    moves = prices.select(
        "ticker", "date", change.alias("change"), F.lag("date").over(series).alias("calendar_day")
    )
    return (
        moves.join(F.broadcast(calendar_days), "calendar_day", "inner")
        .where(F.col("date") <= F.col("next_session"))
        .select("ticker", "date", "change")
    )
