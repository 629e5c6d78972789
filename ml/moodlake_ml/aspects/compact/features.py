"""Reads reviews clause by clause with a sentence encoder: what each is about, and its tone.

A saved student was trained on these readings, so a change here needs a new student format.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from moodlake_ml.aspects.compact.clauses import Clause, split_clauses
from moodlake_ml.aspects.compact.tone import Tone, blend
from moodlake_ml.aspects.concepts import Concept, Concepts
from moodlake_ml.aspects.extractor import Review
from moodlake_ml.aspects.language import UNDETERMINED
from moodlake_ml.models.transformer import Encoder, Matrix

MIN_LIKENESS = 0.38
MIN_LIKENESS_WITH_KEYWORDS = 0.55  # where a keyword was to be expected, its absence tells
KEYWORD_BONUS = 0.45
MARGIN = 0.3  # a clause may cover several drivers, if they are this close to the likeliest


@dataclass(frozen=True)
class Reading:
    """One review. Each array has a row a clause; concepts are the drivers, then the target."""

    clauses: list[Clause]
    vectors: Matrix
    likeness: Matrix
    keyworded: NDArray[np.bool_]
    mentioned: NDArray[np.bool_]  # for the target: the clause is a verdict on the whole
    tones: Matrix  # by meaning, by words, and blended


class Reader:
    def __init__(self, encoder: Encoder, concepts: Concepts, tone_examples: str) -> None:
        self._encode = encoder
        self._tone = Tone(self._encode, tone_examples)
        self._phrases = [self._encode(_phrases(concept)) for concept in concepts.ordered]
        self._keywords = [list(map(_spaced, (c.name, *c.keywords))) for c in concepts.ordered]
        self._has_keywords = np.array([bool(c.keywords) for c in concepts.ordered[:-1]])

    def __call__(self, reviews: Sequence[Review]) -> list[Reading | None]:
        """None for a review with no words."""
        split = [split_clauses(review.text) for review in reviews]
        if not any(split):
            return [None] * len(reviews)
        vectors = self._encode([clause.text for clauses in split for clause in clauses])
        measured = (vectors, self._likeness(vectors), self._tone.of_meaning(vectors))
        ends = np.cumsum(list(map(len, split)))[:-1]
        return [
            self._reading(clauses, review.language in ("en", UNDETERMINED), *rows)
            if clauses
            else None
            for review, clauses, *rows in zip(
                reviews, split, *(np.split(each, ends) for each in measured), strict=True
            )
        ]

    def _likeness(self, vectors: Matrix) -> Matrix:
        """Half from a concept's nearest phrase, and half from the centre of its phrases."""

        def to(phrases: Matrix) -> Matrix:
            centre = phrases.mean(axis=0) / np.linalg.norm(phrases.mean(axis=0))
            both: Matrix = ((vectors @ phrases.T).max(axis=1) + vectors @ centre) / 2
            return both

        return np.stack(list(map(to, self._phrases)), axis=1)

    def _reading(
        self, clauses: list[Clause], english: bool, vectors: Matrix, likeness: Matrix, meant: Matrix
    ) -> Reading:
        spaced = [_spaced(clause.text) for clause in clauses]
        keyworded = np.array(
            [[any(k in s for k in each) for each in self._keywords] for s in spaced]
        )
        drivers, general = (likeness + KEYWORD_BONUS * keyworded)[:, :-1], likeness[:, -1]
        least = np.where(self._has_keywords & english, MIN_LIKENESS_WITH_KEYWORDS, MIN_LIKENESS)
        rivals = np.maximum(drivers.max(axis=1) - MARGIN, general)
        mentioned = drivers >= np.maximum(rivals[:, None], least)
        verdict = ~mentioned.any(axis=1) & (general > MIN_LIKENESS)
        worded = [self._tone.of_words(clause.text) for clause in clauses] if english else meant
        tones = np.column_stack([meant, worded, list(map(blend, clauses, meant, worded))])
        mentioned = np.column_stack([mentioned, verdict])
        return Reading(clauses, vectors, likeness, keyworded, mentioned, tones.astype(np.float32))


def _phrases(concept: Concept) -> list[str]:
    return [concept.description, *(concept.examples or [concept.name.replace("_", " ")])]


def _spaced(text: str) -> str:
    """Lower-case words between single spaces, so that a keyword matches whole words only."""
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])
