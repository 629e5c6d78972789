"""Scores reviews with a saved student."""

from collections.abc import Collection, Sequence

import torch

from moodlake_ml.aspects.compact import Featurizer
from moodlake_ml.aspects.extractor import Extractor, Review
from moodlake_ml.aspects.student.network import predict, restore
from moodlake_ml.aspects.student.saved import Student
from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.transformer import Encoder


class StudentExtractor(Extractor):
    def __init__(self, student: Student, languages: Collection[str] | None) -> None:
        super().__init__(languages)
        card, self._names = student.card, student.card.taught
        self._columns = list(map(card.concepts.names.index, card.taught))
        self._featurize = Featurizer(
            Encoder(card.encoder, card.pooling), card.concepts, card.tone_examples
        )
        self._networks = [
            restore({name: torch.tensor(values) for name, values in weights.items()})
            for weights in student.networks
        ]

    def _score(self, reviews: Sequence[Review]) -> list[Annotation]:
        all_features = self._featurize(reviews)
        with_words = [features for features in all_features if features]
        scored = iter(
            predict(self._networks, with_words, self._columns, self._names) if with_words else ()
        )
        return [
            next(scored) if features else Annotation({}, confidence=0.0)
            for features in all_features
        ]
