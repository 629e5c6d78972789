"""A session's brief: the companies with unusual news, and the new events and edges."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date, timedelta
from typing import Any

from moodlake_jobs.markets.calendar import SESSION_SLACK, company_exchanges
from moodlake_jobs.present.blocks import MAX_ROWS, Block, Choice, Finding, Grid, Heading, Items
from moodlake_jobs.present.wording import clipped, figure, long_date, quoted
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import Given
from moodlake_jobs.settings.memory import read_memory
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.markets.calendar import session_before
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES
from moodlake_lakehouse.markets.news.tables import MENTIONS, UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.signals import COMPANY_SIGNALS
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.markets.supply_chain.tables import EVENT_IMPACTS, EVENTS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_dates, in_values, rows_with

MAX_COMPANIES, MAX_HEADLINES = 10, 3
_HEADLINES_IN_TABLE = 2
_MAX_LISTED = 8  # of the events, the edges, and an event's companies

Brief = dict[str, Any]


def morning_brief(lake: Lake) -> Iterator[Finding]:
    if not lake.rows(COMPANY_SIGNALS):
        return
    brief, lead = read_brief(lake, read_memory(lake).config(Given()), limit=MAX_ROWS), ""
    if brief["companies"] and (first := brief["companies"][0])["headlines"]:
        lead = (
            f"In the session of {long_date(date.fromisoformat(brief['date']))}, the most unusual "
            f"news is of {first['name']}: {quoted(first['headlines'][0])}"
        )
    yield Finding(
        "Morning brief",
        "The companies with news in the latest session, the most unusual first. Tone runs from −1 "
        "to 1. The market's move is subtracted from each company's. “moodlake brief --date” gives "
        "any other session.",
        [Choice("session", "Session", {brief["date"]: list(_as_tables(brief))})],
        lead,
    )


def _as_tables(brief: Brief) -> Iterator[Block]:
    rows = [
        (
            row["name"],
            row["articles"],
            (row["usual_articles"], ".1f"),
            (row["sentiment"], "+.2f"),
            (row["move_before_pct"], "+.1f"),
            (row["move_pct"], "+.1f"),
            " ".join(map(quoted, row["headlines"][:_HEADLINES_IN_TABLE])),
        )
        for row in brief["companies"]
    ]
    headers = ["Company", "Articles", "Usually", "Tone", "Move before, %", "Move, %"]
    headers.append(f"Up to {_HEADLINES_IN_TABLE} of its headlines")
    yield Grid(headers, rows, "companies", MAX_COMPANIES, brief["companies_with_news"])
    if events := brief["events"]:
        listed = [
            (
                e["issue"],
                e["country"] or e["commodity"],
                len(e["reaches"]),
                ", ".join(e["reaches"]),
                quoted(e["headline"]),
            )
            for e in events
        ]
        yield Heading("New supply-chain events")
        yield Grid(["Issue", "Where", "Companies", "Reaches", "First headline"], listed, "events")
    if edges := brief["edges"]:
        yield Heading("New in this period's graph")
        pairs = [(" – ".join(edge["tickers"]), edge["weight"]) for edge in edges]
        yield Grid(["Pair", "Times with a shared emotion"], pairs, "pairs")


def brief_as_lists(brief: Brief) -> Iterator[Block]:
    """Yields the brief for `moodlake brief`, where a table has no room for the headlines."""
    companies, events, edges = brief["companies"], brief["events"], brief["edges"]
    synthetic = " (SYNTHETIC DATA)" if brief["synthetic"] else ""
    total = brief["companies_with_news"]
    count = f"{len(companies)} of the {total} companies with news, the most unusual first"
    shown = count if companies else "no news of these companies"
    yield Heading(f"The session of {brief['date']}{synthetic}: {shown}")
    if any(row["move_before_pct"] is not None for row in companies):
        yield "The market's move is subtracted from each company's."
    for row in companies:
        yield Heading(f"{row['ticker']} {row['name']}: {_facts(row)}")
        yield Items([clipped(headline, 120) for headline in row["headlines"]])
    yield Heading(f"New supply-chain events: {len(events)}")
    for row in events[:_MAX_LISTED]:
        what = ", ".join(filter(None, (row["issue"], row["country"], row["commodity"])))
        reaches = [f"reaches {first_few(row['reaches'])}"] if row["reaches"] else []
        yield Items([f"{what}: {clipped(row['headline'], 100)}", Items(reaches)])
    if edges:
        yield Heading(f"New in the graph of the period from {edges[0]['since']}")
        yield Items([first_few([" – ".join(edge["tickers"]) for edge in edges])])


def _facts(company: Row) -> str:
    usual = figure(company["usual_articles"], ".1f")
    articles = f"articles {company['articles']}"
    moves = {"the session before": company["move_before_pct"], "this session": company["move_pct"]}
    facts = [
        f"{articles} (usually {usual})" if usual else articles,
        f"tone {figure(company['sentiment'], '+.2f') or 'unknown'}",
        *(f"{move:+.1f}% {when}" for when, move in moves.items() if move is not None),
    ]
    return ", ".join(facts)


def first_few(names: Sequence[str]) -> str:
    listed, left_out = ", ".join(names[:_MAX_LISTED]), len(names) - _MAX_LISTED
    return f"{listed} and {left_out} more" if left_out > 0 else listed


def read_brief(
    lake: Lake,
    config: Config,
    day: date | None = None,
    watchlist: Collection[str] | None = None,
    limit: int = MAX_COMPANIES,
) -> Brief:
    """Returns the brief of `day`, or of the latest session with news. Lists are ranked."""
    day = _session(lake, config, day)
    own = "true" if watchlist is None else in_values("ticker", watchlist)
    rows = lake.query(
        COMPANY_SIGNALS, f"SELECT * FROM t WHERE session_date = DATE '{day}' AND {own}"
    )
    ranked = sorted(
        (row for row in rows if row["articles"]), key=lambda r: (-_surprise(r), r["ticker"])
    )
    shown = ranked if watchlist is not None else ranked[:limit]
    names = {row["entity"]: row["name"] for row in rows_with(lake, UNIVERSE, "kind", "company")}
    headlines, moves = _headlines(lake, day, shown), _moves(lake, config, day)
    companies = [
        {name: row[name] for name in COMPANY_SIGNALS.column_names if name != "session_date"}
        | {"name": names.get(row["ticker"], row["ticker"]), "headlines": headlines[row["ticker"]]}
        | moves.get(row["ticker"], {"move_before_pct": None, "move_pct": None})
        for row in shown
    ]
    return {
        "date": str(day),
        "companies": companies,
        "companies_with_news": len(ranked),
        "events": _events(lake, day, watchlist),
        "edges": _edges(lake, day, day < _session(lake, config, None), watchlist),
    }


def _session(lake: Lake, config: Config, day: date | None) -> date:
    if not (span := _span(lake, "true")):
        raise InputError(f"{lake} has no news of a company yet. Run it with --news.")
    first, last = span
    if day and not first - timedelta(days=4) <= day <= last:
        raise InputError(f"--date {day}: the lake's news of companies runs from {first} to {last}.")
    if not day and any((exchanges := company_exchanges(config, lake)).values()):
        # An exchange further east may be a session ahead, with only its own few companies.
        at_home = in_values("ticker", (t for t, name in exchanges.items() if not name))
        _, last = _span(lake, at_home) or span
    following = f"SELECT min(session_date) AS day FROM t WHERE session_date >= DATE '{day or last}'"
    session: date = lake.query(COMPANY_SIGNALS, following)[0]["day"]
    return session


def _span(lake: Lake, where: str) -> tuple[date, date] | None:
    """Returns the first and last sessions with news of the companies that `where` selects."""
    ends = "min(session_date) AS first, max(session_date) AS last"
    found = lake.query(COMPANY_SIGNALS, f"SELECT {ends} FROM t WHERE {where} HAVING count(*) > 0")
    return (found[0]["first"], found[0]["last"]) if found else None


def _surprise(row: Row) -> float:
    """Returns the articles above the usual, in standard deviations, plus the size of the tone."""
    usual = row["usual_articles"] or 0
    return float((row["articles"] - usual) / (usual + 1) ** 0.5 + abs(row["sentiment"] or 0))


def _headlines(lake: Lake, day: date, companies: Sequence[Row]) -> dict[str, list[str]]:
    """Returns the headlines that name each company most directly and best match its tone."""
    nearby = f"BETWEEN DATE '{day - SESSION_SLACK}' AND DATE '{day + SESSION_SLACK}'"
    mentions = lake.query(
        MENTIONS,
        f"SELECT * FROM t WHERE article_session {nearby} "
        f"AND company_session = DATE '{day}' AND novelty = 1",
    )
    by_company, chosen = grouped(mentions, "entity"), {}
    for company in companies:
        tone = company["sentiment"] or 0
        ranked = sorted(
            by_company.get(company["ticker"], ()),
            key=lambda r: (
                -r["relevance"],
                r["price_move"],
                -tone * (r["sentiment"] or 0),
                r["article_id"],
            ),
        )
        chosen[company["ticker"]] = [row["article_id"] for row in ranked[:MAX_HEADLINES]]
    wanted = in_values("article_id", (each for ids in chosen.values() for each in ids))
    articles = lake.query(
        ARTICLES, f"SELECT article_id, title FROM t WHERE session_date {nearby} AND {wanted}"
    )
    titles = {row["article_id"]: row["title"] for row in articles}
    return {ticker: [titles[n] for n in ids if n in titles] for ticker, ids in chosen.items()}


def _moves(lake: Lake, config: Config, day: date) -> dict[str, Row]:
    """Returns each company's return less its market's, in the session and in the one before."""
    import pandas as pd

    from moodlake_ml.signals.returns import with_market

    exchanges, own = company_exchanges(config, lake), config.market.calendar
    before = {name: session_before(name or own, day) for name in set(exchanges.values())}
    wanted = in_dates("date", [day, *before.values()])
    returns = lake.query(RETURNS, f"SELECT ticker, date, change_pct FROM t WHERE {wanted}")
    if not returns:
        return {}
    rows = with_market(pd.DataFrame(returns), exchanges, config.market.benchmark)
    rows["move"] = (100 * (rows["change"] - rows["market"])).round(2)
    previous = [before[exchanges[ticker]] for ticker in rows["ticker"]]
    sessions = {
        "move_before_pct": rows[rows["date"] == previous],
        "move_pct": rows[rows["date"] == day],
    }
    moves = pd.DataFrame(
        {name: each.set_index("ticker")["move"] for name, each in sessions.items()}
    )
    known = moves.astype(object).where(moves.notna(), None)
    return {str(ticker): dict(row) for ticker, row in known.iterrows()}


def _events(lake: Lake, day: date, watchlist: Collection[str] | None) -> list[Row]:
    """Returns the events that began in the session."""
    of_day = f"FROM t WHERE session_date = DATE '{day}' ORDER BY"
    reached = grouped(
        lake.query(EVENT_IMPACTS, f"SELECT * {of_day} named DESC, ticker"), "event_id"
    )
    events = []
    for row in lake.query(EVENTS, f"SELECT * {of_day} articles DESC, event_id"):
        tickers = [impact["ticker"] for impact in reached.get(row["event_id"], ())]
        watched = [ticker for ticker in tickers if watchlist is None or ticker in watchlist]
        if watchlist is None or watched:
            event = {name: row[name] for name in ("issue", "country", "commodity", "headline")}
            events.append(event | {"reaches": watched})
    return events


def _edges(lake: Lake, day: date, is_past: bool, watchlist: Collection[str] | None) -> list[Row]:
    """Returns the new edges of the latest period whose graph holds no news from after `day`."""
    period = f"month <= DATE '{day}' AND period_end >= DATE '{day}'"
    if is_past:
        period = f"period_end = (SELECT max(period_end) FROM t WHERE period_end <= DATE '{day}')"
    rows = lake.query(
        COOCCURRENCE_EDGES,
        f"SELECT month, ticker_1, ticker_2, weight FROM t "
        f"WHERE is_new AND {period} ORDER BY 4 DESC, 2, 3",
    )
    edges = []
    for row in rows:
        pair = [row["ticker_1"], row["ticker_2"]]
        if watchlist is None or set(pair) & set(watchlist):
            edges.append({"tickers": pair, "since": str(row["month"]), "weight": row["weight"]})
    return edges
