"""Times the fits of the map's evaluation, as one batch and one by one."""

import time

import numpy as np

from moodlake_ml.fcm.evaluation import Topology
from moodlake_ml.fcm.fits import BATCH_CELLS, Reviews, evaluation_tasks, run_fits

REVIEWS = 1500
# The paper's Tables 1 and 4: each driver's reviews out of 1,491, its mean score and its weight.
MENTIONS = np.array([554, 1190, 988, 688, 177, 373, 975, 733, 182])
MEANS = np.array([0.63, 0.66, 0.74, 0.52, -0.14, 0.10, 0.52, 0.52, 0.27])
WEIGHTS = np.array([0.169, 0.649, 0.357, 0.298, 0.225, 0.558, 0.505, 0.416, 0.130])


def simulated() -> Reviews:
    rng = np.random.default_rng(0)
    scores = (MEANS + rng.normal(0, 0.4, (REVIEWS, 1)) + rng.normal(0, 0.4, (REVIEWS, 9))).clip(
        -1, 1
    )
    drivers = np.where(rng.random((REVIEWS, 9)) < MENTIONS / 1491, scores, np.nan)
    target = np.tanh(np.nan_to_num(drivers) @ WEIGHTS) + rng.normal(0, 0.1, REVIEWS)
    return Reviews(np.c_[drivers, target].astype(np.float32), np.full(REVIEWS, np.nan))


if __name__ == "__main__":
    reviews, sources = simulated(), Topology(list("abcdefghit")).sources()
    seconds = []
    for cells in (BATCH_CELLS, 1):
        began = time.perf_counter()
        fits = run_fits(reviews, evaluation_tasks(reviews, sources), cells)
        seconds.append(time.perf_counter() - began)
    count = sum(len(group.r2) for group in fits.values())
    error = np.abs(fits["fold", 9].weights.mean(axis=0) - WEIGHTS).max()
    print(f"{count} fits on {REVIEWS:,} reviews: {seconds[0]:.2f} s as one batch")
    print(f"one by one takes {seconds[1] / seconds[0]:.1f} times as long")
    print(f"the largest error in a weight is {error:.3f}")
