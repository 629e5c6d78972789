"""The tuned extractor's network: one pass over a clause gives each concept's mention and tone.

A concept is known only by its words, so the network serves concepts that it was not trained on.
"""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize

from moodlake_ml.aspects.agreement import POLARITIES
from moodlake_ml.aspects.concepts import Concept

FROZEN_BLOCKS = 2  # words are matched after these, where training has not moved their meaning
CONTEXT = 0.35  # the whole clause's share in a concept's tone
_FUNCTION_WORDS = frozenset(
    """a about all also an and any are as at be by can do does each etc for from get has have how if
    in including is it its like long many much not of on one or other our out s so such that the
    their them there they this to too up very was we well were what when where whether which who
    will with would you your""".split()
)


class States(NamedTuple):
    words: Tensor  # texts by tokens by width, of unit length, from the frozen blocks
    tokens: Tensor  # the same shape, from the last block
    mask: Tensor  # texts by tokens; false for padding

    @classmethod
    def of(cls, model: Any, batch: Any) -> "States":
        blocks = model(**batch, output_hidden_states=True).hidden_states
        words = normalize(blocks[FROZEN_BLOCKS].float(), dim=-1)
        return cls(words, blocks[-1].float(), batch["attention_mask"].bool())

    @property
    def vectors(self) -> Tensor:
        return normalize((self.tokens * self.mask[..., None]).sum(dim=1), dim=-1)


class Queries(NamedTuple):
    """What is looked for: the drivers, then the target."""

    words: Tensor  # the telling words of all the concepts, by width
    owners: Tensor  # the concept of each word
    vectors: Tensor  # concepts by width

    @classmethod
    def of(cls, model: Any, tokenizer: Any, concepts: Sequence[Concept]) -> "Queries":
        phrases = [f"{c.name.replace('_', ' ')}: {c.description}" for c in concepts]
        batch = tokenizer(
            phrases, padding=True, truncation=True, max_length=128, return_tensors="pt"
        )
        telling = _telling([batch.tokens(n) for n in range(len(phrases))]).to(model.device)
        states = States.of(model, batch.to(model.device))
        return cls(states.words[telling], telling.nonzero()[:, 0], states.vectors)


def _telling(phrases: list[list[str]]) -> Tensor:
    """Marks the tokens that tell a concept from the others. Those of its name always do."""
    used = Counter(token for tokens in phrases for token in set(tokens))
    shared = {token for token, count in used.items() if count > 2} | _FUNCTION_WORDS

    def marks(tokens: list[str]) -> list[bool]:
        ignored = shared if tokens is phrases[-1] else shared | set(phrases[-1])
        name = range(1, tokens.index(":"))
        return [
            n == 1
            or (
                bool(re.fullmatch(r"\w+", token))
                and token not in (_FUNCTION_WORDS if n in name else ignored)
            )
            for n, token in enumerate(tokens)
        ]

    return torch.tensor(list(map(marks, phrases)))


class Outputs(NamedTuple):
    mentions: Tensor  # logits: texts by concepts
    tones: Tensor  # logits: texts by concepts by POLARITIES


class Heads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.tone = nn.Linear(width, len(POLARITIES))
        self.attention = nn.Parameter(torch.tensor([0.5, 0.5]))
        # The weights of a concept's own similarities, the target's, and the nearest concept's.
        self.mention = nn.Parameter(torch.tensor([[0.9, 0.9], [-0.2, -0.2], [-0.2, -0.2]]))
        self.bias = nn.Parameter(torch.tensor(-0.5))

    def whole_tone(self, states: States) -> Tensor:
        """Returns the logits of each text's tone as a whole."""
        weights = states.mask / states.mask.sum(dim=1, keepdim=True)
        return torch.einsum("bt,btk->bk", weights, self.tone(states.tokens))

    def forward(self, states: States, queries: Queries) -> Outputs:
        cosines = states.words @ queries.words.T
        nearest_word = cosines.new_zeros(*states.mask.shape, len(queries.vectors)).scatter_reduce(
            2, queries.owners.expand_as(cosines), cosines, "amax"
        )
        nearest_word = nearest_word * states.mask[..., None]
        own = torch.stack([nearest_word.amax(dim=1), states.vectors @ queries.vectors.T], dim=-1)
        rivals = own[:, -1] @ self.mention[1] + own.amax(dim=1) @ self.mention[2]
        mentions = 10 * (own @ self.mention[0] + rivals[:, None] + self.bias)

        # A concept's tone is read from the tokens that are about it, so two in a clause can differ.
        topical = normalize(states.tokens, dim=-1) @ queries.vectors.T
        relevance = 20 * torch.stack([nearest_word, topical], dim=-1) @ self.attention
        weights = relevance.masked_fill(~states.mask[..., None], -torch.inf).softmax(dim=1)
        nearby = torch.einsum("btc,btk->bck", weights, self.tone(states.tokens))
        return Outputs(mentions, torch.lerp(nearby, self.whole_tone(states)[:, None], CONTEXT))
