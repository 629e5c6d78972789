"""Groups near-duplicate articles into stories, so that a syndicated copy is not counted twice."""

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.headlines import bare_headline

MIN_BODY_CHARACTERS = 200  # a shorter body does not identify a story
OPENING_CHARACTERS, MIN_OVERLAP = 1000, 0.5
MAX_HEADLINES = 3  # a body seen under more headlines is boilerplate, such as a paywall notice

_ORDER = ("session_date", "published_at", "article_id")


def stories(articles: DataFrame, repeat_days: int) -> DataFrame:
    """Returns each article's story_id and novelty, which is 1/n for a story's nth article.

    An article joins the story of the previous one with the same headline or body, if that is recent
    and similar: one has no body, or both open with mostly the same words. So a daily column with a
    fixed headline is still news. No window looks ahead, so later articles change no earlier row.
    """
    return grouped(with_story_key(articles), repeat_days)


def grouped(keyed: DataFrame, repeat_days: int) -> DataFrame:
    """Returns the rows of silver.stories, given all the articles with some story keys."""
    same_key = Window.partitionBy("story_key").orderBy(*_ORDER)
    last_time, last_opening = (F.lag(c).over(same_key) for c in ("published_at", "opening"))
    recent = F.col("published_at") <= last_time + F.make_dt_interval(F.lit(repeat_days))
    shared = F.size(F.array_intersect("opening", last_opening))
    overlap = F.coalesce(shared / F.least(F.size("opening"), F.size(last_opening)), F.lit(1))
    is_repeat = F.coalesce(recent & (overlap > MIN_OVERLAP), F.lit(False))
    told = keyed.withColumn("first", F.when(~is_repeat, F.col("article_id"))).withColumn(
        "story_id", F.last("first", ignorenulls=True).over(same_key)
    )
    position = F.row_number().over(Window.partitionBy("story_key", "story_id").orderBy(*_ORDER))
    return told.select(
        "article_id",
        "story_id",
        (1 / position).alias("novelty"),
        F.col("session_date").alias("article_session"),
        "body_hash",
        "story_key",
    )


def body_hash() -> Column:
    return F.when(F.length("body") >= MIN_BODY_CHARACTERS, F.xxhash64(_words(F.col("body"))))


def with_story_key(articles: DataFrame) -> DataFrame:
    """Adds story_key: of the body's first headline, or for boilerplate of the article's own."""
    headline = _words(bare_headline(F.col("title")))
    opening = F.array_distinct(F.split(_words(F.left("body", F.lit(OPENING_CHARACTERS))), " "))
    hashed = articles.select(
        *_ORDER,
        opening.alias("opening"),
        F.xxhash64(headline).alias("headline"),
        body_hash().alias("body_hash"),
    ).withColumn("body_key", F.coalesce(F.col("body_hash").cast("string"), "article_id"))
    same_body = Window.partitionBy("body_key").orderBy(*_ORDER)
    same_body_and_headline = Window.partitionBy("body_key", "headline").orderBy(*_ORDER)
    marked = hashed.withColumn("new_headline", F.row_number().over(same_body_and_headline) == 1)
    is_boilerplate = F.count_if("new_headline").over(same_body) > MAX_HEADLINES
    key = F.when(is_boilerplate, F.col("headline")).otherwise(F.first("headline").over(same_body))
    return marked.select(*_ORDER, "opening", "body_hash", key.alias("story_key"))


def _words(text: Column) -> Column:
    return F.trim(F.regexp_replace(F.lower(text), r"[^\p{L}\p{N}]+", " "))
