"""Scores aspect sentiment from the concepts' descriptions, with no GPU and no labels."""

from collections.abc import Collection, Sequence

import numpy as np

from moodlake_ml.aspects.compact.features import ClauseFeatures, Featurizer
from moodlake_ml.aspects.concepts import TONE_EXAMPLES, Concepts
from moodlake_ml.aspects.extractor import Extractor, Review
from moodlake_ml.aspects.verdict import overall_score
from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.pooling import Pooling
from moodlake_ml.models.transformer import Encoder

COMPLAINT_WEIGHT = 1.5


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
            rows = np.flatnonzero(mentioned if mentioned.any() else mentioned | is_target)
            if rows.size:
                score = (
                    overall_score(tones, mentioned, COMPLAINT_WEIGHT)
                    if is_target
                    else tones[rows].mean()
                )
                scores[name] = float(np.clip(score, -1, 1))
                evidence[name] = features.clauses[rows[np.argmax(tones[rows] * score)]].text
        return Annotation(scores, evidence=evidence)
