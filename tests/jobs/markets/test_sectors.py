import re
from datetime import date, timedelta

from report_pages import write

from moodlake_jobs.markets.sectors import fear_against_price
from moodlake_lakehouse.markets.sectors import SECTOR_FEATURES
from moodlake_lakehouse.storage.lake import Lake


def test_a_session_with_an_unknown_fear_count_is_a_gap_and_in_no_share(tmp_path):
    lake = Lake(str(tmp_path))
    session = {"sector": "A", "close": 1.0, "article_count": 100}
    counts = {date(2021, 1, 4): 10, date(2021, 2, 1): 50, date(2021, 2, 2): None}
    rows = [
        session | {"session_date": day, "emotion": n, "emotion_interaction": n and n / 100}
        for day, n in (counts | {date(2021, 3, 1): 0}).items()
    ]
    write(lake, SECTOR_FEATURES, *rows)
    (finding,) = fear_against_price(lake)
    assert re.findall(r"\d+%", finding.lead) == ["50%", "20%"]
    _, fear, interaction = next(iter(finding.details)).views["A"][0].data
    assert (fear["y"], interaction["y"]) == ([10, 50, None, 0], [0.1, 0.5, None, 0])


def test_a_long_history_is_drawn_as_means_of_consecutive_sessions(tmp_path):
    lake = Lake(str(tmp_path))
    days = [date(2010, 1, 1) + timedelta(n) for n in range(1001)]
    session = {"sector": "A", "article_count": 1, "emotion_interaction": 0.0, "close": 1.0}
    rows = (session | {"session_date": day, "emotion": n} for n, day in enumerate(days))
    write(lake, SECTOR_FEATURES, *rows)
    (chart,) = next(fear_against_price(lake)).details[0].views["A"]
    assert chart.x == [*days[1::2], days[-1]]
    assert chart.data[1]["y"] == [*(n + 0.5 for n in range(0, 1000, 2)), 1000]
