from datetime import date

import pytest
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.calendar import exchange, session_dates
from moodlake_lakehouse.markets.gazetteer import load_gazetteer
from moodlake_lakehouse.markets.news.counting import covered_periods
from moodlake_lakehouse.markets.news.linker import Linker
from moodlake_lakehouse.markets.news.mentions import company_passages
from moodlake_lakehouse.markets.signals import company_news, daily_signals
from moodlake_lakehouse.markets.universe_files import load_universe

LINKER = Linker(load_universe(None), load_gazetteer())


@pytest.mark.parametrize(
    ("title", "kind", "price_move"),
    [
        ("Nike profit beats estimates, shares rise", "earnings", False),
        ("Nike cuts its full-year forecast", "guidance", False),
        ("Nike to buy a start-up", "deal", False),
        ("Nike sued over pay", "legal", False),
        ("Nike recalls a shoe", "product", False),
        ("Nike names new finance chief", "management", False),
        ("Broker downgrades Nike", "rating", False),
        ("Nike supplier halts work", "supply", False),
        ("Nike shares slide 4%", None, True),
        ("Nike and the meaning of sport", None, False),
    ],
)
def test_the_kind_of_news(title, kind, price_move):
    (mention,) = (each for each in LINKER.mentions(title, None) if each.kind == "company")
    assert (mention.written_as, mention.news_kind, mention.price_move) == ("Nike", kind, price_move)


@pytest.mark.parametrize(
    ("line", "is_news"),
    [
        ("Like us on Facebook or follow us on Twitter.", False),
        ("Share this story on Facebook", False),
        ("Follow Acme News on Twitter, Facebook, Instagram and YouTube.", False),
        ("The author has no position in Facebook.", False),
        ("Facebook fell following a post on Twitter.", True),
        ("A fund has a position in Facebook.", True),
        ("Advertisers will stop spending on Facebook.", True),
        ("Facebook lost its share of the market.", True),
    ],
)
def test_a_pages_own_lines_name_nobody(line, is_news):
    found = {each.entity for each in LINKER.mentions("Results", f"Nike did well today. {line}")}
    assert found == {"NKE", *["META"] * is_news}


def test_a_name_in_a_body_is_scored_on_its_own_sentence(frame):
    body = "Sales were flat. Then the U.S. Army sued Nike for $5.5 million. Tesla rose.\nMore"
    articles = frame("article_id string, title string, body string", ("a", "Apple wins", body))
    mentions = frame(
        "entity string, written_as string, relevance double",
        *(("AAPL", "Apple", 1.0), ("NKE", "Nike", 0.5), ("TSLA", "Tesla", 0.5), ("T", None, 0.5)),
    ).withColumns({"article_id": F.lit("a"), "article_session": F.current_date()})
    assert {row.entity: row.text for row in company_passages(articles, mentions).collect()} == {
        "AAPL": "Apple\nApple wins",
        "NKE": "Nike\nThen the U.S. Army sued Nike for $5.5 million.",
        "TSLA": "Tesla\nTesla rose.",
    }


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
            "string(NULL) AS news_kind",
            "false AS price_move",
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
    assert (second.articles, second.sentiment, second.fear, second.sentiment_change) == (
        2,
        -0.5,
        0.75,
        -1,
    )
    assert (second.usual_articles, second.buzz) == pytest.approx((0.2, 2.5))
    assert signals(*early, (18, 1.0, 1.0, 1.0))[:2] == [first, second]
