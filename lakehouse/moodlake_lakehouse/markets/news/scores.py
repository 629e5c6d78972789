"""The text of each article that the models score, and the table made from their results."""

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.tables import GO_EMOTIONS


def article_texts(articles: DataFrame, max_characters: int) -> DataFrame:
    """Returns each article's headline and body as one text, cut to `max_characters`."""
    lead = F.substring(F.concat_ws("\n", "title", "body"), 1, max_characters)
    return articles.select(
        "article_id", F.col("session_date").alias("article_session"), lead.alias("text")
    )


def article_signals(results: DataFrame, sentiment_task: str) -> DataFrame:
    """Returns one row per article, with a column per score. A failed model's are null."""

    def task_value(task: str, column: str) -> Column:
        return F.first(F.when(F.col("task") == task, F.col(column)), ignorenulls=True)

    tasks = {"lexicons": "lexicons", "sentiment": sentiment_task, "emotions": "emotions"}
    by_article = results.groupBy("article_id", "article_session").agg(
        task_value("lexicons", "label").alias("emotion"),
        *(task_value(task, "scores").alias(name) for name, task in tasks.items()),
        *(task_value(task, "model").alias(f"{name}_model") for name, task in tasks.items()),
        F.min("error").alias("error"),
    )
    scores = {
        "vader_sentiment": "lexicons",
        "textblob_sentiment": "lexicons",
        "finance_sentiment": "sentiment",
        **dict.fromkeys(GO_EMOTIONS, "emotions"),
    }
    return by_article.withColumns({name: F.col(task)[name] for name, task in scores.items()})
