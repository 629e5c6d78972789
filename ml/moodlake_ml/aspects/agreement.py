"""Measures the agreement between two sets of aspect labels, from models or from people."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

NEUTRAL_BAND = 0.05
NOT_MENTIONED = ""
POLARITIES = ("negative", "neutral", "positive")
# The score of each label. `polarity` never returns mixed.
LABEL_SCORES = {"negative": -1.0, "neutral": 0.0, "mixed": 0.0, "positive": 1.0}

Labels = NDArray[np.str_]  # reviews by concepts


def polarity(score: float | None) -> str:
    if score is None:
        return NOT_MENTIONED
    if score > NEUTRAL_BAND:
        return "positive"
    return "negative" if score < -NEUTRAL_BAND else "neutral"


def as_labels(scores: Sequence[Mapping[str, float] | None], names: Sequence[str]) -> Labels:
    """Returns the scores as polarity labels. A review with no scores mentions no concept."""
    return np.array([[polarity((each or {}).get(name)) for name in names] for each in scores])


def match_counts(predicted: Labels, true: Labels) -> NDArray[np.int_]:
    """Returns each review's number of matching, predicted and true labels."""
    parts = (
        (predicted == true) & (true != NOT_MENTIONED),
        predicted != NOT_MENTIONED,
        true != NOT_MENTIONED,
    )
    return np.stack([part.sum(axis=1) for part in parts], axis=1)


def compare(predicted: Labels, true: Labels) -> dict[str, Any]:
    """Returns micro-F1 over (review, concept, polarity), and the paper's two agreement rates."""
    matched, made, labelled = match_counts(predicted, true).sum(axis=0).tolist()
    predicted_negative, labelled_negative = predicted == "negative", true == "negative"
    both = (predicted != NOT_MENTIONED) & (true != NOT_MENTIONED)
    return {
        "f1": _ratio(2 * matched, made + labelled),
        "negative_f1": _ratio(
            2 * (predicted_negative & labelled_negative).sum(),
            predicted_negative.sum() + labelled_negative.sum(),
        ),
        "precision": _ratio(matched, made),
        "recall": _ratio(matched, labelled),
        "mention_agreement": _ratio(
            ((predicted == NOT_MENTIONED) == (true == NOT_MENTIONED)).sum(), true.size
        ),
        "sign_agreement": _ratio(matched, both.sum()),
        "labels": labelled,
    }


def report(predicted: Labels, true: Labels, names: Sequence[str], target: str) -> dict[str, Any]:
    """Returns the metrics over all drivers together, and for each concept."""
    drivers = np.array(names) != target
    each = {name: compare(predicted[:, [n]], true[:, [n]]) for n, name in enumerate(names)}
    return {**compare(predicted[:, drivers], true[:, drivers]), "aspects": each}


def _ratio(part: int, whole: int) -> float | None:
    return float(part / whole) if whole else None
