"""Bag-of-words scorers that replace the neural models, to measure the lake's own cost.

python -m benchmarks.cheap_models WEIGHTS ARGUMENTS...   runs moodlake with these models
"""

import json
import math
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import pandas as pd
from scipy.special import expit
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import LogisticRegression
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from benchmarks.corpora import DATA
from moodlake_ml.aspects.concepts import load_concepts
from moodlake_ml.models.annotator import Annotation, AnnotatorSpec
from moodlake_ml.news.catalog import Target

_WORDS = HashingVectorizer(n_features=1 << 15, alternate_sign=False)
_CLAUSE, _WORD = re.compile(r"[^.!?\n]+"), re.compile(r"[a-z']+")


def train(folder: Path) -> None:
    """Fits one logistic regression per label, on PhraseBank and on GoEmotions."""
    for task, file in {
        "sentiment": "phrasebank.csv",
        "emotions": "goemotions_train.csv.gz",
    }.items():
        table = pd.read_csv(DATA / "labelled" / file)
        words, given = _WORDS.transform(table["text"]), table[task].str.findall(r"\w+")
        labels = sorted(set(given.explode()))
        targets = ([label in each for each in given] for label in labels)
        fits = [LogisticRegression(C=5, solver="liblinear").fit(words, y) for y in targets]
        weights, bias = np.vstack([f.coef_ for f in fits]).T, [f.intercept_[0] for f in fits]
        np.savez(folder / task, labels=labels, weights=weights, bias=bias)


class BagOfWords:
    def __init__(self, file: str) -> None:
        saved = np.load(file)
        self._labels, self._bias = saved["labels"].tolist(), saved["bias"]
        self._weights = np.ascontiguousarray(saved["weights"])

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        probabilities = expit(_WORDS.transform(texts) @ self._weights + self._bias).astype(
            np.float32
        )
        found = [dict(zip(self._labels, row, strict=True)) for row in probabilities.tolist()]
        if "positive" in self._labels:
            tones = (p["positive"] - p["negative"] for p in found)
            found = list(map(_as_the_reader, texts, tones))
        return list(map(Annotation, found))


def _as_the_reader(request: str, tone: float) -> dict[str, float]:
    """Gives each company the text's tone, and takes bad news of a place for a disruption."""
    targets = (Target(**each) for each in json.loads(request)["targets"])
    scores = {each.key: tone if each.kind == "company" else float(tone < 0) for each in targets}
    return scores | {"finance_sentiment": tone}


class KeywordAspects:
    """Assigns clauses to drivers by keyword, and scores them by their words' VADER valence."""

    def __init__(self) -> None:
        concepts = load_concepts("hotels")
        self._target, self._valence = concepts.target, SentimentIntensityAnalyzer().lexicon
        self._about = {word: c.name for c in concepts.ordered[:-1] for word in c.keywords}

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        return list(map(self._score, texts))

    def _score(self, text: str) -> Annotation:
        tones, evidence = {self._target: 0.0}, {}
        for clause in _CLAUSE.findall(text):
            words = _WORD.findall(clause.lower())
            tone = sum(self._valence.get(word, 0) for word in words)
            tones[self._target] += tone / 2
            for driver in {self._about[word] for word in words if word in self._about}:
                tones[driver], evidence[driver] = tones.get(driver, 0) + tone, clause.strip()[:200]
        scores = {name: math.tanh(tone / 3) for name, tone in tones.items()}
        return Annotation(scores, "en", evidence=evidence)


def _spec(task: str, name: str, **options: Any) -> AnnotatorSpec:
    factory = f"benchmarks.cheap_models:{name}"
    return AnnotatorSpec(task, f"{name} ({task})", factory, "1", options=options, neural=False)


if __name__ == "__main__":
    from moodlake_jobs.cli.main import main
    from moodlake_ml.aspects.cascade import Extraction

    reader = _spec("reader", "BagOfWords", file=f"{sys.argv[1]}/sentiment.npz")
    emotions = _spec("emotions", "BagOfWords", file=f"{sys.argv[1]}/emotions.npz")
    aspects = Extraction(_spec("aspects", "KeywordAspects"))
    with (
        patch("moodlake_ml.news.catalog.reader", return_value=reader),
        patch("moodlake_jobs.markets.news.emotions_model", return_value=emotions),
        patch("moodlake_jobs.reviews.aspects.extractors.extraction", return_value=aspects),
    ):
        sys.exit(main(sys.argv[2:]))
