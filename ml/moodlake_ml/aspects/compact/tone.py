"""Scores a clause's tone (its sentiment), with a classifier fitted to a few hundred examples."""

import re
from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from moodlake_ml.aspects.clauses import Clause
from moodlake_ml.models.transformer import Encoder, Matrix

TOPICS_PER_WORD = 3

_WISH = re.compile(r"\b(would|could|should|wish|if|no|not|lack|needs?|more|better)\b|n[’' ]t\b")


class ToneScorer:
    def __init__(self, encode: Encoder, examples: str) -> None:
        """`examples` is the text of reference/tone.yaml."""
        reference = yaml.load(examples, yaml.BaseLoader)
        positive, negative = (list(_clauses(reference, side)) for side in ("positive", "negative"))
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


def _clauses(reference: dict[str, Any], side: str) -> Iterator[str]:
    yield from reference[side]
    topics = cycle(reference["topics"])
    for word in reference[f"{side}_words"]:
        yield from (f"{next(topics)} was {word}" for _ in range(TOPICS_PER_WORD))


def blend(clause: Clause, embedding_tone: float, lexicon_tone: float) -> float:
    """Returns the clause's tone from its two scores and its heading.

    A Liked or Disliked heading sets the sign, unless both scores clearly say the opposite.
    """
    mean = (embedding_tone + lexicon_tone) / 2
    if clause.sign == 0:
        return mean
    lowered = clause.text.lower()
    if clause.liked_nothing:
        return -1.0
    contradicted = max(embedding_tone * clause.sign, lexicon_tone * clause.sign) < -0.4
    # "A pool would be great" is still a complaint.
    if contradicted and not (clause.sign < 0 and _WISH.search(lowered)):
        return mean
    return 0.6 * clause.sign + 0.4 * mean
