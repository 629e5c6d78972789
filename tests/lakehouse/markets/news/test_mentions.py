import json

import pytest
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.mentions import (
    company_passages,
    reader_requests,
    targets,
    with_scores,
)
from moodlake_ml.news.catalog import Target, request


def test_a_name_in_a_body_is_scored_on_its_own_sentence(frame):
    body = "Sales were flat. Then the U.S. Army sued Nike for $5.5 million. Tesla rose.\nMore"
    articles = frame("article_id string, title string, body string", ("a", "Apple wins", body))
    mentions = frame(
        "entity string, written_as string, relevance double",
        *(("AAPL", "Apple", 1.0), ("NKE", "Nike", 0.5), ("TSLA", "Tesla", 0.5), ("T", None, 0.5)),
    ).withColumns({"article_id": F.lit("a"), "article_session": F.current_date()})
    named = targets(articles, mentions.withColumn("kind", F.lit("company")))
    assert {row.entity: row.text for row in company_passages(named).collect()} == {
        "AAPL": "Apple\nApple wins",
        "NKE": "Nike\nThen the U.S. Army sued Nike for $5.5 million.",
        "TSLA": "Tesla\nTesla rose.",
    }


def test_spark_asks_the_reader_what_python_would(frame):
    title = 'Apple\'s "chips" \\ stuck in Taiwan'
    articles = frame("article_id string, title string, body string", ("a", title, None))
    mentions = frame(
        "kind string, entity string, written_as string, relevance double",
        *(("company", "AAPL", "Apple", 1.0), ("company", "T", None, 0.5)),
        *(("country", "Taiwan", "Taiwan", 1.0), ("issue", "blockade", "stuck", 1.0)),
    ).withColumns({"article_id": F.lit("a"), "article_session": F.current_date()})
    texts = frame("article_id string, text string", ("a", title), ("b", "Calm"))
    rows = reader_requests(texts, targets(articles, mentions)).orderBy("article_id").collect()
    asked, alone = (json.loads(row.text) for row in rows)
    assert (asked["text"], alone) == (title, json.loads(request("Calm")))
    assert [Target(**each) for each in asked["targets"]] == [
        Target("company", "AAPL", "Apple"),
        Target("company", "T", ""),
        Target("country", "Taiwan", "Taiwan"),
    ]


@pytest.mark.parametrize(
    ("tasks", "tones"),
    [
        (("reader", "reader"), [(0.2, "reader"), (0.1, "reader")]),
        (("sentiment", "reader"), [(0.2, "reader"), (0.3, "sentiment")]),
        (("sentiment", "entities"), [(0.4, "entities"), (0.3, "sentiment")]),
    ],
)
def test_each_level_has_its_own_models_tone_and_the_readers_kind(frame, tasks, tones):
    mentions = frame(
        "kind string, entity string, written_as string",
        *(("company", "A", "Acme"), ("company", "B", None), ("country", "Peru", "Lima")),
    ).withColumn("article_id", F.lit("a"))
    scored = ("sentiment", "sentiment_model", "news_kind", "price_move", "disruption")
    read = {"finance_sentiment": 0.1, "company:A": 0.2, "company:B": 0.0, "country:Peru": 0.9}
    results = frame(
        "task string, entity string, scores map<string,double>, evidence map<string,string>",
        ("reader", None, read, {"kind of company:A": "legal"}),
        ("sentiment", None, {"finance_sentiment": 0.3}, None),
        ("entities", "A", {"finance_sentiment": 0.4}, None),
    ).withColumns({"article_id": F.lit("a"), "model": F.col("task")})
    unscored = mentions.withColumns(dict.fromkeys(scored, F.lit(None)))
    named, tagged, place = sorted(with_scores(unscored, results, *tasks).collect())
    assert [(row.sentiment, row.sentiment_model) for row in (named, tagged)] == tones
    assert (named.news_kind, named.disruption) == ("legal", None)
    assert (place.sentiment, place.disruption) == (None, 0.9)
