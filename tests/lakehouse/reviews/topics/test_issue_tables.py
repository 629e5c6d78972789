from datetime import date, timedelta
from functools import partial

import pytest

from moodlake_lakehouse.reviews.topics.issues import (
    ASSESSED_DDL,
    histories,
    ranked_issues,
    subject_ratings,
)
from moodlake_lakehouse.reviews.topics.themes import last_sampled_day, sentences
from moodlake_lakehouse.storage.frames import arrow_table
from moodlake_ml.topics.status import assessed_subjects

SUNDAY = date(2024, 5, 12)
REVIEW = "review_id string, subject string, reviewed_on date, stars double"


@pytest.mark.parametrize(
    ("earlier", "this_week", "days_later"), [(500, 5, 3), (200_000, 5, 0), (200_000, 90_000, 3)]
)
def test_a_large_lake_leaves_an_unfinished_week_out_of_its_sample(earlier, this_week, days_later):
    counts = {None: 3, SUNDAY - timedelta(9): earlier, SUNDAY + timedelta(3): this_week}
    assert last_sampled_day(counts) == SUNDAY + timedelta(days_later)
    assert last_sampled_day({None: earlier}) is None


def test_sentences(frame):
    texts = frame("text string", ("It cost 4.50! No lift...\n!!! 5\n冷。热",))
    assert texts.select(sentences("text")).first()[0] == ["It cost 4.50", "No lift", "冷", "热"]


def test_shares_gains_and_ranks_are_those_of_the_recent_reviews(frame):
    """A has a review a day for 400 days. B's are as many, and C's have no date or stars."""

    def issues_of(subject, n):
        if subject != "A":
            return ["noise"] if n % 20 == 0 else ["lift"] if n == 399 else []
        has = {"heat": 50 <= n < 150, "noise": n >= 150 and n % 5 == 0, "lift": n > 390 and n % 5}
        return [name for name in has if has[name]]

    reviews = [
        (f"{subject}{n}", subject, SUNDAY + timedelta(n), 5.0 - 2 * bool(issues_of(subject, n)))
        for subject in "AB"
        for n in range(400)
    ]
    reviews += [(f"C{n}", "C", None, None) for n in range(40)]
    said = [(*row, name) for row in reviews for name in issues_of(row[1], int(row[0][1:]))]
    reviews = frame(REVIEW, *reviews).selectExpr("*", "'all' AS segment")
    issues = frame(f"{REVIEW}, issue string", *said).selectExpr(
        "*", "issue AS clause", "1.0 AS typicality"
    )
    groups = issues.selectExpr("issue AS theme", "issue AS label", "NULL AS concept").distinct()
    assess = partial(assessed_subjects, schema=arrow_table([], ASSESSED_DDL).schema)
    assessed = histories(reviews, issues).mapInArrow(assess, ASSESSED_DDL).localCheckpoint()

    rows = {
        (r.subject, r.issue): r for r in ranked_issues(assessed, reviews, issues, groups).collect()
    }
    assert {key: (row.status, row.rank) for key, row in rows.items()} == {
        ("A", "lift"): ("new", 1),
        ("A", "noise"): ("ongoing", 2),
        ("A", "heat"): ("fixed", None),
        ("B", "noise"): ("ongoing", 1),
        ("C", "noise"): ("ongoing", 1),
    }
    assert rows["A", "lift"].peer_share == pytest.approx(1 / 9)  # in the same nine days
    heat, noise = rows["A", "heat"], rows["A", "noise"]
    assert (heat.since, heat.earlier_share, heat.recent_share) == (SUNDAY + timedelta(150), 1, 0)
    assert (heat.stars_to_gain, heat.trend[2], heat.trend[-1]) == (None, 1, 0)
    assert (noise.recent_share, noise.peer_share) == pytest.approx((18 / 90, (4 + 2) / (90 + 40)))
    assert noise.stars_to_gain == pytest.approx(0.2 * 2, abs=0.05)
    assert (noise.above_peers, rows["B", "noise"].above_peers) == (True, False)

    ratings = {row.subject: row for row in subject_ratings(assessed).collect()}
    assert [ratings[name].rank for name in "ABC"] == [2, 1, None]
    assert ratings["A"].recent_from == SUNDAY + timedelta(310)
    assert ratings["A"].recent_stars == ratings["B"].peer_stars == pytest.approx(5 - 2 * 26 / 90)
    assert (ratings["A"].previous_stars, ratings["C"].recent_reviews) == (4.6, 40)
