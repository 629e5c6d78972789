"""The map's update rule, its training by gradient descent, and what-if scenarios.

In training a review's drivers are clamped, so each concept's incoming edges are a separate fit.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.floating[Any]]
# Adds up an array over the workers that each hold a shard of the reviews.
AllReduce = Callable[[Array], Array]

MAX_STEPS, TOLERANCE = 2000, 1e-5  # of training
MAX_ITERATIONS, EQUILIBRIUM_TOLERANCE = 10_000, 1e-9  # of a scenario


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

    Each fit is one column of `targets` (each review's target), of `rows` (how much each review
    counts) and of `edges` (1 for each driver that the fit may use).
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
        streak = np.where((step * travel).sum(axis=0) > 0, streak + 1, 0)  # reset on overshoot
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


class NotConvergedError(ArithmeticError):
    """The map oscillates, and reaches no equilibrium."""


@dataclass(frozen=True)
class CognitiveMap:
    names: list[str]  # the drivers, then the target
    edges: Mapping[tuple[str, str], float]  # by source and target

    @property
    def matrix(self) -> Array:
        return np.array([[self.edges.get((s, t), 0.0) for t in self.names] for s in self.names])

    def baseline(self, activations: Mapping[str, float]) -> Array:
        """Returns the average review's state, with the target as the map predicts it."""
        state = np.array([activations.get(name, 0.0) for name in self.names])
        state[-1] = activate(state, self.matrix)[-1]
        return state

    def equilibrium(self, baseline: Array, clamps: Mapping[str, float]) -> Array:
        """Iterates H ← tanh(HW + b) to a fixed point. The bias b makes the baseline such a point.

        So a concept changes only when its sources do, and one with no sources does not change.
        """
        weights = self.matrix
        bias = np.arctanh(baseline.clip(-1 + 1e-12, 1 - 1e-12)) - baseline @ weights
        clamped = [self.names.index(name) for name in clamps]
        state = baseline.copy()
        state[clamped] = list(clamps.values())
        for _ in range(MAX_ITERATIONS):
            updated: Array = np.tanh(state @ weights + bias)
            updated[clamped] = state[clamped]
            if np.abs(updated - state).max() < EQUILIBRIUM_TOLERANCE:
                return updated
            state = updated
        raise NotConvergedError
