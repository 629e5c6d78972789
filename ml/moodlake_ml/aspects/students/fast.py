"""The fast student: a linear model over each clause's words and word pairs, with no torch.

The words are hashed, so a saved student holds no text of a review. It was trained on `Features`,
so changing those needs a new FAST_VERSION.
"""

import re
from collections.abc import Collection, Sequence
from itertools import compress, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from scipy.special import expit
from sklearn.feature_extraction import FeatureHasher
from upath import UPath

from moodlake_ml.aspects.clauses import Clause, spaced, split_clauses
from moodlake_ml.aspects.extractor import Extractor, Review, identify_quickly
from moodlake_ml.aspects.students.saved import FastCard, Weights, load_student
from moodlake_ml.models.annotator import Annotation

SHARPNESS = 2  # the higher, the more a score rests on the clause that is likeliest to be about it
COMPLAINT = -0.03  # a clause is one if its tone on a concept, times its chance, is below this

BUCKETS = 1 << 22
STEM = 6  # letters of a word that are kept, so that its forms share weights

_LETTER = r"[\w\u0900-\u109f\u1780-\u17ff]"  # \w lacks the vowel signs of Asian scripts
_WORD = re.compile(rf"({_LETTER}{{1,{STEM}}}){_LETTER}*")
_HASHER = FeatureHasher(BUCKETS, input_type="string", dtype=np.float32, alternate_sign=False)
_NOTHING = Annotation({}, confidence=0.0, complaints=())


class FastExtractor(Extractor):
    _identify = staticmethod(identify_quickly)

    def __init__(self, file: UPath, languages: Collection[str] | None) -> None:
        super().__init__(languages)
        student = load_student(file, FastCard)
        self._predict = Predictor(student.weights, student.card.names)

    def _score(self, reviews: Sequence[Review]) -> list[Annotation]:
        return self._predict([review.text for review in reviews])


class Predictor:
    def __init__(self, weights: Weights, names: Sequence[str]) -> None:
        """`buckets` lists the terms that have weights. `mentions` and `tones` have their rows."""
        self._names = names
        both = np.hstack([weights["mentions"], weights["tones"]])
        # Row 0 is for the terms that have no weights.
        self._weights = np.pad(both, ((1, 0), (0, 0)))
        self._rows = np.zeros(BUCKETS, np.int32)
        self._rows[weights["buckets"]] = np.arange(1, len(self._weights))

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        clauses, counts, matrix = Features.of(texts)
        if not clauses:
            return [_NOTHING] * len(texts)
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
        is_complaint = (chances * np.tanh(tones)).min(axis=1) < COMPLAINT
        complaints: list[list[str]] = [[] for _ in sizes]
        for n in np.flatnonzero(is_complaint).tolist():
            complaints[review[n]].append(clauses[n].text)
        columns = (each.tolist() for each in (found, scores, quoted, confidence))
        rows = zip(*columns, complaints, strict=True)
        annotations = (self._annotation(clauses, *row) for row in rows)
        return [next(annotations) if n else _NOTHING for n in counts]

    def _annotation(
        self,
        clauses: Sequence[Clause],
        found: list[bool],
        scores: list[float],
        quoted: list[int],
        confidence: float,
        complaints: list[str],
    ) -> Annotation:
        mentioned = list(compress(enumerate(self._names), found))
        return Annotation(
            {name: scores[n] for n, name in mentioned},
            evidence={name: clauses[quoted[n]].text for n, name in mentioned},
            confidence=confidence,
            complaints=complaints,
        )


class Features(NamedTuple):
    clauses: list[Clause]
    counts: NDArray[np.int_]  # of each review's clauses
    matrix: csr_matrix  # clauses by BUCKETS

    @classmethod
    def of(cls, texts: Sequence[str]) -> "Features":
        split = [split_clauses(text) for text in texts]
        clauses = [clause for each in split for clause in each]
        matrix = _HASHER.transform(map(_terms, clauses)) if clauses else csr_matrix((0, BUCKETS))
        matrix.data[:] = 1
        return cls(clauses, np.array(list(map(len, split))), matrix)


def heading_buckets() -> NDArray[np.int32]:
    """Returns the terms of which every clause has exactly one, and so act as intercepts."""
    found: NDArray[np.int32] = _HASHER.transform(_terms(Clause("", s)) for s in (-1, 0, 1)).indices
    return found


def _terms(clause: Clause) -> list[str]:
    """Returns the words, their pairs, and a term for the heading that every clause has."""
    words = _WORD.findall(spaced(clause.text.lower()))
    return [f"heading {clause.sign:+}", *words, *map(" ".join, pairwise(words))]
