"""Each sector's daily features: the stage that builds them, and how they go with its price."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from moodlake_jobs.markets.calendar import market_calendar
from moodlake_jobs.markets.changes import SCORED_NEWS, changed_sessions, scored_news
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.stage import stage
from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Block, Chart, Choice, Finding, Terms
from moodlake_lakehouse.markets.calendar import session_dates
from moodlake_lakehouse.markets.forecast import FEATURE_RANKING
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES, daily_news, daily_sector_features
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_values, top_rows

T = TypeVar("T")

MAX_SECTORS, MAX_FEATURES, MIN_ARTICLES = 30, 12, 30
SIGNIFICANCE = 0.05
_LINES = ("close", "emotion", "emotion_interaction")
_TARGETS = {"next_return": "the next return", "close": "the price level"}
FEATURE_GLOSSARY = {
    "best_5": "The five news features that went most with the price in the training period.",
    "article_count": "How many articles name the sector or its companies.",
    "company_count": "How many times its companies are named, once for each article.",
    "emotion": "How many of the sector's articles a model labelled fear.",
    "emotion_magnitude": "How many of the fearful articles report a supply-chain disruption.",
    "neighbour_sentiment": "The tone of the companies next to the sector's in last month's graph.",
    "event_exposure": "How much the sector should gain or lose by the open supply-chain events.",
    "emotion_interaction": "A score from 0 to 1: nine parts fearful articles and one part "
    "companies named, each against its own past.",
    "finance_sentiment": "The articles' mean tone by the finance model, from −1 to 1.",
    "vader_sentiment": "The articles' mean tone by VADER's word list.",
    "textblob_sentiment": "The articles' mean tone by TextBlob's word list.",
}


@stage(
    "gold",
    reads=(*SCORED_NEWS, UNIVERSE),
    reads_if_present=(PRICES, RETURNS),
    writes=(SECTOR_FEATURES,),
    settings=("market.calendar",),
    check=lambda config, _: config.market.model_fields_set and market_calendar(config),
    revision=4,
)
def sector_features(context: StageContext) -> None:
    universe, due = context.read(UNIVERSE), changed_sessions(context)
    articles, mentions, signals = scored_news(context, due)
    news = daily_news(articles, mentions, signals, universe)
    rows = daily_sector_features(
        news=context.spliced(SECTOR_FEATURES, news, due),
        articles=context.read(ARTICLES),
        universe=universe,
        prices=context.read(RETURNS),
        sessions=session_dates(context.store.spark, market_calendar(context.config)),
    )
    context.publish({SECTOR_FEATURES: rows})
    no_count = "SELECT count(*) AS n FROM t WHERE emotion IS NULL"
    if unknown := context.store.lake.query(SECTOR_FEATURES, no_count)[0]["n"]:
        context.note(
            f"emotion is null in {unknown:,} rows, where an article's emotion could not be scored. "
            "See silver.article_signals.error."
        )


def fear_against_price(lake: Lake) -> Iterator[Finding]:
    if not (names := _sectors(lake)):
        return
    shown = in_values("sector", names[:MAX_SECTORS])
    sessions = grouped(_downsampled(lake, shown), "sector")
    views = {name: [_fear_chart(sessions[name])] for name in names[:MAX_SECTORS]}
    yield Finding(
        "Fear against price",
        "The sector's closing price, its articles that a model labelled fear, and their "
        "interaction with how many companies are named, as known at each close.",
        [
            Choice("sector", "Sector", views, len(names), "with the most news"),
            Terms(["emotion_interaction"], FEATURE_GLOSSARY),
        ],
        _fear_peak(lake, shown),
    )


def _downsampled(lake: Lake, shown: str) -> list[Row]:
    """Returns each sector's means over at most MAX_POINTS runs of consecutive sessions."""
    place = "CAST(row_number() OVER (PARTITION BY sector ORDER BY session_date) AS DOUBLE) - 1"
    length = f"ceil(CAST(count(*) OVER (PARTITION BY sector) AS DOUBLE) / {charts.MAX_POINTS})"
    runs = f"SELECT sector, session_date, {', '.join(_LINES)}, floor(({place}) / {length}) AS run"
    means = ", ".join(f"avg({name}) AS {name}" for name in _LINES)
    return lake.query(
        SECTOR_FEATURES,
        f"SELECT sector, max(session_date) AS session_date, count(*) AS sessions, {means} "
        f"FROM ({runs} FROM t WHERE {shown}) GROUP BY sector, run ORDER BY 2",
    )


def _fear_chart(sessions: Sequence[Row]) -> Chart:
    closes, fearful, interaction = (charts.column(sessions, name) for name in _LINES)
    area = {"fill": "tozeroy", "line": {"width": 0.8}}
    traces = [
        charts.line("Close", closes, charts.INK, connectgaps=True),
        charts.line("Fear articles", fearful, charts.RED, yaxis="y2", **area),
        charts.line("Interaction", interaction, charts.BLUE, yaxis="y3", **area),
    ]
    layout = {
        "height": 460,
        "showlegend": False,
        "hovermode": "x unified",
        "hoversubplots": "axis",
        "dragmode": "zoom",
        "xaxis": {"anchor": "y3"},
        "yaxis": charts.axis("Closing price" if any(closes) else "No prices", domain=[0.54, 1]),
        "yaxis2": charts.axis("Fear articles", domain=[0.27, 0.49]),
        "yaxis3": charts.axis("Interaction, 0–1", domain=[0, 0.22]),
    }
    run, total = sessions[0]["sessions"], sum(row["sessions"] for row in sessions)
    note = f"Its {total:,} sessions are averaged: each point is the mean of {run}."
    return Chart(traces, layout, [row["session_date"] for row in sessions], note if run > 1 else "")


def _fear_peak(lake: Lake, shown: str) -> str:
    def share(*months: Row) -> float:
        articles: int = sum(row["articles"] for row in months)
        fearful: int = sum(row["fearful"] or 0 for row in months)
        return fearful / articles if articles >= MIN_ARTICLES else 0

    months = lake.query(
        SECTOR_FEATURES,
        "SELECT min(session_date) AS since, sum(emotion) AS fearful, "
        "sum(CASE WHEN emotion IS NULL THEN 0 ELSE article_count END) AS articles "
        f"FROM t WHERE {shown} GROUP BY date_trunc('month', session_date) ORDER BY 1",
    )
    peak = max(months, key=share)
    if len(months) < 3 or not share(peak):
        return ""
    return (
        f"Fear peaked in {peak['since']:%B %Y}, at {share(peak):.0%} of the sectors' news. "
        f"Over the whole period it is {share(*months):.0%}. Fear is a model's label."
    )


def feature_ranking(lake: Lake) -> Iterator[Finding]:
    top = top_rows(
        lake, FEATURE_RANKING, "sector, target", "rank", MAX_FEATURES, "f_score IS NOT NULL"
    )
    if not top:
        return
    counted = "SELECT sector, target, count(*) AS n FROM t GROUP BY 1, 2"
    totals = {
        (row["sector"], row["target"]): row["n"] for row in lake.query(FEATURE_RANKING, counted)
    }
    scale = charts.spanning(row["correlation"] for row in top)
    views: dict[str, list[Block]] = {}
    for (sector, target), rows in sorted(grouped(top, "sector", "target").items()):
        chart = _correlations(rows, totals[sector, target], scale)
        views.setdefault(sector, []).insert(0, chart)  # so the next return comes before the level
    yield Finding(
        "Which features go with price",
        "The news features that correlate most with the price; blue is more than chance explains. "
        "Against the price level, any two trends look related: the next session's return is the "
        "fair test. A feature named for an emotion is its mean score in the session's articles, "
        "and “smooth” is a mean of seven sessions.",
        [
            Choice("sector", "Sector", most_news_first(lake, views)),
            Terms(sorted({row["feature"] for row in top}), FEATURE_GLOSSARY),
        ],
    )


def _correlations(rows: Sequence[Row], total: int, scale: Sequence[float]) -> Chart:
    colours = [charts.BLUE if row["p_adjusted"] < SIGNIFICANCE else charts.GREY for row in rows]
    names, values = [row["feature"] for row in rows], charts.column(rows, "correlation")
    bars = charts.ranked_bars(names, values, "Correlation", colours)
    title = f"Correlation with {_TARGETS[rows[0]['target']]}, −1 to 1"
    chart = charts.bar_chart(title, bars, form="+.2f", range=scale)
    return replace(chart, note=f"The strongest {len(rows)} of {total} features.")


def most_news_first(lake: Lake, by_sector: dict[str, T]) -> dict[str, T]:
    """Orders a choice's views, so that every finding starts on the same sector."""
    return {name: by_sector[name] for name in (*_sectors(lake), *by_sector) if name in by_sector}


def _sectors(lake: Lake) -> list[str]:
    by_news = "SELECT sector FROM t GROUP BY 1 ORDER BY sum(article_count) DESC, 1"
    return [row["sector"] for row in lake.query(SECTOR_FEATURES, by_news)]
