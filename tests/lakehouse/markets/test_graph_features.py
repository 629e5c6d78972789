from datetime import date

import pytest

from moodlake_lakehouse.markets.graph_features import event_exposure, neighbour_sentiment


@pytest.fixture
def companies(frame):
    sectors = {"A": "Tech", "B": "Tech", "X": "Oil", "Y": "Oil"}
    return frame("ticker string, sector string", *sectors.items())


def by_sector_and_day(rows):
    return {(sector, day.day): value for sector, day, value in rows.collect()}


def test_neighbours_are_other_sectors_companies_in_the_last_finished_graph(frame, companies):
    march, april = date(2021, 3, 31), date(2021, 4, 30)
    edges = frame(
        "period_end date, ticker_1 string, ticker_2 string, weight long",
        *((march, "A", "X", 3), (march, "B", "Y", 1), (march, "A", "B", 9), (april, "A", "Y", 50)),
    )
    tones = {"X": 1.0, "Y": -1.0, "B": 0.2}
    signals = frame(
        "ticker string, session_date date, sentiment double",
        *((ticker, day, tone) for ticker, tone in tones.items() for day in (march, april)),
    )
    found = by_sector_and_day(neighbour_sentiment(edges, signals, companies))
    assert found == {("Tech", 30): 0.5, ("Oil", 30): 0.2}


def test_an_event_counts_from_its_first_session_until_its_news_has_gone_quiet(frame, companies):
    days = [date(2021, 3, number) for number in range(1, 9)]
    sessions = frame("session_number int, session_date date", *enumerate(days))
    events = frame("event_id string, session_date date, last_session date", ("e", *days[1:3]))
    impacts = frame(
        "event_id string, ticker string, sector string, direction string, weight double",
        *(("e", "X", "Oil", "up", 0.4), ("e", "Y", "Oil", "down", 0.1)),
    )
    found = by_sector_and_day(event_exposure(events, impacts, companies, sessions, quiet=2))
    assert found == {("Oil", day): 0.15 for day in (2, 3, 4, 5)}
