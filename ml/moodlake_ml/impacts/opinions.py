"""Reviews as a regression's terms: a complaint and a praise for each driver, against an outcome."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from moodlake_ml.aspects.agreement import NEUTRAL_BAND

Array = NDArray[np.floating[Any]]
Codes = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]

MIN_SUBJECT_REVIEWS = 5  # smaller subjects are compared with one another
_RIDGE = 0.25  # in reviews: it leaves a term that never occurs at 0


class Moments(NamedTuple):
    """The sums over some reviews from which least squares is solved."""

    gram: Array  # XᵀX
    cross: Array  # Xᵀy

    @classmethod
    def of(cls, x: Array, y: Array, weights: Array | float = 1.0) -> "Moments":
        weighted = x.T * weights
        return cls(weighted @ x, weighted @ y)

    def plus(self, other: "Moments") -> "Moments":
        return Moments(self.gram + other.gram, self.cross + other.cross)

    def inverse(self) -> Array:
        return np.linalg.inv(self.gram + _RIDGE * np.eye(len(self.gram)))

    def solve(self) -> Array:
        return self.inverse() @ self.cross


@dataclass(frozen=True)
class Opinions:
    terms: Array  # reviews by terms, as `terms_of` gives
    outcome: Array  # NaN where it is not known
    subjects: Codes  # from 0
    is_recent: Mask | None = None  # None if all are

    @property
    def drivers(self) -> int:
        return int(self.terms.shape[1]) // 2

    @property
    def complaints(self) -> Array:
        return self.terms[:, : self.drivers]

    @property
    def is_rated(self) -> Mask:
        return np.isfinite(self.outcome)

    def where(self, rows: Mask) -> "Opinions":
        is_recent = None if self.is_recent is None else self.is_recent[rows]
        return Opinions(self.terms[rows], self.outcome[rows], self.subjects[rows], is_recent)

    def recent(self) -> "Opinions":
        return self if self.is_recent is None else self.where(self.is_recent)

    def within_subjects(self) -> "Opinions":
        """Returns the rated reviews, less their subjects' means: a fixed-effects regression."""
        rated = self.where(self.is_rated)
        is_small = np.bincount(rated.subjects)[rated.subjects] < MIN_SUBJECT_REVIEWS
        _, groups, sizes = np.unique(
            np.where(is_small, -1, rated.subjects), return_inverse=True, return_counts=True
        )
        values = np.column_stack([rated.terms, rated.outcome])
        values -= (sums_by(groups, values) / sizes[:, None])[groups]
        return Opinions(values[:, :-1], values[:, -1], groups)

    def moments(self) -> Moments:
        centred = self.within_subjects()
        return Moments.of(centred.terms, centred.outcome)


def terms_of(scores: Array) -> Array:
    """Returns whether each driver has a complaint, and then whether each has praise."""
    return np.hstack([scores < -NEUTRAL_BAND, scores > NEUTRAL_BAND]).astype(float)


def sums_by(groups: Codes, values: Array) -> Array:
    sums = np.zeros((groups.max(initial=-1) + 1, values.shape[1]))
    np.add.at(sums, groups, values)
    return sums
