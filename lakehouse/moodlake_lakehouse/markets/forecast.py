"""The forecasts' tables, and the headlines that a text forecaster reads."""

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.markets.news.counting import novel_mentions
from moodlake_lakehouse.storage.contract import NOT_NEGATIVE, SHARE, SIGNED, Column, Table, count


def _not_negative(name: str, comment: str) -> Column:
    return Column(name, "double", comment, bounds=NOT_NEGATIVE)


def _share(name: str, comment: str) -> Column:
    return Column(name, "double", comment, bounds=SHARE)


_SECTOR = Column("sector", "string", "The sector, in silver.universe")
_HORIZON = Column("horizon", "int", "Sessions ahead")
_EXPERIMENT = (
    _SECTOR,
    Column("protocol", "string", "walk-forward or paper; in gold.forecasts also live"),
    Column("model", "string", "Its name in forecast.models, or last_value"),
    Column("features", "string", "The inputs, joined by +. best_5 is SelectKBest's five"),
    _HORIZON,
)
_EXPERIMENT_KEY = tuple(column.name for column in _EXPERIMENT)

FORECASTS = Table(
    "gold.forecasts",
    "Out-of-sample forecasts of each sector's close. A live one is final once a later one is made",
    (
        *_EXPERIMENT,
        Column("origin_date", "date", "The last session that the forecast saw"),
        Column("target_date", "date", "The session that is forecast", required=True),
        Column("predicted", "double", "The forecast close", True, NOT_NEGATIVE),
        _not_negative("actual", "The close; null until it is known, or beyond an unadjusted split"),
        _not_negative("predicted_low", "The 80% interval's lower end; null for fingpt"),
        _not_negative("predicted_high", "Upper end of that interval"),
        _not_negative("origin_close", "The close on origin_date"),
        Column("made_at", "timestamp", "Live: when the forecast was made"),
        Column("trained_through", "date", "Live: the last session that its model learned from"),
        Column("model_file", "string", "Live: the saved model's path, relative to the lake"),
        Column("corrected", "boolean", "Live: origin_close was wrong, and has been corrected"),
    ),
    key=(*_EXPERIMENT_KEY, "origin_date"),
    shared=True,
)

SCORES = Table(
    "gold.forecast_scores",
    "Each model's error beside that of the last-value baseline, on the same dates",
    (
        *_EXPERIMENT,
        count("forecasts", "Forecasts scored"),
        _not_negative("mae", "Mean absolute error, in price units; null if the model failed"),
        _not_negative("mae_vs_last_value", "mae divided by last_value's; under 1 is better"),
        _share("p_value", "Diebold-Mariano test that it beats last_value"),
        _share("p_adjusted", "p_value with Holm's correction over the whole table"),
        Column("ratio_low", "double", "Lower end of mae_vs_last_value's 95% interval, uncorrected"),
        Column("ratio_high", "double", "Upper end of that interval"),
        _not_negative("mae_vs_no_news", "mae divided by that of the same model on price alone"),
        _share("p_news", "Diebold-Mariano test that it beats the price-only model"),
        _share("p_news_adjusted", "p_news with Holm's correction over the whole table"),
        _share("coverage", "The share of closes within its 80% intervals"),
        _not_negative("mae_seed_sd", "The standard deviation of mae across seeds"),
        _not_negative(
            "mae_scaled", "Paper protocol: mae divided by the range of the sector's closes"
        ),
        _not_negative("train_mae_scaled", "Paper protocol: mae_scaled on the training sessions"),
        Column("parameters", "bigint", "Number of trainable parameters", bounds=NOT_NEGATIVE),
        Column("error", "string", "Why the model has no forecasts"),
    ),
    key=_EXPERIMENT_KEY,
)

VERDICTS = Table(
    "gold.forecast_verdicts",
    "Whether news helps to forecast each sector, by the walk-forward test",
    (
        _SECTOR,
        _HORIZON,
        Column("verdict", "string", "The result, as a sentence", required=True),
        Column(
            "news_helps",
            "boolean",
            "A model significantly beats last_value and its price-only version",
        ),
        Column("beats_last_value", "boolean", "A model significantly beats last_value"),
        Column("model", "string", "The best significant model, or else the best model"),
        Column("features", "string", "Its inputs"),
        _not_negative(
            "mae_vs_last_value", "That model's ratio; optimistic unless it is significant"
        ),
    ),
    key=("sector", "horizon"),
)

FEATURE_RANKING = Table(
    "gold.feature_ranking",
    "The 63 features by SelectKBest's F-test, over all of a sector's sessions",
    (
        _SECTOR,
        Column("target", "string", "next_return; or close, as in the paper, where trends mislead"),
        Column("feature", "string", "A column of gold.sector_features"),
        count("rank", "1 has the highest f_score"),
        Column("correlation", "double", "Pearson's r", True, SIGNED),
        _not_negative("f_score", "The F statistic"),
        _share("p_value", "Assumes independent sessions, which is false for close"),
        _share("p_adjusted", "p_value with Holm's correction over the target's rows"),
    ),
    key=("sector", "target", "feature"),
)


HEADLINES_PER_SESSION = 3


def sector_stories(
    articles: DataFrame, mentions: DataFrame, universe: DataFrame, events: DataFrame
) -> DataFrame:
    """Returns each sector and session's top headlines, and the events that began with them."""
    started = events.groupBy("article_id").agg(
        F.min("issue").alias("issue"), F.sort_array(F.collect_set("country")).alias("countries")
    )
    stories = (
        novel_mentions(mentions)
        .join(F.broadcast(universe), ["kind", "entity"], "inner")
        .groupBy("article_id", "sector")
        .agg(F.sum("relevance").alias("relevance"))
        .join(articles.select("article_id", "session_date", "title"), "article_id", "inner")
        .join(started, "article_id", "left")
    )
    ranked = F.sort_array(F.collect_list(F.struct("relevance", "title")), asc=False)
    event = F.when(F.col("issue").isNotNull(), F.concat_ws(", ", "issue", "countries", "title"))
    return stories.groupBy("sector", "session_date").agg(
        F.slice(ranked["title"], 1, HEADLINES_PER_SESSION).alias("headlines"),
        F.sort_array(F.collect_list(event)).alias("events"),
    )
