"""Divides the reviews among the tasks that fit the cognitive maps and assess the subjects."""

import math
from collections.abc import Mapping

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.storage.frames import local_frame

REVIEWS_PER_GROUP = 100_000  # of subjects, on average
_MAX_UNSHUFFLED = 20  # tasks. Without a shuffle, every partition writes a file for each


def by_task(
    rows: DataFrame, counts: Mapping[str, int], max_reviews: int, whole: str, all_reviews: int
) -> DataFrame:
    """Returns a row for each review and `task` that reads it, given `by_segment`'s rows.

    The task mapN reads the Nth segment of `counts`: of a larger one, a sample with about
    `max_reviews` for the map, chosen by their hashes, and the labelled reviews. The task subjectsN
    reads all that the segment `whole`, of `all_reviews`, has of some subjects.
    """
    maps = [
        {"segment": name, "map": f"map{number}", "share": min(1.0, max_reviews / count)}
        for number, (name, count) in enumerate(counts.items())
    ]
    shares = local_frame(rows.sparkSession, maps, "segment string, map string, share double")
    groups = math.ceil(all_reviews / REVIEWS_PER_GROUP)
    group = F.concat(F.lit("subjects"), F.floor(F.col("subject_draw") * groups).cast("string"))
    draw = F.col("draw") / F.col("share")  # a sample's hashes are spread over [0, 1) again
    tasks = F.array(
        F.when((draw < 1) | F.col("model_scores").isNotNull(), F.col("map")),
        F.when((F.col("segment") == whole) & F.col("subject").isNotNull(), group),
    )
    divided = rows.join(F.broadcast(shares), "segment", "inner").select(
        *("review_id", "subject", "stars", "official_rating", "scores"),
        *("is_read", "in_map", "model_scores", "confidence"),
        draw.alias("draw"),
        F.explode(tasks).alias("task"),
    )
    divided = divided.where(F.col("task").isNotNull())
    return divided.repartition("task") if len(maps) + groups > _MAX_UNSHUFFLED else divided
