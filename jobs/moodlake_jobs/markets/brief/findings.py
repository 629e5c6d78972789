"""The brief as a panel of the report, and as the text of `moodlake brief`."""

from collections.abc import Iterator
from datetime import date

from moodlake_jobs.markets.brief.reading import MAX_COMPANIES, Brief, read_brief
from moodlake_jobs.markets.companies.story import CLEAR_TONE
from moodlake_jobs.present.blocks import MAX_ROWS, Block, Choice, Finding, Grid, Heading, Items
from moodlake_jobs.present.wording import clipped, count_of, figure, first_few, long_date, quoted
from moodlake_jobs.settings.loading import Given
from moodlake_jobs.settings.memory import read_memory
from moodlake_lakehouse.markets.signals import COMPANY_SIGNALS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row

_HEADLINES_IN_TABLE = 2
_MAX_EVENTS = 8


def morning_brief(lake: Lake) -> Iterator[Finding]:
    if not lake.rows(COMPANY_SIGNALS):
        return
    brief = read_brief(lake, read_memory(lake).config(Given()), limit=MAX_ROWS)
    day = long_date(date.fromisoformat(brief["date"]))
    yield Finding(
        "Morning brief",
        "The companies with news in the latest session, the most unusual news and moves first. "
        "Tone runs from −1 to 1. A move is the return less what the market explains. "
        "“moodlake brief --date” gives any other session.",
        [Choice("session", "Session", {brief["date"]: list(_as_tables(brief))})],
        " ".join([f"The session of {day}.", *_opening(brief)]),
    )


def _opening(brief: Brief) -> Iterator[str]:
    """Yields a sentence on the market, and one on the largest story or on there being none."""
    if market := brief["market"]:
        usual = f", where {market['usual_pct']:.1f}% is usual" if market["usual_pct"] else ""
        yield f"The market ({market['name']}) moved {market['change_pct']:+z.1f}%{usual}."
    if not (brief["is_session"] or brief["companies"]):
        yield "The exchange was closed. The day's news is in the brief of the next session."
    elif brief["is_quiet"]:
        yield "It is a quiet day: no news or move stands out."
    elif lead := brief["lead"]:
        tone = lead["sentiment"] or 0
        facts = [count_of(lead["articles"], "article")]
        if abs(tone) >= CLEAR_TONE:
            facts.insert(0, "good news" if tone > 0 else "bad news")
        headline = f": {quoted(lead['headline'])}" if lead["headline"] else "."
        yield f"The largest story is {lead['about']} ({', '.join(facts)}){headline}"


def _as_tables(brief: Brief) -> Iterator[Block]:
    rows = [
        (
            row["name"],
            row["articles"],
            (row["usual_articles"], ".1f"),
            (row["sentiment"], "+z.2f"),
            (row["move_before_pct"], "+z.1f"),
            (row["move_pct"], "+z.1f"),
            " ".join([*map(quoted, row["headlines"][:_HEADLINES_IN_TABLE]), *_contrary(row)]),
        )
        for row in brief["companies"]
    ]
    headers = ["Company", "Articles", "Usually", "Tone", "Move before, %", "Move, %"]
    headers.append("Some of its headlines")
    yield Grid(headers, rows, "companies", MAX_COMPANIES, brief["companies_with_news"])
    yield from _moves_without_news(brief)
    if events := brief["events"]:
        listed = [
            (e["issue"], e["country"], e["commodity"], "; ".join(_reach(e)), quoted(e["headline"]))
            for e in events
        ]
        yield Heading("New supply-chain events")
        yield Grid(["Issue", "Country", "Commodity", "Reaches", "First headline"], listed, "events")
    if edges := brief["edges"]:
        yield Heading("New in this period's graph, and beyond chance")
        pairs = [(" – ".join(edge["tickers"]), edge["weight"]) for edge in edges]
        yield Grid(["Pair", "Times with a shared emotion"], pairs, "pairs")


def brief_as_lists(brief: Brief) -> Iterator[Block]:
    """Yields the brief for `moodlake brief`, where a table has no room for the headlines."""
    companies, events, edges = brief["companies"], brief["events"], brief["edges"]
    synthetic = " (SYNTHETIC DATA)" if brief["synthetic"] else ""
    yield Heading(f"The brief of {brief['date']}{synthetic}")
    yield from _opening(brief)
    if companies:
        total = brief["companies_with_news"]
        yield Heading(
            f"{len(companies)} of the {total} companies with news, the most unusual first"
        )
    elif brief["is_session"]:
        yield "There is no news of these companies."
    if any(row["move_before_pct"] is not None for row in companies):
        yield "A move is the return less what the market explains."
    for row in companies:
        yield Heading(f"{row['ticker']} {row['name']}: {_facts(row)}")
        yield Items([*(clipped(headline, 120) for headline in row["headlines"]), *_contrary(row)])
    yield from _moves_without_news(brief)
    if events:
        yield Heading(f"New supply-chain events: {len(events)}")
    for row in events[:_MAX_EVENTS]:
        what = ", ".join(filter(None, (row["issue"], row["country"], row["commodity"])))
        yield Items([f"{what}: {clipped(row['headline'], 100)}", Items(list(_reach(row)))])
    if edges:
        yield Heading(f"New in the graph of the period from {edges[0]['since']}, and beyond chance")
        yield Items([first_few([" – ".join(edge["tickers"]) for edge in edges])])


def _contrary(company: Row) -> list[str]:
    headline = company["contrary_headline"]
    return [f"But: {quoted(clipped(headline, 120))}"] if headline else []


def _moves_without_news(brief: Brief) -> Iterator[Block]:
    if moves := brief["moves_without_news"]:
        yield Heading("Large moves with no news so far")
        yield first_few([f"{row['name']} {row['move_pct']:+z.1f}%" for row in moves])


def _reach(event: Row) -> Iterator[str]:
    if gaining := event["may_gain"]:
        yield f"may help {first_few(gaining)}"
    if losing := [ticker for ticker in event["reaches"] if ticker not in gaining]:
        yield f"may hurt {first_few(losing)}"


def _facts(company: Row) -> str:
    usual = figure(company["usual_articles"], ".1f")
    articles = f"articles {company['articles']}"
    moves = {"the session before": company["move_before_pct"], "this session": company["move_pct"]}
    facts = [
        f"{articles} (usually {usual})" if usual else articles,
        f"tone {figure(company['sentiment'], '+z.2f') or 'unknown'}",
        *(f"{move:+z.1f}% {when}" for when, move in moves.items() if move is not None),
    ]
    return ", ".join(facts)
