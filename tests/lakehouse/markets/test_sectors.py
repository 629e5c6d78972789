from datetime import date

import pytest
from pyspark.sql import functions as F

from moodlake_expectations.gate import validate
from moodlake_expectations.suites import contract_suite
from moodlake_lakehouse.markets.calendar import exchange, session_dates
from moodlake_lakehouse.markets.sectors import (
    SECTOR_FEATURES,
    daily_news,
    daily_sector_features,
    emotion_interaction,
)


def day(number, month=3):
    return date(2021, month, number)


def test_equation_1_scales_by_the_past_alone(frame):
    counts = [(2, 1), (None, 1), (4, 3), (3, 2), (0, 0), (100, 10)]
    rows = [("A", day(n + 1), *pair) for n, pair in enumerate(counts)] + [("B", day(9), 50, 50)]
    table = frame("sector string, session_date date, fear long, companies long", *rows)
    scored = table.withColumn("value", emotion_interaction(F.col("fear"), F.col("companies")))
    values = [row.value for row in scored.orderBy("sector", "session_date").collect()]
    assert values == pytest.approx([0, None, 1, 0.9 * 0.5 + 0.1 * 7 / 26, 0, 1, 0])


def test_sector_features(frame, news):
    articles, mentions, signals = news(
        (day(1), "fear", 0.2, "A B Energy strike Chile"),
        (day(1), "fear", 0.4, "Energy strike Chile?"),
        (day(1), "fear", 0.9, "strike"),
        (day(2), "fear", 0.9, "A* Energy*"),
        (day(3), "joy", 0.7, "A strike"),
        (day(4), None, None, "Energy"),
        (day(4), "fear", None, "Energy strike oil"),
        (day(5), None, None, "Energy strike oil"),
    )
    universe = frame(
        "kind string, entity string, sector string, ticker string",
        ("sector", "Energy", "Energy", "FUND"),
        ("company", "A", "Energy", "A"),
        ("company", "B", "Energy", "B"),
    )
    rows = daily_sector_features(
        daily_news(articles, mentions, signals, universe),
        articles,
        universe,
        prices=frame("ticker string, date date, close double", ("FUND", day(2), 9.0)),
        sessions=frame("session_date date", *((day(n),) for n in range(1, 6))),
    ).orderBy("session_date")
    found = rows.toArrow().to_pydict()
    assert found["close"] == [None, 9, None, None, None]
    assert found["article_count"] == [2, 0, 1, 2, 1]
    assert found["company_count"] == [2, 0, 1, 0, 0]
    assert found["emotion"] == [2, 0, 0, None, None]
    assert found["emotion_magnitude"] == [1, 0, 0, 1, None]
    assert found["emotion_interaction"] == pytest.approx([0, 0, 0.1 / 8, None, None])
    assert found["finance_sentiment"] == pytest.approx([0.3, None, 0.7, None, None])
    assert found["finance_sentiment_smooth"] == pytest.approx([0.3, 0.3, 0.5, 0.5, 0.5])
    contract = contract_suite(SECTOR_FEATURES, rows.localCheckpoint())
    assert [result.rule for result in validate(contract) if not result.success] == []


def test_the_years_after_a_stray_article_get_no_rows(spark, frame, news):
    stray = date(1995, 3, 1)
    articles, mentions, signals = news(
        (stray, "fear", 0.9, "Energy"),
        (day(1), "joy", 0.1, "Energy"),
        (day(3), "joy", 0.3, "Energy"),
    )
    universe = frame(
        "kind string, entity string, sector string, ticker string",
        ("sector", "Energy", "Energy", "FUND"),
    )
    rows = daily_sector_features(
        daily_news(articles, mentions, signals, universe),
        articles,
        universe,
        prices=frame("ticker string, date date, close double"),
        sessions=session_dates(spark, exchange("XNYS", stray)),
    )
    found = {row.session_date: row.finance_sentiment_smooth for row in rows.collect()}
    assert found == pytest.approx({stray: 0.9, day(1): 0.1, day(2): 0.1, day(3): 0.2})
