"""Gives a clause its vector. It is an annotator, so that each clause is encoded once."""

from collections.abc import Sequence

from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.pooling import Pooling
from moodlake_ml.models.transformer import Encoder
from moodlake_ml.topics.vectors import packed


class ClauseEncoder:
    def __init__(self, encoder: Checkpoint, pooling: Pooling) -> None:
        self._encode = Encoder(encoder, pooling)

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        """The label is the clause itself, so that a search can learn from the cache alone."""
        vectors = self._encode([text.lower() for text in texts])
        return [
            Annotation(label=text, vector=packed(vector))
            for text, vector in zip(texts, vectors, strict=True)
        ]
