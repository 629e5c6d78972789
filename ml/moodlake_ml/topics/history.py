"""A subject's reviews day by day: which are recent, and whether some came in a burst."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RECENT_DAYS, RECENT_REVIEWS = 90, 30
BURST_REVIEWS, BURST_RATIO = 20, 5  # the fewest in a burst, and over the number on a usual day
USUAL_DAYS = 30  # that have reviews, on each side of a day
BURST_STARS = 0.1  # the least by which a burst moves the rating of the RECENT_DAYS around it
BURST_ERRORS = 3  # standard errors between its stars and those of the other reviews
STARS_DEVIATION = 1.5  # about the most that ratings have

Counts = NDArray[np.int64]


class Burst(NamedTuple):
    first: int  # positions among the days
    last: int
    reviews: int
    mean_stars: float
    other_stars: float  # of the other reviews around it


class History(NamedTuple):
    """Each array has an entry for each day with reviews, from the earliest."""

    days: Counts  # as ordinals
    reviews: Counts
    rated: Counts
    stars: NDArray[np.float64]  # their sum

    def start_of_recent(self, end: int) -> int:
        """Returns the position of the first recent day, as of the days before position `end`.

        They span RECENT_DAYS, or half of a shorter history, or more if that holds too few reviews.
        """
        if not end:
            return 0
        days = self.days[:end]
        span = min(RECENT_DAYS, (days[-1] - days[0]) // 2 + 1)
        from_each_day = self.reviews[:end][::-1].cumsum()[::-1]
        enough = max(0, int((from_each_day >= RECENT_REVIEWS).sum()) - 1)
        return min(enough, int((days <= days[-1] - span).sum()))

    def mean_stars(self, days: slice | NDArray[np.bool_]) -> float | None:
        rated = self.rated[days].sum()
        return round(float(self.stars[days].sum() / rated), 6) if rated else None

    def bursts(self) -> Iterator[Burst]:
        """Yields the runs of unusually busy days whose reviews move the rating."""
        busy = np.array(
            [n for n in np.flatnonzero(self.reviews >= BURST_RATIO).tolist() if self._is_busy(n)]
        )
        if not len(busy):
            return
        for run in np.split(busy, np.flatnonzero(np.diff(busy) > 1) + 1):
            own = slice(run[0], run[-1] + 1)
            is_other = abs(self.days - self.days[run[0]]) <= RECENT_DAYS // 2
            is_other[own] = False
            stars, other_stars = self.mean_stars(own), self.mean_stars(is_other)
            if stars is None or other_stars is None or self.reviews[own].sum() < BURST_REVIEWS:
                continue
            rated, others = self.rated[own].sum(), self.rated[is_other].sum()
            gap, error = abs(stars - other_stars), STARS_DEVIATION * (1 / rated + 1 / others) ** 0.5
            if gap >= BURST_ERRORS * error and gap * rated / (rated + others) >= BURST_STARS:
                yield Burst(run[0], run[-1], int(self.reviews[own].sum()), stars, other_stars)

    def _is_busy(self, day: int) -> bool:
        around = self.reviews[max(0, day - USUAL_DAYS) : day + USUAL_DAYS + 1]
        return bool(self.reviews[day] >= BURST_RATIO * np.median(around))
