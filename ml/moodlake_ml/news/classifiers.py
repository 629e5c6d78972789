"""Financial sentiment and the 28 emotions, from a shipped head or a Hugging Face classifier."""

import textwrap
from collections.abc import Callable, Collection, Sequence
from functools import partial

import numpy as np
from scipy.special import expit, softmax

from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.transformer import Classifier, Matrix
from moodlake_ml.news import catalog
from moodlake_ml.news.comparisons import spell_out
from moodlake_ml.news.heads import HeadClassifier

# These models were trained on 50 to 64 tokens, which is about this many characters.
CHUNK_CHARACTERS = 280
EMOTION_COUNT = 28


class _ChunkedClassifier:
    def __init__(self, checkpoint: Checkpoint, head: str | None = None) -> None:
        self.classifier = (
            HeadClassifier(checkpoint, catalog.head_path(head)) if head else Classifier(checkpoint)
        )

    def _require_labels(self, matches: bool, wanted: str) -> None:
        if not matches:
            labels = ", ".join(self.classifier.labels[:8])
            raise ValueError(f"its labels are {labels}; it needs {wanted}.")

    def _probabilities(
        self, texts: Sequence[str], activation: Callable[[Matrix], Matrix]
    ) -> list[dict[str, float]]:
        """Returns each text's label probabilities, averaged over its chunks."""
        chunks = [textwrap.wrap(text, CHUNK_CHARACTERS) for text in texts]
        if not all(chunks):
            raise ValueError("the text is empty")
        scores = activation(self.classifier([chunk for text in chunks for chunk in text]))
        return [
            dict(zip(self.classifier.labels, rows.mean(axis=0).tolist(), strict=True))
            for rows in np.split(scores, np.cumsum(list(map(len, chunks)))[:-1])
        ]


class FinancialSentiment(_ChunkedClassifier):
    """Scores P(positive) - P(negative), with the most probable class as the label."""

    def __init__(self, checkpoint: Checkpoint, head: str | None = None) -> None:
        super().__init__(checkpoint, head)
        self._require_labels(
            _has(self.classifier.labels, "positive", "negative"), "positive and negative"
        )
        self._compact = head is not None

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        texts = list(map(spell_out, texts)) if self._compact else texts
        return list(map(as_sentiment, self._probabilities(texts, partial(softmax, axis=1))))


def as_sentiment(chances: dict[str, float]) -> Annotation:
    score = chances["positive"] - chances["negative"]
    return Annotation({"finance_sentiment": score}, max(chances, key=chances.__getitem__))


class Emotions(_ChunkedClassifier):
    """Scores each emotion with its own sigmoid, as GoEmotions is multi-label."""

    def __init__(self, checkpoint: Checkpoint, head: str | None = None) -> None:
        super().__init__(checkpoint, head)
        labels = self.classifier.labels
        matches = len(labels) == EMOTION_COUNT and _has(labels, "admiration", "neutral")
        self._require_labels(matches, "the 28 of GoEmotions")

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        return [Annotation(scores) for scores in self._probabilities(texts, expit)]


def _has(labels: Collection[str], *wanted: str) -> bool:
    return all(label in labels for label in wanted)
