"""Turns closes into each session's return, which every later stage and the brief read."""

from pyspark.sql import functions as F

from moodlake_jobs.markets.calendar import CALENDAR_SETTINGS, calendars, ticker_exchanges
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_lakehouse.markets.calendar import exchange_sessions
from moodlake_lakehouse.markets.prices import GAP, NOT_DAILY, RETURNS, SPLIT, session_returns
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.markets.universe_files import load_universe
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import distinct

SHOWN = 5
_CAUSES = {GAP: "a close is missing", NOT_DAILY: "the bars are weekly or monthly"}


@stage(
    "silver",
    reads=(PRICES,),
    writes=(RETURNS,),
    settings=CALENDAR_SETTINGS,
    watches=lambda config: {c.ticker: c.calendar for c in load_universe(config.universe).companies},
    watched_settings=("universe",),
    implied=True,
)
def returns(context: StageContext) -> None:
    config, spark, lake = context.config, context.store.spark, context.store.lake
    exchanges = ticker_exchanges(config, distinct(lake, PRICES, "ticker"))
    pairs = ({"ticker": ticker, "exchange": name} for ticker, name in exchanges.items())
    listed = local_frame(spark, pairs, "ticker string, exchange string")
    prices = context.read(PRICES).join(F.broadcast(listed), "ticker")
    sessions = exchange_sessions(spark, calendars(config, exchanges.values()))
    said = set(_sessions_without_a_return(lake))
    context.publish({RETURNS: session_returns(prices, sessions)})
    new = [note for note in _sessions_without_a_return(lake) if note not in said]
    context.note(*new[:SHOWN])
    if len(new) > SHOWN:
        context.note(f"{len(new) - SHOWN:,} more such cases are in silver.returns.reason.")


def _sessions_without_a_return(lake: Lake) -> list[str]:
    """Describes each likely split, and then each ticker's other sessions with no return."""
    splits = lake.query(
        RETURNS, f"SELECT ticker, date FROM t WHERE reason = '{SPLIT}' ORDER BY ticker, date"
    )
    others = lake.query(
        RETURNS,
        "SELECT ticker, reason, count(*) AS sessions, min(date) AS since FROM t "
        f"WHERE reason IN ('{GAP}', '{NOT_DAILY}') GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2",
    )
    notes = [
        f"{row['ticker']} has no return on {row['date']}, as its close moves as at a stock split. "
        "If it was one, load its whole history again, adjusted."
        for row in splits
    ]
    return notes + [
        f"{row['ticker']} has no return in {row['sessions']:,} of its sessions from "
        f"{row['since']} on, as {_CAUSES[row['reason']]}."
        for row in others
    ]
