"""The student's network: for each concept, it picks out a review's clauses and judges them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from moodlake_ml.aspects.agreement import NEUTRAL_BAND
from moodlake_ml.aspects.compact.features import Reading
from moodlake_ml.models.annotator import Annotation

CLASSES = 4  # not mentioned, then negative, neutral and positive
HINTS, WIDTH, NARROW, SUMMARY = 7, 128, 32, 8
_RANGES = ((-1, -2 * NEUTRAL_BAND), (-NEUTRAL_BAND, NEUTRAL_BAND), (2 * NEUTRAL_BAND, 1))


class Inputs(NamedTuple):
    vectors: Tensor  # clauses by the encoder's width
    hints: Tensor  # clauses by concepts by HINTS: what the compact extractor makes of them

    @classmethod
    def of(cls, reading: Reading, columns: Sequence[int]) -> "Inputs":
        senses = np.array([[clause.sense] for clause in reading.clauses])
        own = [4 * reading.likeness - 1, reading.keyworded, reading.mentioned]
        shared = [senses, *np.hsplit(2 * reading.tones, 3)]
        hints = np.stack(np.broadcast_arrays(*own, *shared), axis=-1)[:, columns]
        return cls(torch.tensor(reading.vectors), torch.tensor(hints, dtype=torch.float32))


class Outputs(NamedTuple):
    logits: Tensor  # reviews by concepts by CLASSES
    values: Tensor  # reviews by concepts
    attention: Tensor  # clauses by concepts


class Network(nn.Module):
    def __init__(self, inputs: int, concepts: int) -> None:
        super().__init__()
        self.meaning = nn.Sequential(
            nn.Dropout(0.2),
            nn.Linear(inputs, WIDTH),
            nn.GELU(),
            nn.Dropout(0.3),
            nn.Linear(WIDTH, concepts * (1 + SUMMARY)),
        )
        self.hint_in, self.hint_out = nn.Linear(HINTS, NARROW), nn.Linear(NARROW, 1 + SUMMARY)
        self.judge_in, self.judge_out = nn.Linear(2 * SUMMARY + 1, NARROW), nn.Linear(NARROW, 5)
        self.concept = nn.Parameter(torch.zeros(2, concepts, NARROW))

    def forward(self, reviews: Sequence[Inputs]) -> Outputs:
        vectors, hints = map(torch.cat, zip(*reviews, strict=True))
        owners = torch.repeat_interleave(torch.tensor([len(each.vectors) for each in reviews]))

        def pooled(values: Tensor, how: str) -> Tensor:
            index = owners.view(-1, 1, 1).expand_as(values)
            empty = values.new_zeros(len(reviews), *values.shape[1:])
            return empty.scatter_reduce(0, index, values, how, include_self=False)

        clauses = self.meaning(4 * vectors).view(len(vectors), -1, 1 + SUMMARY)
        clauses = clauses + self.hint_out(nn.functional.gelu(self.hint_in(hints) + self.concept[0]))
        strongest = pooled(clauses, "amax")
        attention = (clauses[..., :1] - strongest[owners, :, :1]).exp()
        attended = pooled(attention * clauses[..., 1:], "sum") / pooled(attention, "sum")
        hidden = self.judge_in(torch.cat([strongest, attended], dim=-1)) + self.concept[1]
        judged = self.judge_out(nn.functional.gelu(hidden))
        return Outputs(judged[..., :CLASSES], judged[..., CLASSES].tanh(), attention[..., 0])


def restore(weights: Mapping[str, Tensor]) -> Network:
    network = Network(weights["meaning.1.weight"].shape[1], weights["concept"].shape[1])
    network.load_state_dict(weights)
    return network.eval()


@torch.inference_mode()
def predict(
    networks: Sequence[Network],
    readings: Sequence[Reading],
    columns: Sequence[int],
    names: Sequence[str],
) -> list[Annotation]:
    """The networks' mean opinion. Confidence is the F1 that they expect of it."""
    outputs = [network([Inputs.of(r, columns) for r in readings]) for network in networks]
    chances = torch.stack([output.logits.softmax(-1) for output in outputs]).mean(0)
    values = torch.stack([output.values for output in outputs]).mean(0)
    attention = torch.stack([output.attention for output in outputs]).mean(0)
    by_review = torch.split(attention, [len(r.clauses) for r in readings])
    annotations = []
    for reading, chance, value, attended in zip(readings, chances, values, by_review, strict=True):
        likeliest, classes = chance.max(-1)
        said = classes.nonzero().flatten().tolist()
        expected = (1 - chance[:, 0]).sum() + len(said)
        annotations.append(
            Annotation(
                {names[n]: float(np.clip(value[n].item(), *_RANGES[classes[n] - 1])) for n in said},
                evidence={names[n]: reading.clauses[attended[:, n].argmax()].text for n in said},
                confidence=float(2 * likeliest[said].sum() / expected) if said else 0.0,
            )
        )
    return annotations
