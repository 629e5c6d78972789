"""Trains a student as an ensemble of five networks, by five-fold cross-validation."""

import logging
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch.nn import functional

from moodlake_ml.aspects.agreement import NOT_MENTIONED, POLARITIES, Labels
from moodlake_ml.aspects.compact import ClauseFeatures
from moodlake_ml.aspects.student.network import Inputs, Network, predict
from moodlake_ml.models.annotator import Annotation

log = logging.getLogger(__name__)

FOLDS, BATCH, EPOCHS = 5, 32, 12
MIN_STEPS, MAX_STEPS = 200, 4000

_CLASS = {label: number for number, label in enumerate((NOT_MENTIONED, *POLARITIES))}
_CLASS["mixed"] = _CLASS["neutral"]


@dataclass(frozen=True)
class TrainingData:
    all_features: Sequence[ClauseFeatures]
    columns: Sequence[int]  # the labelled concepts' columns in the features
    names: Sequence[str]
    labels: Labels
    scores: torch.Tensor  # reviews by concepts; NaN is not mentioned


def train(data: TrainingData, groups: Sequence[str]) -> tuple[list[Network], list[Annotation]]:
    """Returns the networks, and each review's prediction by the one that held out its group."""
    _, group = np.unique(np.array(groups, dtype=object), return_inverse=True)
    folds = (np.random.default_rng(0).permutation(group.max() + 1) % FOLDS)[group]
    networks = []
    held_out: dict[int, Annotation] = {}
    for fold in range(FOLDS):
        log.info("training network %d of %d", fold + 1, FOLDS)
        networks.append(_fit(data, np.flatnonzero(folds != fold).tolist(), seed=fold))
        tested = np.flatnonzero(folds == fold).tolist()
        all_features = [data.all_features[row] for row in tested]
        scored = predict(networks[-1:], all_features, data.columns, data.names)
        held_out.update(zip(tested, scored, strict=True))
    return networks, [held_out[row] for row in range(len(folds))]


def _fit(data: TrainingData, rows: list[int], seed: int) -> Network:
    torch.manual_seed(seed)
    inputs = [Inputs.of(data.all_features[row], data.columns) for row in rows]
    classes = torch.tensor([[_CLASS[label] for label in data.labels[row]] for row in rows])
    scores = data.scores[rows]
    network = Network(inputs[0].vectors.shape[1], len(data.names))
    steps = min(MAX_STEPS, max(MIN_STEPS, EPOCHS * math.ceil(len(rows) / BATCH)))
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 5e-3, total_steps=steps)
    shuffles = [torch.randperm(len(rows)) for _ in range(math.ceil(steps * BATCH / len(rows)))]
    for batch in torch.split(torch.cat(shuffles), BATCH)[:steps]:
        logits, values, _ = network([inputs[row] for row in batch])
        error = (values - scores[batch].nan_to_num()) * scores[batch].isfinite()
        loss = functional.cross_entropy(logits.transpose(1, 2), classes[batch])
        optimizer.zero_grad()
        (loss + error.square().mean()).backward()
        optimizer.step()
        schedule.step()
    return network.eval()
