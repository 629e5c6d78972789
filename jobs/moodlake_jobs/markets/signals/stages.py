"""Builds each company's daily signals, and tests what they are worth."""

from datetime import date

from moodlake_jobs.markets.calendar import (
    CALENDAR_SETTINGS,
    SESSION_SLACK,
    universe_calendars,
)
from moodlake_jobs.markets.changes import changed_articles
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.engines import needs_ray, open_executor
from moodlake_jobs.pipeline.stage import stage
from moodlake_lakehouse.markets.calendar import exchange_sessions
from moodlake_lakehouse.markets.companies import COMPANY_RETURNS
from moodlake_lakehouse.markets.news.counting import covered_periods
from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS, MENTIONS, UNIVERSE
from moodlake_lakehouse.markets.sessions import sessions_of
from moodlake_lakehouse.markets.signals import (
    COMPANY_NEWS,
    COMPANY_SIGNALS,
    EVENT_STUDY,
    NEUTRAL_WEIGHT,
    READER_TESTS,
    RISK_TESTS,
    SIGNAL_TESTS,
    company_news,
    daily_signals,
)
from moodlake_lakehouse.markets.sources.macro import MACRO
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.storage.incremental import EVERYTHING, Partitions, Where
from moodlake_lakehouse.storage.lookups import in_values

_SCORED = (MENTIONS, ARTICLE_SIGNALS)
_TESTS = (EVENT_STUDY, READER_TESTS, SIGNAL_TESTS, RISK_TESTS)
RAY_ROWS_PER_ROW = 100  # this many prices are as much work as one text


@stage(
    "gold",
    reads=(*_SCORED, UNIVERSE),
    writes=(COMPANY_SIGNALS, COMPANY_NEWS),
    settings=CALENDAR_SETTINGS,
    revision=3,
)
def company_signals(context: StageContext) -> None:
    config, store = context.config, context.store
    due, needed = _sessions_near_changes(context)
    mentions, signals = (needed.select(context.read(table)) for table in _SCORED)
    news = store.prepare(COMPANY_NEWS, due.select(company_news(mentions, signals)))
    rows = daily_signals(
        news=context.spliced(COMPANY_NEWS, news, due),
        universe=context.read(UNIVERSE),
        sessions=exchange_sessions(store.spark, universe_calendars(config, store.lake)),
        periods=covered_periods(context.read(MENTIONS)),
    )
    context.publish({COMPANY_SIGNALS: rows, COMPANY_NEWS: news}, replacing={COMPANY_NEWS: due})


def _sessions_near_changes(context: StageContext) -> tuple[Partitions, Partitions]:
    """Returns the company sessions to compute again, and the article sessions to read for them."""
    changed = changed_articles(context, *_SCORED)
    if changed is None or not (days := sessions_of(changed).days):
        return EVERYTHING, EVERYTHING
    first, last = min(days) - SESSION_SLACK, max(days) + SESSION_SLACK
    return (
        _between("session_date", first, last),
        _between("article_session", first - SESSION_SLACK, last + SESSION_SLACK),
    )


def _between(column: str, first: date, last: date) -> Where:
    return Where(f"{column} BETWEEN DATE '{first}' AND DATE '{last}'")


@stage(
    "train",
    reads=(COMPANY_NEWS, COMPANY_SIGNALS, PRICES, COMPANY_RETURNS),
    reads_if_present=(MACRO,),
    writes=_TESTS,
    settings=("signals",),
    switch="signals.test",
    runs_models=True,
    revision=3,
)
def signal_tests(context: StageContext) -> None:
    import pandas as pd

    from moodlake_ml.signals.tasks import Market, news_and_returns, news_and_risk

    config, store, lake = context.config, context.store, context.store.lake
    returns = context.read(COMPANY_RETURNS).selectExpr(
        *("ticker", "session_date AS date", "close", "return_pct / 100 AS change"),
        "if(beta IS NULL, NULL, abnormal_pct / 100) AS abnormal",
    )
    bars = context.read(PRICES).select("ticker", "date", "open", "high", "low", "volume")
    vix = lake.query(
        MACRO, f"SELECT date, value FROM t WHERE {in_values('series', [config.signals.vix])}"
    )
    market = Market(
        store.stage(returns.join(bars, ["ticker", "date"], "left")),
        store.stage(context.read(COMPANY_NEWS)),
        store.stage(context.read(COMPANY_SIGNALS)),
        pd.Series(
            [row["value"] for row in vix], pd.DatetimeIndex([row["date"] for row in vix]), float
        ),
    )
    on_ray = needs_ray(config, lake.rows(PRICES) // RAY_ROWS_PER_ROW)
    with open_executor(context, on_ray) as executor:
        tasks = (
            executor.submit(news_and_returns, market, config.signals.cost_bps, NEUTRAL_WEIGHT),
            executor.submit(news_and_risk, market),
        )
        found = {f"gold.{name}": rows for task in tasks for name, rows in task.result().items()}
    context.publish({table: store.frame(table, found[table.name]) for table in _TESTS})
    if not any(found.values()):
        context.note("too few sessions have both news of a company and its prices for any test.")
