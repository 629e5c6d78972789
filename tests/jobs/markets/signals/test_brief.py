import json
from datetime import date

from moodlake_jobs.demo import QUAKE
from moodlake_jobs.markets.signals.brief import read_brief
from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.graphs import COOCCURRENCE_EDGES
from moodlake_lakehouse.markets.news.tables import UNIVERSE
from moodlake_lakehouse.markets.prices import RETURNS
from moodlake_lakehouse.markets.signals import COMPANY_SIGNALS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store


def test_a_brief_has_the_moves_of_its_own_sessions_and_no_later_edges(spark, tmp_path):
    thursday, tuesday, later = date(2021, 4, 1), date(2021, 4, 6), date(2021, 4, 20)
    easter_monday = date(2021, 4, 5)  # a session in New York, and none in London
    changes = {
        "US": {thursday: 9.0, easter_monday: 3.0, tuesday: None},
        "UK": {thursday: 5.0, tuesday: 2.0},
        "SPY": {thursday: 1.0, easter_monday: 1.0, tuesday: 1.0},
    }
    edge = {"ticker_1": "UK", "ticker_2": "US", "is_new": True, "weight": 1}
    tables = {
        UNIVERSE: [
            {"kind": "company", "entity": "US", "name": "US"},
            {"kind": "company", "entity": "UK", "name": "UK", "exchange": "XLON"},
        ],
        RETURNS: [
            {"ticker": ticker, "date": day, "change_pct": change}
            for ticker, by_day in changes.items()
            for day, change in by_day.items()
        ],
        COMPANY_SIGNALS: [
            {"ticker": ticker, "session_date": day, "articles": 1}
            for ticker in ("US", "UK")
            for day in (tuesday, later)
        ],
        COOCCURRENCE_EDGES: [
            edge | {"month": date(2021, month, 1), "period_end": date(2021, month, last)}
            for month, last in ((3, 31), (4, 30))
        ],
    }
    store = Store(spark, Lake(str(tmp_path)))
    for table, rows in tables.items():
        store.write_small(table, rows)

    past, latest = (read_brief(store.lake, Config(), day) for day in (tuesday, later))
    moves = {c["ticker"]: (c["move_before_pct"], c["move_pct"]) for c in past["companies"]}
    assert moves == {"US": (2, None), "UK": (4, 1)}
    assert {c["move_before_pct"] for c in latest["companies"]} == {None}
    assert [each["edges"][0]["since"] for each in (past, latest)] == ["2021-03-01", "2021-04-01"]


def test_the_brief_has_the_quake_and_keeps_to_a_watchlist(sample_lake, moodlake, tmp_path):
    def brief(*flags):
        return moodlake("brief", *sample_lake.flags, *flags)

    whole = json.loads(brief("--date", QUAKE, "--json").out)
    (event,) = whole["events"]
    assert (event["country"], "QUIL" in event["reaches"]) == ("Taiwan", True)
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
    _, *headings, _ = (line for line in lines if line.startswith("### ") and "graph" not in line)
    assert [line.split()[1] for line in headings] == [row["ticker"] for row in companies]
    assert f"- {companies[0]['headlines'][0]}" in lines
