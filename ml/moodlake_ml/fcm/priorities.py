"""Ranks the drivers that one subject should fix first."""

from collections.abc import Iterator, Sequence

import numpy as np

from moodlake_ml.fcm.evaluation import INTERVAL
from moodlake_ml.fcm.model import Array, activate
from moodlake_ml.fcm.reviews import Mask

BATCH_REVIEWS = 1000  # so that a subject of any size fits in memory

Row = dict[str, object]


def rank_drivers(
    drivers: Array, names: Sequence[str], useful: Mask, weights: Array, rng: np.random.Generator
) -> Iterator[Row]:
    """Yields drivers by gain: the rise in mean prediction if each complaint about one scored 0.

    The first row of `weights` gives the estimate. The others, each with the subject's reviews
    resampled too, give its interval.
    """
    complaints = (drivers < 0).sum(axis=0)
    if not (candidates := np.flatnonzero(useful & (complaints > 0)).tolist()):
        return
    gains = _gains(drivers, candidates, weights, rng)
    lows, highs = np.percentile(gains[:, 1:], INTERVAL, axis=1)
    firsts = np.bincount(gains[:, 1:].argmax(axis=0), minlength=len(candidates))
    for rank, place in enumerate(np.argsort(-gains[:, 0], kind="stable").tolist(), 1):
        yield {
            "driver": names[candidates[place]],
            "rank": rank,
            "complaints": int(complaints[candidates[place]]),
            "gain": gains[place, 0],
            "gain_low": lows[place],
            "gain_high": highs[place],
            "chance_first": firsts[place] / firsts.sum(),
        }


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
