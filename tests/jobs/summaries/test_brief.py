from datetime import date

from moodlake_jobs.settings import Config
from moodlake_jobs.summaries.brief import read_brief
from moodlake_lakehouse.markets.graphs.tables import COOCCURRENCE_EDGES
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
