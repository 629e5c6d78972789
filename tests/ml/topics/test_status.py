import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_lakehouse.reviews.topics.issues import ASSESSED_DDL
from moodlake_lakehouse.storage.frames import arrow_table
from moodlake_ml.topics.history import RECENT_REVIEWS, History
from moodlake_ml.topics.status import assessed_subjects, status_of

DAYS = 720


def history(reviews, stars=4.0, step=1):
    reviews = np.array(reviews)
    return History(step * np.arange(len(reviews)), reviews, reviews, reviews * stars)


def status(*spells, seed=0, reviews=2):
    """Each spell is a first day, and the issue's share from then on."""
    shares = np.zeros(DAYS)
    for first, share in spells:
        shares[first:] = share
    days = history(np.full(DAYS, reviews))
    recent = days.start_of_recent(DAYS)
    hits = np.random.default_rng(seed).binomial(days.reviews, shares)
    return status_of(days.reviews, hits, recent, days.start_of_recent(recent))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("spells", "expected", "since"),
    [
        ([(695, 0.3)], "new", 695),
        ([(0, 0.03), (660, 0.25)], "rising", 660),
        ([(200, 0.3), (300, 0)], "fixed", 300),
        ([(0, 0.005), (200, 0.3), (300, 0.005)], "fixed", 300),
        ([(0, 0.1), (500, 0)], "fixed", 500),
        ([(620, 0.4), (670, 0)], "fixed", 670),
        ([(200, 0.4), (300, 0), (690, 0.25)], "rising", 690),  # it has come back
        ([(0, 0.08), (300, 0.6), (330, 0.08)], "ongoing", 630),  # back to its old level
        ([(200, 0.15), (690, 0.6)], "rising", 690),
        ([(200, 0.2)], "ongoing", 630),  # it rose long ago
    ],
)
def test_a_change_is_found_with_its_date(spells, expected, since, seed):
    found = status(*spells, seed=seed)
    assert (found.status, found.recent.start) == (expected, pytest.approx(since, abs=20))


@pytest.mark.parametrize("share", [0.004, 0.02, 0.2])
def test_a_steady_issue_is_ongoing_whatever_chance_does(share):
    found = [status((0, share), seed=seed).status for seed in range(300)]
    assert found.count("ongoing") >= 0.98 * len(found)


@pytest.mark.parametrize(
    ("reviews", "step", "start"),
    [
        ([5] * 400, 1, 310),
        ([5] * 60, 1, 30),  # half of a short history
        ([1] * 100, 7, 70),  # as far back as thirty reviews go
        ([1] * 10, 1, 0),
        ([500], 1, 0),
        ([100] * 12, 30, 9),  # dated by month
    ],
)
def test_the_recent_reviews(reviews, step, start):
    assert history(reviews, step=step).start_of_recent(len(reviews)) == start


@given(st.lists(st.integers(1, 50), min_size=1, max_size=200), st.integers(1, 40))
def test_there_are_always_enough_recent_reviews(reviews, step):
    start = history(reviews, step=step).start_of_recent(len(reviews))
    assert sum(reviews[start:]) >= min(sum(reviews), RECENT_REVIEWS)


@pytest.mark.parametrize(("stars", "bursts"), [(4.9, [(50, 51, 124)]), (4.05, [])])
def test_a_burst_is_marked_only_if_it_moves_the_rating(stars, bursts):
    days = history([2] * 50 + [100, 24] + [2] * 50)
    days.stars[50:52] = stars * days.reviews[50:52]
    assert [burst[:3] for burst in days.bursts()] == bursts


def test_a_flood_of_praise_fixes_nothing(spark):
    counts = [(5, 3.5)] * 100 + [(200, 4.9)]
    days = [
        {"day": 730_000 + day, "reviews": n, "rated": n, "stars": n * stars}
        for day, (n, stars) in enumerate(counts)
    ]
    issue = {"issue": "lift", "days": [day | {"reviews": 1} for day in days[1:100:2]]}
    rows = [{"subject": "A", "segment": "all", "days": days, "issues": [issue]}]
    schema = arrow_table([], ASSESSED_DDL).schema
    (batch,) = assessed_subjects([pa.RecordBatch.from_pylist(rows)], schema)
    (found,) = batch.to_pylist()
    assert (found["issues"][0]["status"], found["bursts"][0]["reviews"]) == ("ongoing", 200)
