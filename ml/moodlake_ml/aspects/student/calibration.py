"""Chooses the confidence threshold at which a cascade reaches a given F1 against its teacher."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 200
RISK = 0.05  # the share of resamples that may fall short of the agreement asked for
NEVER = 2.0  # above any confidence


class Threshold(NamedTuple):
    confidence: float
    share: float  # of reviews that the student scores
    agreement: float  # of the whole cascade
    own_agreement: float | None  # on the reviews that the student answers


@dataclass(frozen=True)
class Calibration:
    """For each held-out review: the student's confidence, and its `agreement.match_counts`."""

    confidence: NDArray[np.float64]
    tallies: NDArray[np.int_]  # saved students use these field names

    def threshold(self, agreement: float) -> Threshold:
        """Returns the lowest threshold whose F1 is `agreement`, if the teacher scores the rest."""
        order = np.argsort(-self.confidence, kind="stable")
        confidence, (matched, predicted, true) = self.confidence[order], self.tallies[order].T
        counts = np.random.default_rng(0).standard_exponential((RESAMPLES, len(order)))
        counts = np.vstack([np.ones(len(order)), counts])
        errors = np.cumsum(counts * (predicted + true - 2 * matched), axis=1)
        labels = np.cumsum(counts * (predicted - true), axis=1) + 2 * (counts @ true)[:, None]
        measured, *resampled = 1 - errors / np.maximum(labels, 1e-9)
        enough = np.quantile(resampled, RISK, axis=0) >= agreement
        between_ties = np.diff(confidence, append=-1) < 0
        if agreement >= 1 or not (allowed := np.flatnonzero(enough & between_ties)).size:
            return Threshold(NEVER, 0, 1, None)
        last = allowed[-1]
        own = 2 * matched[: last + 1].sum() / max(1, (predicted + true)[: last + 1].sum())
        return Threshold(
            *map(float, (confidence[last], (last + 1) / len(order), measured[last], own))
        )
