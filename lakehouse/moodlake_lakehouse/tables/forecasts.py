"""Gold: forecasts, their scores and verdicts, and the ranking of the features."""

from moodlake_lakehouse.tables.contract import NOT_NEGATIVE, SHARE, SIGNED, Column, Table, count


def _size(name: str, comment: str) -> Column:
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
    "Out-of-sample forecasts of each sector's close. Live ones are never rewritten",
    (
        *_EXPERIMENT,
        Column("origin_date", "date", "The last session that the forecast saw"),
        Column("target_date", "date", "The session forecast", required=True),
        Column("predicted", "double", "The forecast close", True, NOT_NEGATIVE),
        _size("actual", "The close; null until it is known"),
        _size("predicted_low", "The 80% interval's lower end; null for fingpt"),
        _size("predicted_high", "Its upper end"),
        _size("origin_close", "The close on origin_date"),
        Column("made_at", "timestamp", "Live: when the forecast was made"),
        Column("trained_through", "date", "Live: the last session that its model learned from"),
        Column("model_file", "string", "Live: the saved model, from the lake's folder"),
    ),
    key=(*_EXPERIMENT_KEY, "origin_date"),
    shared=True,
)

SCORES = Table(
    "gold.forecast_scores",
    "Each model's error beside last value's, on the same dates",
    (
        *_EXPERIMENT,
        count("forecasts", "Forecasts scored"),
        _size("mae", "Mean absolute error, in price units; null if the model failed"),
        _size("mae_vs_last_value", "A ratio: under 1 is better"),
        _share("p_value", "Diebold-Mariano, that it beats last value"),
        _share("p_adjusted", "p_value after Holm, over the whole table"),
        Column("ratio_low", "double", "The 95% interval of mae_vs_last_value, uncorrected"),
        Column("ratio_high", "double", "Its upper end"),
        _size("mae_vs_no_news", "The ratio to the same model on price alone"),
        _share("p_news", "Diebold-Mariano, that it beats that model"),
        _share("p_news_adjusted", "p_news after Holm, over the whole table"),
        _share("coverage", "The share of closes within its 80% intervals"),
        _size("mae_seed_sd", "The standard deviation of single seeds' mae"),
        _size("mae_scaled", "Paper: mae over the range of the sector's closes"),
        _size("train_mae_scaled", "Paper: the same on the sessions that it learned from"),
        Column("parameters", "bigint", "Weights that one fit learns", bounds=NOT_NEGATIVE),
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
        Column("verdict", "string", "In plain words", required=True),
        Column(
            "news_helps", "boolean", "A model clearly beats last value, and itself without news"
        ),
        Column("beats_last_value", "boolean", "Some model clearly does, with news or without"),
        Column("model", "string", "The best of those; if there is none, the best of all"),
        Column("features", "string", "Its inputs"),
        _size("mae_vs_last_value", "Its ratio. The best of many flatters, unless it is clear"),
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
        _size("f_score", "The F statistic"),
        _share("p_value", "Its p, which takes sessions as independent: not so for close"),
        _share("p_adjusted", "p_value after Holm, over the target's rows"),
    ),
    key=("sector", "target", "feature"),
)
