"""The compact extractor: any sentence encoder as it comes, with no GPU and no labels.

It finds each clause's concepts by their descriptions, and the clause's tone (its sentiment).
Saved neural students were trained on `ClauseFeatures`, so changing those needs a new format.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Any

import numpy as np
import yaml
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from moodlake_ml.aspects.clauses import Clause, split_clauses
from moodlake_ml.aspects.concepts import TONE_EXAMPLES, Concept, Concepts
from moodlake_ml.aspects.extractor import UNDETERMINED, Extractor, Review
from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.pooling import Pooling
from moodlake_ml.models.transformer import Encoder, Matrix

GAIN, COMPLAINT_WEIGHT, OVERALL_CLAUSE_WEIGHT = 0.75, 1.5, 3  # in the target's score

MIN_SIMILARITY = 0.38
MIN_SIMILARITY_WITH_KEYWORDS = 0.55  # stricter, as a real mention usually has a keyword
KEYWORD_BONUS = 0.45
MARGIN = 0.3  # a clause may cover several drivers, if they are this close to the likeliest

TOPICS_PER_WORD = 3

_NOTHING = re.compile(r"(absolutely )?nothing( at all| really)?")
_WISH = re.compile(r"\b(would|could|should|wish|if|no|not|lack|needs?|more|better)\b|n[’' ]t\b")


@dataclass(frozen=True)
class ClauseFeatures:
    """One review's features: a row per clause, and columns for the drivers, then the target."""

    clauses: list[Clause]
    vectors: Matrix
    similarity: Matrix
    has_keyword: NDArray[np.bool_]
    mentioned: NDArray[np.bool_]  # for the target: the clause is an overall opinion
    tones: Matrix  # from the embedding, from the lexicon, and blended


class CompactExtractor(Extractor):
    def __init__(
        self,
        encoder: Checkpoint,
        concepts: Concepts,
        languages: Collection[str] | None,
        pooling: Pooling = "mean",
    ) -> None:
        super().__init__(languages)
        self._names = concepts.names
        self._featurize = Featurizer(
            Encoder(encoder, pooling), concepts, TONE_EXAMPLES.read_text(encoding="utf-8")
        )

    def _score(self, reviews: Sequence[Review]) -> list[Annotation]:
        return [
            self._annotation(found) if found else Annotation({})
            for found in self._featurize(reviews)
        ]

    def _annotation(self, features: ClauseFeatures) -> Annotation:
        """Scores each driver as its clauses' mean tone, with the strongest clause as evidence."""
        tones, scores, evidence = features.tones[:, -1], {}, {}
        for name, mentioned in zip(self._names, features.mentioned.T, strict=True):
            is_target = name == self._names[-1]
            if not (is_target or mentioned.any()):
                continue
            rows = np.flatnonzero(mentioned) if mentioned.any() else np.arange(len(tones))
            score = _overall_score(tones, mentioned) if is_target else tones[rows].mean()
            scores[name] = float(np.clip(score, -1, 1))
            evidence[name] = features.clauses[rows[np.argmax(tones[rows] * score)]].text
        return Annotation(scores, evidence=evidence)


class Featurizer:
    def __init__(self, encoder: Encoder, concepts: Concepts, tone_examples: str) -> None:
        self._encode = encoder
        self._tone = _ToneScorer(self._encode, tone_examples)
        self._phrases = [self._encode(_phrases(concept)) for concept in concepts.ordered]
        self._keywords = [list(map(_spaced, (c.name, *c.keywords))) for c in concepts.ordered]
        self._has_keywords = np.array([bool(c.keywords) for c in concepts.ordered[:-1]])

    def __call__(self, reviews: Sequence[Review]) -> list[ClauseFeatures | None]:
        """Returns each review's features, or None for a review with no words."""
        split = [split_clauses(review.text, basic=True) for review in reviews]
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
        worded = [_spaced(clause.text) for clause in clauses]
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
            [embedding_tone, lexicon_tone, list(map(_blend, clauses, embedding_tone, lexicon_tone))]
        )
        mentioned = np.column_stack([mentioned, is_overall])
        return ClauseFeatures(
            clauses, vectors, similarity, has_keyword, mentioned, tones.astype(np.float32)
        )


def _spaced(text: str) -> str:
    """Returns lower-case words between single spaces, so that keywords match whole words only."""
    return " ".join(["", *re.findall(r"[^\W_]+", text.casefold()), ""])


def _overall_score(tones: Matrix, is_overall: NDArray[np.bool_]) -> float:
    """Returns a weighted sum of the clauses' tones, squashed to [-1, 1].

    A sum lets ten compliments score higher than one, which a mean would not. Clauses about the
    subject as a whole weigh more, or the target would only repeat the drivers.
    """
    weights = np.where(is_overall, OVERALL_CLAUSE_WEIGHT, 1)
    weights = weights * np.where(tones < 0, COMPLAINT_WEIGHT, 1)
    return float(np.tanh(GAIN * weights @ tones / np.sqrt(len(tones))))


def _phrases(concept: Concept) -> list[str]:
    return [concept.description, *(concept.examples or [concept.name.replace("_", " ")])]


class _ToneScorer:
    """Scores a tone with VADER, and with a classifier fitted to a few hundred examples."""

    def __init__(self, encode: Encoder, examples: str) -> None:
        """`examples` is the text of reference/tone.yaml."""
        reference = yaml.load(examples, yaml.BaseLoader)
        positive, negative = (
            list(_example_clauses(reference, side)) for side in ("positive", "negative")
        )
        is_positive = [True] * len(positive) + [False] * len(negative)
        self._model = LogisticRegression(C=3).fit(encode(positive + negative), is_positive)
        self._vader = SentimentIntensityAnalyzer()
        for valence, words in reference["lexicon"].items():
            self._vader.lexicon.update(dict.fromkeys(words, float(valence)))
        self._vader.lexicon = {word: v for word, v in self._vader.lexicon.items() if v}

    def from_embeddings(self, vectors: Matrix) -> Matrix:
        tones: Matrix = np.tanh(self._model.decision_function(vectors) / 2)
        return tones

    def from_lexicon(self, english: str) -> float:
        return float(self._vader.polarity_scores(english)["compound"])


def _example_clauses(reference: dict[str, Any], side: str) -> Iterator[str]:
    yield from reference[side]
    topics = cycle(reference["topics"])
    for word in reference[f"{side}_words"]:
        yield from (f"{next(topics)} was {word}" for _ in range(TOPICS_PER_WORD))


def _blend(clause: Clause, embedding_tone: float, lexicon_tone: float) -> float:
    """Returns the clause's tone from its two scores and its heading.

    A Liked or Disliked heading sets the sign, unless both scores clearly say the opposite.
    """
    mean = (embedding_tone + lexicon_tone) / 2
    if clause.sign == 0:
        return mean
    lowered = clause.text.lower()
    if clause.sign > 0 and _NOTHING.fullmatch(lowered):
        return -1.0
    contradicted = max(embedding_tone * clause.sign, lexicon_tone * clause.sign) < -0.4
    # "A pool would be great" is still a complaint.
    if contradicted and not (clause.sign < 0 and _WISH.search(lowered)):
        return mean
    return 0.6 * clause.sign + 0.4 * mean
