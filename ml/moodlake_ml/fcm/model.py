"""The map's update rule, and gradient descent on many fits at once.

A review's drivers are clamped, so each concept's incoming edges are a fit of their own.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
# Adds up an array over the workers that each hold a share of the reviews.
Total = Callable[[Array], Array]

MAX_STEPS, TOLERANCE = 2000, 1e-5


def alone(values: Array) -> Array:
    return values


def activate(state: Array, weights: Array) -> Array:
    """H ← tanh(HW)"""
    return np.tanh(state @ weights)


def gradient(drivers: Array, weights: Array, targets: Array, rows: Array) -> Array:
    """∇L for L = ½‖H - target‖², a column a fit."""
    state = activate(drivers, weights)
    return drivers.T @ (rows * (state - targets) * (1 - state * state))


def fit(drivers: Array, targets: Array, rows: Array, edges: Array, total: Total = alone) -> Array:
    """W ← W - η∇L, with momentum, and with W kept within [-1, 1]. Returns drivers by fits.

    For each fit, `targets` and `rows` have a column of each review's target and of how much the
    review counts, and `edges` a column with 1 for each driver that it may use.
    """
    # Each weight's η is as large as is safe for it, so rarely mentioned drivers converge too.
    size = np.abs(drivers)
    curvature = total((size * size.sum(axis=1, keepdims=True)).T @ rows)
    rate = np.divide(edges, curvature, out=np.zeros_like(curvature), where=curvature > 0)
    fitted, moving = np.zeros_like(rate), np.arange(rate.shape[1])
    weights, ahead, run = fitted.copy(), fitted.copy(), np.zeros_like(rate[0])
    for _ in range(MAX_STEPS):
        stepped = np.clip(ahead - rate * total(gradient(drivers, ahead, targets, rows)), -1, 1)
        step, travel = stepped - ahead, stepped - weights
        run = (run + 1) * ((step * travel).sum(axis=0) > 0)  # momentum is dropped on a turn
        weights, ahead = stepped, stepped + run / (run + 3) * travel
        fitted[:, moving] = weights
        unsettled = np.abs(step).max(axis=0) > TOLERANCE
        if not unsettled.any():
            break
        if unsettled.mean() < 0.5:  # so that a few slow fits do not cost as much as all
            batch = (moving, weights, ahead, run, rate, targets, rows)
            moving, weights, ahead, run, rate, targets, rows = (
                np.compress(unsettled, each, axis=-1) for each in batch
            )
    return fitted
