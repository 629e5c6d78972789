"""What a student learns from, and how it is tested on lessons that it has not seen."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from moodlake_ml.aspects import agreement
from moodlake_ml.aspects.cascade import Calibration
from moodlake_ml.aspects.extractor import UNDETERMINED
from moodlake_ml.models.annotator import Annotation

MIN_REVIEWS = 50  # different ones, for a student to learn from
MIN_LANGUAGE_SHARE = 0.05  # of the lessons; a student cannot learn a language from less


@dataclass(frozen=True)
class Lesson:
    """One review with its teacher's answer. The teacher is a model, or a labelled file."""

    text: str
    scores: Mapping[str, float]
    evidence: Mapping[str, str] = field(default_factory=dict)
    language: str = UNDETERMINED  # as the teacher detected it
    weight: float = 1
    mixed: Collection[str] = ()  # the concepts labelled mixed, whose score of 0 would read neutral

    @classmethod
    def from_labels(cls, text: str, labels: Mapping[str, str]) -> "Lesson":
        """`labels` has each concept's label, which is empty if it is not mentioned."""
        scores = {name: agreement.LABEL_SCORES[label] for name, label in labels.items() if label}
        return cls(text, scores, mixed=[name for name in labels if labels[name] == "mixed"])

    def label(self, name: str) -> str:
        return "mixed" if name in self.mixed else agreement.polarity(self.scores.get(name))


def score_matrix(lessons: Sequence[Lesson], names: Sequence[str]) -> list[list[float]]:
    """Returns the scores as lessons by concepts, with NaN for a concept that is not mentioned."""
    return [[lesson.scores.get(name, np.nan) for name in names] for lesson in lessons]


def grade(
    answers: Sequence[Annotation], held_out: Sequence[Lesson], names: Sequence[str], target: str
) -> tuple[dict[str, Any], Calibration]:
    """Returns the `agreement.report` of a student's answers, and the calibration for a cascade."""
    predicted = agreement.as_labels([answer.scores for answer in answers], names)
    true = np.array([[lesson.label(name) for name in names] for lesson in held_out])
    drivers = np.array(names) != target
    calibration = Calibration(
        np.array([answer.confidence for answer in answers], float),
        agreement.match_counts(predicted[:, drivers], true[:, drivers]),
    )
    return agreement.report(predicted, true, names, target), calibration
