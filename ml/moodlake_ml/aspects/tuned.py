"""The default extractor: an encoder tuned to find the concepts in a clause, and their tone.

One pass over a clause gives each concept's mention and tone. A concept is known only by its
words, so the network serves concepts that it was not trained on.
"""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file
from scipy.special import expit, softmax
from torch import Tensor, nn
from torch.nn.functional import normalize
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from moodlake_ml.aspects.agreement import POLARITIES
from moodlake_ml.aspects.catalog import TUNED_WEIGHTS
from moodlake_ml.aspects.clauses import Clause, overall_score, spaced, split_clauses
from moodlake_ml.aspects.concepts import Concept, Concepts
from moodlake_ml.aspects.extractor import Extractor, Review
from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.transformer import Encoder, Matrix, linear_layers, merge_updates

# These are added to logits. Real clauses are longer than those trained on, and so match more.
MENTION_BIAS = -2.0
WITH_KEYWORD = 2.5
# The more keywords a concept lists, the more their absence says.
PER_ABSENT_KEYWORD, ALL_ABSENT = -0.4, -4.5
LIKE_AN_EXAMPLE = 20  # times how far a clause's cosine to the nearest example is above 0.6
HEADING_BIAS = 3.5  # toward the tone of a Liked or Disliked line
# For the target's negative, neutral and positive tone. A doubtful clause is seldom praise.
VERDICT_BIAS = (1.0, 2.0, -0.5)
LEXICON_BIAS = (-1.0, 0.0, 1.0)  # by tone, times VADER's score, for words that training lacked

NEUTRAL_VERDICT = 0.5  # a reviewer who has nothing to complain of is mostly content
MIN_TONE = 0.3  # of a clause that counts for a driver; a mere fact about it is no opinion

FROZEN_BLOCKS = 2  # words are matched after these, where training has not moved their meaning
CONTEXT = 0.35  # the whole clause's share in a concept's tone
_FUNCTION_WORDS = frozenset(
    """a about all also an and any are as at be by can do does each etc for from get has have how if
    in including is it its like long many much not of on one or other our out s so such that the
    their them there they this to too up very was we well were what when where whether which who
    will with would you your""".split()
)


class TunedExtractor(Extractor):
    def __init__(
        self, encoder: Checkpoint, concepts: Concepts, languages: Collection[str] | None
    ) -> None:
        super().__init__(languages)
        self._names, self._network = concepts.names, _Network(encoder, concepts)
        self._vader = SentimentIntensityAnalyzer()
        self._keywords = [
            list(map(spaced, (c.name, *c.keywords))) if c.keywords else [] for c in concepts.ordered
        ]

    def _score(self, reviews: Sequence[Review]) -> list[Annotation]:
        split = [split_clauses(review.text, keep_titles=True) for review in reviews]
        texts = list(dict.fromkeys(clause.text for clauses in split for clause in clauses))
        logits = dict(zip(texts, self._logits(texts) if texts else (), strict=True))
        return [
            self._annotation(clauses, np.stack([logits[clause.text] for clause in clauses]))
            if clauses
            else Annotation({})
            for clauses in split
        ]

    def _logits(self, texts: Sequence[str]) -> Matrix:
        logits = self._network(list(map(_plain, texts)))
        valences = [self._vader.polarity_scores(text)["compound"] for text in texts]
        logits[..., 1:] += np.outer(valences, LEXICON_BIAS)[:, None]
        return logits

    def _annotation(self, clauses: Sequence[Clause], logits: Matrix) -> Annotation:
        """Scores each driver as its clauses' mean tone, and quotes its surest clause."""
        negative, neutral, positive = np.moveaxis(_tone_chances(clauses, logits[..., 1:]), -1, 0)
        tones = positive - negative
        tones[:, -1] += NEUTRAL_VERDICT * neutral[:, -1]
        chances = expit(logits[..., 0] + list(map(self._mention_bias, clauses))) * (1 - neutral)
        weights = chances * (chances > 0.5) * (abs(tones) > MIN_TONE)
        is_overall = (weights[:, -1] > 0) & ~weights[:, :-1].any(axis=1)
        weights[:, -1] = 1 + is_overall
        scores, evidence = {}, {}
        for n in np.flatnonzero(weights.any(axis=0)):
            name, support = self._names[n], weights[:, n] * tones[:, n]
            scores[name] = (
                overall_score(tones[:, n], is_overall)
                if name == self._names[-1]
                else float(support.sum() / weights[:, n].sum())
            )
            evidence[name] = clauses[int(np.argmax(support * scores[name]))].text
        return Annotation(scores, evidence=evidence, confidence=self._confidence(chances, scores))

    def _mention_bias(self, clause: Clause) -> list[float]:
        words = spaced(clause.text)
        return [
            MENTION_BIAS + WITH_KEYWORD
            if any(keyword in words for keyword in listed)
            else MENTION_BIAS + max(ALL_ABSENT, PER_ABSENT_KEYWORD * len(listed))
            for listed in self._keywords
        ]

    def _confidence(self, chances: NDArray[np.float64], scores: dict[str, float]) -> float:
        """Returns the F1 that these scores would have, if the chances were exact."""
        likeliest = np.append(chances[:, :-1].max(axis=0), 1)
        right = [(1 + abs(scores[name])) / 2 if name in scores else 0 for name in self._names]
        return float(2 * likeliest @ right / (len(scores) + likeliest.sum()))


def _plain(text: str) -> str:
    """Drops emoji, which make the word that they touch unknown, and shortens "goooood"."""
    return re.sub(r"([^\W\d])\1{2,}", r"\1\1", re.sub(r"[^\w\x00-\u20cf]+", " ", text))


def _tone_chances(clauses: Sequence[Clause], logits: Matrix) -> Matrix:
    """Returns the chance of each tone. A heading decides it, unless the words clearly differ."""
    signs = np.array([-1 if clause.liked_nothing else clause.sign for clause in clauses])
    headings = HEADING_BIAS * np.column_stack([signs < 0, -abs(signs), signs > 0])
    biased = logits + headings[:, None]
    biased[:, -1] += VERDICT_BIAS
    chances: Matrix = softmax(biased, axis=-1)
    return chances


class _Network(Encoder):
    """Turns clauses into logits by concept: of a mention, and then of each tone."""

    def __init__(self, checkpoint: Checkpoint, concepts: Concepts) -> None:
        super().__init__(checkpoint)
        weights = {name: tensor.float() for name, tensor in load_file(TUNED_WEIGHTS).items()}
        merge_updates(linear_layers(self, FROZEN_BLOCKS), weights)
        self._heads = Heads(self.model.config.hidden_size).to(self.model.device)
        self._heads.load_state_dict({k: weights[f"heads.{k}"] for k in self._heads.state_dict()})
        with torch.inference_mode():
            self._queries = Queries.of(self.model, self.tokenizer, concepts.ordered)
            listed = enumerate(concepts.ordered)
            self._examples = {n: self._vectors(c.examples) for n, c in listed if c.examples}
            for n, examples in self._examples.items():
                centre = normalize(examples.mean(dim=0), dim=0)
                self._queries.vectors[n] = normalize(self._queries.vectors[n] + centre, dim=0)

    def _vectors(self, texts: Sequence[str]) -> torch.Tensor:
        batch = self.tokenizer(list(texts), padding=True, truncation=True, return_tensors="pt")
        return States.of(self.model, batch.to(self.model.device)).vectors

    def forward(self, batch: Any) -> torch.Tensor:
        states = States.of(self.model, batch)
        with torch.autocast(self.model.device.type, enabled=False):
            mentions, tones = self._heads(states, self._queries)
            vectors = states.vectors
            for n, examples in self._examples.items():
                nearest = (vectors @ examples.T).amax(dim=1)
                mentions[:, n] += LIKE_AN_EXAMPLE * (nearest - 0.6).relu()
            tones[:, -1] = self._heads.whole_tone(states)
        return torch.cat([mentions[..., None], tones], dim=-1)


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
