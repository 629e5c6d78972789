"""The market's move in a session, and the headline that tells of it if it was large."""

import re
from datetime import date, timedelta
from statistics import fmean

from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.companies import COMPANY_RETURNS, MIN_USUAL_SESSIONS
from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, in_values

USUAL_DAYS = timedelta(days=365)
LEAD_TIMES_USUAL, LEAD_PCT = 3, 2.5  # a move that is itself the day's story is at least both

_OF_THE_MARKET = re.compile(
    r"(?i)\b(?:stocks|equities|markets|stock (?:market|futures)|wall st|dow\b|s&p|nasdaq|ftse|dax)"
)


def market_moves(lake: Lake, config: Config, day: date) -> tuple[str, dict[date, float]]:
    """Returns the name and a year's moves of the benchmark, or else of the companies' mean."""
    name, recent = config.market.benchmark, f"BETWEEN DATE '{day - USUAL_DAYS}' AND DATE '{day}'"
    rows = lake.query(
        RETURNS,
        f"SELECT date, change_pct FROM t WHERE {in_values('ticker', [name])} AND date {recent}",
    )
    if not rows:
        name = "the companies' mean"
        rows = lake.query(
            COMPANY_RETURNS,
            "SELECT session_date AS date, avg(market_pct) AS change_pct FROM t WHERE session_date "
            f"{recent} AND {in_values('exchange', [config.market.calendar])} GROUP BY 1",
        )
    return name, {row["date"]: row["change_pct"] for row in rows if row["change_pct"] is not None}


def read_market(lake: Lake, config: Config, day: date) -> Row | None:
    """Returns the market's move, beside its usual size."""
    name, moves = market_moves(lake, config, day)
    if (move := moves.pop(day, None)) is None:
        return None
    squares = [each**2 for each in moves.values()]
    usual = round(fmean(squares) ** 0.5, 2) if len(squares) >= MIN_USUAL_SESSIONS else None
    return {"name": name, "change_pct": round(move, 2), "usual_pct": usual}


def market_lead(lake: Lake, day: date, market: Row | None) -> Row | None:
    """Returns a large move as the lead, with the latest headline on the market that agrees."""
    if not market or not market["usual_pct"]:
        return None
    move = market["change_pct"]
    if abs(move) < max(LEAD_PCT, LEAD_TIMES_USUAL * market["usual_pct"]):
        return None
    articles = lake.query(
        ARTICLES,
        "SELECT title, CAST(published_at AS DATE) AS day, "
        "coalesce(finance_sentiment, vader_sentiment) AS tone FROM t "
        "JOIN s ON s.article_id = t.article_id "
        f"WHERE session_date = DATE '{day}' AND article_session = DATE '{day}' ORDER BY title",
        s=ARTICLE_SIGNALS,
    )
    agreeing = [
        article
        for article in articles
        if _OF_THE_MARKET.search(article["title"]) and (article["tone"] or 0) * move > 0
    ]
    latest = max(agreeing, key=lambda each: (each["day"], abs(each["tone"])), default={})
    return {
        "kind": "market",
        "about": f"the market's {'rise' if move > 0 else 'fall'}",
        "headline": latest.get("title"),
        "articles": len(agreeing),
        "sentiment": None,
        "surprise": round(2 * abs(move) / market["usual_pct"], 2),
    }
