"""Computes the features of each clause with a sentence encoder: its topics and its tone.

Saved students were trained on these features, so a change here needs a new student format.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from moodlake_ml.aspects.clauses import Clause, spaced, split_clauses
from moodlake_ml.aspects.compact.tone import ToneScorer, blend
from moodlake_ml.aspects.concepts import Concept, Concepts
from moodlake_ml.aspects.extractor import Review
from moodlake_ml.aspects.language import UNDETERMINED
from moodlake_ml.models.transformer import Encoder, Matrix

MIN_SIMILARITY = 0.38
MIN_SIMILARITY_WITH_KEYWORDS = 0.55  # stricter, as a real mention usually has a keyword
KEYWORD_BONUS = 0.45
MARGIN = 0.3  # a clause may cover several drivers, if they are this close to the likeliest


@dataclass(frozen=True)
class ClauseFeatures:
    """One review's features: a row per clause, and columns for the drivers, then the target."""

    clauses: list[Clause]
    vectors: Matrix
    similarity: Matrix
    has_keyword: NDArray[np.bool_]
    mentioned: NDArray[np.bool_]  # for the target: the clause is an overall opinion
    tones: Matrix  # from the embedding, from the lexicon, and blended


class Featurizer:
    def __init__(self, encoder: Encoder, concepts: Concepts, tone_examples: str) -> None:
        self._encode = encoder
        self._tone = ToneScorer(self._encode, tone_examples)
        self._phrases = [self._encode(_phrases(concept)) for concept in concepts.ordered]
        self._keywords = [list(map(spaced, (c.name, *c.keywords))) for c in concepts.ordered]
        self._has_keywords = np.array([bool(c.keywords) for c in concepts.ordered[:-1]])

    def __call__(self, reviews: Sequence[Review]) -> list[ClauseFeatures | None]:
        """Returns each review's features, or None for a review with no words."""
        split = [split_clauses(review.text) for review in reviews]
        if not any(split):
            return [None] * len(reviews)
        vectors = self._encode([clause.text for clauses in split for clause in clauses])
        measured = (vectors, self._similarity(vectors), self._tone.from_embeddings(vectors))
        ends = np.cumsum(list(map(len, split)))[:-1]
        return [
            self._features(clauses, review.language in ("en", UNDETERMINED), *rows)
            if clauses
            else None
            for review, clauses, *rows in zip(
                reviews, split, *(np.split(each, ends) for each in measured), strict=True
            )
        ]

    def _similarity(self, vectors: Matrix) -> Matrix:
        """Returns the mean of the cosines to a concept's nearest phrase and to its centroid."""

        def similarity_to(phrases: Matrix) -> Matrix:
            centre = phrases.mean(axis=0) / np.linalg.norm(phrases.mean(axis=0))
            both: Matrix = ((vectors @ phrases.T).max(axis=1) + vectors @ centre) / 2
            return both

        return np.stack(list(map(similarity_to, self._phrases)), axis=1)

    def _features(
        self,
        clauses: list[Clause],
        english: bool,
        vectors: Matrix,
        similarity: Matrix,
        embedding_tone: Matrix,
    ) -> ClauseFeatures:
        worded = [spaced(clause.text) for clause in clauses]
        has_keyword = np.array(
            [[any(k in s for k in each) for each in self._keywords] for s in worded]
        )
        drivers, general = (similarity + KEYWORD_BONUS * has_keyword)[:, :-1], similarity[:, -1]
        minimum = np.where(
            self._has_keywords & english, MIN_SIMILARITY_WITH_KEYWORDS, MIN_SIMILARITY
        )
        to_beat = np.maximum(drivers.max(axis=1) - MARGIN, general)
        mentioned = drivers >= np.maximum(to_beat[:, None], minimum)
        is_overall = ~mentioned.any(axis=1) & (general > MIN_SIMILARITY)
        lexicon_tone = (
            [self._tone.from_lexicon(clause.text) for clause in clauses]
            if english
            else embedding_tone
        )
        tones = np.column_stack(
            [embedding_tone, lexicon_tone, list(map(blend, clauses, embedding_tone, lexicon_tone))]
        )
        mentioned = np.column_stack([mentioned, is_overall])
        return ClauseFeatures(
            clauses, vectors, similarity, has_keyword, mentioned, tones.astype(np.float32)
        )


def _phrases(concept: Concept) -> list[str]:
    return [concept.description, *(concept.examples or [concept.name.replace("_", " ")])]
