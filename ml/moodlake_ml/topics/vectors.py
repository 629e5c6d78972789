"""The spec of the model that encodes clauses, and the form in which its vectors are stored."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from moodlake_ml.aspects.catalog import encoder_pooling
from moodlake_ml.models.annotator import AnnotatorSpec
from moodlake_ml.models.checkpoints import Checkpoint

Vectors = NDArray[np.float32]
Positions = NDArray[np.intp]


def clause_encoder(checkpoint: Checkpoint) -> AnnotatorSpec:
    return AnnotatorSpec(
        task="clauses",
        model=checkpoint.name,
        factory="moodlake_ml.topics.encoder:ClauseEncoder",
        version="2",
        arguments={"encoder": checkpoint, "pooling": encoder_pooling(checkpoint)},
        batch_scale=4,
    )


def packed(vector: Vectors) -> bytes:
    return vector.astype("<f2").tobytes()


def unpacked(stored: Sequence[bytes]) -> Vectors:
    """Returns a row for each of one or more `packed` vectors."""
    return np.frombuffer(b"".join(stored), "<f2").reshape(len(stored), -1).astype(np.float32)


def unit(vectors: Vectors) -> Vectors:
    """Scales each vector to a length of 1. A vector of zeros stays as it is."""
    scaled: Vectors = vectors / np.linalg.norm(vectors, axis=-1, keepdims=True).clip(min=1e-9)
    return scaled
