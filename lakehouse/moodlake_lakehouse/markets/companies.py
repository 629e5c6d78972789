"""Each company's returns against its market, and its headlines beside them."""

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.counting import novel_mentions
from moodlake_lakehouse.markets.news.rewordings import LEAD_CHARACTERS, stories_of_company
from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, SHARE, SIGNED, Column, Table

BETA_SESSIONS, MIN_BETA_SESSIONS, BETA_GAP = 120, 60, 6  # so no beta sees an event's run-up
USUAL_SESSIONS, MIN_USUAL_SESSIONS = 60, 20
MIN_PEERS = 3  # for an exchange's companies to stand for its market

_TICKER = Column("ticker", "string", "The company")
_MOVE = (
    Column("return_pct", "double", "Since the close of the session before, in percent"),
    Column("abnormal_pct", "double", "That, less beta times the market's; beta is 1 until known"),
)

COMPANY_RETURNS = Table(
    "gold.company_returns",
    "Each tracked company's move in every session from its first close to its last",
    (
        _TICKER,
        Column("session_date", "date", "The session, on the company's exchange"),
        Column("exchange", "string", "That exchange, as an ISO 10383 code", required=True),
        Column("close", "double", "The closing price", bounds=NOT_NEGATIVE),
        *_MOVE,
        Column("market_pct", "double", "The return of market.benchmark, or else of its peers"),
        Column("beta", "double", "From 120 earlier sessions; null with fewer than 60"),
        Column("usual_pct", "double", "Root mean square of abnormal_pct in the 60 sessions before"),
    ),
    key=("ticker", "session_date"),
)

COMPANY_HEADLINES = Table(
    "gold.company_headlines",
    "Each article that names a company, without repeats, and the company's move in its session",
    (
        _TICKER,
        Column("name", "string", "Its name", required=True),
        Column("sector", "string", "Its sector", required=True),
        Column("session_date", "date", "The first close after it, on the company's exchange", True),
        Column("article_id", "string", "The article, in silver.articles"),
        Column("published_at", "timestamp", "00:00 UTC if only the date is known"),
        Column("title", "string", "The headline", required=True),
        Column("url", "string", "Its address, if the feed has one"),
        Column("outlet", "string", "Its publisher, if the feed names one"),
        Column(
            "story", "string", "The most typical title of its story's first session", required=True
        ),
        Column("story_id", "string", "The article_id of that story's first report", required=True),
        Column("relevance", "double", "1 if the headline names the company, else 0.5", True, SHARE),
        Column("news_kind", "string", "Such as earnings, deal or legal"),
        Column("sentiment", "double", "Toward the company, from -1 to 1", bounds=SIGNED),
        *_MOVE,
    ),
    key=("ticker", "article_id"),
)


def company_returns(
    returns: DataFrame, universe: DataFrame, benchmark: str, home: str
) -> DataFrame:
    """Returns gold.company_returns. `benchmark` is the market of the exchange `home`."""
    own, market = F.col("return_pct"), F.col("market_pct")
    rows = _with_market(returns, universe, benchmark, home)
    is_known = own.isNotNull() & market.isNotNull()

    def earlier(value: SparkColumn) -> SparkColumn:
        return _earlier_mean(F.when(is_known, value), BETA_SESSIONS, MIN_BETA_SESSIONS, BETA_GAP)

    variance = earlier(market * market) - earlier(market) ** 2
    covariance = earlier(own * market) - earlier(own) * earlier(market)
    abnormal = F.col("abnormal_pct")
    usual = _earlier_mean(abnormal * abnormal, USUAL_SESSIONS, MIN_USUAL_SESSIONS, gap=1)
    return (
        rows.withColumn("beta", F.when(variance > 1e-8, F.round(covariance / variance, 6)))
        .withColumn("abnormal_pct", F.round(own - F.ifnull("beta", F.lit(1)) * market, 6))
        .withColumn("usual_pct", F.round(F.sqrt(F.abs(usual)), 6))
    )


def _with_market(returns: DataFrame, universe: DataFrame, benchmark: str, home: str) -> DataFrame:
    """Where the benchmark does not serve, the market is the exchange's other companies."""
    rows = returns.withColumnsRenamed({"date": "session_date", "change_pct": "return_pct"})
    own, of_index = F.col("return_pct"), F.col("index_pct")
    index = rows.where(F.col("ticker") == benchmark).select("session_date", own.alias("index_pct"))
    session = Window.partitionBy("exchange", "session_date")
    peers = F.count(own).over(session) - 1
    of_peers = F.when(peers >= MIN_PEERS, (F.sum(own).over(session) - own) / peers)
    market = F.coalesce(F.when(F.col("exchange") == home, of_index), of_peers, of_index)
    return (
        rows.join(F.broadcast(universe.where("kind = 'company'")), "ticker", "left_semi")
        .join(F.broadcast(index), "session_date", "left")
        .withColumn("market_pct", F.round(market, 6))
    )


def _earlier_mean(value: SparkColumn, sessions: int, least: int, gap: int) -> SparkColumn:
    """Returns the mean of so many sessions, the last of them `gap` before each row.

    It is a difference of running sums, since Spark adds up a sliding window anew for each row.
    """
    in_order = Window.partitionBy("ticker").orderBy("session_date")
    to_last, before_first = (
        in_order.rowsBetween(Window.unboundedPreceding, -back) for back in (gap, gap + sessions)
    )
    total = F.sum(value).over(to_last) - F.ifnull(F.sum(value).over(before_first), F.lit(0))
    count = F.count(value).over(to_last) - F.count(value).over(before_first)
    return F.when(count >= least, total / count)


def told_stories(articles: DataFrame, mentions: DataFrame) -> DataFrame:
    """Returns each company's articles with their stories, which are found quarter by quarter."""
    named = novel_mentions(mentions).where("kind = 'company' AND company_session IS NOT NULL")
    rows = named.join(articles, "article_id", "inner").select(
        F.col("entity").alias("ticker"),
        F.col("company_session").alias("session_date"),
        *("article_id", "published_at", "title", "url", "outlet"),
        *("relevance", "news_kind", "sentiment", "written_as"),
        F.left("body", F.lit(LEAD_CHARACTERS)).alias("lead"),
    )
    columns = (
        "ticker",
        "session_date",
        "article_id",
        "published_at",
        "title",
        "lead",
        "written_as",
    )
    stories = (
        rows.select(*columns, F.trunc("session_date", "quarter").alias("quarter"))
        .groupBy("ticker", "quarter")
        .applyInPandas(
            stories_of_company, "ticker string, article_id string, story string, story_id string"
        )
    )
    return rows.drop("written_as", "lead").join(stories, ["ticker", "article_id"], "inner")


def company_headlines(told: DataFrame, universe: DataFrame, returns: DataFrame) -> DataFrame:
    companies = universe.where("kind = 'company'").select("ticker", "name", "sector")
    named = told.join(F.broadcast(companies), "ticker", "inner")
    return named.join(returns, ["ticker", "session_date"], "left")
