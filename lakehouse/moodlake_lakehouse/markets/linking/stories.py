"""Groups the tellings of one story, so that a syndicated repeat is not news twice."""

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

LONG_BODY, OPENING, ALIKE = 200, 1000, 0.5
BOILERPLATE = 3  # a body under more headlines than this is a notice, such as a paywall's

_WIRE_TAG = r"((update|wrapup) ?\d*|rpt|refile|corrected|brief|exclusive|breaking) ?[-:–—] ?"
_OUTLET = r" [-|–—] \S+( \S+){0,2}| \(\S+\)"
_ORDER = ("session_date", "published_at", "article_id")


def stories(articles: DataFrame, repeat_days: int) -> DataFrame:
    """An article repeats the last with its headline or its body, if that is recent and alike.

    Alike means that one has no body, or that the two open with mostly the same words. So a column
    that keeps its headline from day to day is still news.
    """
    title = F.regexp_replace(F.lower("title"), f"^({_WIRE_TAG})+|({_OUTLET})$", "")
    whole_body = F.when(F.length("body") >= LONG_BODY, F.sha2(_words(F.col("body")), 256))
    same_body = Window.partitionBy(F.coalesce(whole_body, "article_id"))
    headlines = F.size(F.collect_set(_words(title)).over(same_body))
    first_headline = F.first(_words(title)).over(same_body.orderBy(*_ORDER))
    keyed = articles.select(
        *_ORDER,
        F.when(headlines > BOILERPLATE, _words(title)).otherwise(first_headline).alias("headline"),
        F.array_distinct(F.split(_words(F.left("body", F.lit(OPENING))), " ")).alias("opening"),
    )
    same_headline = Window.partitionBy("headline").orderBy(*_ORDER)
    last_time, last_opening = (F.lag(c).over(same_headline) for c in ("published_at", "opening"))
    recent = F.col("published_at") <= last_time + F.make_dt_interval(F.lit(repeat_days))
    shared = F.size(F.array_intersect("opening", last_opening))
    alike = F.coalesce(shared / F.least(F.size("opening"), F.size(last_opening)), F.lit(1)) > ALIKE
    first = F.when(~F.coalesce(recent & alike, F.lit(False)), F.col("article_id"))
    told = keyed.withColumn("first", first).withColumn(
        "story_id", F.last("first", ignorenulls=True).over(same_headline)
    )
    telling = F.row_number().over(Window.partitionBy("story_id").orderBy(*_ORDER))
    return told.select("article_id", "story_id", (1 / telling).alias("novelty"))


def _words(text: Column) -> Column:
    return F.trim(F.regexp_replace(F.lower(text), r"[^\p{L}\p{N}]+", " "))
