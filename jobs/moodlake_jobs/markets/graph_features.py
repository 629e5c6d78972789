"""The stage that turns the company graphs and the supply-chain events into sectors' features."""

from pyspark.sql import functions as F

from moodlake_jobs.markets.calendar import CALENDAR_SETTINGS, market_calendar
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_lakehouse.markets.calendar import session_dates
from moodlake_lakehouse.markets.graph_features import (
    GRAPH_FEATURES,
    event_exposure,
    neighbour_sentiment,
)
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES
from moodlake_lakehouse.markets.signals import COMPANY_SIGNALS
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_IMPACTS, EVENTS


@stage(
    "gold",
    reads=(SECTOR_FEATURES, UNIVERSE),
    reads_if_present=(COMPANY_SIGNALS, COOCCURRENCE_EDGES, EVENTS, EVENT_IMPACTS),
    writes=(GRAPH_FEATURES,),
    settings=("supply_chain.quiet_sessions", "supply_chain.min_articles", *CALENDAR_SETTINGS),
    implied=True,
)
def graph_features(context: StageContext) -> None:
    config, settings, key = context.config, context.config.supply_chain, list(GRAPH_FEATURES.key)
    companies = context.read(UNIVERSE).where("kind = 'company'")
    # Another exchange may close later on the same date, with news that is not yet known here.
    at_home = companies.where(F.isnull("exchange") | (F.col("exchange") == config.market.calendar))
    signals = context.read(COMPANY_SIGNALS).join(at_home, "ticker", "left_semi")
    tone = neighbour_sentiment(context.read(COOCCURRENCE_EDGES), signals, companies)
    # An event that only later had enough articles was not known to be one.
    events = context.read(EVENTS).where(F.col("first_articles") >= settings.min_articles)
    sessions = session_dates(context.store.spark, market_calendar(config))
    exposure = event_exposure(
        events, context.read(EVENT_IMPACTS), companies, sessions, settings.quiet_sessions
    )
    rows = context.read(SECTOR_FEATURES).select(key).join(tone, key, "left")
    context.publish({GRAPH_FEATURES: rows.join(exposure, key, "left").fillna(0, "event_exposure")})
