import json
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from report_pages import write

from moodlake_jobs.demo.markets import QUAKE
from moodlake_jobs.markets.brief.findings import brief_as_lists
from moodlake_jobs.markets.brief.reading import read_brief
from moodlake_jobs.present.text import as_terminal
from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.companies import COMPANY_RETURNS
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES
from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS, MENTIONS, UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.signals import COMPANY_SIGNALS
from moodlake_lakehouse.markets.sources.news import ARTICLES
from moodlake_lakehouse.storage.lake import Lake

NO_NAMES = SimpleNamespace(of=str, pair=lambda *pair: " – ".join(pair))


def april(number):
    return date(2021, 4, number)


CRASH, QUIET = april(20), april(14)
# (day, ticker, tone, title). Easter Monday, the 5th, is a session in New York and none in London.
NEWS = [
    *((april(6), "US", tone, f"US news {tone}") for tone in (0.9, 0.8, -0.7)),
    (april(6), "UK", -0.9, "UK plant burns"),
    (QUIET, "US", 0.0, "US holds a meeting"),
    (CRASH, "US", -0.9, "Stocks plunge worldwide"),
    (CRASH, "UK", 0.9, "Stocks of UK's ice cream sell out"),
]
MOVES = {
    "US": {april(1): 9.0, april(5): 1.0},
    "UK": {april(1): 5.0, april(6): -8.0},
    "SILENT": {april(5): 9.0, april(6): 4.0},
}


@pytest.fixture(scope="module")
def brief(tmp_path_factory):
    lake = Lake(str(tmp_path_factory.mktemp("brief")))
    exchanges = {"US": "XNYS", "UK": "XLON", "SILENT": "XNYS"}
    write(lake, UNIVERSE, *({"kind": "company", "entity": t, "name": t} for t in exchanges))
    write(
        lake,
        COMPANY_RETURNS,
        *(
            {"ticker": t, "exchange": exchanges[t], "session_date": day}
            | {"abnormal_pct": move, "usual_pct": 1.0}
            for t, by_day in MOVES.items()
            for day, move in by_day.items()
        ),
    )
    index = {CRASH - timedelta(days=n): -7.0 if n == 0 else 0.5 for n in range(60)}
    write(lake, RETURNS, *({"ticker": "SPY", "date": d, "change_pct": m} for d, m in index.items()))
    rows = [
        dict.fromkeys(("session_date", "article_session", "company_session"), day)
        | dict.fromkeys(("sentiment", "finance_sentiment"), tone)
        | {"article_id": title, "title": title, "kind": "company", "entity": ticker}
        | {"relevance": 1.0, "novelty": 1.0, "price_move": False, "news_kind": "deal"}
        | {"published_at": day, "vader_sentiment": 0.0}
        for day, ticker, tone, title in NEWS
    ]
    for table in (ARTICLES, MENTIONS, ARTICLE_SIGNALS):
        write(lake, table, *({k: row[k] for k in row if k in table.column_names} for row in rows))
    tones = {}
    for day, ticker, tone, _ in NEWS:
        tones.setdefault((ticker, day), []).append(tone)
    write(
        lake,
        COMPANY_SIGNALS,
        *(
            {
                "ticker": t,
                "session_date": day,
                "articles": len(own),
                "sentiment": sum(own) / len(own),
                "usual_articles": 1.0,
            }
            for (t, day), own in tones.items()
        ),
    )
    write(
        lake,
        COOCCURRENCE_EDGES,
        *(
            {"ticker_1": other, "ticker_2": "US", "is_new": True, "weight": 1, "p_value": p_value}
            | {"month": date(2021, month, 1), "period_end": date(2021, month, last)}
            for month, last in ((3, 31), (4, 30))
            for other, p_value in (("UK", 0.001), ("SILENT", 0.04))
        ),
    )
    return lambda day: read_brief(lake, Config(), day) | {"synthetic": False}


def test_a_large_move_outranks_more_news_and_each_exchange_has_its_own_sessions(brief):
    found = brief(april(6))
    moves = [(c["ticker"], c["move_before_pct"], c["move_pct"]) for c in found["companies"]]
    assert moves == [("UK", 5, -8), ("US", 1, None)]
    assert found["moves_without_news"] == [{"ticker": "SILENT", "name": "SILENT", "move_pct": 4}]
    assert "is UK (bad news, 1 article): “UK plant burns”" in as_terminal(
        brief_as_lists(found, NO_NAMES)
    )


def test_the_contrary_headline_is_shown(brief):
    _, company = brief(april(6))["companies"]
    assert company["headlines"] == ["US news 0.9", "US news 0.8"]
    assert company["contrary_headline"] == "US news -0.7"


def test_a_crash_leads_and_a_quiet_day_says_so(brief):
    crash = brief(CRASH)
    assert crash["market"] == {"name": "SPY", "change_pct": -7, "usual_pct": 0.5}
    assert (crash["lead"]["kind"], crash["lead"]["headline"]) == (
        "market",
        "Stocks plunge worldwide",
    )
    assert [brief(day)["is_quiet"] for day in (april(6), QUIET, CRASH)] == [False, True, False]


@pytest.mark.parametrize(("number", "said"), [(10, "was closed"), (13, "quiet day")])
def test_a_day_with_no_news_is_never_replaced_by_another(brief, number, said):
    found = brief(april(number))
    assert (found["date"], found["companies"]) == (str(april(number)), [])
    assert said in as_terminal(brief_as_lists(found, NO_NAMES))


def test_edges_are_beyond_chance_and_hold_no_later_news(brief):
    edges = [[(e["since"], e["tickers"][0]) for e in brief(d)["edges"]] for d in (april(6), None)]
    assert edges == [[("2021-03-01", "UK")], [("2021-04-01", "UK")]]


def test_the_brief_has_the_quake_and_keeps_to_a_watchlist(sample_lake, moodlake, tmp_path):
    def brief(*flags):
        return moodlake("brief", *sample_lake.flags, *flags)

    whole = json.loads(brief("--date", QUAKE, "--json").out)
    (event,) = whole["events"]
    assert (event["country"], "QUIL" in event["reaches"]) == ("Taiwan", True)
    assert (whole["lead"]["about"], whole["is_quiet"]) == ("natural disaster, Taiwan", False)
    first = whole["companies"][0]
    assert first["articles"] >= len(first["headlines"]) > 0
    assert first["move_pct"] is not None

    (tmp_path / "mine.txt").write_text(f"{first['ticker'].lower()}\nNOSUCH\n")
    own = brief("--date", QUAKE, "--watchlist", tmp_path / "mine.txt")
    assert (first["headlines"][0] in own.out, "1 of the 1 " in own.out) == (True, True)
    assert "does not track NOSUCH" in own.err
    assert "runs from" in brief("--date=2031-01-01").err
    assert "SYNTHETIC" in brief().out


def test_the_brief_in_markdown_lists_the_same_companies(sample_lake, moodlake):
    brief = ("brief", *sample_lake.flags, "--date", QUAKE)
    companies = json.loads(moodlake(*brief, "--json").out)["companies"]
    lines = moodlake(*brief, "--markdown").out.splitlines()
    headings = [line for line in lines if line.startswith("### ") and ": articles " in line]
    assert [line.split()[1] for line in headings] == [row["ticker"] for row in companies]
    assert f"- {companies[0]['headlines'][0]}" in lines
