from datetime import date, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyspark.sql import functions as F
from statsmodels.stats.proportion import proportion_confint

from moodlake_lakehouse.reviews.topics.trends import (
    Calendar,
    aspect_trends,
    by_period,
    opinions,
    with_made_at,
)

UNITS = ("week", "month", "quarter")
MAY = date(2024, 5, 15)


@given(st.dates(date(1980, 1, 1), date(2100, 1, 1)), st.sampled_from(UNITS))
def test_a_day_lies_in_its_period(day, unit):
    calendar = Calendar(unit)
    assert calendar.start(calendar.number(day)) <= day < calendar.start(calendar.number(day) + 1)


@pytest.fixture
def periods(frame):
    reviews = frame(
        "review_id string, subject string, reviewed_on date, stars double, "
        "status string, text string",
        ("1", "A", MAY, 4.0, "scored", "Liked: the pool\nDisliked: slow lift"),
        ("2", "A", MAY, 4.0, "scored", "Fine pool but a slow lift"),
        ("3", "A", MAY, 1.0, "unreadable", "αργό"),
        ("4", "A", MAY, 5.0, "scored", "Good"),
        ("5", None, MAY, 3.0, "scored", "Quick"),
        ("6", "A", None, 1.0, "scored", "Slow"),
    ).withColumn("concept_set", F.lit(None).cast("string"))
    aspects = frame(
        "review_id string, aspect string, score double, evidence string",
        *(("1", "speed", -1.0, "slow lift"), ("1", "overall", -0.5, "slow lift")),
        *(("2", "speed", -0.5, "a slow lift"), ("2", "overall", 0.5, "Fine pool")),
        *(
            ("4", "overall", 1.0, "Good"),
            ("5", "speed", 1.0, "Quick"),
            ("6", "speed", -1.0, "Slow"),
        ),
    )
    read = opinions(reviews, aspects, F.lit("overall"), 0.05)
    return lambda unit: by_period(read, ["speed", "price", "overall", "other"], Calendar(unit), 99)


@pytest.mark.parametrize("unit", UNITS)
def test_only_what_complains_is_kept_in_the_calendars_period(periods, unit):
    rows, calendar = periods(unit).collect(), Calendar(unit)
    complaints = {each.review_id: each.complaint.strip() for row in rows for each in row.complaints}
    assert complaints == {"1": "slow lift", "2": "a slow lift", "3": "αργό"}
    assert {row.period for row in rows} == {calendar.start(calendar.number(MAY))}


def test_a_subjects_shares_stand_beside_the_others(periods):
    found = aspect_trends(periods("month"), {"all": ["speed", "price", "overall"]}).collect()
    rows = {(row.subject, row.aspect): row for row in found}
    assert len(rows) == 6
    own, other, silent = rows["A", "speed"], rows["(unnamed)", "speed"], rows["A", "price"]
    assert (own.all_reviews, own.reviews, own.mentions, own.complaints) == (4, 3, 2, 2)
    assert (own.mean_stars, own.all_mean_stars, own.peer_mean_stars) == (4, 3.5, 3)
    wilson = proportion_confint(2, 3, method="wilson")
    assert (own.complaint_share_low, own.complaint_share_high) == pytest.approx(wilson, abs=1e-4)
    assert (other.peer_complaint_share, own.peer_complaint_share) == (own.complaint_share, 0)
    assert (silent.complaint_share, silent.mean_stars) == (0, None)


def test_an_alert_that_is_reworded_is_not_new(frame):
    ddl, cell = (
        "subject string, segment string, period date, kind string",
        ("A", "all", MAY, "phrase"),
    )
    stored = frame(
        f"{ddl}, topic string, made_at timestamp", (*cell, "dark option", datetime(2024, 5, 9))
    )
    alerts = frame(f"{ddl}, topic string", (*cell, "options"), (*cell, "crashing"))
    found = with_made_at(alerts, stored, datetime(2024, 7, 9)).collect()
    assert {row.topic: row.made_at.month for row in found} == {"options": 5, "crashing": 7}
