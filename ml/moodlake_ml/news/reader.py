"""The reader: one pass over a passage gives its tone, its kind, each company's tone, and which
places and goods have their supply disrupted.

Its head scores every token, and each answer is a weighted mean of those scores.
"""

import json
import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import torch
from scipy.special import expit, softmax

from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.transformer import MAX_TOKENS, Encoder, Matrix
from moodlake_ml.news.catalog import Target
from moodlake_ml.news.classifiers import CHUNK_CHARACTERS, load_head
from moodlake_ml.news.passages import any_name, around, masked

TONES = ("negative", "neutral", "positive")
KINDS = tuple(
    "rating guidance earnings legal management deal supply product price_move markets "
    "commentary".split()
)
# The last two say whether a passage reports a disruption, and if so whether a token is hit by it.
LABELS = (*TONES, *KINDS, "disruption", "hit")
TONE, KIND, DISRUPTION, HIT = slice(len(TONES)), slice(len(TONES), -2), -2, -1  # in LABELS

CONTEXT = 1 / 3  # the whole passage's share in a company's tone. The rest is its marks'
LEAD_PASSAGES = 2  # a disruption is looked for in the headline and the body's opening


class Passage:
    """A passage's tokens, with the companies' names hidden."""

    def __init__(self, text: str, companies: Iterable[str], tokenizer: Any) -> None:
        self.text, names = masked(text, companies)
        tokens = tokenizer(
            self.text, truncation=True, max_length=MAX_TOKENS, return_offsets_mapping=True
        )
        self.ids: list[int] = tokens["input_ids"]
        self._offsets = np.array(tokens["offset_mapping"])
        marks = np.flatnonzero(np.equal(self.ids, tokenizer.mask_token_id))
        self._marks = list(zip(marks, names, strict=False))  # a long passage loses its last marks

    def shares(self, company: str | None = None) -> Matrix:
        """Returns each token's share in the tone toward a company, or in that of the whole."""
        shares = np.full(len(self.ids), 1 / len(self.ids), np.float32)
        if marks := [position for position, name in self._marks if name == company]:
            shares *= CONTEXT
            shares[marks] += (1 - CONTEXT) / len(marks)
        return shares

    def tokens_of(self, names: Iterable[str]) -> list[int]:
        starts, ends = self._offsets.T
        return [
            int(position)
            for found in any_name(names).finditer(self.text)
            for position in np.flatnonzero((starts < found.end()) & (ends > found.start()))
        ]


class _TokenScorer(Encoder):
    """Turns a text into logits, with a row for each of MAX_TOKENS and a column for each label."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        super().__init__(checkpoint)
        _, *head = load_head(self, "reader")
        self._weight, self._bias = (each.to(self.model.device) for each in head)

    def forward(self, batch: Any) -> torch.Tensor:
        logits = self.model(**batch).last_hidden_state @ self._weight.T + self._bias
        return torch.nn.functional.pad(logits, (0, 0, 0, MAX_TOKENS - logits.shape[1]))


class _Article:
    """A request's distinct passages: the headline, the body in chunks, and companies' sentences."""

    def __init__(self, request: str, tokenizer: Any) -> None:
        given = json.loads(request)
        self._targets = [Target(**target) for target in given["targets"]]
        headline, _, body = given["text"].partition("\n")
        chunks = [c for part in (headline, body) for c in textwrap.wrap(part, CHUNK_CHARACTERS)]
        if not chunks:
            raise ValueError("the text is empty")
        companies = [target for target in self._targets if target.kind == "company"]
        own = {each.key: around(each.name, each.passage or headline) for each in companies}
        names = [company.name for company in companies]
        texts = dict.fromkeys([*chunks, *own.values()])
        passages = {text: Passage(text, names, tokenizer) for text in texts}
        self.passages = list(passages.values())
        self._chunks = [passages[chunk] for chunk in chunks]
        self._of_companies = {key: passages[text] for key, text in own.items()}

    def annotation(self, logits: dict[str, Matrix]) -> Annotation:
        """`logits` has each passage's, by its text."""

        def pooled(passage: Passage, company: str | None = None) -> Matrix:
            return passage.shares(company) @ logits[passage.text][: len(passage.ids)]

        tones = np.mean([softmax(pooled(chunk)[TONE]) for chunk in self._chunks], axis=0)
        scores, labels = {"finance_sentiment": _balance(tones)}, {}
        for target in self._targets:
            if passage := self._of_companies.get(target.key):
                own = softmax(pooled(passage, target.name)[TONE])
                scores[target.key] = _balance(own)
                labels[f"tone of {target.key}"] = TONES[own.argmax()]
                labels[f"kind of {target.key}"] = KINDS[pooled(passage)[KIND].argmax()]
                continue
            for chunk in self._chunks[:LEAD_PASSAGES]:
                if tokens := chunk.tokens_of([target.name]):
                    is_hit = expit(logits[chunk.text][tokens, HIT].mean())
                    scores[target.key] = float(expit(pooled(chunk)[DISRUPTION]) * is_hit)
                    break
        return Annotation(scores, TONES[tones.argmax()], evidence=labels or None)


def _balance(tones: Matrix) -> float:
    negative, _, positive = tones
    return float(positive - negative)


class Reader:
    """Scores the requests that `catalog.request` makes.

    A company's score is P(positive) - P(negative), and the evidence has its likeliest tone and kind
    of news. A country's or commodity's is the probability that its supply is hit or threatened.
    """

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._scorer = _TokenScorer(checkpoint)

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        articles = [_Article(request, self._scorer.tokenizer) for request in texts]
        distinct = list(dict.fromkeys(p.text for article in articles for p in article.passages))
        logits = dict(zip(distinct, self._scorer(distinct), strict=True))
        return [article.annotation(logits) for article in articles]
