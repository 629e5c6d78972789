"""The layers on top of the tuned encoder: a clause's concepts, their tone, a review's verdict."""

import re
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import gelu, normalize, one_hot

from moodlake_ml.aspects.agreement import POLARITIES
from moodlake_ml.aspects.clauses import Clause
from moodlake_ml.aspects.tuned.queries import FROZEN_BLOCKS, Kind, Queries, States
from moodlake_ml.models.transformer import Encoder, linear_layers

SKIPPED_BLOCK = 5  # saves a twelfth of the time; of all the blocks, it changes the output least
CHANNELS = 4  # ways of weighing a concept's phrases
HIDDEN = 48
MILDEST = 1 / 3  # the strength of a lukewarm opinion, where the strongest has 1

_HEADINGS = {1: "pro: ", -1: "contra: ", 0: ""}


def as_input(clause: Clause) -> str:
    """Returns what the encoder reads: the heading, and lower-case text with "goooood" shortened."""
    return _HEADINGS[clause.sign] + re.sub(r"(\D)\1{2,}", r"\1\1", clause.text.lower())


def tuned_layers(encoder: Encoder) -> dict[str, nn.Linear]:
    """Takes out the block that clauses skip, and returns the layers that tuning changes."""
    del encoder.model.encoder.layer[SKIPPED_BLOCK]
    return linear_layers(encoder, FROZEN_BLOCKS)


class Readings(NamedTuple):
    """What the network says of some clauses. All are logits."""

    mentions: Tensor  # clauses by drivers
    tones: Tensor  # clauses by drivers by POLARITIES
    strengths: Tensor  # clauses by drivers
    verdicts: Tensor  # what each clause says of the whole
    weights: Tensor  # how much it counts in the review's verdict


def strength(logits: Tensor) -> Tensor:
    return MILDEST + (1 - MILDEST) * logits.sigmoid()


class Matcher(nn.Module):
    """Measures how well each token matches each concept, by the concept's best phrases."""

    def __init__(self, width: int) -> None:
        super().__init__()
        # Channels start with different mixes of: the token in context, its word, the whole clause.
        start = torch.tensor([[1, 0, 0], [0, 1, 0], [0, 0, 1], [0.4, 0.4, 0.2]])
        self.mix = nn.Parameter(start.T.repeat(len(Kind), 1, 1))
        self.vagueness = nn.Linear(width, CHANNELS, bias=False)
        self.trust = nn.Sequential(
            nn.Linear(len(Kind) + 4, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, CHANNELS)
        )

    def forward(self, states: States, queries: Queries) -> Tensor:
        """Returns clauses by tokens by concepts by CHANNELS + 2."""
        tokens = normalize(states.tokens, dim=-1)
        clause = normalize(states.mean(states.tokens), dim=-1)[:, None]
        in_context, as_word, as_clause = self.mix[queries.kinds].unbind(dim=1)
        matches = (
            (tokens @ queries.meanings.T)[..., None] * in_context
            + (normalize(states.words, dim=-1) @ queries.words.T)[..., None] * as_word
            + ((clause @ queries.meanings.T)[..., None] * as_clause + self._offsets(queries))
        )
        by_concept = torch.split(matches, queries.owners.bincount().tolist(), dim=2)
        best = torch.stack([each.max(dim=2).values for each in by_concept], dim=2)
        centres = normalize(one_hot(queries.owners).float().T @ queries.meanings, dim=-1)
        descriptions = queries.meanings[queries.kinds == Kind.DESCRIPTION]
        overall = torch.stack([tokens @ centres.T, tokens @ descriptions.T], dim=-1)
        return torch.cat([best, overall], dim=-1)

    def _offsets(self, queries: Queries) -> Tensor:
        """Discounts a phrase that is vague, or that suits another concept as well as its own."""
        alike = queries.meanings @ queries.meanings.T
        is_own = queries.owners[:, None] == queries.owners
        is_description = queries.kinds == Kind.DESCRIPTION
        is_target = queries.owners == queries.owners[-1]
        among = (is_own & is_description, ~is_own & is_description, ~is_own, is_target)
        nearest = torch.stack([(alike * chosen).amax(dim=1) for chosen in among], dim=1)
        facts = torch.cat([one_hot(queries.kinds, len(Kind)), 2 * nearest], dim=1)
        offsets: Tensor = 0.2 * (self.trust(facts) + self.vagueness(queries.meanings))
        return offsets


class Heads(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.matcher = Matcher(width)
        self.from_matches = nn.Linear(3 * (CHANNELS + 2), HIDDEN)
        self.from_token = nn.Linear(width, HIDDEN)
        self.relevance = nn.Linear(HIDDEN, 1)
        self.mention = nn.Linear(HIDDEN, 1)
        self.opinion = nn.Linear(width, len(POLARITIES) + 1)
        self.verdict = nn.Sequential(nn.Linear(width, HIDDEN), nn.GELU(), nn.Linear(HIDDEN, 2))
        self.prior = nn.Parameter(torch.zeros(2))  # the verdict of no clauses, and its weight

    def forward(self, states: States, queries: Queries) -> Readings:
        matches = self.matcher(states, queries)
        own, target, best = matches[:, :, :-1], matches[:, :, -1:], matches.amax(2, keepdim=True)
        compared = torch.cat([own - 0.3, own - target, own - best], dim=-1)
        hidden = gelu(self.from_matches(8 * compared) + self.from_token(states.tokens)[:, :, None])
        is_padding = ~states.mask[..., None]
        mentions = self.mention(hidden).squeeze(-1).masked_fill(is_padding, -torch.inf).amax(dim=1)
        # A driver's tone is read from the tokens that are about it, so two in a clause can differ.
        relevance = self.relevance(hidden).squeeze(-1).masked_fill(is_padding, -torch.inf)
        opinions = torch.einsum("btc,btk->bck", relevance.softmax(1), self.opinion(states.tokens))
        verdicts, weights = self.verdict(states.mean(states.tokens)).unbind(dim=-1)
        return Readings(mentions, opinions[..., :-1], opinions[..., -1], verdicts, weights)

    def review_verdict(self, verdicts: Tensor, weights: Tensor) -> Tensor:
        """Returns the logit of a review's verdict: a weighted mean over its clauses and a prior.

        The prior lets ten compliments score higher than one, which a plain mean would not.
        """
        prior = self.prior.to(verdicts.device)
        shares = torch.cat([weights, prior[1:]]).softmax(dim=0)
        return 2 * shares @ torch.cat([verdicts, prior[:1]])
