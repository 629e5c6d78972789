"""Financial sentiment, sentiment toward one name, and the 28 emotions.

Each comes from a Hugging Face classifier, or from a shipped model: a sentence encoder with LoRA
updates and a linear head. Only the updates and the head are shipped, about a megabyte a task.
"""

import re
import textwrap
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from scipy.special import expit, softmax
from torch.nn.functional import normalize

from moodlake_ml.models.annotator import Annotation
from moodlake_ml.models.checkpoints import Checkpoint
from moodlake_ml.models.saved import load_tensors
from moodlake_ml.models.transformer import Classifier, Encoder, Matrix, linear_layers, merge_updates
from moodlake_ml.news import catalog

# These models were trained on 50 to 64 tokens, which is about this many characters.
CHUNK_CHARACTERS = 280
EMOTION_COUNT = 28

FORMAT = 2
HEAD_SCALE = 10  # the vectors have unit length, so a plain linear layer would learn slowly

MARK = "[MASK]"  # in place of the name, so that a company's reputation cannot colour its news
WORDS_BEFORE, WORDS_AFTER = 30, 40
CONTEXT = 0.5  # the whole passage's weight, beside the mark's 1

# Such as <JNJ.N>, (NASDAQ: AAPL) and [nL4N2Z028U]
_CODE = re.compile(r" ?(?:<[\w.=^-]{1,14}>|\[n\w{6,12}\]|\([A-Za-z]{3,8}: ?[A-Z.-]{1,6}\))")

_SCALES = {"cents": 0.01, "k": 1e3, "thousand": 1e3, "trillion": 1e12}
_SCALES |= dict.fromkeys(("m", "mn", "mln", "million"), 1e6)
_SCALES |= dict.fromkeys(("b", "bn", "bln", "billion"), 1e9)
_AMOUNT = re.compile(
    r"(?i)(?P<minus>(?<!\w)-(?! ))?"
    r"(?P<currency>[$€£¥]|\b(?:eur|euro|usd|gbp|sek|nok|dkk|chf|jpy|rs)\.?)? ?"
    r"(?P<number>(?:(?<![\d.,])-)?\d+(?:,\d{3})*(?:[.,]\d+)?) ?"
    rf"(?P<unit>(?:{'|'.join(_SCALES)}|percent|pct|euros?)\b|%)?"
)
_COMPARED = re.compile(
    r"(?i)\b(?:(?:as )?compared (?:to|with)|versus|vs\b\.?|(?:as )?against) "
    r"(?!the (?:dollar|euro|yen|pound|yuan|franc|greenback)\b)"
)
_LOSS = re.compile(r"(?i)\b(?:loss|deficit)")
_PROFIT = re.compile(r"(?i)\b(?:profit|income|earnings|surplus)")
_MAX_DISTANCE = 40  # characters from the comparison to the second amount


class _HeadClassifier:
    """Turns texts into logits, in the order of `labels`."""

    def __init__(self, encoder: Checkpoint, path: Path, kind: type[Encoder] = Encoder) -> None:
        tensors, metadata = load_tensors(path, FORMAT)
        self.labels = metadata["labels"].split()
        weights = {name: torch.tensor(values).float() for name, values in tensors.items()}
        self._weight, self._bias = weights["weight"].numpy(), weights["bias"].numpy()
        self._encoder = kind(encoder)
        merge_updates(linear_layers(self._encoder), weights)

    def __call__(self, texts: Sequence[str]) -> Matrix:
        logits: Matrix = HEAD_SCALE * self._encoder(texts) @ self._weight.T + self._bias
        return logits


class _ChunkedClassifier:
    def __init__(self, checkpoint: Checkpoint, head: str | None = None) -> None:
        self.classifier = (
            _HeadClassifier(checkpoint, catalog.head_path(head)) if head else Classifier(checkpoint)
        )

    def _require_labels(self, matches: bool, wanted: str) -> None:
        if not matches:
            labels = ", ".join(self.classifier.labels[:8])
            raise ValueError(f"its labels are {labels}; it needs {wanted}.")

    def _probabilities(
        self, texts: Sequence[str], activation: Callable[[Matrix], Matrix]
    ) -> list[dict[str, float]]:
        """Returns each text's label probabilities, averaged over its chunks."""
        chunks = [textwrap.wrap(text, CHUNK_CHARACTERS) for text in texts]
        if not all(chunks):
            raise ValueError("the text is empty")
        scores = activation(self.classifier([chunk for text in chunks for chunk in text]))
        return [
            dict(zip(self.classifier.labels, rows.mean(axis=0).tolist(), strict=True))
            for rows in np.split(scores, np.cumsum(list(map(len, chunks)))[:-1])
        ]


class FinancialSentiment(_ChunkedClassifier):
    """Scores P(positive) - P(negative), with the most probable class as the label."""

    def __init__(self, checkpoint: Checkpoint, head: str | None = None) -> None:
        super().__init__(checkpoint, head)
        matches = {"positive", "negative"} <= set(self.classifier.labels)
        self._require_labels(matches, "positive and negative")
        self._is_shipped = head is not None

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        texts = list(map(spell_out, texts)) if self._is_shipped else texts
        return list(map(_as_sentiment, self._probabilities(texts, partial(softmax, axis=1))))


def _as_sentiment(chances: dict[str, float]) -> Annotation:
    score = chances["positive"] - chances["negative"]
    return Annotation({"finance_sentiment": score}, max(chances, key=chances.__getitem__))


class Emotions(_ChunkedClassifier):
    """Scores each emotion with its own sigmoid, as GoEmotions is multi-label."""

    def __init__(self, checkpoint: Checkpoint, head: str | None = None) -> None:
        super().__init__(checkpoint, head)
        labels = self.classifier.labels
        matches = len(labels) == EMOTION_COUNT and {"admiration", "neutral"} <= set(labels)
        self._require_labels(matches, "the 28 of GoEmotions")

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        return [Annotation(scores) for scores in self._probabilities(texts, expit)]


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
    """Scores sentiment toward a name. A text is the name, a line break, and a passage."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._classifier = _HeadClassifier(checkpoint, catalog.head_path("entities"), MarkEncoder)

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        logits = self._classifier([marked(*text.split("\n", 1)) for text in texts])
        labels = self._classifier.labels
        chances = (dict(zip(labels, row, strict=True)) for row in softmax(logits, axis=1).tolist())
        return list(map(_as_sentiment, chances))


class PassageSentiment(FinancialSentiment):
    """A classifier that knows no names scores the passage as a whole."""

    def __call__(self, texts: Sequence[str]) -> list[Annotation]:
        return super().__call__([text.partition("\n")[2] for text in texts])


def spell_out(text: str) -> str:
    """Turns "$5m compared with $3m" into "$5m up from $3m", which a small encoder cannot infer."""

    def direction(compared: re.Match[str]) -> str:
        before, after = text[: compared.start()], text[compared.end() :]
        current, previous = _amounts(before), _amounts(after[:_MAX_DISTANCE])
        if not (current and previous):
            return compared[0]
        (now, is_percentage), (then, was_percentage) = current[-1], previous[0]
        if now == then or is_percentage != was_percentage:
            return compared[0]
        opposite = _PROFIT if _LOSS.search(before) else _LOSS
        if opposite.search(after[:_MAX_DISTANCE]):
            return compared[0]
        return "up from " if now > then else "down from "

    return _COMPARED.sub(direction, text)


def _amounts(text: str) -> list[tuple[float, bool]]:
    """Returns (value, is a percentage) for each amount. Bare numbers, like years, are skipped."""
    found = []
    for amount in _AMOUNT.finditer(text):
        unit = (amount["unit"] or "").lower()
        if unit or amount["currency"]:
            digits = re.sub(r",(?=\d{3})", "", amount["number"]).replace(",", ".")
            value = float(digits) * _SCALES.get(unit, 1)
            found.append((-value if amount["minus"] else value, unit.startswith(("%", "p"))))
    return found
