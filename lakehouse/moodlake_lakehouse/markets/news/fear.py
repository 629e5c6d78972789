"""Counts fearful articles without treating a failed emotion score as no fear."""

from pyspark.sql import Column
from pyspark.sql import functions as F


def fear_count(where: Column | None = None) -> Column:
    """Counts the fearful articles that match `where`. It is null if any of those has no label."""
    counted, emotion = F.lit(True) if where is None else where, F.col("emotion")
    all_labelled = F.count_if(counted & emotion.isNull()) == 0
    return F.when(all_labelled, F.count_if(counted & (emotion == "fear")))
