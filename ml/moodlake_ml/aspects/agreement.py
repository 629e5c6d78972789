"""How far two readings of the same reviews agree. One of them may be people's labels."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

NEUTRAL_BAND = 0.05
NOT_MENTIONED = ""
POLARITIES = ("negative", "neutral", "positive")
# What each label is worth as a score. No score maps back to mixed.
LABEL_SCORES = {"negative": -1.0, "neutral": 0.0, "mixed": 0.0, "positive": 1.0}

Labels = NDArray[np.str_]  # reviews by concepts


def polarity(score: float | None) -> str:
    if score is None:
        return NOT_MENTIONED
    return POLARITIES[1 + (score > NEUTRAL_BAND) - (score < -NEUTRAL_BAND)]


def as_labels(scores: Sequence[Mapping[str, float] | None], names: Sequence[str]) -> Labels:
    """A review that was not scored mentions nothing."""
    return np.array([[polarity((each or {}).get(name)) for name in names] for each in scores])


def tallies(said: Labels, true: Labels) -> NDArray[np.int_]:
    """For each review: the labels that match, those said, and those that are true."""
    parts = ((said == true) & (true != NOT_MENTIONED), said != NOT_MENTIONED, true != NOT_MENTIONED)
    return np.stack([part.sum(axis=1) for part in parts], axis=1)


def compare(said: Labels, true: Labels) -> dict[str, Any]:
    """Micro-F1 over (review, concept, polarity), and the paper's two shares of agreement."""
    matched, claimed, labelled = tallies(said, true).sum(axis=0).tolist()
    said_bad, true_bad = said == "negative", true == "negative"
    both = (said != NOT_MENTIONED) & (true != NOT_MENTIONED)
    return {
        "f1": _ratio(2 * matched, claimed + labelled),
        "negative_f1": _ratio(2 * (said_bad & true_bad).sum(), said_bad.sum() + true_bad.sum()),
        "precision": _ratio(matched, claimed),
        "recall": _ratio(matched, labelled),
        "mention_agreement": _ratio(
            ((said == NOT_MENTIONED) == (true == NOT_MENTIONED)).sum(), true.size
        ),
        "sign_agreement": _ratio(matched, both.sum()),
        "labels": labelled,
    }


def report(said: Labels, true: Labels, names: Sequence[str], target: str) -> dict[str, Any]:
    """Overall, which is over the drivers alone, and for each concept."""
    drivers = np.array(names) != target
    each = {name: compare(said[:, [n]], true[:, [n]]) for n, name in enumerate(names)}
    return {**compare(said[:, drivers], true[:, drivers]), "aspects": each}


def _ratio(part: int, whole: int) -> float | None:
    return float(part / whole) if whole else None
