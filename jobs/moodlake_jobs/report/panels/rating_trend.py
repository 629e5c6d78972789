"""A subject's rating over time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from moodlake_jobs.present import charts
from moodlake_jobs.present.blocks import Block, Heading, Trend
from moodlake_jobs.summaries.stored_map import StoredMap
from moodlake_lakehouse.reviews.topics.tables import ASPECT_TRENDS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import Row, grouped, in_values, top_rows

MAX_PERIODS = 24
RECENT_PERIODS, RECENT_REVIEWS = 3, 30  # the least that a recent rating rests on


class History(NamedTuple):
    latest: Sequence[Row]  # periods, the latest first
    rated: int  # all the periods with ratings


def read_periods(lake: Lake, stored: StoredMap, subjects: Sequence[str]) -> dict[str, History]:
    """Returns the history of each subject that has more than one period."""
    own = {"subject": subjects, "segment": [stored.segment], "aspect": stored.names[:1]}
    wanted = " AND ".join(in_values(*each) for each in own.items())
    latest = top_rows(lake, ASPECT_TRENDS, "subject", "period DESC", MAX_PERIODS, wanted)
    counted = f"SELECT subject, count(all_mean_stars) AS n FROM t WHERE {wanted} GROUP BY 1"
    rated = {row["subject"]: row["n"] for row in lake.query(ASPECT_TRENDS, counted)}
    by_subject = grouped(latest, "subject").items()
    return {name: History(rows, rated[name]) for name, rows in by_subject if len(rows) > 1}


def rating_trend(history: History) -> Iterator[Block]:
    rated = [row for row in history.latest if row["all_mean_stars"] is not None]
    if len(rated) < 2:
        return
    yield Heading("Rating over time")
    for split in range(RECENT_PERIODS, len(rated)):
        recent, earlier = _mean_stars(rated[:split]), _mean_stars(rated[split:])
        if min(recent[1], earlier[1]) >= RECENT_REVIEWS:
            yield (
                f"Since {charts.day(rated[split - 1]['period'])}: {recent[0]:.2f} stars in "
                f"{recent[1]:,} reviews. From {charts.day(rated[-1]['period'])} until then: "
                f"{earlier[0]:.2f} in {earlier[1]:,}."
            )
            break
    columns = ("period", "all_mean_stars", "peer_all_mean_stars", "rated_reviews")
    days, stars, peers, reviews = ([row[name] for row in reversed(rated)] for name in columns)
    yield Trend(days, stars, peers, reviews, history.rated)


def _mean_stars(periods: Sequence[Row]) -> tuple[float, int]:
    count = sum(row["rated_reviews"] for row in periods)
    return sum(row["all_mean_stars"] * row["rated_reviews"] for row in periods) / count, count
