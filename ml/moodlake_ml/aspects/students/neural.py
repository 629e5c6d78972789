"""The neural student. For each concept, it attends over a review's clauses and then classifies."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from moodlake_ml.aspects.agreement import NEUTRAL_BAND
from moodlake_ml.aspects.compact import ClauseFeatures, Featurizer
from moodlake_ml.aspects.extractor import Extractor, Review
from moodlake_ml.aspects.students.saved import NeuralCard, Student, Weights
from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.transformer import Encoder

CLASSES = 4  # not mentioned, then negative, neutral and positive
FEATURES, WIDTH, NARROW, SUMMARY = 7, 128, 32, 8
# The scores that a negative, a neutral and a positive answer may have.
_RANGES = ((-1, -2 * NEUTRAL_BAND), (-NEUTRAL_BAND, NEUTRAL_BAND), (2 * NEUTRAL_BAND, 1))


class NeuralExtractor(Extractor):
    def __init__(self, student: Student[NeuralCard], languages: Collection[str] | None) -> None:
        super().__init__(languages)
        self._card = card = student.card
        self._featurize = Featurizer(
            Encoder(card.encoder, card.pooling), card.concepts, card.tone_examples
        )
        self._networks = _as_networks(student.weights)

    def _score(self, reviews: Sequence[Review]) -> list[Annotation]:
        all_features = self._featurize(reviews)
        with_words = [features for features in all_features if features]
        scored = iter(predict(self._card, self._networks, with_words) if with_words else ())
        return [
            next(scored) if features else Annotation({}, confidence=0.0)
            for features in all_features
        ]


class Inputs(NamedTuple):
    vectors: Tensor  # clauses by the encoder's width
    clause_features: Tensor  # clauses by concepts by FEATURES, from the compact extractor

    @classmethod
    def of(cls, card: NeuralCard, features: ClauseFeatures) -> "Inputs":
        columns = list(map(card.concepts.names.index, card.taught))
        signs = np.array([[clause.sign] for clause in features.clauses])
        per_concept = [4 * features.similarity - 1, features.has_keyword, features.mentioned]
        shared = [signs, *np.hsplit(2 * features.tones, 3)]
        clause_features = np.stack(np.broadcast_arrays(*per_concept, *shared), axis=-1)[:, columns]
        return cls(
            torch.tensor(features.vectors), torch.tensor(clause_features, dtype=torch.float32)
        )


class Outputs(NamedTuple):
    logits: Tensor  # reviews by concepts by CLASSES
    values: Tensor  # reviews by concepts
    attention: Tensor  # clauses by concepts


class Network(nn.Module):
    def __init__(self, inputs: int, concepts: int) -> None:
        super().__init__()
        # Saved students name their weights after these attributes.
        self.meaning = nn.Sequential(
            nn.Dropout(0.2),
            nn.Linear(inputs, WIDTH),
            nn.GELU(),
            nn.Dropout(0.3),
            nn.Linear(WIDTH, concepts * (1 + SUMMARY)),
        )
        self.hint_in, self.hint_out = nn.Linear(FEATURES, NARROW), nn.Linear(NARROW, 1 + SUMMARY)
        self.judge_in, self.judge_out = nn.Linear(2 * SUMMARY + 1, NARROW), nn.Linear(NARROW, 5)
        self.concept = nn.Parameter(torch.zeros(2, concepts, NARROW))

    def forward(self, reviews: Sequence[Inputs]) -> Outputs:
        vectors, clause_features = map(torch.cat, zip(*reviews, strict=True))
        review_of_clause = torch.repeat_interleave(
            torch.tensor([len(each.vectors) for each in reviews])
        )

        def pooled(values: Tensor, how: str) -> Tensor:
            index = review_of_clause.view(-1, 1, 1).expand_as(values)
            empty = values.new_zeros(len(reviews), *values.shape[1:])
            return empty.scatter_reduce(0, index, values, how, include_self=False)

        clauses = self.meaning(4 * vectors).view(len(vectors), -1, 1 + SUMMARY)
        clauses = clauses + self.hint_out(
            nn.functional.gelu(self.hint_in(clause_features) + self.concept[0])
        )
        strongest = pooled(clauses, "amax")
        attention = (clauses[..., :1] - strongest[review_of_clause, :, :1]).exp()
        attended = pooled(attention * clauses[..., 1:], "sum") / pooled(attention, "sum")
        hidden = self.judge_in(torch.cat([strongest, attended], dim=-1)) + self.concept[1]
        output = self.judge_out(nn.functional.gelu(hidden))
        return Outputs(output[..., :CLASSES], output[..., CLASSES].tanh(), attention[..., 0])


def as_weights(networks: Sequence[Network]) -> Weights:
    return {
        name: tensor.numpy()
        for number, network in enumerate(networks)
        for name, tensor in network.state_dict(prefix=f"network{number}/").items()
    }


def _as_networks(weights: Weights) -> list[Network]:
    states: dict[str, dict[str, Tensor]] = {}
    for key in sorted(weights):
        owner, name = key.split("/")
        states.setdefault(owner, {})[name] = torch.tensor(weights[key])
    networks = []
    for state in states.values():
        network = Network(state["meaning.1.weight"].shape[1], state["concept"].shape[1])
        network.load_state_dict(state)
        networks.append(network.eval())
    return networks


@torch.inference_mode()
def predict(
    card: NeuralCard, networks: Sequence[Network], all_features: Sequence[ClauseFeatures]
) -> list[Annotation]:
    """Returns the ensemble's mean prediction for each review, with expected F1 as confidence."""
    inputs = [Inputs.of(card, features) for features in all_features]
    outputs = [network(inputs) for network in networks]
    probabilities = torch.stack([output.logits.softmax(-1) for output in outputs]).mean(0)
    values = torch.stack([output.values for output in outputs]).mean(0)
    attention = torch.stack([output.attention for output in outputs]).mean(0)
    by_review = torch.split(attention, [len(r.clauses) for r in all_features])
    annotations = []
    for features, probability, value, attended in zip(
        all_features, probabilities, values, by_review, strict=True
    ):
        likeliest, classes = probability.max(-1)
        predicted = classes.nonzero().flatten().tolist()
        expected = (1 - probability[:, 0]).sum() + len(predicted)
        scores, evidence = {}, {}
        for n in predicted:
            scores[card.taught[n]] = float(np.clip(value[n].item(), *_RANGES[classes[n] - 1]))
            evidence[card.taught[n]] = features.clauses[attended[:, n].argmax()].text
        confidence = float(2 * likeliest[predicted].sum() / expected) if predicted else 0.0
        annotations.append(Annotation(scores, evidence=evidence, confidence=confidence))
    return annotations
