"""What the report's markets open on: the latest session's market, and its stories."""

from collections.abc import Sequence
from datetime import date

from moodlake_jobs.markets.brief.findings import (
    BRIEF,
    QUIET_DAY,
    contrary,
    known_moves,
    latest_brief,
    market_move,
    tone_of,
)
from moodlake_jobs.markets.brief.market import market_moves
from moodlake_jobs.markets.companies.findings import COMPANY_STORIES
from moodlake_jobs.markets.supply_chain.findings import SUPPLY_CHAIN_EVENTS
from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Card, Chart, Link, Overview
from moodlake_jobs.present.wording import capitalized, count_of, long_date, quoted
from moodlake_jobs.settings.loading import Given
from moodlake_jobs.settings.memory import read_memory
from moodlake_lakehouse.markets.companies import COMPANY_RETURNS
from moodlake_lakehouse.markets.signals import COMPANY_SIGNALS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, in_values

MAX_CARDS, SESSIONS = 6, 60


def market_overview(lake: Lake) -> Overview:
    if not (brief := latest_brief(lake, MAX_CARDS)):
        return Overview()
    day, lead = date.fromisoformat(brief["date"]), brief["lead"]
    kind = None if brief["is_quiet"] or not lead else lead["kind"]
    cards = []
    if brief["market"]:
        cards.append(_market(lake, day, brief["market"], lead if kind == "market" else None))
    if kind == "event":
        cards.append(_disruption(lead))
    for company in brief["companies"][: MAX_CARDS - len(cards)]:
        is_lead = kind == "company" and company["name"] == lead["about"]
        cards.append(_company(lake, day, company, is_lead))
    quiet = f" {QUIET_DAY}" if brief["is_quiet"] else ""
    return Overview(f"The session of {long_date(day)}.{quiet}", cards)


def _market(lake: Lake, day: date, market: Row, story: Row | None) -> Card:
    _, moves = market_moves(lake, read_memory(lake).config(Given()), day)
    days = sorted(moves)[-SESSIONS:]
    colours = [charts.BLUE if each == day else charts.GREY for each in days]
    bars = charts.bars(days, charts.numbers(map(moves.get, days)), colours, "%{y:+.1f}%")
    usual = market["usual_pct"]
    return Card(
        long_date(day),
        market_move(market),
        f"Its usual move in a session is {usual:.1f}%, up or down." if usual else "",
        Link("The whole brief", BRIEF),
        charts.small([bars], "Move, %", height=190),
        [quoted(story["headline"])] if story and story["headline"] else [],
        is_news=bool(story),
    )


def _disruption(story: Row) -> Card:
    return Card(
        capitalized(story["about"]),
        quoted(story["headline"]),
        f"{count_of(story['articles'], 'article')} reported this disruption, as a model read them.",
        Link("The events, and whom they reach", SUPPLY_CHAIN_EVENTS),
        tone="bad",
        is_news=True,
    )


def _company(lake: Lake, day: date, company: Row, is_lead: bool) -> Card:
    name, tone = f"{company['name']} ({company['ticker']})", tone_of(company)
    headlines = [*map(quoted, company["headlines"]), *contrary(company)]
    return Card(
        f"{name}, read as {tone} news" if tone else name,
        headlines[0] if headlines else "In the news",
        f"{_amount_of_news(company)} {_moves(company)}".strip(),
        Link("Its story", COMPANY_STORIES, {"company": name}),
        _recent_sessions(lake, day, company["ticker"]),
        headlines[1:],
        tone,
        is_lead,
    )


def _amount_of_news(company: Row) -> str:
    articles, usual = count_of(company["articles"], "article"), company["usual_articles"]
    return f"{articles}." if usual is None else f"{articles}, usually {usual:.1f}."


def _moves(company: Row) -> str:
    known = known_moves(company)
    return f"Beyond the market: {', '.join(known)}." if known else ""


def _recent_sessions(lake: Lake, day: date, ticker: str) -> Chart:
    """Draws the company's closes or, if it has none, its articles."""
    latest = (
        f"SELECT * FROM t WHERE {in_values('ticker', [ticker])} AND session_date <= DATE '{day}' "
        f"ORDER BY session_date DESC LIMIT {SESSIONS}"
    )
    if prices := lake.query(COMPANY_RETURNS, latest):
        closes = charts.column(prices, "close")
        line = charts.line("", closes, charts.INK, x=_days(prices), connectgaps=True)
        return charts.small([line], "Closing price")
    news = lake.query(COMPANY_SIGNALS, latest)
    bars = charts.bars(_days(news), charts.column(news, "articles"), charts.BLUE, "%{y}")
    return charts.small([bars], "Articles")


def _days(rows: Sequence[Row]) -> list[date]:
    return [row["session_date"] for row in rows]
