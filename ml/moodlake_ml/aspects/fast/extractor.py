"""Scores reviews with a fast student, with NumPy and SciPy alone."""

from collections.abc import Collection, Sequence

import numpy as np
from scipy.sparse import csr_matrix
from scipy.special import expit
from upath import UPath

from moodlake_ml.aspects.extractor import Extractor, Review, identify_quickly
from moodlake_ml.aspects.fast.features import BUCKETS, Features
from moodlake_ml.aspects.fast.saved import Weights, load_fast
from moodlake_ml.models.annotator import Annotation

SHARPNESS = 2  # the higher, the more a score rests on the clause that is likeliest to be about it


class FastExtractor(Extractor):
    _identify = staticmethod(identify_quickly)

    def __init__(self, file: UPath, languages: Collection[str] | None) -> None:
        super().__init__(languages)
        student = load_fast(file)
        self._predict = Predictor(student.weights, student.card.names)

    def _score(self, reviews: Sequence[Review]) -> list[Annotation]:
        return self._predict([review.text for review in reviews])


class Predictor:
    def __init__(self, weights: Weights, names: Sequence[str]) -> None:
        self._names = names
        # Row 0 is for the terms that have no weights.
        self._weights = np.pad(np.hstack([weights.mentions, weights.tones]), ((1, 0), (0, 0)))
        self._rows = np.zeros(BUCKETS, np.int32)
        self._rows[weights.buckets] = np.arange(1, len(self._weights))

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        clauses, counts, matrix = Features.of(texts)
        if not clauses:
            return [Annotation({}, confidence=0.0)] * len(texts)
        terms = (matrix.data, self._rows[matrix.indices], matrix.indptr)
        logits = csr_matrix(terms, (len(clauses), len(self._weights))) @ self._weights
        mentions, tones = np.hsplit(logits, 2)
        sizes = counts[counts > 0]
        starts, review = np.cumsum(sizes) - sizes, np.repeat(np.arange(len(sizes)), sizes)

        chances = expit(mentions.astype(float).clip(-30, 30))
        attention = chances**SHARPNESS
        support = attention * np.tanh(tones)
        scores = np.add.reduceat(support, starts) / np.add.reduceat(attention, starts)
        support *= np.sign(scores)[review]
        is_best = support == np.maximum.reduceat(support, starts)[review]
        quoted = np.maximum.reduceat(is_best * np.arange(len(clauses))[:, None], starts)

        likeliest = np.maximum.reduceat(chances, starts)
        found = likeliest > 0.5
        expected = (found * likeliest * (1 + abs(scores))).sum(axis=1)
        confidence = expected / (found + likeliest).sum(axis=1)
        rows = zip(*(each.tolist() for each in (found, scores, quoted, confidence)), strict=True)
        annotations = (
            Annotation(
                {n: s for n, s, f in zip(self._names, scored, flags, strict=True) if f},
                evidence={
                    n: clauses[q].text
                    for n, q, f in zip(self._names, quotes, flags, strict=True)
                    if f
                },
                confidence=sure,
            )
            for flags, scored, quotes, sure in rows
        )
        return [next(annotations) if n else Annotation({}, confidence=0.0) for n in counts]
