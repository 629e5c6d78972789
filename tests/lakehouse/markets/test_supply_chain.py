from datetime import date

from graphframes import GraphFrame
from hypothesis import given
from hypothesis import strategies as st

from moodlake_lakehouse.markets.calendar import exchange, session_dates
from moodlake_lakehouse.markets.gazetteer import Commodity, Country, Gazetteer
from moodlake_lakehouse.markets.supply_chain import events, knowledge

GAZETTEER = Gazetteer(
    issues={},
    countries={"Chile": Country(code="CHL"), "Peru": Country(), "Iran": Country(names="Persia")},
    commodities={
        "copper": Commodity(keywords="copper ore", sectors="mining", exporters="Iran"),
        "oil": Commodity(sectors=["Energy", "Absent"], exporters="Persia"),
    },
)


def day(number):
    return date(2021, 3, number)


def test_an_event_begins_after_quiet_or_at_a_spike():
    counts = {1: 1, 2: 9, 3: 2, 8: 2, 9: 3, 10: 6, 11: 20, 17: 1}
    assert events.event_starts(counts, counts.values(), 5) == [1, 1, 1, 1, 1, 10, 10, 17]


@given(st.dictionaries(st.integers(0, 40), st.integers(1, 20)), st.integers(0, 20))
def test_later_news_never_moves_a_start(counts, known):
    sessions = sorted(counts)
    starts = events.event_starts(sessions, map(counts.get, sessions), 3)
    early = sessions[:known]
    assert events.event_starts(early, map(counts.get, early), 3) == starts[:known]


def test_articles_are_grouped_into_events(spark, news, frame):
    reported = events.reports(
        *news(
            (day(1), "fear", 0.0, "strike Chile Peru?"),
            (day(2), "anger", 0.0, "strike Chile copper oil"),
            (day(3), "fear", 0.0, "strike Chile oil"),
            (day(4), "fear", 0.0, "strike* Chile*"),
            (day(22), "fear", 0.0, "strike Chile?"),
            (day(1), None, 0.0, "flood oil"),
            (day(1), "fear", 0.0, "flood Chile? Peru? Iran?"),
        )
    )
    sessions = session_dates(spark, exchange("XNYS", date(1980, 1, 1)))
    known = frame("series string, session_date date, value double", ("VIX", day(22), 20.0))
    found = events.with_macro(events.events(reported, sessions, 5, 1), known).collect()
    columns = ("country", "commodities", "articles", "emotion_magnitude", "last_session", "macro")
    assert {e.event_id: tuple(e[column] for column in columns) for e in found} == {
        "2021-03-01, strike, Chile": ("Chile", ["oil", "copper"], 3, 2, day(3), None),
        "2021-03-22, strike, Chile": ("Chile", [], 1, 1, day(22), {"VIX": 20}),
        "2021-03-01, flood, oil": (None, ["oil"], 1, None, day(1), None),
    }


def test_trade_files_replace_the_listed_exporters_of_their_commodities(frame):
    trade = frame(
        "country string, code string, commodities array<string>, year int, value double, "
        "source_file string",
        ("Rep. of Chile", "CHL", ["copper ore"], 2020, 995.0, "a"),
        ("Iran", None, ["copper"], 2020, 5.0, "a"),
        ("Iran", None, ["copper"], 2010, 900.0, "a"),
        ("World", None, ["copper"], 2020, 1000.0, "a"),
        ("PERU", None, ["copper", "grapes"], None, None, "b"),
    )
    found = knowledge.exporters(
        knowledge.recognised_trade(trade, GAZETTEER), GAZETTEER, 0.01
    ).collect()
    assert set(found) == {
        ("Chile", "copper", 0.995),
        ("Peru", "copper", None),
        ("Iran", "oil", None),
    }


def test_an_event_reaches_companies_by_what_it_names_or_its_country_exports(frame):
    edges = knowledge.knowledge_edges(
        frame(
            "event_id string, issue string, country string, commodities array<string>",
            ("1", "strike", "Chile", ["oil"]),
            ("2", "flood", "Peru", []),
        ),
        frame("country string, commodity string, share double", ("Chile", "copper", 0.3)),
        frame(
            "kind string, entity string, sector string",
            *(("sector", name, name) for name in ("Mining", "Energy", "Banks")),
            *(("company", name[0], name) for name in ("Mining", "Energy", "Banks")),
        ),
        GAZETTEER,
    ).localCheckpoint()
    paths = knowledge.reach(GraphFrame(knowledge.knowledge_nodes(edges), edges)).collect()
    assert sorted((row.event_id, row.path, row.named) for row in paths) == [
        ("1", "Chile > copper > Mining > M", False),
        ("1", "oil > Energy > E", True),
    ]
