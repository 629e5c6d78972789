"""Each sector's fear against its price, and the features that correlate with that price."""

from collections.abc import Iterator, Sequence

from moodlake_jobs.report import charts
from moodlake_jobs.report.blocks import Block, Chart, Choice, Panel
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_values, top_rows
from moodlake_lakehouse.tables import forecasts, gold
from moodlake_ml.forecast.experiments.verdicts import SIGNIFICANCE

MAX_SECTORS, MAX_FEATURES, MIN_ARTICLES = 30, 12, 30
_LINES = ("close", "emotion", "emotion_interaction")
_TARGETS = {"next_return": "the next return", "close": "the price level"}


def fear(lake: Lake) -> Iterator[Panel]:
    by_news = "SELECT sector FROM t GROUP BY 1 ORDER BY sum(article_count) DESC, 1"
    if not (names := [row["sector"] for row in lake.query(gold.SECTOR_FEATURES, by_news)]):
        return
    shown = in_values("sector", names[:MAX_SECTORS])
    sessions = grouped(_downsampled(lake, shown), "sector")
    views = {name: [_against_price(sessions[name])] for name in names[:MAX_SECTORS]}
    yield Panel(
        "Fear against price",
        "Articles labelled fear, and emotion interaction (Equation 1: fear mixed with how many "
        "companies are named), as known at each close. Drag to zoom; double-click to go back.",
        [Choice("Sector", views, len(names))],
        _fear_peak(lake, shown),
    )


def _downsampled(lake: Lake, shown: str) -> list[Row]:
    """Returns each sector's means over at most MAX_POINTS runs of consecutive sessions."""
    place = "CAST(row_number() OVER (PARTITION BY sector ORDER BY session_date) AS DOUBLE) - 1"
    length = f"ceil(CAST(count(*) OVER (PARTITION BY sector) AS DOUBLE) / {charts.MAX_POINTS})"
    runs = f"SELECT sector, session_date, {', '.join(_LINES)}, floor(({place}) / {length}) AS run"
    means = ", ".join(f"avg({name}) AS {name}" for name in _LINES)
    return lake.query(
        gold.SECTOR_FEATURES,
        f"SELECT sector, max(session_date) AS session_date, {means} "
        f"FROM ({runs} FROM t WHERE {shown}) GROUP BY sector, run ORDER BY 2",
    )


def _against_price(sessions: Sequence[Row]) -> Chart:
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
        "yaxis": charts.axis("Close" if any(closes) else "No prices", domain=[0.54, 1]),
        "yaxis2": charts.axis("Fear", domain=[0.27, 0.49]),
        "yaxis3": charts.axis("Interaction", domain=[0, 0.22]),
    }
    return Chart(traces, layout, [row["session_date"] for row in sessions])


def _fear_peak(lake: Lake, shown: str) -> str:
    def share(*months: Row) -> float:
        articles: int = sum(row["articles"] for row in months)
        fearful: int = sum(row["fearful"] or 0 for row in months)
        return fearful / articles if articles >= MIN_ARTICLES else 0

    months = lake.query(
        gold.SECTOR_FEATURES,
        "SELECT min(session_date) AS since, sum(emotion) AS fearful, "
        "sum(CASE WHEN emotion IS NULL THEN 0 ELSE article_count END) AS articles "
        f"FROM t WHERE {shown} GROUP BY date_trunc('month', session_date) ORDER BY 1",
    )
    peak = max(months, key=share)
    if len(months) < 3 or not share(peak):
        return ""
    return (
        f"Fear peaked in {peak['since']:%B %Y}, at {share(peak):.0%} of the sectors' news. "
        f"Over the whole period it is {share(*months):.0%}."
    )


def ranking(lake: Lake) -> Iterator[Panel]:
    table = forecasts.FEATURE_RANKING
    top = top_rows(lake, table, "sector, target", "rank", MAX_FEATURES, "f_score IS NOT NULL")
    views: dict[str, list[Block]] = {}
    for (sector, target), rows in sorted(grouped(top, "sector", "target").items()):
        significant = (row["p_adjusted"] < SIGNIFICANCE for row in rows)
        bars = charts.ranked_bars(
            [row["feature"] for row in rows],
            charts.column(rows, "correlation"),
            "r",
            [charts.BLUE if each else charts.GREY for each in significant],
        )
        views.setdefault(sector, []).insert(0, charts.bar_chart(f"r with {_TARGETS[target]}", bars))
    if views:
        yield Panel(
            "Which features go with price",
            "The strongest features by SelectKBest's F-test; blue is significant after correction. "
            "The paper ranks against the price level, where any two trends look related. The next "
            "session's return is the fair test.",
            [Choice("Sector", views)],
        )
