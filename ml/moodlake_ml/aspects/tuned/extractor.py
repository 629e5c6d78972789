"""Reads each clause of a review once, and joins the clauses' readings into the review's scores."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import compress
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor

from moodlake_ml.aspects.agreement import POLARITIES
from moodlake_ml.aspects.catalog import TUNED_WEIGHTS
from moodlake_ml.aspects.clauses import Clause, split_clauses
from moodlake_ml.aspects.concepts import Concepts
from moodlake_ml.aspects.extractor import Extractor, Review
from moodlake_ml.aspects.tuned.network import Heads, Readings, as_input, strength, tuned_layers
from moodlake_ml.aspects.tuned.queries import Queries, States, encode_phrases
from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.transformer import Encoder, Matrix, merge_updates

COMPLAINT = -0.25  # a clause with a lower verdict is one, even if it is about no driver


class TunedExtractor(Extractor):
    def __init__(
        self, encoder: Checkpoint, concepts: Concepts, languages: Collection[str] | None
    ) -> None:
        super().__init__(languages)
        *self._drivers, self._target = concepts.names
        self._read = _ClauseReader(encoder, concepts)

    @torch.inference_mode()
    def _score(self, reviews: Sequence[Review]) -> list[Annotation]:
        split = [split_clauses(review.text) for review in reviews]
        inputs = [list(map(as_input, clauses)) for clauses in split]
        distinct = list(dict.fromkeys(text for texts in inputs for text in texts))
        rows = dict(zip(distinct, self._read(distinct) if distinct else (), strict=True))
        return [
            self._annotation(clauses, _unpack(np.stack([rows[text] for text in texts])))
            if clauses
            else Annotation({}, complaints=())
            for clauses, texts in zip(split, inputs, strict=True)
        ]

    def _annotation(self, clauses: Sequence[Clause], read: Readings) -> Annotation:
        """Scores a driver as the mean opinion of the clauses about it, and quotes the strongest."""
        negative, _, positive = read.tones.softmax(dim=-1).unbind(dim=-1)
        # A clause counts if it is likelier than not to be about the driver, and to have that sign.
        chances = read.mentions.sigmoid() * torch.maximum(positive, negative)
        weights = chances * (chances > 0.5)
        support = weights * (positive - negative).sign() * strength(read.strengths)
        scores, evidence = {}, {}
        for n in weights.any(dim=0).nonzero().flatten().tolist():
            name = self._drivers[n]
            scores[name] = float(support[:, n].sum() / weights[:, n].sum())
            evidence[name] = clauses[int((support[:, n] * scores[name]).argmax())].text

        verdict = float((self._read.heads.review_verdict(read.verdicts, read.weights) / 2).tanh())
        pull = read.weights.softmax(dim=0) * read.verdicts
        scores[self._target] = verdict
        evidence[self._target] = clauses[int((pull * verdict).argmax())].text

        # The confidence is the F1 that these scores would have, if the chances were exact.
        right = float(weights.amax(dim=0).sum()) + (1 + abs(verdict)) / 2
        mentioned = float(read.mentions.sigmoid().amax(dim=0).sum()) + 1
        complains = (read.verdicts < COMPLAINT) | (support < 0).any(dim=1)
        return Annotation(
            scores,
            evidence=evidence,
            confidence=2 * right / (len(scores) + mentioned),
            complaints=[clause.text for clause in compress(clauses, complains.tolist())],
        )


class _ClauseReader(Encoder):
    """Turns each clause into a row of logits, which `_unpack` names."""

    def __init__(self, checkpoint: Checkpoint, concepts: Concepts) -> None:
        super().__init__(checkpoint)
        self._queries = Queries.of(concepts.ordered, partial(encode_phrases, self))  # untuned
        weights = {name: tensor.float() for name, tensor in load_file(TUNED_WEIGHTS).items()}
        merge_updates(tuned_layers(self), weights)
        self.heads = Heads(self.model.config.hidden_size).to(self.model.device)
        self.heads.load_state_dict({k: weights[f"heads.{k}"] for k in self.heads.state_dict()})

    def forward(self, batch: Any) -> Tensor:
        states = States.of(self.model, batch)
        with torch.autocast(self.model.device.type, enabled=False):
            read = self.heads(states, self._queries)
        return torch.column_stack(
            [read.verdicts, read.weights, read.mentions, read.strengths, *read.tones.unbind(-1)]
        )


def _unpack(rows: Matrix) -> Readings:
    logits = torch.from_numpy(rows)
    mentions, strengths, *tones = logits[:, 2:].chunk(2 + len(POLARITIES), dim=1)
    return Readings(mentions, torch.stack(tones, dim=-1), strengths, logits[:, 0], logits[:, 1])
