"""The brief as a panel of the report, and as the text of `moodlake brief`."""

from collections.abc import Iterator

from moodlake_jobs.markets.brief.reading import MAX_COMPANIES, Brief, read_brief
from moodlake_jobs.markets.companies.story import CLEAR_TONE
from moodlake_jobs.markets.names import CompanyNames
from moodlake_jobs.present.blocks import MAX_ROWS, Block, Choice, Finding, Grid, Heading, Items
from moodlake_jobs.present.wording import clipped, count_of, figure, first_few, quoted
from moodlake_jobs.settings.loading import Given
from moodlake_jobs.settings.memory import read_memory
from moodlake_lakehouse.markets.signals import COMPANY_SIGNALS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row

BRIEF = "Morning brief"
QUIET_DAY = "It is a quiet day: no news or move stands out."
_HEADLINES_IN_TABLE = 2
_MAX_EVENTS = 8


def latest_brief(lake: Lake, limit: int) -> Brief | None:
    if not lake.rows(COMPANY_SIGNALS):
        return None
    return read_brief(lake, read_memory(lake).config(Given()), limit=limit)


def morning_brief(lake: Lake) -> Iterator[Finding]:
    if brief := latest_brief(lake, MAX_ROWS):
        tables = list(_as_tables(brief, CompanyNames(lake)))
        yield Finding(
            BRIEF,
            "The companies with news in the latest session, the most unusual news and moves first. "
            "Tone runs from −1 to 1. A move is the return less what the market explains. "
            "“moodlake brief --date” gives any other session.",
            [Choice("session", "Session", {brief["date"]: tables})],
        )


def market_move(market: Row) -> str:
    return f"The market ({market['name']}) moved {market['change_pct']:+z.1f}%"


def tone_of(story: Row) -> str:
    """Returns "good", "bad", or "" if the tone is not clear."""
    if abs(tone := story["sentiment"] or 0) < CLEAR_TONE:
        return ""
    return "good" if tone > 0 else "bad"


def _opening(brief: Brief) -> Iterator[str]:
    """Yields a sentence on the market, and one on the largest story or on there being none."""
    if market := brief["market"]:
        usual = f", where {market['usual_pct']:.1f}% is usual" if market["usual_pct"] else ""
        yield f"{market_move(market)}{usual}."
    if not (brief["is_session"] or brief["companies"]):
        yield "The exchange was closed. The day's news is in the brief of the next session."
    elif brief["is_quiet"]:
        yield QUIET_DAY
    elif lead := brief["lead"]:
        facts = [count_of(lead["articles"], "article")]
        if tone := tone_of(lead):
            facts.insert(0, f"{tone} news")
        headline = f": {quoted(lead['headline'])}" if lead["headline"] else "."
        yield f"The largest story is {lead['about']} ({', '.join(facts)}){headline}"


def _as_tables(brief: Brief, names: CompanyNames) -> Iterator[Block]:
    rows = [
        (
            row["name"],
            row["articles"],
            (row["usual_articles"], ".1f"),
            (row["sentiment"], "+z.2f"),
            (row["move_before_pct"], "+z.1f"),
            (row["move_pct"], "+z.1f"),
            " ".join([*map(quoted, row["headlines"][:_HEADLINES_IN_TABLE]), *contrary(row)]),
        )
        for row in brief["companies"]
    ]
    headers = ["Company", "Articles", "Usual articles", "Tone", "Move before, %", "Move, %"]
    headers.append("Some of its headlines")
    yield Grid(headers, rows, "companies", MAX_COMPANIES, brief["companies_with_news"])
    yield from _moves_without_news(brief)
    if events := brief["events"]:
        listed = [
            (
                e["issue"],
                e["country"],
                e["commodity"],
                "; ".join(_reach(e, names)),
                quoted(e["headline"]),
            )
            for e in events
        ]
        yield Heading("New supply-chain events")
        yield Grid(["Issue", "Country", "Commodity", "Reaches", "First headline"], listed, "events")
    if edges := brief["edges"]:
        yield Heading("New in this period's graph, and beyond chance")
        pairs = [(names.pair(*edge["tickers"]), edge["weight"]) for edge in edges]
        yield Grid(["Pair", "Times with a shared emotion"], pairs, "pairs")


def brief_as_lists(brief: Brief, names: CompanyNames) -> Iterator[Block]:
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
        yield Items([*(clipped(headline, 120) for headline in row["headlines"]), *contrary(row)])
    yield from _moves_without_news(brief)
    if events:
        yield Heading(f"New supply-chain events: {len(events)}")
    for row in events[:_MAX_EVENTS]:
        what = ", ".join(filter(None, (row["issue"], row["country"], row["commodity"])))
        yield Items([f"{what}: {clipped(row['headline'], 100)}", Items(list(_reach(row, names)))])
    if edges:
        yield Heading(f"New in the graph of the period from {edges[0]['since']}, and beyond chance")
        yield Items([first_few([names.pair(*edge["tickers"]) for edge in edges])])


def contrary(company: Row) -> list[str]:
    headline = company["contrary_headline"]
    return [f"But: {quoted(clipped(headline, 120))}"] if headline else []


def _moves_without_news(brief: Brief) -> Iterator[Block]:
    if moves := brief["moves_without_news"]:
        yield Heading("Large moves with no news so far")
        yield first_few([f"{row['name']} {row['move_pct']:+z.1f}%" for row in moves])


def _reach(event: Row, names: CompanyNames) -> Iterator[str]:
    if gaining := event["may_gain"]:
        yield f"may help {first_few(list(map(names.of, gaining)))}"
    if losing := [ticker for ticker in event["reaches"] if ticker not in gaining]:
        yield f"may hurt {first_few(list(map(names.of, losing)))}"


def known_moves(company: Row) -> list[str]:
    moves = {"the session before": company["move_before_pct"], "this session": company["move_pct"]}
    return [f"{move:+z.1f}% {when}" for when, move in moves.items() if move is not None]


def _facts(company: Row) -> str:
    usual = figure(company["usual_articles"], ".1f")
    articles = f"articles {company['articles']}"
    facts = [
        f"{articles} (usually {usual})" if usual else articles,
        f"tone {figure(company['sentiment'], '+z.2f') or 'unknown'}",
        *known_moves(company),
    ]
    return ", ".join(facts)
