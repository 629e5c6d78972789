from collections import Counter
from datetime import date, timedelta

import pytest
from pyspark.sql import functions as F

from moodlake_lakehouse.reviews.topics.themes import Sample

MAY = date(2024, 5, 15)


def test_a_days_reviews_leave_the_sample_as_it_was(spark):
    def sample(count):
        rows = spark.range(count).select(
            F.col("id").cast("string").alias("review_id"),
            F.date_add(F.lit(MAY), (F.col("id") / 20).cast("int")).alias("reviewed_on"),
        )
        counts = Counter(MAY + timedelta(n // 20) for n in range(count))
        return {row.review_id for row in rows.where(Sample.of(counts, 500).condition).collect()}

    first, grown = sample(4200), sample(4700)
    assert len(first) == pytest.approx(500, rel=0.15)
    assert sample(4220) == first != grown
    assert len(first & grown) > 0.8 * len(first)
