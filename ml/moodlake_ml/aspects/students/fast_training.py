"""Distils a fast student.

A teacher scores whole reviews. The student learns which clauses are behind the scores (multiple-
instance learning), helped by the teacher's evidence where it gives any.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from scipy.sparse import csr_matrix
from torch import Tensor
from torch.nn import functional

from moodlake_ml.aspects.cascade import Calibration
from moodlake_ml.aspects.extractor import UNDETERMINED
from moodlake_ml.aspects.students.fast import SHARPNESS, Features, Predictor, heading_buckets
from moodlake_ml.aspects.students.lessons import MIN_LANGUAGE_SHARE, Lesson, grade, score_matrix
from moodlake_ml.aspects.students.saved import FastCard, Student, Weights

STEPS, LEARNING_RATE = 150, 0.2
# Penalties on the weights of a mention, of one concept's tone, and of the tone that all share.
# Few words mark a mention, and L1 keeps the rest from outvoting them in a long clause.
L1, L2 = (2.0, 1.0, 0.3), (0.05, 4.0, 0.5)
MENTION_SHIFT = 1.0  # of the intercept after fitting, since the penalties shrink rare mentions
HELD_OUT = 5  # one review in this many


def distill_fast(
    teacher: str,
    names: list[str],
    sample: Sequence[Lesson],
    corrected: Sequence[Lesson],
    lake_reviews: int,
) -> Student[FastCard]:
    """Tests a student on part of the sample, then fits one to all of it and to the corrections."""
    report, calibration = held_out_agreement(sample, names)
    replaced = {lesson.text for lesson in corrected}
    lessons = [*(lesson for lesson in sample if lesson.text not in replaced), *corrected]
    card = FastCard(
        teacher=teacher,
        names=names,
        languages=_common_languages(sample),
        lake_reviews=lake_reviews,
        taught_on=len(lessons),
        tested_on=len(calibration.confidence),
        agreement=report,
    )
    return Student(card, fit(lessons, names), calibration)


def _common_languages(sample: Sequence[Lesson]) -> list[str]:
    counts = Counter("en" if each.language == UNDETERMINED else each.language for each in sample)
    return sorted(
        language for language, n in counts.items() if n >= MIN_LANGUAGE_SHARE * len(sample)
    )


def held_out_agreement(
    lessons: Sequence[Lesson], names: Sequence[str]
) -> tuple[dict[str, Any], Calibration]:
    """Returns how a student taught on most of the lessons agrees with the teacher on the rest."""
    tested = lessons[::HELD_OUT]
    taught = [lesson for n, lesson in enumerate(lessons) if n % HELD_OUT]
    answers = Predictor(fit(taught, names), names)([lesson.text for lesson in tested])
    return grade(answers, tested, names, target=names[-1])


def fit(lessons: Sequence[Lesson], names: Sequence[str]) -> Weights:
    features = Features.of([lesson.text for lesson in lessons])
    buckets = np.flatnonzero(features.matrix.getnnz(axis=0) > 1).astype(np.int32)
    terms, loss = features.matrix[:, buckets], _Loss(lessons, features, names)
    # For each term: a weight for each concept's mention, for each one's tone, and for all tones.
    weights = torch.zeros(len(buckets), 2 * len(names) + 1)
    is_intercept = torch.from_numpy(np.isin(buckets, heading_buckets()))
    weights[is_intercept, : len(names) - 1] = -3  # most clauses are not about a given driver
    widths = torch.tensor([len(names), len(names), 1])
    l1, l2 = (torch.tensor(p).repeat_interleave(widths) * ~is_intercept[:, None] for p in (L1, L2))
    optimizer = torch.optim.Adam([weights], LEARNING_RATE)
    schedule = torch.optim.lr_scheduler.LinearLR(optimizer, 1, 0, STEPS)
    for _ in range(STEPS):
        smooth_sign = weights / (weights.square() + 0.003).sqrt()
        weights.grad = _gradient(terms, weights, loss) + l1 * smooth_sign + l2 * weights
        optimizer.step()
        schedule.step()
    weights[is_intercept, : len(names)] += MENTION_SHIFT
    mentions, tones = (each.contiguous().numpy() for each in _split(weights))
    return {"buckets": buckets, "mentions": mentions, "tones": tones}


def _split(columns: Tensor) -> tuple[Tensor, Tensor]:
    """Returns the mentions' columns, and the tones' with the shared one added."""
    mentions, tones = columns[:, :-1].chunk(2, dim=1)
    return mentions, tones + columns[:, -1:]


def _gradient(terms: csr_matrix, weights: Tensor, loss: "_Loss") -> Tensor:
    logits = torch.from_numpy(terms @ weights.numpy()).requires_grad_()
    (gradient,) = torch.autograd.grad(loss(*_split(logits)), logits)
    return torch.from_numpy(terms.T @ gradient.numpy())


class _Loss:
    def __init__(self, lessons: Sequence[Lesson], features: Features, names: Sequence[str]) -> None:
        review = np.repeat(np.arange(len(lessons)), features.counts)
        scores = torch.tensor(score_matrix(lessons, names))
        self._review, self._mentioned = torch.from_numpy(review), scores.isfinite()
        self._positive = (1 + scores.nan_to_num()) / 2
        self._weights = torch.tensor([[float(lesson.weight)] for lesson in lessons])
        self._quoted = torch.tensor(
            [
                [_overlap(clause.text, lessons[row].evidence.get(name)) for name in names]
                for row, clause in zip(review.tolist(), features.clauses, strict=True)
            ]
        )

    def __call__(self, mentions: Tensor, tones: Tensor) -> Tensor:
        review, mentioned = self._review, self._mentioned
        empty = torch.zeros_like(self._positive)
        likeliest = empty.scatter_reduce(
            0, review[:, None].expand_as(mentions), mentions, "amax", include_self=False
        )
        attention = mentions.detach().clamp(min=-15).sigmoid() ** SHARPNESS
        total = empty.index_add(0, review, attention).clamp(min=1e-20)
        scores = empty.index_add(0, review, attention * tones.tanh()) / total
        of_reviews = mentioned * (
            functional.softplus(-likeliest)
            + functional.binary_cross_entropy(
                0.5 + 0.499 * scores, self._positive, reduction="none"
            )
        )
        quoted_tone = functional.binary_cross_entropy_with_logits(
            2 * tones, self._positive[review], reduction="none"
        )
        of_clauses = ~mentioned[review] * functional.softplus(mentions) + self._quoted * (
            functional.softplus(-mentions) + quoted_tone
        )
        return (self._weights * of_reviews).sum() + (self._weights[review] * of_clauses).sum()


def _overlap(clause: str, quote: str | None) -> bool:
    return quote is not None and (quote in clause or clause in quote)
