"""Turns concepts into the vectors that clauses are matched against.

They come from the encoder as it was before tuning. So a concept that training never saw lies in
the same space as those that it did see, in whatever language it is described.
"""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import normalize

from moodlake_ml.aspects.concepts import Concept
from moodlake_ml.models.transformer import MAX_TOKENS, Encoder

FROZEN_BLOCKS = 4  # words are matched after these, where tuning has not moved them
PHRASES_AT_ONCE = 64

_BETWEEN_ITEMS = re.compile(r"[,;:.()/、，。；：]| and | or ")


class Kind(IntEnum):
    """Where a phrase comes from. The network learns how much each kind counts."""

    DESCRIPTION = 0
    NAME = 1
    ITEM = 2  # of a list in the description
    WORD = 3  # of the description
    KEYWORD = 4
    EXAMPLE = 5


class States(NamedTuple):
    """An encoder's states, as texts by tokens by width."""

    words: Tensor  # from the frozen blocks, where a token still stands for its own word
    tokens: Tensor  # from the last block
    mask: Tensor  # texts by tokens; false for padding

    @classmethod
    def of(cls, model: Any, batch: Any) -> "States":
        blocks = model(**batch, output_hidden_states=True).hidden_states
        return cls(
            blocks[FROZEN_BLOCKS].float(), blocks[-1].float(), batch["attention_mask"].bool()
        )

    def mean(self, values: Tensor) -> Tensor:
        """Averages `values` over each text's tokens."""
        return (values * self.mask[..., None]).sum(dim=1) / self.mask.sum(dim=1, keepdim=True)


@torch.no_grad()
def encode_phrases(encoder: Encoder, texts: Sequence[str]) -> Tensor:
    """Returns two vectors of unit length for each phrase: of its meaning, and of its words."""
    tokenizer = encoder.tokenizer
    vectors: dict[str, Tensor] = {}
    ordered = sorted(set(texts), key=lambda text: (len(text), text))
    for start in range(0, len(ordered), PHRASES_AT_ONCE):
        some = ordered[start : start + PHRASES_AT_ONCE]
        batch = tokenizer(
            some, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        ).to(encoder.model.device)
        states, ids = States.of(encoder.model, batch), batch["input_ids"]
        is_word = ~torch.isin(ids, ids.new_tensor(tokenizer.all_special_ids))
        both = [states.mean(states.tokens), states.mean(states.words * is_word[..., None])]
        vectors.update(zip(some, normalize(torch.stack(both, dim=1), dim=-1), strict=True))
    return torch.stack([vectors[text] for text in texts])


class Queries(NamedTuple):
    """The phrases of the drivers and then of the target. A concept's description is its first."""

    meanings: Tensor  # phrases by width
    words: Tensor  # the same shape
    kinds: Tensor  # of each phrase
    owners: Tensor  # the concept of each phrase

    @classmethod
    def of(
        cls, concepts: Sequence[Concept], encode: Callable[[Sequence[str]], Tensor]
    ) -> "Queries":
        listed = [(n, *each) for n, c in enumerate(concepts) for each in phrases(c).items()]
        owners, texts, kinds = zip(*listed, strict=True)
        meanings, words = encode(texts).unbind(dim=1)
        return cls(meanings, words, *torch.tensor([kinds, owners], device=meanings.device))


def phrases(concept: Concept) -> dict[str, Kind]:
    """Returns all that is known of a concept, as phrases in lower case, each with its kind."""
    name = concept.name.replace("_", " ")
    items = _BETWEEN_ITEMS.split(concept.description)
    by_kind = {
        Kind.DESCRIPTION: [f"{name}: {concept.description}"],
        Kind.NAME: [name],
        Kind.KEYWORD: concept.keywords,
        Kind.EXAMPLE: concept.examples,
        Kind.ITEM: items,
        Kind.WORD: [word for item in items for word in item.split()],
    }
    found: dict[str, Kind] = {}
    for kind, texts in by_kind.items():
        for text in filter(None, map(str.strip, texts)):
            found.setdefault(text.lower(), kind)
    return found
