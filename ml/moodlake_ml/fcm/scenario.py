"""What-if scenarios: clamps some concepts, and iterates the map to equilibrium."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from moodlake_ml.fcm.model import Array, activate

MAX_STEPS, TOLERANCE = 10_000, 1e-9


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
        """Iterates H ← tanh(HW + b) to a fixed point. The bias b makes the baseline one.

        So a concept changes only when its sources do, and one with no sources does not change.
        """
        weights = self.matrix
        bias = np.arctanh(baseline.clip(-1 + 1e-12, 1 - 1e-12)) - baseline @ weights
        clamped = [self.names.index(name) for name in clamps]
        state = baseline.copy()
        state[clamped] = list(clamps.values())
        for _ in range(MAX_STEPS):
            updated: Array = np.tanh(state @ weights + bias)
            updated[clamped] = state[clamped]
            if np.abs(updated - state).max() < TOLERANCE:
                return updated
            state = updated
        raise NotConvergedError
