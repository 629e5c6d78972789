"""Sentiment toward one name in a passage. A text is the name, a line break, and the passage."""

import re
from collections.abc import Sequence
from typing import Any

import torch
from scipy.special import softmax
from torch.nn.functional import normalize

from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.transformer import Encoder
from moodlake_ml.news import catalog
from moodlake_ml.news.classifiers import FinancialSentiment, as_sentiment
from moodlake_ml.news.comparisons import spell_out
from moodlake_ml.news.heads import HeadClassifier

MARK = "[MASK]"  # in place of the name, so that a company's reputation cannot colour its news
WORDS_BEFORE, WORDS_AFTER = 30, 40
CONTEXT = 0.5  # the whole passage's weight, beside the mark's 1

# Such as <JNJ.N>, (NASDAQ: AAPL) and [nL4N2Z028U]
_CODE = re.compile(r" ?(?:<[\w.=^-]{1,14}>|\[n\w{6,12}\]|\([A-Za-z]{3,8}: ?[A-Z.-]{1,6}\))")


def marked(name: str, passage: str) -> str:
    """Returns the words around the name, with the mark wherever it stood."""
    passage = passage.replace(MARK, " ")
    plain = _CODE.sub("", passage)
    passage = plain if name in plain else passage
    whole_word = rf"(?<![^\W_]){re.escape(name)}(?![^\W_])"
    patterns = (whole_word, f"(?i){whole_word}", re.escape(name))
    found = next((each for each in patterns if name and re.search(each, passage)), None)
    text = re.sub(found, MARK, passage) if found else f"{MARK}: {passage}"
    before, _, after = spell_out(text).partition(MARK)
    return " ".join([*before.split()[-WORDS_BEFORE:], MARK, *after.split()[:WORDS_AFTER]])


class MarkEncoder(Encoder):
    """Turns a marked text into a vector of what it says at the mark."""

    def forward(self, batch: Any) -> torch.Tensor:
        states = self.model(**batch).last_hidden_state
        marks, tokens = batch["input_ids"] == self.tokenizer.mask_token_id, batch["attention_mask"]
        shares = marks / marks.sum(1, keepdim=True).clamp(min=1)
        shares = shares + CONTEXT * tokens / tokens.sum(1, keepdim=True)
        return normalize((states * shares[..., None]).sum(dim=1), dim=-1)


class EntitySentiment:
    """Scores P(positive) - P(negative), with the most probable class as the label."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._classifier = HeadClassifier(checkpoint, catalog.head_path("entities"), MarkEncoder)

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        logits = self._classifier([marked(*text.split("\n", 1)) for text in texts])
        labels = self._classifier.labels
        chances = (dict(zip(labels, row, strict=True)) for row in softmax(logits, axis=1).tolist())
        return list(map(as_sentiment, chances))


class PassageSentiment(FinancialSentiment):
    """A classifier that knows no names scores the passage as a whole."""

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        return super().__call__([text.partition("\n")[2] for text in texts])
