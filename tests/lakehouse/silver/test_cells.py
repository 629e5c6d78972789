"""Spark's expressions and the plain functions that `moodlake inspect` shows must agree."""

import random

from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.reading.numbers import parse_number
from moodlake_lakehouse.ingest.reading.ratings import parse_rating
from moodlake_lakehouse.ingest.silver.cells import number, one_line, prose_line, rating


def test_numbers_and_ratings_are_read_alike(frame):
    rng = random.Random(0)
    parts = [*"0159,.-()$€% /", "234", "\u00a0", " out of ", " stars", "Rated ", "two", "★★★★☆"]
    texts = {"".join(rng.choices(parts, k=rng.randint(1, 5))).strip() for _ in range(3000)}
    text = F.col("text")
    rows = frame("text string", *((each,) for each in texts)).select(
        text, number(text, F.lit(False)), number(text, F.lit(True)), *rating(text)
    )
    found = {text: tuple(values) for text, *values in rows.collect()}
    assert found == {t: (parse_number(t), parse_number(t, True), *parse_rating(t)) for t in texts}
    assert sum(values[0] is not None for values in found.values()) > 100


def test_the_quick_way_to_one_line_gives_the_same(frame):
    rng = random.Random(0)
    parts = [*"ab é😀 \n\t\r\v\x85\u00a0\u2003\u200b\u2028\ufeff", "word", "word "]
    texts = {"".join(rng.choices(parts, k=rng.randint(0, 5))) for _ in range(3000)}
    text = F.col("text")
    rows = frame("text string", *((each,) for each in texts))
    assert rows.where(~prose_line(text).eqNullSafe(one_line(text))).collect() == []
