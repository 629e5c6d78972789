"""Trains a student on a teacher's scores, and measures their agreement on held-out reviews."""

import logging
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch

from moodlake_ml.aspects import agreement
from moodlake_ml.aspects.catalog import encoder_pooling
from moodlake_ml.aspects.compact import ClauseFeatures, Featurizer
from moodlake_ml.aspects.concepts import TONE_EXAMPLES, Concepts
from moodlake_ml.aspects.extractor import Review, identify
from moodlake_ml.aspects.student.calibration import Calibration
from moodlake_ml.aspects.student.saved import Card, Student
from moodlake_ml.aspects.student.training import TrainingData, train
from moodlake_ml.models.checkpoints import Checkpoint, ModelError
from moodlake_ml.models.transformer import Encoder

log = logging.getLogger(__name__)

MIN_REVIEWS = 50
BATCH_SIZE = 1000


@dataclass(frozen=True)
class Example:
    text: str
    scores: Mapping[str, float]
    labels: Mapping[str, str]


@dataclass(frozen=True)
class TrainingSet:
    teacher: str
    concepts: Concepts
    labelled_concepts: Sequence[str]
    examples: Sequence[Example]


def distill(
    training_set: TrainingSet, encoder: Checkpoint, languages: Collection[str] | None
) -> tuple[Student, dict[str, Any]]:
    """Returns the trained student, and its held-out metrics."""
    concepts, names = training_set.concepts, list(training_set.labelled_concepts)
    _require_enough(training_set.examples)
    tone_examples = TONE_EXAMPLES.read_text(encoding="utf-8")
    pooling = encoder_pooling(encoder)
    featurize = Featurizer(Encoder(encoder, pooling), concepts, tone_examples)
    usable = list(_featurize(training_set.examples, featurize, languages))
    examples, all_features = [each for each, _ in usable], [features for _, features in usable]
    _require_enough(examples)
    labels = np.array(
        [[e.labels.get(name, agreement.NOT_MENTIONED) for name in names] for e in examples]
    )
    scores = torch.tensor([[e.scores.get(name, np.nan) for name in names] for e in examples])
    data = TrainingData(all_features, list(map(concepts.names.index, names)), names, labels, scores)
    # Copies of a text stay on one side of each split.
    networks, held_out = train(data, groups=[_normalised_text(example) for example in examples])

    predicted = agreement.as_labels([each.scores for each in held_out], names)
    drivers = np.array(names) != concepts.target
    calibration = Calibration(
        np.array([each.confidence for each in held_out], float),
        agreement.match_counts(predicted[:, drivers], labels[:, drivers]),
    )
    card = Card(
        teacher=training_set.teacher,
        encoder=encoder,
        pooling=pooling,
        concepts=concepts,
        taught=names,
        tone_examples=tone_examples,
    )
    weights = [{k: v.numpy() for k, v in network.state_dict().items()} for network in networks]
    counts = {"reviews": len(examples), "unreadable": len(training_set.examples) - len(examples)}
    report = agreement.report(predicted, labels, names, concepts.target) | counts
    return Student(card, list(weights), calibration), report


def _normalised_text(example: Example) -> str:
    return " ".join(example.text.casefold().split())


def _require_enough(examples: Sequence[Example]) -> None:
    if (count := len(set(map(_normalised_text, examples)))) < MIN_REVIEWS:
        raise ModelError(
            f"A student needs {MIN_REVIEWS} different reviews that its encoder can read, not "
            f"{count}. For languages other than English, set models.aspects=multilingual."
        )


def _featurize(
    examples: Sequence[Example], featurize: Featurizer, languages: Collection[str] | None
) -> Iterator[tuple[Example, ClauseFeatures]]:
    for start in range(0, len(examples), BATCH_SIZE):
        log.info("reading reviews: %s of %s", f"{start:,}", f"{len(examples):,}")
        found = [(e, identify(e.text, languages)) for e in examples[start : start + BATCH_SIZE]]
        readable = [(e, Review(e.text, each.language)) for e, each in found if each.readable]
        all_features = featurize([review for _, review in readable])
        yield from ((e, r) for (e, _), r in zip(readable, all_features, strict=True) if r)
