"""Judges whether an issue is new, rising, ongoing or fixed at one subject, allowing for chance.

It searches for the dates that divide the issue's history most sharply. The more reviews an issue
has, the more dates there are to try, so Fisher's p must be below MAX_P over their number.
"""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from moodlake_ml.topics.alerts import fisher_p
from moodlake_ml.topics.history import Counts, History

MAX_P = 0.01
MIN_REVIEWS, MIN_ENDED = 4, 5  # in a rise, and in a spell that has ended
RISE, FALL = 2, 5  # the least factors by which the share changes
MIN_IN_SPELL = 0.6  # of a fixed issue's reviews. With fewer, it has only gone back to its old level
MAX_BEFORE_NEW = 0.25  # reviews before a new issue began, for each since. Some are misread
MAX_DATES = 60  # that are tried as the start or the end of a spell
TREND_STEPS = 10


class Status(NamedTuple):
    status: str
    earlier: slice  # of the days
    recent: slice


class _Change(NamedTuple):
    high: slice
    low: slice


def status_of(reviews: Counts, hits: Counts, recent: int, previous: int) -> Status:
    """`hits` counts each day's `reviews` that have the issue.

    The recent days start at the position `recent`, and as many again at `previous`.
    """
    if hits.sum() >= MIN_REVIEWS:
        spell = _ended_spell(reviews, hits)
        rise = _rise(reviews, hits, spell.low.start if spell else 0)
        if rise and rise.high.start < previous:  # an old rise may hide a later one
            rise = _rise(reviews, hits, rise.high.start) or rise
        if rise and rise.high.start >= previous:
            is_new = hits[: rise.high.start].sum() <= MAX_BEFORE_NEW * hits[rise.high].sum()
            return Status("new" if is_new else "rising", rise.low, rise.high)
        if spell and not rise:
            return Status("fixed", spell.high, spell.low)
    return Status("ongoing", slice(0, recent), slice(recent, None))


def _ended_spell(reviews: Counts, hits: Counts) -> _Change | None:
    """Returns the spell that holds most of the issue's reviews, if they have since become rare."""
    days = np.flatnonzero(hits)
    days = days[np.linspace(0, len(days) - 1, min(len(days), MAX_DATES)).astype(int)]
    starts, ends = (each.ravel() for each in np.meshgrid(days, days + 1))
    found = np.r_[0, hits.cumsum()]
    holds_most = found[ends] - found[starts] >= max(MIN_ENDED, MIN_IN_SPELL * found[-1])
    starts, ends = starts[holds_most], ends[holds_most]
    return _sharpest(reviews, hits, (starts, ends), (ends, np.full_like(ends, len(hits))), FALL)


def _rise(reviews: Counts, hits: Counts, first: int) -> _Change | None:
    """Returns the rise that lasts to the end, among the days from the position `first`."""
    starts = first + np.flatnonzero(hits[first:])
    high, low = (starts, np.full_like(starts, len(hits))), (np.full_like(starts, first), starts)
    return _sharpest(reviews, hits, high, low, RISE)


def _sharpest(
    reviews: Counts,
    hits: Counts,
    high: tuple[Counts, Counts],
    low: tuple[Counts, Counts],
    factor: float,
) -> _Change | None:
    """Returns the likeliest of these pairs of spans, if its shares differ by more than chance."""
    found, written = np.r_[0, hits.cumsum()], np.r_[0, reviews.cumsum()]
    (a, of_a), (b, of_b) = ((found[j] - found[i], written[j] - written[i]) for i, j in (high, low))
    is_candidate = (a >= MIN_REVIEWS) & (of_b > 0) & (a * of_b >= factor * b * of_a)
    if not is_candidate.any():
        return None
    gain = _likelihood(a, of_a) + _likelihood(b, of_b) - _likelihood(a + b, of_a + of_b)
    best, max_p = np.where(is_candidate, gain, -1).argmax(), MAX_P / found[-1]
    if fisher_p(a[best], of_a[best], b[best], of_b[best], max_p) > max_p:
        return None
    return _Change(*(slice(i[best], j[best]) for i, j in (high, low)))


def _likelihood(hits: Counts, reviews: Counts) -> Any:
    """Returns the logarithm of the binomial likelihood, at the share that was seen."""
    share = (hits / reviews.clip(min=1)).clip(1e-12, 1 - 1e-12)
    return hits * np.log(share) + (reviews - hits) * np.log1p(-share)


def assessed_subjects(
    batches: Iterable[pa.RecordBatch], schema: pa.Schema
) -> Iterator[pa.RecordBatch]:
    """Yields each subject's ratings, bursts and issues, given its counts by day."""
    for batch in batches:
        yield pa.RecordBatch.from_pylist(list(map(_assessed, batch.to_pylist())), schema)


def _assessed(subject: dict[str, Any]) -> dict[str, Any]:
    """A review with no date has day 0. It counts only if none of the subject's has one."""
    days = [day for day in subject["days"] if day["day"]] or subject["days"]
    history = History(*(np.array([day[name] for day in days]) for name in days[0]))
    dates = [date.fromordinal(day) if day else None for day in history.days.tolist()]
    recent = history.start_of_recent(len(days))
    previous = history.start_of_recent(recent)
    steps = (history.reviews.cumsum() - history.reviews) * TREND_STEPS // history.reviews.sum()
    in_steps = np.bincount(steps, history.reviews)
    positions = {day: position for position, day in enumerate(history.days.tolist())}
    bursts, counted = list(history.bursts()), np.ones_like(history.reviews)
    for burst in bursts:
        if (
            burst.mean_stars > burst.other_stars
        ):  # a flood of praise would make any issue seem fixed
            counted[burst.first : burst.last + 1] = 0
    issues = []
    for issue in subject["issues"] or ():
        hits = np.zeros_like(history.reviews)
        for day in issue["days"]:
            if day["day"] in positions:
                hits[positions[day["day"]]] = day["reviews"]
        status, before, since = status_of(
            counted * history.reviews, counted * hits, recent, previous
        )
        issues.append(
            {
                "issue": issue["issue"],
                "status": status,
                "since": dates[since.start],
                "recent_reviews": int(hits[since].sum()),
                "recent_total": int(history.reviews[since].sum()),
                "earlier_reviews": int(hits[before].sum()),
                "earlier_total": int(history.reviews[before].sum()),
                "in_recent_days": int(hits[recent:].sum()),
                "trend": (np.bincount(steps, hits)[in_steps > 0] / in_steps[in_steps > 0]).round(4),
            }
        )
    rating = {"subject": subject["subject"], "segment": subject["segment"], "last_day": dates[-1]}
    for name, span in {"recent": slice(recent, None), "previous": slice(previous, recent)}.items():
        reviews = int(history.reviews[span].sum())
        rating |= {
            f"{name}_from": dates[span.start] if reviews else None,
            f"{name}_reviews": reviews,
            f"{name}_rated": int(history.rated[span].sum()),
            f"{name}_stars": history.mean_stars(span),
        }
    dated = [
        burst._asdict() | {"first_day": dates[burst.first], "last_day": dates[burst.last]}
        for burst in bursts
    ]
    return rating | {"bursts": dated, "issues": issues}
