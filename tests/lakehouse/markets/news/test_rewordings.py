from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from moodlake_lakehouse.markets.news.rewordings import STORY_DAYS, find_stories


def on(*numbers):
    return [date(2021, 3, 1) + timedelta(days=number) for number in numbers]


def test_reworded_reports_are_one_story_and_later_or_other_ones_are_not():
    reports = [
        "Norvik recalls 40,000 vans over faulty brakes",
        "Norvik names a new finance chief",
        "Brake fault forces van recall at Norvik",
        "Norvik opens a showroom in Lisbon",
        "Norvik recalls 40,000 vans over faulty brakes",
    ]
    stories = find_stories(on(0, 0, 1, 1, 30), reports, ["Norvik"])
    assert [story.first for story in stories] == [0, 1, 0, 3, 4]


def test_a_story_is_named_by_the_report_that_is_most_like_the_others():
    reports = ["Vans face checks", "Vans recalled after brake checks", "Brake fault: vans recalled"]
    assert find_stories(on(0, 0, 1), reports) == [(0, 1)] * 3
    assert find_stories(on(0, 1, 1), reports) == [(0, 0)] * 3  # never by a later day's


@given(st.lists(st.tuples(st.integers(0, 20), st.text("ab 日", max_size=8)), max_size=12))
def test_a_story_begins_with_its_own_first_report_and_is_short(reports):
    days, texts = on(*sorted(day for day, _ in reports)), [text for _, text in reports]
    firsts = [story.first for story in find_stories(days, texts)]
    assert len(firsts) == len(texts)
    for position, first in enumerate(firsts):
        assert firsts[first] == first <= position
        assert days[position] - days[first] <= STORY_DAYS
