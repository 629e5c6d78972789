"""Gives a clause its vector. It is an annotator, so that each clause is encoded once."""

from collections.abc import Sequence

from moodlake_ml.aspects.extractor import identify
from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.pooling import Pooling
from moodlake_ml.models.transformer import Encoder
from moodlake_ml.topics.vectors import Vectors, packed


class ClauseEncoder:
    def __init__(self, encoder: Checkpoint, pooling: Pooling) -> None:
        self._encode = Encoder(encoder, pooling)

    def vectors(self, texts: Sequence[str]) -> Vectors:
        return self._encode([text.lower() for text in texts])

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        """Gives the clause and its language too, so that search can learn from the cache alone."""
        return [
            Annotation(
                label=identify(text, None).language,
                evidence={"clause": text},
                vector=packed(vector),
            )
            for text, vector in zip(texts, self.vectors(texts), strict=True)
        ]
