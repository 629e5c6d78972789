"""The map's update rule, and gradient descent on many fits at once.

A review's drivers are clamped, so each concept's incoming edges are a separate fit.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
# Adds up an array over the workers that each hold a shard of the reviews.
AllReduce = Callable[[Array], Array]

MAX_STEPS, TOLERANCE = 2000, 1e-5


def single_worker(values: Array) -> Array:
    return values


def activate(state: Array, weights: Array) -> Array:
    """H ← tanh(HW)"""
    return np.tanh(state @ weights)


def gradient(drivers: Array, weights: Array, targets: Array, rows: Array) -> Array:
    """∇L for L = ½‖H - target‖², with one column per fit."""
    state = activate(drivers, weights)
    return drivers.T @ (rows * (state - targets) * (1 - state * state))


def fit(
    drivers: Array, targets: Array, rows: Array, edges: Array, all_reduce: AllReduce = single_worker
) -> Array:
    """W ← W - η∇L, with momentum, and with W kept within [-1, 1]. Returns drivers by fits.

    For each fit, `targets` and `rows` have a column of each review's target and of how much the
    review counts, and `edges` a column with 1 for each driver that it may use.
    """
    # Each weight's η is as large as is safe for it, so rarely mentioned drivers converge too.
    size = np.abs(drivers)
    curvature = all_reduce((size * size.sum(axis=1, keepdims=True)).T @ rows)
    rate = np.divide(edges, curvature, out=np.zeros_like(curvature), where=curvature > 0)
    fitted, active = np.zeros_like(rate), np.arange(rate.shape[1])
    weights, lookahead, streak = fitted.copy(), fitted.copy(), np.zeros_like(rate[0])
    for _ in range(MAX_STEPS):
        stepped = np.clip(
            lookahead - rate * all_reduce(gradient(drivers, lookahead, targets, rows)), -1, 1
        )
        step, travel = stepped - lookahead, stepped - weights
        streak = (streak + 1) * ((step * travel).sum(axis=0) > 0)  # momentum restarts on overshoot
        weights, lookahead = stepped, stepped + streak / (streak + 3) * travel
        fitted[:, active] = weights
        unconverged = np.abs(step).max(axis=0) > TOLERANCE
        if not unconverged.any():
            break
        if unconverged.mean() < 0.5:  # drop the converged fits from the batch
            batch = (active, weights, lookahead, streak, rate, targets, rows)
            active, weights, lookahead, streak, rate, targets, rows = (
                np.compress(unconverged, each, axis=-1) for each in batch
            )
    return fitted
