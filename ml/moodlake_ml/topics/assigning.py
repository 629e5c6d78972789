"""Puts any clause in one of the groups that were found: by its vector, or by its words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import sparse

from moodlake_ml.aspects.clauses import spaced, split_clauses
from moodlake_ml.topics.vectors import Positions, Vectors, unpacked
from moodlake_ml.topics.words import MAX_CHARACTERS, words

MIN_COSINE = 0.45  # with the nearest centre. A bare verdict is far from all of them
DURING_OUTBREAK = (
    1.4  # its centre counts as this much nearer, since it is then the likelier meaning
)
INTERCEPT = ""  # the word that every clause has


class Fit(NamedTuple):
    theme: str | None
    typicality: float  # higher for a better example of its group


def nearest(
    vectors: Vectors,
    centres: Vectors,
    occasions: ArrayLike = (),
    outbreaks: Sequence[str | None] = (),
) -> Positions:
    """Returns the position of each vector's nearest centre, or -1 if none is near.

    Each vector has one of `occasions`, and so has each centre that is of one of the `outbreaks`.
    """
    cosines, written = vectors @ centres.T, np.array(occasions, object)
    for column, occasion in enumerate(outbreaks):
        if occasion:
            cosines[written == occasion, column] *= DURING_OUTBREAK
    return np.where(cosines.max(axis=1) >= MIN_COSINE, cosines.argmax(axis=1), -1)


class ByVector:
    def __init__(self, groups: Sequence[Mapping[str, Any]]) -> None:
        """`groups` have the fields of `themes.Theme`. One with no keywords is no theme."""
        owners = [group for group in groups for _ in group["centres"]]
        self._themes = [group["theme"] if group["keywords"] else None for group in owners]
        self._outbreaks = [occasion for group in groups for occasion in group["outbreaks"]]
        self._typical = unpacked([group["typical"] for group in owners])
        self._centres = unpacked([centre for group in groups for centre in group["centres"]])

    def __call__(self, stored: Sequence[bytes], occasions: Sequence[str]) -> list[Fit]:
        vectors = unpacked(stored)
        chosen = nearest(vectors, self._centres, occasions, self._outbreaks)
        return _fits(self._themes, chosen, (vectors * self._typical[chosen]).sum(axis=1))


class ByWords:
    """A linear model that imitates `ByVector`, hundreds of times as fast as a clause is encoded."""

    def __init__(self, groups: Sequence[Mapping[str, Any]]) -> None:
        self._themes = [group["theme"] for group in groups]
        listed = [dict(group["word_weights"]) for group in groups]
        self._rows = {word: row for row, word in enumerate(sorted({INTERCEPT}.union(*listed)))}
        self._weights = np.zeros((len(self._rows), len(groups)), np.float32)
        for column, weights in enumerate(listed):
            self._weights[[self._rows[word] for word in weights], column] = list(weights.values())

    def __call__(self, clauses: Sequence[str]) -> list[Fit]:
        has_word = indicator_matrix(map(clause_words, clauses), self._rows)
        scores = has_word @ self._weights
        best = scores.max(axis=1)
        # The score grows with a clause's length, and a long clause is a poor example.
        typicality = np.tanh(best) / np.diff(has_word.indptr) ** 0.5
        return _fits(self._themes, np.where(best > 0, scores.argmax(axis=1), -1), typicality)


def _fits(themes: Sequence[str | None], chosen: Positions, typicality: Vectors) -> list[Fit]:
    rounded = typicality.astype(float).round(3).tolist()
    return [
        Fit(themes[n] if n >= 0 else None, value)
        for n, value in zip(chosen.tolist(), rounded, strict=True)
    ]


def clause_words(clause: str) -> set[str]:
    return {INTERCEPT, *words(spaced(clause))}


def indicator_matrix(
    clauses: Iterable[Iterable[str]], columns: Mapping[str, int]
) -> sparse.csr_array:
    """Returns clauses by words, with a 1 where the clause lists the word."""
    found: list[int] = []
    ends = [0]
    for clause in clauses:
        found += [columns[word] for word in clause if word in columns]
        ends.append(len(found))
    parts = np.ones(len(found), np.float32), np.array(found, np.int32), np.array(ends, np.int32)
    matrix = sparse.csr_array(parts, (len(ends) - 1, len(columns)))
    matrix.sort_indices()  # so that a sum does not depend on the order of a set
    return matrix


def other_clauses(text: str, complaints: Iterable[str]) -> list[str]:
    """Returns the clauses of a review that are no part of its complaints."""
    complained = "\n".join(complaints)
    clauses = split_clauses(text[:MAX_CHARACTERS])
    return [clause.text for clause in clauses if clause.text not in complained]


def other_themes(reviews: Iterable[tuple[str, Iterable[str]]], fit: ByWords) -> list[list[str]]:
    """Returns the themes of each review's `other_clauses`, given its text and its complaints."""
    split = [other_clauses(*review) for review in reviews]
    fits = iter(fit([clause for clauses in split for clause in clauses]))
    return [sorted(filter(None, {next(fits).theme for _ in clauses})) for clauses in split]
