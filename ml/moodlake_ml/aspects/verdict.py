"""Combines the tones of a review's clauses into the target's score."""

import numpy as np
from numpy.typing import NDArray

GAIN, OVERALL_CLAUSE_WEIGHT = 0.75, 3


def overall_score(
    tones: NDArray[np.float32], is_overall: NDArray[np.bool_], complaint_weight: float = 1
) -> float:
    """Returns a weighted sum of the clauses' tones, squashed to [-1, 1].

    A sum lets ten compliments score higher than one, which a mean would not. Clauses about the
    subject as a whole weigh more, or the target would only repeat the drivers.
    """
    weights = np.where(is_overall, OVERALL_CLAUSE_WEIGHT, 1) * np.where(
        tones < 0, complaint_weight, 1
    )
    return float(np.tanh(GAIN * weights @ tones / np.sqrt(len(tones))))
