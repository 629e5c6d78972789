from datetime import date

import pytest
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.calendar import exchange, session_dates
from moodlake_lakehouse.markets.news.counting import covered_periods
from moodlake_lakehouse.markets.signals import company_news, daily_signals


def test_signals_weigh_the_news_against_the_companys_own_past_and_never_its_future(spark, frame):
    def signals(*rows):
        mentions = frame(
            "article_id string, company_session date, sentiment double, relevance double, "
            "novelty double",
            *((str(n), date(2024, 3, day), *cells) for n, (day, *cells) in enumerate(rows)),
            ("stray", date(1995, 3, 1), 0.0, 1.0, 1.0),
        ).selectExpr(
            "*",
            "'A' AS entity",
            "if(day(company_session) = 1, 'earnings', 'legal') AS news_kind",
            "false AS during_session",
        )
        scores = mentions.selectExpr(
            "article_id",
            "if(sentiment < 0, 'fear', 'joy') AS emotion",
            *(f"0D AS {name}_sentiment" for name in ("vader", "textblob", "finance")),
        )
        universe = frame(
            "kind string, entity string, exchange string, first_day date",
            ("company", "A", None, None),
        )
        sessions = session_dates(spark, exchange("XNYS", date(1995, 1, 1))).withColumn(
            "exchange", F.lit("")
        )
        periods = covered_periods(mentions.selectExpr("company_session AS session_date"))
        found = daily_signals(company_news(mentions, scores), universe, sessions, periods)
        stray, *others = found.orderBy("session_date").collect()
        assert stray.session_date.year == 1995
        return others

    early = [
        (1, 0.5, 1.0, 1.0),
        (1, 0.5, 1.0, 1.0),
        (15, -1.0, 1.0, 1.0),
        (15, 1.0, 0.5, 1.0),
        (15, -1.0, 1.0, 0.5),
    ]
    first, second = signals(*early)
    assert (first.articles, first.buzz, first.sentiment_change) == (2, None, None)
    # Results count three times, and each session has one more headline, which is neutral.
    assert (first.sentiment, second.sentiment) == pytest.approx((3 / 7, -1 / 3))
    assert second.sentiment_change == pytest.approx(-1 / 3 - 3 / 7)
    assert (second.articles, second.fear) == (2, 0.75)
    assert (second.usual_articles, second.buzz) == pytest.approx((0.2, 2.5))
    assert signals(*early, (18, 1.0, 1.0, 1.0))[:2] == [first, second]
