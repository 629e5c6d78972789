"""The rise in one subject's predicted satisfaction if its complaints about a driver scored 0."""

import numpy as np

from moodlake_ml.fcm.evaluation import INTERVAL
from moodlake_ml.fcm.model import Array, activate

BATCH_REVIEWS = 1000  # so that a subject of any size fits in memory


def map_gains(
    drivers: Array, candidates: list[int], weights: Array, rng: np.random.Generator
) -> list[dict[str, float]]:
    """Returns each candidate's gain, with its interval.

    The first row of `weights` gives the estimate. The others, each with the subject's reviews
    resampled too, give its interval.
    """
    gains = _gains(drivers.astype(np.float32), candidates, weights.astype(np.float32), rng)
    lows, highs = np.percentile(gains[:, 1:], INTERVAL, axis=1)
    return [
        {"gain": gain, "gain_low": low, "gain_high": high}
        for gain, low, high in zip(gains[:, 0], lows, highs, strict=True)
    ]


def _gains(
    drivers: Array, candidates: list[int], weights: Array, rng: np.random.Generator
) -> Array:
    """Returns candidates by rows of `weights`. Only a review with a complaint can gain."""
    unhappy = drivers[(drivers[:, candidates] < 0).any(axis=1)]
    rises, total = np.zeros((len(candidates), len(weights))), np.zeros(len(weights))
    for start in range(0, len(unhappy), BATCH_REVIEWS):
        batch = unhappy[start : start + BATCH_REVIEWS]
        counts = rng.standard_exponential((len(batch), len(weights)))
        total += counts.sum(axis=0)
        counts[:, 0] = 1
        now = activate(batch, weights.T)
        for rise, driver in zip(rises, candidates, strict=True):
            rows = np.flatnonzero(batch[:, driver] < 0)
            fixed = batch[rows]
            fixed[:, driver] = 0
            rise += np.einsum("ij,ij->j", counts[rows], activate(fixed, weights.T) - now[rows])
    total += rng.standard_gamma(len(drivers) - len(unhappy), len(weights))  # the other reviews
    total[0] = len(drivers)
    return rises / total
