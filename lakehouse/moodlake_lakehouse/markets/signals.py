"""Each company's daily signals, and the tables that say what they are worth.

Every window looks only backwards.
"""

from pyspark.sql import Column as SparkColumn
from pyspark.sql import DataFrame, Window, WindowSpec
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.counting import MAX_SILENT_DAYS
from moodlake_lakehouse.storage.contract import (
    NOT_NEGATIVE,
    SHARE,
    SIGNED,
    Column,
    Table,
    count,
    with_interval,
)

TONES = ("sentiment", "article_sentiment", "vader_sentiment", "textblob_sentiment", "fear")

_COMPANY_DAY = (
    Column("ticker", "string", "The company"),
    Column("session_date", "date", "The first close after the news, on the company's exchange"),
)
_HORIZON = Column("horizon", "int", "Sessions ahead")
_TEST = (
    Column("p_value", "double", "Two-sided", True, SHARE),
    Column("p_adjusted", "double", "By Holm's method, over all the table's rows", True, SHARE),
    Column("finding", "boolean", "p_adjusted is under 0.05, in either direction", required=True),
)

COMPANY_SIGNALS = Table(
    "gold.company_signals",
    "Each company's news as known at the close of each session in which it had any",
    (
        *_COMPANY_DAY,
        count("articles", "Articles that name it, without repeats"),
        Column(
            "sentiment",
            "double",
            "Weighted mean toward it; nearer 0 with little news",
            bounds=SIGNED,
        ),
        Column("fear", "double", "Weighted share of articles labelled fear", bounds=SHARE),
        Column(
            "usual_articles", "double", "Its mean in the 60 sessions before; null in the first 5"
        ),
        Column("buzz", "double", "(articles + 1) / (usual_articles + 1)", bounds=NOT_NEGATIVE),
        Column("sentiment_change", "double", "sentiment, less that of the 20 sessions before"),
    ),
    key=("ticker", "session_date"),
)

COMPANY_NEWS = Table(
    "ops.company_news",
    "Each company's news by session and kind, for its signals and their tests",
    (
        *_COMPANY_DAY,
        Column("news_kind", "string", "As in silver.mentions, or other if it is not known"),
        Column("during_session", "boolean", "It came after the session had opened"),
        Column("articles", "bigint", "Articles, without repeats"),
        Column(
            "weight", "double", "Sum of relevance times novelty, tripled for results and the like"
        ),
        *(Column(name, "double", "Weighted mean") for name in TONES),
    ),
    key=("ticker", "session_date", "news_kind", "during_session"),
    cluster_by=("session_date",),
)

EVENT_STUDY = Table(
    "gold.event_study",
    "Mean abnormal return in the sessions around good and bad news",
    (
        Column("news_kind", "string", "all, or as in ops.company_news"),
        Column("direction", "string", "good or bad: sentiment of at least 0.3 either way"),
        Column("session", "int", "From -5 to 20; 0 is the first that opens after the news"),
        Column("phase", "string", "before, publication, first session or after"),
        count("events", "Company-days with a return in that session"),
        *with_interval("abnormal_pct", "Their mean return less beta times the market's, in %"),
        Column("cumulative_pct", "double", "Sum of those means from session -5 on"),
        *_TEST,
    ),
    key=("news_kind", "direction", "session"),
)

READER_TESTS = Table(
    "gold.reader_tests",
    "How each sentiment model's tone goes with the company's abnormal return",
    (
        Column("reader", "string", "mention, article, vader or textblob"),
        Column("with_price_moves", "boolean", "Reports that only retell a price move are kept"),
        Column("session", "int", "From session_date: -1, 0 or 1"),
        count("company_days", "Pairs of a tone and a return"),
        *with_interval("correlation", "Spearman's"),
        *_TEST,
    ),
    key=("reader", "with_price_moves", "session"),
)

SIGNAL_TESTS = Table(
    "gold.signal_tests",
    "Whether a signal ranks the abnormal returns that follow its session's close",
    (
        Column("signal", "string", "A column of gold.company_signals, or the baseline past_return"),
        _HORIZON,
        count("sessions", "Sessions in which it ranked five companies or more"),
        *with_interval("correlation", "Mean of the sessions' rank correlations"),
        Column(
            "gross_spread_pct", "double", "The top third's return less the bottom third's, in %"
        ),
        *with_interval("spread_pct", "That spread after costs"),
        *_TEST,
    ),
    key=("signal", "horizon"),
)

RISK_TESTS = Table(
    "gold.risk_tests",
    "Walk-forward forecasts of the companies' variance and volume, each against a simpler model",
    (
        Column("target", "string", "volatility or volume"),
        _HORIZON,
        Column("model", "string", "har, with vix, news or both"),
        Column("baseline", "string", "ewma, or the model less its last part"),
        count("sessions", "Sessions forecast"),
        Column("qlike", "double", "The model's mean loss"),
        Column("baseline_qlike", "double", "The baseline's"),
        *with_interval("gain_pct", "How much lower the model's is, in %"),
        *_TEST,
    ),
    key=("target", "horizon", "model"),
)


USUAL_SESSIONS, MIN_SESSIONS, TONE_SESSIONS = 60, 5, 20
# News of a company's results or of its shares' worth says more of its value than other news does.
WEIGHTY_KINDS, KIND_WEIGHT = ("earnings", "guidance", "rating", "price_move"), 3
# A session's tone is a mean with one more, neutral headline, so that little news gives a weak tone.
NEUTRAL_WEIGHT = 1


def company_news(mentions: DataFrame, signals: DataFrame) -> DataFrame:
    """Returns the rows of ops.company_news."""
    of_articles = signals.select(
        *("article_id", "vader_sentiment", "textblob_sentiment"),
        F.col("finance_sentiment").alias("article_sentiment"),
        (F.col("emotion") == "fear").cast("double").alias("fear"),
    )
    of_kind = F.when(F.col("news_kind").isin(*WEIGHTY_KINDS), KIND_WEIGHT).otherwise(1)
    rows = mentions.where(F.col("company_session").isNotNull()).withColumns(
        {
            "ticker": F.col("entity"),
            "session_date": F.col("company_session"),
            "news_kind": F.coalesce("news_kind", F.lit("other")),
            "weight": F.col("relevance") * F.col("novelty") * of_kind,
        }
    )
    return (
        rows.join(of_articles, "article_id", "left")
        .groupBy(*COMPANY_NEWS.key)
        .agg(
            F.count_if(F.col("novelty") == 1).alias("articles"),
            F.round(F.sum("weight"), 9).alias("weight"),
            *(_weighted(name).alias(name) for name in TONES),
        )
    )


def _weighted(name: str, window: WindowSpec | None = None, neutral: float = 0) -> SparkColumn:
    """Returns a weighted mean, rounded so that the order of a sum cannot break a tie in ranks."""
    value, weight = F.col(name), F.col("weight")
    sums = F.sum(value * weight), F.sum(F.when(value.isNotNull(), weight))
    total, weights = (each.over(window) if window else each for each in sums)
    return F.round(F.try_divide(total, weights + neutral), 9)


def daily_signals(
    news: DataFrame, universe: DataFrame, sessions: DataFrame, periods: DataFrame
) -> DataFrame:
    """Returns gold.company_signals. `sessions` is by `exchange`, which is "" for the lake's."""
    daily = news.groupBy("ticker", "session_date").agg(
        _weighted("sentiment", neutral=NEUTRAL_WEIGHT).alias("sentiment"),
        _weighted("fear").alias("fear"),
        *(F.sum(name).alias(name) for name in ("articles", "weight")),
    )
    listed = universe.where("kind = 'company'").select(
        F.col("entity").alias("ticker"),
        F.coalesce("exchange", F.lit("")).alias("exchange"),
        "first_day",
    )
    # A company's history starts with its period of news, or its own first day if that is later.
    began = listed.crossJoin(periods).withColumn("began", F.greatest("first_day", "first_news"))
    days = sessions.select("exchange", F.col("session_date").alias("day"), "session_number")
    starts = (
        began.join(days, "exchange")
        .where(F.expr("day BETWEEN began AND date_add(began, 14)"))
        .groupBy("ticker", "exchange", "first_news", "last_news")
        .agg(F.min("session_number").alias("first_number"))
    )
    # The periods are on the lake's calendar, and a company's own session may be some days off.
    margin = MAX_SILENT_DAYS // 2
    in_period = F.col("session_date").between(
        F.date_sub("first_news", margin), F.date_add("last_news", margin)
    )
    rows = (
        daily.join(F.broadcast(starts), "ticker")
        .where(in_period)
        .join(F.broadcast(sessions), ["exchange", "session_date"])
    )

    history = Window.partitionBy("ticker").orderBy("session_number")
    elapsed = F.least(F.col("session_number") - F.col("first_number"), F.lit(USUAL_SESSIONS))
    earlier = F.coalesce(
        F.sum("articles").over(history.rangeBetween(-USUAL_SESSIONS, -1)), F.lit(0)
    )
    usual = F.when(elapsed >= MIN_SESSIONS, earlier / elapsed)
    before = _weighted("sentiment", history.rangeBetween(-TONE_SESSIONS, -1))
    return rows.select(
        *("ticker", "session_date", "articles", "sentiment", "fear"),
        usual.alias("usual_articles"),
        ((F.col("articles") + 1) / (usual + 1)).alias("buzz"),
        F.round(F.col("sentiment") - before, 9).alias("sentiment_change"),
    )
