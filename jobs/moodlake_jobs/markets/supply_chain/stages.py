"""Finds supply-chain events and the companies they reach, and dates economic releases."""

from graphframes import GraphFrame
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.markets.calendar import CALENDAR_SETTINGS, market_calendar, universe_calendars
from moodlake_jobs.markets.changes import SCORED_NEWS, changed_sessions, scored_news
from moodlake_jobs.markets.news import models as news_models
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_lakehouse.ingest.reading.file_names import name_files
from moodlake_lakehouse.markets.calendar import session_dates
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.reference_files import Gazetteer
from moodlake_lakehouse.markets.sources.macro import MACRO
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.markets.sources.trade import TRADE
from moodlake_lakehouse.markets.supply_chain import events, impacts, knowledge, tables
from moodlake_lakehouse.markets.supply_chain.events import as_known
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_REPORTS


@stage(
    "gold",
    reads=(MACRO,),
    writes=(tables.MACRO_AS_KNOWN,),
    settings=("supply_chain.release_lags", *CALENDAR_SETTINGS),
    revision=2,
)
def macro_as_known(context: StageContext) -> None:
    config = context.config
    calendar = market_calendar(config)
    sessions = session_dates(context.store.spark, calendar)
    known = as_known(context.read(MACRO), sessions, config.supply_chain.release_lags)
    context.publish({tables.MACRO_AS_KNOWN: known})


@stage(
    "gold",
    reads=(*SCORED_NEWS, UNIVERSE),
    reads_if_present=(PRICES, RETURNS, TRADE, tables.MACRO_AS_KNOWN),
    writes=(
        tables.EVENTS,
        tables.EVENT_IMPACTS,
        tables.KNOWLEDGE_NODES,
        tables.KNOWLEDGE_EDGES,
        EVENT_REPORTS,
    ),
    settings=("supply_chain", *CALENDAR_SETTINGS),
    watches=news_models.gazetteer,
    check=lambda config, _: config.supply_chain.model_fields_set and news_models.gazetteer(config),
    uses_graphframes=True,
    revision=3,
)
def supply_chain(context: StageContext) -> None:
    config, store, settings = context.config, context.store, context.config.supply_chain
    calendar = market_calendar(config)
    sessions, gazetteer = session_dates(store.spark, calendar), news_models.gazetteer(config)
    universe, due = context.read(UNIVERSE), changed_sessions(context)

    new_reports = store.prepare(EVENT_REPORTS, events.reports(*scored_news(context, due)))
    reported = context.spliced(EVENT_REPORTS, new_reports, due)
    found = events.events(reported, sessions, settings.quiet_sessions, settings.min_articles)
    found = store.materialize(events.with_macro(found, context.read(tables.MACRO_AS_KNOWN)))
    supply = knowledge.exporters(_trade(context, gazetteer), gazetteer, settings.min_share)
    edges = store.materialize(knowledge.knowledge_edges(found, supply, universe, gazetteer))
    nodes = store.materialize(knowledge.knowledge_nodes(edges))
    if edges.where(F.col("relation") == "feeds").isEmpty():
        context.note(
            "no commodity feeds a sector of this universe, so no event reaches a company. "
            "Name its sectors in a file for supply_chain.commodities."
        )

    calendars = universe_calendars(config, store.lake)
    closes = impacts.first_closes(found, context.read(ARTICLES), calendars)
    waits = impacts.horizons(context.read(RETURNS), settings.drop_pct, settings.max_horizon)
    paths = knowledge.reach(GraphFrame(nodes, edges))
    reached = store.materialize(impacts.impacts(found, paths, universe, closes, waits))
    drops = reached.where("NOT censored").withColumnsRenamed(
        {"event_id": "event", "ticker": "company"}
    )
    preceded = knowledge.relation(drops, "event", "precedes a drop of", "company", "horizon")
    context.publish(
        {
            tables.EVENTS: found,
            tables.EVENT_IMPACTS: reached,
            tables.KNOWLEDGE_NODES: nodes,
            tables.KNOWLEDGE_EDGES: edges.unionByName(preceded),
            EVENT_REPORTS: new_reports,
        },
        replacing={EVENT_REPORTS: due},
    )


def _trade(context: StageContext, gazetteer: Gazetteer) -> DataFrame:
    trade = knowledge.recognised_trade(context.read(TRADE), gazetteer)
    if context.store.lake.rows(TRADE):
        usable = F.col("country").isNotNull() & F.col("commodity").isNotNull()
        files = trade.groupBy("source_file").agg(F.bool_or(usable).alias("usable"))
        if unused := sorted(row.source_file for row in files.where("NOT usable").collect()):
            context.note(
                f"{name_files(unused)}: no row has both a known country and a known commodity. "
                "Add their names in supply_chain.countries or supply_chain.commodities."
            )
    return trade
