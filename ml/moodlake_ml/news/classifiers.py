"""The 28 emotions, and the sentiment of a classifier that the user names in place of the reader.

The shipped emotion model is a sentence encoder with LoRA updates and a linear head.
"""

import textwrap
from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
import torch
from scipy.special import expit, softmax

from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.saved import load_tensors
from moodlake_ml.models.transformer import Classifier, Encoder, Matrix, linear_layers, merge_updates
from moodlake_ml.news import catalog

# These models were trained on 50 to 64 tokens, which is about this many characters.
CHUNK_CHARACTERS = 280
EMOTION_COUNT = 28

FORMAT = 2
HEAD_SCALE = 10  # the vectors have unit length, so a plain linear layer would learn slowly


def load_head(encoder: Encoder, task: str) -> tuple[list[str], torch.Tensor, torch.Tensor]:
    """Merges a task's shipped updates into the encoder, and returns its labels, weight and bias."""
    tensors, metadata = load_tensors(catalog.head_path(task), FORMAT)
    weights = {name: torch.tensor(values).float() for name, values in tensors.items()}
    merge_updates(linear_layers(encoder), weights)
    return metadata["labels"].split(), weights["weight"], weights["bias"]


class _HeadClassifier:
    """Turns texts into logits, in the order of `labels`."""

    def __init__(self, encoder: Checkpoint, task: str) -> None:
        self._encoder = Encoder(encoder)
        self.labels, weight, bias = load_head(self._encoder, task)
        self._weight, self._bias = weight.numpy(), bias.numpy()

    def __call__(self, texts: Sequence[str]) -> Matrix:
        logits: Matrix = HEAD_SCALE * self._encoder(texts) @ self._weight.T + self._bias
        return logits


class _ChunkedClassifier:
    def __init__(self, checkpoint: Checkpoint, head: str | None = None) -> None:
        self.classifier = _HeadClassifier(checkpoint, head) if head else Classifier(checkpoint)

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

    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__(checkpoint)
        matches = {"positive", "negative"} <= set(self.classifier.labels)
        self._require_labels(matches, "positive and negative")

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        return list(map(_as_sentiment, self._probabilities(texts, partial(softmax, axis=1))))


def _as_sentiment(chances: dict[str, float]) -> Annotation:
    score = chances["positive"] - chances["negative"]
    return Annotation({"finance_sentiment": score}, max(chances, key=chances.__getitem__))


class Emotions(_ChunkedClassifier):
    """Scores each emotion with its own sigmoid, as GoEmotions is multi-label."""

    def __init__(self, checkpoint: Checkpoint, head: str | None = None) -> None:
        super().__init__(checkpoint, head)
        labels = self.classifier.labels
        matches = len(labels) == EMOTION_COUNT and {"admiration", "neutral"} <= set(labels)
        self._require_labels(matches, "the 28 of GoEmotions")

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        return [Annotation(scores) for scores in self._probabilities(texts, expit)]


class PassageSentiment(FinancialSentiment):
    """A classifier that knows no names scores the passage as a whole."""

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        return super().__call__([text.partition("\n")[2] for text in texts])
