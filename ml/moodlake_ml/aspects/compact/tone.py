"""How pleased a clause sounds, learned from a few hundred examples in any encoder's space."""

import re
from collections.abc import Iterator
from itertools import cycle
from typing import Any

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from moodlake_ml.aspects.compact.clauses import Clause
from moodlake_ml.models.transformer import Encoder, Matrix

TOPICS_A_WORD = 3

_WISH = re.compile(r"\b(would|could|should|wish|if|no|not|lack|needs?|more|better)\b|n[’' ]t\b")


class Tone:
    def __init__(self, encode: Encoder, examples: str) -> None:
        """`examples` is the text of reference/tone.yaml."""
        bank = yaml.load(examples, yaml.BaseLoader)
        positive, negative = (list(_clauses(bank, side)) for side in ("positive", "negative"))
        pleased = [True] * len(positive) + [False] * len(negative)
        self._model = LogisticRegression(C=3).fit(encode(positive + negative), pleased)
        self._vader = SentimentIntensityAnalyzer()
        for valence, words in bank["lexicon"].items():
            self._vader.lexicon.update(dict.fromkeys(words, float(valence)))
        self._vader.lexicon = {word: v for word, v in self._vader.lexicon.items() if v}

    def of_meaning(self, vectors: Matrix) -> Matrix:
        tones: Matrix = np.tanh(self._model.decision_function(vectors) / 2)
        return tones

    def of_words(self, english: str) -> float:
        return float(self._vader.polarity_scores(english)["compound"])


def _clauses(bank: dict[str, Any], side: str) -> Iterator[str]:
    yield from bank[side]
    topics = cycle(bank["topics"])
    for word in bank[f"{side}_words"]:
        yield from (f"{next(topics)} was {word}" for _ in range(TOPICS_A_WORD))


def blend(clause: Clause, meaning: float, words: float) -> float:
    """A Liked or Disliked line sets the sign, unless both scorers plainly read the opposite."""
    both = (meaning + words) / 2
    if clause.sense == 0:
        return both
    lowered = clause.text.lower()
    if clause.sense > 0 and re.fullmatch(r"(absolutely )?nothing( at all| really)?", lowered):
        return -1.0
    contradicted = max(meaning * clause.sense, words * clause.sense) < -0.4
    # "A pool would be great" is still a complaint.
    if contradicted and not (clause.sense < 0 and _WISH.search(lowered)):
        return both
    return 0.6 * clause.sense + 0.4 * both
