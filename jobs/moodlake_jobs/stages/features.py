"""Builds the daily sector features from scored articles and prices."""

from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.settings.calendar import market_calendar
from moodlake_jobs.stages.changed_news import changed_sessions, scored_news
from moodlake_lakehouse.markets.calendar import session_dates
from moodlake_lakehouse.markets.features.sector_features import daily_news, daily_sector_features
from moodlake_lakehouse.markets.sessions import is_one_of
from moodlake_lakehouse.sources.kinds.news import ARTICLES
from moodlake_lakehouse.sources.kinds.prices import PRICES
from moodlake_lakehouse.tables import gold, silver


@stage(
    "gold",
    reads=(ARTICLES, silver.MENTIONS, silver.ARTICLE_SIGNALS, silver.UNIVERSE),
    reads_if_present=(PRICES, silver.RETURNS),
    writes=(gold.SECTOR_FEATURES,),
    settings=("market.calendar",),
    check=lambda config, _: config.market.model_fields_set and market_calendar(config),
    revision=3,
)
def sector_features(context: StageContext) -> None:
    calendar = market_calendar(context.config)
    universe, changed = context.read(silver.UNIVERSE), changed_sessions(context)
    articles, mentions, signals = scored_news(context, changed)
    news = daily_news(articles, mentions, signals, universe)
    if changed is not None:
        others = context.read(gold.SECTOR_FEATURES).where(~is_one_of("session_date", changed))
        news = news.union(others.select(news.columns))
    rows = daily_sector_features(
        news=news,
        articles=context.read(ARTICLES),
        universe=universe,
        prices=context.read(silver.RETURNS),
        sessions=session_dates(context.store.spark, calendar),
    )
    context.publish({gold.SECTOR_FEATURES: rows})
    no_count = "SELECT count(*) AS n FROM t WHERE emotion IS NULL"
    if unknown := context.store.lake.query(gold.SECTOR_FEATURES, no_count)[0]["n"]:
        context.note(
            f"emotion is null in {unknown:,} rows, where an article's emotion could not be scored. "
            "See silver.article_signals.error."
        )
