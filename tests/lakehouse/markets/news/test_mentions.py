from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.mentions import company_passages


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
