"""Builds the company graphs, and measures how their pairs' prices move together."""

from datetime import timedelta

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.markets.changes import SCORED_NEWS, changed_articles, scored_news
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_lakehouse.markets.graphs import (
    CO_MOVEMENT,
    CO_MOVEMENT_RATES,
    COOCCURRENCE_EDGES,
    COOCCURRENCE_HEADLINES,
    COOCCURRENCE_NODES,
    appearances,
    edge_headlines,
    monthly_edges,
    monthly_nodes,
    paired_days,
    periods,
    rates,
    with_history,
    with_significance,
)
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.sessions import Sessions
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.incremental import EVERYTHING, Partitions
from moodlake_lakehouse.storage.lookups import distinct


@stage(
    "gold",
    reads=SCORED_NEWS,
    writes=(COOCCURRENCE_EDGES, COOCCURRENCE_NODES, COOCCURRENCE_HEADLINES),
    settings=("cooccurrence",),
    uses_graphframes=True,
    revision=5,
)
def cooccurrence(context: StageContext) -> None:
    store, settings = context.store, context.config.cooccurrence
    due = _changed_periods(context)
    articles, mentions, signals = scored_news(context, due)
    appeared = store.materialize(appearances(articles, mentions, signals, settings.horizon))
    edges = store.materialize(
        with_significance(monthly_edges(appeared, settings.threshold), appeared)
    )
    nodes = monthly_nodes(edges) if store.count(edges) else store.frame(COOCCURRENCE_NODES, [])
    computed = {
        COOCCURRENCE_EDGES: edges,
        COOCCURRENCE_NODES: nodes,
        COOCCURRENCE_HEADLINES: edge_headlines(edges, appeared),
    }
    tables = {table: context.spliced(table, rows, due) for table, rows in computed.items()}
    tables[COOCCURRENCE_EDGES] = with_history(tables[COOCCURRENCE_EDGES], settings.threshold)
    context.publish(tables)
    if not store.lake.rows(COOCCURRENCE_EDGES):
        context.note("no two companies share a session and an emotion, so the graphs are empty.")


def _changed_periods(context: StageContext) -> Partitions:
    """Returns every day of the periods whose graphs must be made again."""
    horizon = context.config.cooccurrence.horizon
    if horizon == "all" or (changed := changed_articles(context, *SCORED_NEWS)) is None:
        return EVERYTHING
    spans = periods(changed.dropna(), horizon).select("month", "period_end").collect()
    return Sessions(
        {first + timedelta(n) for first, last in spans for n in range((last - first).days + 1)}
    )


@stage(
    "gold",
    reads=(PRICES, RETURNS),
    reads_if_present=(COOCCURRENCE_EDGES,),
    also_needs=lambda config: () if config.co_movement.pairs else (COOCCURRENCE_EDGES,),
    writes=(CO_MOVEMENT, CO_MOVEMENT_RATES),
    settings=("co_movement",),
    watches=lambda config: [sector.ticker for sector in load_universe(config.universe).sectors],
    revision=2,
)
def co_movement(context: StageContext) -> None:
    config, store = context.config, context.store
    pairs, move = _pairs(context), config.co_movement.move_pct
    named = {
        row[0]
        for row in pairs.selectExpr("explode(array(ticker_1, ticker_2))").distinct().collect()
    }
    if unpriced := sorted(named - set(distinct(store.lake, PRICES, "ticker"))):
        listed = ", ".join(unpriced[:8]) + (", ..." if len(unpriced) > 8 else "")
        context.note(f"left out the pairs with {listed}, which have no closes in silver.prices.")

    # A sector's fund moves with its own companies, so it is not a fair control.
    funds = {sector.ticker for sector in load_universe(config.universe).sectors} - named - {None}
    returns = context.read(RETURNS).where(~F.col("ticker").isin(list(funds)))
    changes = returns.select("ticker", "date", F.col("change_pct").alias("change")).dropna()
    days = store.materialize(paired_days(pairs, changes, move))
    context.publish(
        {
            CO_MOVEMENT: days.where("event"),
            CO_MOVEMENT_RATES: rates(days, changes, move),
        }
    )


def _pairs(context: StageContext) -> DataFrame:
    if given := context.config.co_movement.pairs:
        rows = [{"ticker_1": first, "ticker_2": second} for first, second in given]
        ddl = "ticker_1 string, ticker_2 string, month date, period_end date"
        return local_frame(context.store.spark, rows, ddl)
    kept = context.read(COOCCURRENCE_EDGES).where("kept")
    last_day = F.coalesce("period_end", F.last_day("month")).alias("period_end")
    return kept.select("ticker_1", "ticker_2", "month", last_day)
