"""Distils a neural student: an ensemble of five networks, by five-fold cross-validation."""

import logging
import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from moodlake_ml.aspects.agreement import NOT_MENTIONED
from moodlake_ml.aspects.compact import ClauseFeatures, Featurizer
from moodlake_ml.aspects.extractor import Review, identify
from moodlake_ml.aspects.students.lessons import MIN_REVIEWS, Lesson, grade, score_matrix
from moodlake_ml.aspects.students.neural import Inputs, Network, as_weights, predict
from moodlake_ml.aspects.students.saved import NeuralCard, Student
from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.models.transformer import Encoder

log = logging.getLogger(__name__)

ENCODING_BATCH = 1000
FOLDS, BATCH, EPOCHS = 5, 32, 12
MIN_STEPS, MAX_STEPS = 200, 4000

_CLASS = {NOT_MENTIONED: 0, "negative": 1, "neutral": 2, "mixed": 2, "positive": 3}


@dataclass(frozen=True)
class _Example:
    lesson: Lesson
    features: ClauseFeatures


def distill_neural(
    card: NeuralCard, lessons: Sequence[Lesson], languages: Collection[str] | None
) -> tuple[Student[NeuralCard], dict[str, Any]]:
    """Returns the student that `card` describes, and its agreement on held-out lessons."""
    _require_enough(lessons)
    examples = list(_readable_examples(card, lessons, languages))
    readable = [example.lesson for example in examples]
    _require_enough(readable)
    networks, answers = _cross_validate(card, examples)
    report, calibration = grade(answers, readable, card.taught, card.concepts.target)
    counts = {"reviews": len(readable), "unreadable": len(lessons) - len(readable)}
    return Student(card, as_weights(networks), calibration), report | counts


def _require_enough(lessons: Sequence[Lesson]) -> None:
    if (count := len(set(map(_normalised_text, lessons)))) < MIN_REVIEWS:
        raise ModelError(
            f"A student needs {MIN_REVIEWS} different reviews that its encoder can read, not "
            f"{count}."
        )


def _normalised_text(lesson: Lesson) -> str:
    return " ".join(lesson.text.casefold().split())


def _readable_examples(
    card: NeuralCard, lessons: Sequence[Lesson], languages: Collection[str] | None
) -> Iterator[_Example]:
    featurize = Featurizer(Encoder(card.encoder, card.pooling), card.concepts, card.tone_examples)
    for start in range(0, len(lessons), ENCODING_BATCH):
        log.info("reading reviews: %s of %s", f"{start:,}", f"{len(lessons):,}")
        readable, reviews = [], []
        for lesson in lessons[start : start + ENCODING_BATCH]:
            if (found := identify(lesson.text, languages)).readable:
                readable.append(lesson)
                reviews.append(Review(lesson.text, found.language))
        for lesson, features in zip(readable, featurize(reviews), strict=True):
            if features:
                yield _Example(lesson, features)


def _cross_validate(
    card: NeuralCard, examples: Sequence[_Example]
) -> tuple[list[Network], list[Annotation]]:
    """Returns a network for each fold, and each example's answer by the one that did not see it."""
    # Copies of a text stay in one fold.
    texts = np.array([_normalised_text(example.lesson) for example in examples], dtype=object)
    _, group = np.unique(texts, return_inverse=True)
    folds = (np.random.default_rng(0).permutation(group.max() + 1) % FOLDS)[group]
    networks = []
    answers: dict[int, Annotation] = {}
    for fold in range(FOLDS):
        log.info("training network %d of %d", fold + 1, FOLDS)
        taught = np.flatnonzero(folds != fold).tolist()
        tested = np.flatnonzero(folds == fold).tolist()
        network = _fit(card, [examples[row] for row in taught], seed=fold)
        scored = predict(card, [network], [examples[row].features for row in tested])
        networks.append(network)
        answers.update(zip(tested, scored, strict=True))
    return networks, [answers[row] for row in range(len(examples))]


def _fit(card: NeuralCard, examples: Sequence[_Example], seed: int) -> Network:
    torch.manual_seed(seed)
    names, lessons = card.taught, [example.lesson for example in examples]
    inputs = [Inputs.of(card, example.features) for example in examples]
    classes = torch.tensor([[_CLASS[lesson.label(name)] for name in names] for lesson in lessons])
    scores = torch.tensor(score_matrix(lessons, names))
    network = Network(inputs[0].vectors.shape[1], len(names))
    steps = min(MAX_STEPS, max(MIN_STEPS, EPOCHS * math.ceil(len(inputs) / BATCH)))
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=steps)
    shuffles = [torch.randperm(len(inputs)) for _ in range(math.ceil(steps * BATCH / len(inputs)))]
    for batch in torch.split(torch.cat(shuffles), BATCH)[:steps]:
        logits, values, _ = network([inputs[row] for row in batch])
        error = (values - scores[batch].nan_to_num()) * scores[batch].isfinite()
        loss = functional.cross_entropy(logits.transpose(1, 2), classes[batch])
        optimizer.zero_grad()
        (loss + error.square().mean()).backward()
        optimizer.step()
        schedule.step()
    return network.eval()
