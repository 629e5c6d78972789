"""Aspect sentiment with no GPU and no labels, from the concepts' descriptions."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from moodlake_ml.aspects.compact.features import Reader, Reading
from moodlake_ml.aspects.concepts import TONE_EXAMPLES, Concepts
from moodlake_ml.aspects.extractor import Extractor, Review
from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.pooling import Pooling
from moodlake_ml.models.transformer import Encoder, Matrix

GAIN, VERDICT_WEIGHT, COMPLAINT_WEIGHT = 0.75, 3, 1.5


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
        self._read = Reader(
            Encoder(encoder, pooling), concepts, TONE_EXAMPLES.read_text(encoding="utf-8")
        )

    def _score(self, reviews: Sequence[Review]) -> list[Annotation]:
        return [self._scored(found) if found else Annotation({}) for found in self._read(reviews)]

    def _scored(self, reading: Reading) -> Annotation:
        """A driver's score is the mean tone of its clauses; its evidence, the strongest of them."""
        tones, scores, evidence = reading.tones[:, -1], {}, {}
        for name, mentioned in zip(self._names, reading.mentioned.T, strict=True):
            is_target = name == self._names[-1]
            own = np.flatnonzero(mentioned if mentioned.any() else mentioned | is_target)
            if own.size:
                score = _overall(tones, mentioned) if is_target else tones[own].mean()
                scores[name] = float(np.clip(score, -1, 1))
                evidence[name] = reading.clauses[own[np.argmax(tones[own] * score)]].text
        return Annotation(scores, evidence=evidence)


def _overall(tones: Matrix, verdicts: NDArray[np.bool_]) -> float:
    """Evidence adds up: ten kind remarks say more than one, which their mean would not show.

    The guest's own verdict counts for more, or the target would be a mere sum of the drivers.
    """
    weights = np.where(verdicts, VERDICT_WEIGHT, 1) * np.where(tones < 0, COMPLAINT_WEIGHT, 1)
    return float(np.tanh(GAIN * weights @ tones / np.sqrt(len(tones))))
