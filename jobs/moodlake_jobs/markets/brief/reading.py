"""Reads a session's brief from the lake. It uses nothing from after that session's close."""

from collections.abc import Collection, Sequence
from datetime import date, timedelta
from typing import Any

from moodlake_jobs.markets.brief.market import market_lead, read_market
from moodlake_jobs.markets.calendar import SESSION_SLACK
from moodlake_jobs.markets.companies.story import CLEAR_TONE, times_usual
from moodlake_jobs.markets.names import CompanyNames
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.calendar import session_before
from moodlake_lakehouse.markets.companies import COMPANY_RETURNS
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES
from moodlake_lakehouse.markets.news.tables import MENTIONS
from moodlake_lakehouse.markets.signals import COMPANY_SIGNALS, WEIGHTY_KINDS
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_IMPACTS, EVENT_REPORTS, EVENTS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_values

MAX_COMPANIES, MAX_HEADLINES = 10, 3
LARGE_TIMES_USUAL, LARGE_PCT = 3, 2  # a company's large move is at least both
QUIET = 4  # the surprise that nothing reaches on a quiet day
NEW_EVENT = 2  # added to the surprise of an event that begins, if it reaches a company
RECENT_DAYS, RECENT_SESSIONS = timedelta(days=28), 20  # of an issue's news in a place

# With Bonferroni's correction, over the edges of the period and of all earlier ones.
_BEYOND_CHANCE = (
    "SELECT * FROM (SELECT *, count(*) OVER (ORDER BY month) AS pairs FROM t) "
    "WHERE p_value * pairs < 0.05"
)

Brief = dict[str, Any]
Moves = dict[str, tuple[Row, Row]]


def read_brief(
    lake: Lake,
    config: Config,
    day: date | None = None,
    watchlist: Collection[str] | None = None,
    limit: int = MAX_COMPANIES,
) -> Brief:
    """Returns the brief of `day`, or of the latest session with news. Lists are ranked."""
    latest = _latest_session(lake, day)
    day = day or latest
    own = "true" if watchlist is None else in_values("ticker", watchlist)
    names = CompanyNames(lake)
    moves = _moves(lake, day, own)
    with_news = lake.query(
        COMPANY_SIGNALS,
        f"SELECT * FROM t WHERE session_date = DATE '{day}' AND articles > 0 AND {own}",
    )
    ranked = sorted(
        (_company(row, names, *moves.get(row["ticker"], ({}, {}))) for row in with_news),
        key=lambda row: (-row["surprise"], row["ticker"]),
    )
    companies = _with_headlines(lake, day, ranked if watchlist is not None else ranked[:limit])
    in_the_news = {row["ticker"] for row in with_news}
    unexplained = [
        {"ticker": ticker, "name": names.of(ticker), "move_pct": _move(now)}
        for ticker, (_, now) in moves.items()
        if ticker not in in_the_news and _is_large(now)
    ]
    market, least = read_market(lake, config, day), config.supply_chain.min_articles
    has_events = lake.has_column(EVENTS, "first_articles")
    paths = _paths(lake, day, own) if has_events else {}
    stories = list(map(_company_lead, companies))
    if has_events and watchlist is None:
        stories += [d for d in _disruptions(lake, day, paths, moves) if d["articles"] >= least]
    lead = market_lead(lake, day, market) or max(stories, key=lambda s: s["surprise"], default=None)
    return {
        "date": str(day),
        "is_session": session_before(config.market.calendar, day + timedelta(days=1)) == day,
        "is_quiet": not unexplained and (lead is None or lead["surprise"] < QUIET),
        "market": market,
        "lead": lead,
        "companies": companies,
        "companies_with_news": len(ranked),
        "moves_without_news": sorted(unexplained, key=lambda r: (-abs(r["move_pct"]), r["ticker"])),
        "events": _events(lake, day, least, paths, watchlist) if has_events else [],
        "edges": _edges(lake, day, day < latest, watchlist),
    }


def _latest_session(lake: Lake, day: date | None) -> date:
    """Returns the last session with news. Raises InputError if the news does not cover `day`."""
    ends = "SELECT min(session_date) AS first, max(session_date) AS last FROM t HAVING count(*) > 0"
    if not (of_companies := lake.query(COMPANY_SIGNALS, ends)):
        raise InputError(f"{lake} has no news of a company yet. Run it with --news.")
    spans = [*lake.query(ARTICLES, ends), *of_companies]
    first, last = min(span["first"] for span in spans), max(span["last"] for span in spans)
    if day and not first - timedelta(days=4) <= day <= last:
        raise InputError(f"--date {day}: the lake's news runs from {first} to {last}.")
    # An exchange further east may be a session ahead, with only its own few companies.
    at_home: date = spans[0]["last"]
    return at_home


def _moves(lake: Lake, day: date, own: str) -> Moves:
    """Returns each company's rows of gold.company_returns: of the session before, and of `day`."""
    recent = f"session_date BETWEEN DATE '{day - SESSION_SLACK}' AND DATE '{day}'"
    rows = lake.query(
        COMPANY_RETURNS, f"SELECT * FROM t WHERE {recent} AND {own} ORDER BY session_date DESC"
    )
    moves = {}
    for ticker, (last, *earlier) in grouped(rows, "ticker").items():
        if last["session_date"] == day:
            moves[ticker] = (earlier[0] if earlier else {}, last)
        elif last["session_date"] == session_before(last["exchange"], day):
            moves[ticker] = (last, {})  # as in the morning, before the day's close
    return moves


def _move(session: Row) -> float | None:
    move: float | None = session.get("abnormal_pct")
    return move and round(move, 2)


def _is_large(session: Row) -> bool:
    return times_usual(session) >= LARGE_TIMES_USUAL and abs(session["abnormal_pct"]) >= LARGE_PCT


def _above_usual(articles: int, usual: float) -> float:
    """Returns the excess in standard deviations, as for a Poisson count."""
    return float((articles - usual) / (usual + 1) ** 0.5)


def _company(signals: Row, names: CompanyNames, before: Row, now: Row) -> Row:
    """Its surprise adds up how unusual its news and its move are. Yesterday's move counts half."""
    ticker = signals["ticker"]
    surprise = (
        _above_usual(signals["articles"], signals["usual_articles"] or 0)
        + abs(signals["sentiment"] or 0)
        + max(times_usual(now), times_usual(before) / 2)
    )
    return {name: signals[name] for name in signals if name != "session_date"} | {
        "name": names.of(ticker),
        "move_before_pct": _move(before),
        "move_pct": _move(now),
        "surprise": round(surprise, 2),
    }


def _company_lead(company: Row) -> Row:
    headline = next(iter(company["headlines"]), None)
    lead = {"kind": "company", "about": company["name"], "headline": headline}
    return lead | {name: company[name] for name in ("articles", "sentiment", "surprise")}


def _with_headlines(lake: Lake, day: date, companies: Sequence[Row]) -> list[Row]:
    """Adds the headlines that best show each company's tone, and the one most against it."""
    nearby = f"BETWEEN DATE '{day - SESSION_SLACK}' AND DATE '{day + SESSION_SLACK}'"
    mentions = lake.query(
        MENTIONS,
        "SELECT t.*, a.title FROM t JOIN a ON a.article_id = t.article_id "
        f"WHERE article_session {nearby} AND a.session_date {nearby} AND kind = 'company' "
        f"AND company_session = DATE '{day}' AND novelty = 1 ORDER BY t.article_id",
        a=ARTICLES,
    )
    by_company = grouped(mentions, "entity")
    return [each | _headlines(each, by_company.get(each["ticker"], [])) for each in companies]


def _headlines(company: Row, mentions: Sequence[Row]) -> Row:
    sign = -1 if (company["sentiment"] or 0) < 0 else 1

    def agreement(mention: Row) -> float:
        return float(sign * (mention["sentiment"] or 0))

    def best_first(mention: Row) -> tuple[float, bool, bool, float]:
        is_minor = mention["news_kind"] not in WEIGHTY_KINDS
        return -mention["relevance"], bool(mention["price_move"]), is_minor, -agreement(mention)

    ranked = sorted(mentions, key=best_first)
    contrary = [mention for mention in ranked if agreement(mention) <= -CLEAR_TONE]
    agreeing = [mention["title"] for mention in ranked if mention not in contrary]
    strongest = min(contrary, key=lambda m: (-m["relevance"], agreement(m)), default={})
    return {"headlines": agreeing[:MAX_HEADLINES], "contrary_headline": strongest.get("title")}


def _paths(lake: Lake, day: date, own: str) -> dict[str, list[Row]]:
    """Returns the paths of the events that began in the session, by event and heaviest first."""
    of_day = f"SELECT * FROM t WHERE session_date = DATE '{day}' AND {own}"
    return grouped(lake.query(EVENT_IMPACTS, f"{of_day} ORDER BY weight DESC, ticker"), "event_id")


def _expected_move(paths: Sequence[Row], moves: Moves) -> float:
    """Returns how many times their usual the companies moved, on average, the expected way."""
    total = 0.0
    for path in paths:
        _, now = moves.get(path["ticker"], ({}, {}))
        is_expected = ((now.get("abnormal_pct") or 0) > 0) == (path["direction"] == "up")
        total += path["weight"] * (times_usual(now) if is_expected else -times_usual(now))
    return max(0.0, total / sum(path["weight"] for path in paths)) if total else 0.0


def _disruptions(lake: Lake, day: date, paths: dict[str, list[Row]], moves: Moves) -> list[Row]:
    """Returns each issue and place in the session's news as a possible lead, new or not."""
    recent = f"session_date BETWEEN DATE '{day - RECENT_DAYS}' AND DATE '{day}'"
    reports = lake.query(
        EVENT_REPORTS, f"SELECT * FROM t WHERE {recent} ORDER BY published_at, article_id"
    )
    leads = []
    for (issue, place), rows in grouped(reports, "issue", "place").items():
        if today := [row for row in rows if row["session_date"] == day]:
            usual = (len(rows) - len(today)) / RECENT_SESSIONS
            fullest = max(today, key=lambda row: len(row["commodities"]))
            reached = paths.get(f"{day}, {issue}, {place}")
            moved = NEW_EVENT + _expected_move(reached, moves) if reached else 0
            leads.append(
                {
                    "kind": "event",
                    "about": f"{issue}, {place}",
                    "headline": fullest["title"],
                    "articles": len(today),
                    "sentiment": None,
                    "surprise": round(_above_usual(len(today), usual) + moved, 2),
                }
            )
    return leads


def _events(
    lake: Lake,
    day: date,
    least: int,
    reached: dict[str, list[Row]],
    watchlist: Collection[str] | None,
) -> list[Row]:
    """Returns the events that began in the session, with at least `least` articles in it."""
    begun = lake.query(
        EVENTS,
        f"SELECT * FROM t WHERE session_date = DATE '{day}' AND first_articles >= {least} "
        "ORDER BY first_articles DESC, event_id",
    )
    events = []
    for row in begun:
        paths = reached.get(row["event_id"], [])
        if watchlist is None or paths:
            event = {name: row[name] for name in ("issue", "country", "headline")}
            event["commodity"] = next(iter(row["first_commodities"]), None)
            event["reaches"] = [path["ticker"] for path in paths]
            event["may_gain"] = [path["ticker"] for path in paths if path["direction"] == "up"]
            events.append(event)
    return events


def _edges(lake: Lake, day: date, is_past: bool, watchlist: Collection[str] | None) -> list[Row]:
    """Returns the new edges beyond chance, in the latest graph with no news from after `day`."""
    period = f"month <= DATE '{day}' AND period_end >= DATE '{day}'"
    if is_past:
        period = f"period_end = (SELECT max(period_end) FROM t WHERE period_end <= DATE '{day}')"
    rows = lake.query(
        COOCCURRENCE_EDGES,
        f"SELECT month, ticker_1, ticker_2, weight FROM ({_BEYOND_CHANCE}) "
        f"WHERE is_new AND {period} ORDER BY 4 DESC, 2, 3",
    )
    edges = []
    for row in rows:
        pair = [row["ticker_1"], row["ticker_2"]]
        if watchlist is None or set(pair) & set(watchlist):
            edges.append({"tickers": pair, "since": str(row["month"]), "weight": row["weight"]})
    return edges
