"""What-if: clamp some concepts, and let the map settle."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from moodlake_ml.fcm.model import Array, activate

MAX_STEPS, TOLERANCE = 10_000, 1e-9


class NotConvergedError(ArithmeticError):
    """The map keeps cycling."""


@dataclass(frozen=True)
class CognitiveMap:
    names: list[str]  # the drivers, then the target
    edges: Mapping[tuple[str, str], float]  # by source and target

    @property
    def matrix(self) -> Array:
        return np.array([[self.edges.get((s, t), 0.0) for t in self.names] for s in self.names])

    def baseline(self, activations: Mapping[str, float]) -> Array:
        """The average review, with the target that the map gives it."""
        state = np.array([activations.get(name, 0.0) for name in self.names])
        state[-1] = activate(state, self.matrix)[-1]
        return state

    def equilibrium(self, baseline: Array, clamps: Mapping[str, float]) -> Array:
        """H ← tanh(HW + b), where b is whatever keeps the baseline at rest.

        So a concept moves only when its sources do, and one with no sources stays put.
        """
        weights = self.matrix
        rest = np.arctanh(baseline.clip(-1 + 1e-12, 1 - 1e-12)) - baseline @ weights
        clamped = [self.names.index(name) for name in clamps]
        state = baseline.copy()
        state[clamped] = list(clamps.values())
        for _ in range(MAX_STEPS):
            following: Array = np.tanh(state @ weights + rest)
            following[clamped] = state[clamped]
            if np.abs(following - state).max() < TOLERANCE:
                return following
            state = following
        raise NotConvergedError
