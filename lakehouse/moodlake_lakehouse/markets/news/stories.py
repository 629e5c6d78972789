"""Groups near-duplicate articles into stories, so that a syndicated copy is not counted twice."""

from pyspark.sql import Column, DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.sessions import of_articles, sessions_of
from moodlake_lakehouse.storage.incremental import Changes
from moodlake_lakehouse.storage.store import Store

MIN_BODY_CHARACTERS = 200  # a shorter body does not identify a story
OPENING_CHARACTERS, MIN_OVERLAP = 1000, 0.5
MAX_HEADLINES = 3  # a body seen under more headlines is boilerplate, such as a paywall notice

_ORDER = ("session_date", "published_at", "article_id")

_WIRE_TAG = r"((update|wrapup) ?\d*|rpt|refile|corrected|brief|exclusive|breaking) ?[-:–—] ?"
# Any other ending may be the news itself, as in "Boeing - CEO resigns", and so it stays.
_CREDITS = (
    r"sources?|reports?|media|\S+\.(com|net|org|co\.uk)|(the )?(afp|ap|axios|barron.s|bbc|benzinga"
    r"|bloomberg|business insider|cnbc|cnn|economist|forbes|fortune|fox business|ft|guardian"
    r"|handelsblatt|independent|marketwatch|morningstar|motley fool|msn|nikkei|npr|nyt|politico"
    r"|reuters|seeking alpha|techcrunch|telegraph|thestreet|usa today|verge|wall street journal"
    r"|wsj|xinhua|yahoo( finance)?|zacks)"
)
_PRESS_WORD = "Chronicle|Daily|Gazette|Herald|Journal|News|Newswire|Post|Press|Times|Tribune|Wire"
_OTHER_OUTLET = rf"(?!Good |Bad )(\p{{Lu}}\S* ){{0,3}}({_PRESS_WORD})( \p{{Lu}}\S*)?"


def stories(articles: DataFrame, repeat_days: int) -> DataFrame:
    """Returns each article's story_id and novelty, which is 1/n for a story's nth article.

    An article joins the story of the previous one with the same headline or body, if that is recent
    and similar: one has no body, or both open with mostly the same words. So a daily column with a
    fixed headline is still news. No window looks ahead, so later articles change no earlier row.
    """
    return _grouped(_with_story_key(articles), repeat_days)


def updated_stories(
    store: Store, articles: DataFrame, stored: DataFrame, changes: Changes, repeat_days: int
) -> DataFrame:
    """Returns the rows of silver.stories for the added articles, and for all that they affect.

    An article's story key depends on the articles with its body, and its story on those with its
    key.
    """
    before = stored.limit(0)
    if changes.removed is not None:
        before = store.materialize(stored.join(changes.removed, "article_id", "left_semi"))
        stored = stored.join(before, "article_id", "left_anti")

    bodies = changes.added.select(_body_hash().alias("body_hash")).union(before.select("body_hash"))
    same_body = store.materialize(stored.join(bodies.dropna(), "body_hash", "left_semi"))
    rekeyed = changes.added
    if store.count(same_body):
        rekeyed = rekeyed.unionByName(of_articles(articles, same_body, sessions_of(same_body)))
        stored = stored.join(same_body, "article_id", "left_anti")
    keyed = store.materialize(_with_story_key(rekeyed))

    keys = keyed.select("story_key").union(before.unionByName(same_body).select("story_key"))
    same_key = store.materialize(stored.join(keys, "story_key", "left_semi"))
    if store.count(same_key):
        others = of_articles(articles, same_key, sessions_of(same_key))
        known_keys = same_key.select("article_id", "story_key")
        others = _with_story_key(others).drop("story_key").join(known_keys, "article_id", "inner")
        keyed = keyed.unionByName(others)
    return _grouped(keyed, repeat_days)


def _with_story_key(articles: DataFrame) -> DataFrame:
    """Adds story_key, which hashes the first headline that the article's body appeared under.

    If the body is boilerplate, it hashes the article's own headline.
    """
    headline = _words(_bare_headline(F.col("title")))
    opening = F.array_distinct(F.split(_words(F.left("body", F.lit(OPENING_CHARACTERS))), " "))
    hashed = articles.select(
        *_ORDER,
        opening.alias("opening"),
        F.xxhash64(headline).alias("headline"),
        _body_hash().alias("body_hash"),
    ).withColumn("body_key", F.coalesce(F.col("body_hash").cast("string"), "article_id"))
    same_body = Window.partitionBy("body_key").orderBy(*_ORDER)
    same_body_and_headline = Window.partitionBy("body_key", "headline").orderBy(*_ORDER)
    marked = hashed.withColumn("new_headline", F.row_number().over(same_body_and_headline) == 1)
    is_boilerplate = F.count_if("new_headline").over(same_body) > MAX_HEADLINES
    key = F.when(is_boilerplate, F.col("headline")).otherwise(F.first("headline").over(same_body))
    return marked.select(*_ORDER, "opening", "body_hash", key.alias("story_key"))


def _grouped(keyed: DataFrame, repeat_days: int) -> DataFrame:
    """Returns the rows of silver.stories. `keyed` must have every article of its story keys."""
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


def _body_hash() -> Column:
    return F.when(F.length("body") >= MIN_BODY_CHARACTERS, F.xxhash64(_words(F.col("body"))))


def _bare_headline(title: Column) -> Column:
    """Strips the tags and credits that differ between copies of one story."""
    credit = f"((?i:{_CREDITS})|{_OTHER_OUTLET})"
    return F.regexp_replace(title, rf"^(?i:{_WIRE_TAG})+|( [-|–—] {credit}| \({credit}\))+$", "")


def _words(text: Column) -> Column:
    return F.trim(F.regexp_replace(F.lower(text), r"[^\p{L}\p{N}]+", " "))
