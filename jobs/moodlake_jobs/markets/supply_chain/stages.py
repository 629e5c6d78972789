"""The stages that find supply-chain events, and the economic series as they were then known."""

from graphframes import GraphFrame
from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.markets import news
from moodlake_jobs.markets.calendar import CALENDAR_SETTINGS, market_calendar, universe_calendars
from moodlake_jobs.markets.changes import SCORED_NEWS, changed_sessions, scored_news
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.present.wording import first_few
from moodlake_jobs.settings import Config
from moodlake_lakehouse.ingest.reading.file_names import name_files
from moodlake_lakehouse.markets.calendar import session_dates
from moodlake_lakehouse.markets.companies import COMPANY_RETURNS
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.reference_files import Gazetteer
from moodlake_lakehouse.markets.sources.macro import MACRO
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.markets.sources.trade import TRADE
from moodlake_lakehouse.markets.supply_chain import events, exposures, impacts, knowledge
from moodlake_lakehouse.markets.supply_chain.events import as_known
from moodlake_lakehouse.markets.supply_chain.tables import (
    COMPANY_EXPOSURES,
    EVENT_IMPACTS,
    EVENT_REPORTS,
    EVENTS,
    KNOWLEDGE_EDGES,
    KNOWLEDGE_NODES,
    MACRO_AS_KNOWN,
)
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.lookups import Row


@stage(
    "gold",
    reads=(MACRO,),
    writes=(MACRO_AS_KNOWN,),
    settings=("supply_chain.release_lags", *CALENDAR_SETTINGS),
    revision=2,
)
def macro_as_known(context: StageContext) -> None:
    config = context.config
    sessions = session_dates(context.store.spark, market_calendar(config))
    known = as_known(context.read(MACRO), sessions, config.supply_chain.release_lags)
    context.publish({MACRO_AS_KNOWN: known})


def _declared_exposures(config: Config) -> list[Row]:
    return exposures.declared_exposures(load_universe(config.universe), news.gazetteer(config))


@stage(
    "gold",
    reads=(*SCORED_NEWS, UNIVERSE),
    reads_if_present=(PRICES, RETURNS, COMPANY_RETURNS, TRADE, MACRO_AS_KNOWN),
    writes=(
        EVENTS,
        EVENT_IMPACTS,
        COMPANY_EXPOSURES,
        KNOWLEDGE_NODES,
        KNOWLEDGE_EDGES,
        EVENT_REPORTS,
    ),
    settings=("supply_chain", *CALENDAR_SETTINGS),
    watches=lambda config: (news.gazetteer(config), _declared_exposures(config)),
    watched_settings=("universe",),
    check=lambda config, _: _declared_exposures(config),
    uses_graphframes=True,
    revision=4,
)
def supply_chain(context: StageContext) -> None:
    config, store, settings = context.config, context.store, context.config.supply_chain
    sessions = session_dates(store.spark, market_calendar(config))
    gazetteer = news.gazetteer(config)
    universe, due = context.read(UNIVERSE), changed_sessions(context)

    articles, mentions, signals = scored_news(context, due)
    new_reports = store.prepare(
        EVENT_REPORTS, events.reports(articles, mentions, signals, list(gazetteer.issues))
    )
    reported = context.spliced(EVENT_REPORTS, new_reports, due)
    found = events.events(reported, sessions, settings.quiet_sessions, settings.min_articles)
    found = store.materialize(events.with_macro(found, context.read(MACRO_AS_KNOWN)))
    supply = knowledge.exporters(_trade(context, gazetteer), gazetteer, settings.min_share)
    supply = store.materialize(supply)
    if not (declared := _declared_exposures(config)):
        context.note(
            "no company of this universe is exposed to a commodity or a country, so no event "
            "reaches one. Give its companies an industry or exposures."
        )
    if unknown := exposures.unknown_industries(load_universe(config.universe)):
        context.note(
            "these industries are not among the shipped ones, so their companies have their "
            f"sectors' exposures: {first_few(unknown)}."
        )
    exposed = local_frame(store.spark, declared, exposures.EXPOSURES_DDL)
    edges = store.materialize(knowledge.knowledge_edges(found, supply, universe, exposed))
    nodes = store.materialize(knowledge.knowledge_nodes(edges))
    routes = store.prepare(
        COMPANY_EXPOSURES, exposures.company_exposures(GraphFrame(nodes, edges), universe)
    )
    cutting_demand = [name for name, issue in gazetteer.issues.items() if issue.cuts_demand]
    paths = exposures.reach(found, routes, supply, cutting_demand)

    calendars = universe_calendars(config, store.lake)
    closes = impacts.first_closes(found, context.read(ARTICLES), calendars)
    waits = impacts.horizons(context.read(RETURNS), settings.drop_pct, settings.max_horizon)
    ahead = impacts.abnormal_ahead(context.read(COMPANY_RETURNS))
    moves = waits.join(ahead, ["ticker", "company_session"], "left")
    reached = store.materialize(impacts.impacts(found, paths, universe, closes, moves))
    drops = reached.where("NOT censored").withColumnsRenamed(
        {"event_id": "event", "ticker": "company"}
    )
    preceded = knowledge.relation(drops, "event", "precedes a drop of", "company", "horizon")
    context.publish(
        {
            EVENTS: found,
            EVENT_IMPACTS: reached,
            COMPANY_EXPOSURES: routes,
            KNOWLEDGE_NODES: nodes,
            KNOWLEDGE_EDGES: edges.unionByName(preceded),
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
