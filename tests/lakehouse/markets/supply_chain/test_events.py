from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from moodlake_lakehouse.markets.calendar import exchange, session_dates
from moodlake_lakehouse.markets.supply_chain import events

CALENDAR = exchange("XNYS", date(1980, 1, 1))


def day(number, month=3):
    return date(2021, month, number)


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
            (day(3), "fear", 0.0, "flood strike Chile oil"),
            (day(4), "fear", 0.0, "strike* Chile*"),
            (day(22), "fear", 0.0, "strike flood? Chile"),
            (day(1), None, 0.0, "flood oil"),
            (day(1), "fear", 0.0, "flood Chile? Peru? Iran?"),
            (day(1), "fear", 0.0, "Iran oil"),
        ),
        issues=["strike", "flood"],
    )
    sessions = session_dates(spark, CALENDAR)
    known = frame("series string, session_date date, value double", ("VIX", day(22), 20.0))
    found = events.with_macro(events.events(reported, sessions, 5, 1), known).collect()
    columns = ("country", "commodities", "articles", "emotion_magnitude", "last_session", "macro")
    assert {e.event_id: tuple(e[column] for column in columns) for e in found} == {
        "2021-03-01, strike, Chile": ("Chile", ["oil", "copper"], 3, 2, day(3), None),
        "2021-03-22, strike, Chile": ("Chile", [], 1, 1, day(22), {"VIX": 20}),
        "2021-03-01, flood, oil": (None, ["oil"], 1, None, day(1), None),
    }
    known_at_first = {
        e.session_date: (e.first_articles, e.first_commodities) for e in found if e.country
    }
    assert known_at_first == {day(1): (1, []), day(22): (1, [])}


def test_a_macro_value_counts_from_its_release(spark, frame):
    monthly = [(name, day(1, n), float(n)) for name in ("UNRATE", "NEW", "SET") for n in (1, 2)]
    daily = [("DAILY", day(n), float(n)) for n in (4, 5, 8)]
    macro = frame("series string, date date, value double", *monthly, *daily)
    rows = events.as_known(macro, session_dates(spark, CALENDAR), {"SET": 1}).collect()

    def known_on(session):
        return {row.series: row.value for row in rows if row.session_date == session}

    assert known_on(day(29, 1)) == {}
    assert known_on(day(8)) == {"UNRATE": 1, "SET": 2, "DAILY": 5}
    assert known_on(day(17)) == {"UNRATE": 2, "SET": 2, "NEW": 1, "DAILY": 8}
    assert known_on(day(1, 9)) == {}
