"""Reads a company's story over a period: its tone, its price, and its main stories in order."""

import math
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import pairwise
from typing import Any

from moodlake_lakehouse.markets.companies import COMPANY_HEADLINES, COMPANY_RETURNS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_values

MAX_STORIES = 12
MAX_CANDIDATES = 400  # of a company's stories, among which the main ones are chosen
NEAR_DAYS, MAX_NEAR = 3, 2  # so that one large move of the price does not fill the list
CLEAR_TONE = 0.3  # of good or bad news
_STORY_COLUMNS = ("session_date", "story", "reports", "news_kind", "sentiment", "url", "outlet")


class Histories:
    """Some companies' sessions and stories in a period."""

    def __init__(
        self, lake: Lake, tickers: Iterable[str], since: date | None, until: date | None
    ) -> None:
        period = f"session_date BETWEEN DATE '{since or date.min}' AND DATE '{until or date.max}'"
        own = in_values("ticker", tickers)
        prices = lake.query(COMPANY_RETURNS, f"SELECT * FROM t WHERE {own} ORDER BY session_date")
        self._all_prices = grouped(prices, "ticker")
        in_period = (
            row
            for row in prices
            if (since or date.min) <= row["session_date"] <= (until or date.max)
        )
        self.prices = grouped(in_period, "ticker")
        days = lake.query(
            COMPANY_HEADLINES,
            "SELECT ticker, session_date, count(*) AS headlines, avg(sentiment) AS sentiment, "
            "sum(CASE WHEN article_id = story_id THEN 1 ELSE 0 END) AS stories "
            f"FROM t WHERE {own} AND {period} GROUP BY 1, 2 ORDER BY 2",
        )
        self.days = grouped(days, "ticker")
        self._stories = grouped(_stories(lake, f"{own} AND {period}"), "ticker")

    def main_stories(self, ticker: str) -> list[Row]:
        """Returns the stories with the most reports and the largest moves, in order of time."""
        sessions: list[Row] = [{}, *self._all_prices.get(ticker, ())]
        moves = {now["session_date"]: (before, now) for before, now in pairwise(sessions)}
        weighed = []
        for story in self._stories.get(ticker, ()):
            before, now = moves.get(story["session_date"], ({}, {}))
            size = max(times_usual(before), times_usual(now))
            told = {name: story[name] for name in _STORY_COLUMNS}
            told |= {
                "move_before_pct": before.get("abnormal_pct"),
                "move_pct": now.get("abnormal_pct"),
            }
            weighed.append((story["weight"] * (1 + size / 2), told))
        chosen: list[Row] = []
        for _, story in sorted(weighed, key=lambda pair: -pair[0]):
            gaps = [abs((story["session_date"] - each["session_date"]).days) for each in chosen]
            is_crowded = 0 in gaps or sum(gap <= NEAR_DAYS for gap in gaps) >= MAX_NEAR
            if len(chosen) < MAX_STORIES and not is_crowded:
                chosen.append(story)
        return sorted(chosen, key=lambda story: story["session_date"])


def _stories(lake: Lake, where: str) -> list[Row]:
    """A report weighs less if it names the company only in passing, or tells no news of it."""
    of_typical = ", ".join(
        f"max(CASE WHEN title = story THEN {name} END) AS {name}"
        for name in ("news_kind", "url", "outlet")
    )
    is_no_news = "news_kind IN ('price_move', 'markets', 'commentary')"
    stories = (
        "SELECT ticker, story_id, min(story) AS story, min(session_date) AS session_date, "
        f"count(*) AS reports, avg(sentiment) AS sentiment, {of_typical}, "
        f"sum(relevance * relevance * CASE WHEN {is_no_news} THEN 0.3 ELSE 1.0 END) AS weight "
        f"FROM t WHERE {where} GROUP BY 1, 2"
    )
    place = "row_number() OVER (PARTITION BY ticker ORDER BY weight DESC, story_id) AS place"
    return lake.query(
        COMPANY_HEADLINES,
        f"SELECT * FROM (SELECT *, {place} FROM ({stories})) WHERE place <= {MAX_CANDIDATES} "
        "ORDER BY place",
    )


def times_usual(session: Row) -> float:
    """Returns the size of a row's move in gold.company_returns, over the company's usual one."""
    move, usual = session.get("abnormal_pct"), session.get("usual_pct")
    return abs(move) / usual if move and usual else 0


def read_story(lake: Lake, company: Row, since: date | None, until: date | None) -> dict[str, Any]:
    """Returns what `moodlake company` says of a row of silver.universe."""
    ticker = company["entity"]
    histories = Histories(lake, [ticker], since, until)
    days, prices = histories.days.get(ticker, []), histories.prices.get(ticker, [])
    if days:  # prices from beyond the news would tell another story
        first, last = since or days[0]["session_date"], until or days[-1]["session_date"]
        prices = [row for row in prices if first <= row["session_date"] <= last]
    dates = [row["session_date"] for row in (*days, *prices)]

    def of_month(rows: Sequence[Row], month: date) -> list[Row]:
        return [row for row in rows if row["session_date"].replace(day=1) == month]

    return {
        "ticker": ticker,
        "name": company["name"],
        "sector": company["sector"],
        "from": min(dates, default=since),
        "to": max(dates, default=until),
        **_totals(days, prices),
        "main_stories": histories.main_stories(ticker),
        "months": [
            {"month": f"{month:%Y-%m}", **_totals(of_month(days, month), of_month(prices, month))}
            for month in sorted({day.replace(day=1) for day in dates})
        ],
    }


def _totals(days: Sequence[Row], prices: Sequence[Row]) -> Row:
    def compounded(column: str) -> float | None:
        known = (row for row in prices if row["return_pct"] is not None and row[column] is not None)
        factors = [1 + row[column] / 100 for row in known]
        return round(100 * (math.prod(factors) - 1), 2) if factors else None

    return {
        "headlines": sum(day["headlines"] for day in days),
        "stories": sum(day["stories"] for day in days),
        "sentiment": mean_tone(days),
        "return_pct": compounded("return_pct"),
        "market_pct": compounded("market_pct"),
    }


def mean_tone(days: Sequence[Row]) -> float | None:
    scored = [day for day in days if day["sentiment"] is not None]
    headlines = sum(day["headlines"] for day in scored)
    total = sum(day["sentiment"] * day["headlines"] for day in scored)
    return round(total / headlines, 3) if headlines else None
