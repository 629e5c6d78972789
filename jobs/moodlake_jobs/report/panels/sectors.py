"""Each sector's fear against its price, and the features that correlate with that price."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from moodlake_jobs.report import charts
from moodlake_jobs.report.blocks import Block, Chart, Choice, Panel
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_values, top_rows
from moodlake_lakehouse.tables import forecasts, gold
from moodlake_ml.forecast.experiments.verdicts import SIGNIFICANCE

MAX_SECTORS, MAX_FEATURES, MIN_ARTICLES = 30, 12, 30
_TARGETS = {"next_return": "the next return", "close": "the price level"}


def fear(lake: Lake) -> Iterator[Panel]:
    by_news = "SELECT sector FROM t GROUP BY 1 ORDER BY sum(article_count) DESC, 1"
    if not (names := [row["sector"] for row in lake.query(gold.SECTOR_FEATURES, by_news)]):
        return
    rows = lake.query(
        gold.SECTOR_FEATURES,
        "SELECT sector, session_date, close, article_count, emotion, emotion_interaction FROM t "
        f"WHERE {in_values('sector', names[:MAX_SECTORS])} ORDER BY session_date",
    )
    sessions = grouped(rows, "sector")
    views = {name: [_against_price(sessions[name])] for name in names[:MAX_SECTORS]}
    yield Panel(
        "Fear against price",
        "Articles labelled fear, and emotion interaction (Equation 1: fear mixed with how many "
        "companies are named), as known at each close. Drag to zoom; double-click to go back.",
        [Choice("Sector", views, len(names))],
        _fear_peak(rows),
    )


def _against_price(sessions: Sequence[Row]) -> Chart:
    buckets = charts.buckets(sessions)

    def mean(name: str) -> list[float | None]:
        known = ([row[name] for row in bucket if row[name] is not None] for bucket in buckets)
        return charts.numbers(fmean(values) if values else None for values in known)

    closes = charts.column((bucket[-1] for bucket in buckets), "close")
    area = {"fill": "tozeroy", "line": {"width": 0.8}}
    traces = [
        charts.line("Close", closes, charts.INK, connectgaps=True),
        charts.line("Fear articles", mean("emotion"), charts.RED, yaxis="y2", **area),
        charts.line("Interaction", mean("emotion_interaction"), charts.BLUE, yaxis="y3", **area),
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
    return Chart(traces, layout, [bucket[-1]["session_date"] for bucket in buckets])


def _fear_peak(rows: Sequence[Row]) -> str:
    def share(sessions: Sequence[Row]) -> float:
        known = [row for row in sessions if row["emotion"] is not None]
        articles: int = sum(row["article_count"] for row in known)
        fearful: int = sum(row["emotion"] for row in known)
        return fearful / articles if articles >= MIN_ARTICLES else 0

    months = grouped((row | {"month": f"{row['session_date']:%B %Y}"} for row in rows), "month")
    peak = max(months, key=lambda month: share(months[month]))
    if len(months) < 3 or not share(months[peak]):
        return ""
    return (
        f"Fear peaked in {peak}, at {share(months[peak]):.0%} of the sectors' news. "
        f"Over the whole period it is {share(rows):.0%}."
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
