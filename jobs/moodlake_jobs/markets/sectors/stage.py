"""Builds the daily sector features from scored articles and prices."""

from moodlake_jobs.markets.calendar import market_calendar
from moodlake_jobs.markets.changes import changed_sessions, scored_news
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_lakehouse.markets.calendar import session_dates
from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS, MENTIONS, UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES, daily_news, daily_sector_features
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.sources.prices import PRICES


@stage(
    "gold",
    reads=(ARTICLES, MENTIONS, ARTICLE_SIGNALS, UNIVERSE),
    reads_if_present=(PRICES, RETURNS),
    writes=(SECTOR_FEATURES,),
    settings=("market.calendar",),
    check=lambda config, _: config.market.model_fields_set and market_calendar(config),
    revision=3,
)
def sector_features(context: StageContext) -> None:
    calendar = market_calendar(context.config)
    universe, due = context.read(UNIVERSE), changed_sessions(context)
    articles, mentions, signals = scored_news(context, due)
    news = daily_news(articles, mentions, signals, universe)
    rows = daily_sector_features(
        news=context.spliced(SECTOR_FEATURES, news, due),
        articles=context.read(ARTICLES),
        universe=universe,
        prices=context.read(RETURNS),
        sessions=session_dates(context.store.spark, calendar),
    )
    context.publish({SECTOR_FEATURES: rows})
    no_count = "SELECT count(*) AS n FROM t WHERE emotion IS NULL"
    if unknown := context.store.lake.query(SECTOR_FEATURES, no_count)[0]["n"]:
        context.note(
            f"emotion is null in {unknown:,} rows, where an article's emotion could not be scored. "
            "See silver.article_signals.error."
        )
