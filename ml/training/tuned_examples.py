"""The tuned extractor's training examples: people's labels, and model-written clauses.

Each file in `examples/aspects/domains` lists domains. A domain lists its concepts, the target
first. A concept has `about` (its description), `nouns`, and clauses that are `good`, `bad` or a
mere `fact` about it. The target's `none` are clauses about no concept. A bar separates choices.
"""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import yaml

from moodlake_ml.aspects.concepts import Concept

WRITTEN = Path(__file__).parent / "examples" / "aspects"
ABSENT, UNKNOWN = "", "?"
DINING = {  # the columns of CEBaB, each described in several ways
    "food": "The food and drink | Dishes, their taste and portions | Quality of the meal",
    "service": "The staff and the service | Waiters, and how guests are looked after",
    "ambience": "The atmosphere and decor | The look and feel of the dining room",
    "noise": "How loud or quiet it is | The noise level",
    "satisfaction": "How pleased the diner is overall | The verdict on the restaurant",
}
EMOTIONS = {
    "positive": {"admiration", "approval", "gratitude", "joy", "love", "excitement", "relief"},
    "negative": {"anger", "annoyance", "disappointment", "disapproval", "disgust"},
}
EMOTION_TEXTS = 3000  # of each tone
SAME_TONE = 0.5  # the chance that a clause is made to agree with the one before, as most do
_KEYS = {"positive": "good", "negative": "bad", "neutral": "fact"}
_JOINS = (" and ", " and ", ", ", ", ", ", and ", " ", " while ", ", yet ", ", plus ", " & ")

Domain = dict[str, dict[str, str]]


class Example(NamedTuple):
    text: str
    tone: str  # of the text as a whole, or UNKNOWN
    labels: Mapping[str, str]  # a concept's tone, or UNKNOWN. One that is not listed is ABSENT


class Batch(NamedTuple):
    examples: Sequence[Example]
    concepts: Sequence[Concept] = ()  # the drivers, then the target


class Sampler:
    """Draws batches of each kind without end."""

    def __init__(self, labelled: Path) -> None:
        self._random = random.Random(0)
        self._patterns = yaml.load((WRITTEN / "patterns.yaml").read_bytes(), yaml.BaseLoader)
        self._loose = yaml.load((WRITTEN / "sentences.yaml").read_bytes(), yaml.BaseLoader)
        self._domains: list[Domain] = [
            domain
            for path in sorted((WRITTEN / "domains").glob("*.yaml"))
            for domain in yaml.load(path.read_bytes(), yaml.BaseLoader).values()
        ]
        self._labelled = labelled

    def dining(self, size: int) -> Iterator[Batch]:
        table = pd.read_csv(self._labelled / "dining_cebab_train.csv.gz", dtype=str).fillna(ABSENT)
        tones = {"1": "negative", "2": "negative", "4": "positive", "5": "positive"}
        examples = [
            Example(
                row["text"],
                tones.get(row["stars"], UNKNOWN),
                {name: row.get(name, UNKNOWN) for name in DINING},
            )
            for row in table.to_dict("records")
        ]
        for batch in self._of_similar_length(examples, size):
            yield Batch(
                batch, [Concept(name=n, description=self._pick(d)) for n, d in DINING.items()]
            )

    def sentences(self, size: int) -> Iterator[Batch]:
        reviews = pd.read_csv(self._labelled / "review_sentences.csv")
        examples = 3 * [
            Example(text, tone, {}) for text, tone in reviews[["text", "sentiment"]].values
        ]
        comments = pd.read_csv(self._labelled / "goemotions_train.csv.gz", keep_default_na=False)
        for tone, emotions in EMOTIONS.items():
            texts = comments["text"][comments["emotions"].str.split().map(emotions.issuperset)]
            examples += [Example(text, tone, {}) for text in texts[:EMOTION_TEXTS]]
        for tone, texts in self._loose.items():
            examples += [Example(self._as_typed(t), tone, {}) for t in 10 * texts.split("|")]
        examples += [Example(self._nonsense(), "neutral", {}) for _ in range(400)]
        return map(Batch, self._of_similar_length(examples, size))

    def written(self, size: int) -> Iterator[Batch]:
        while True:
            (domain,) = self._random.choices(self._domains, [len(d) for d in self._domains])
            target, *drivers = domain
            # With some drivers left out, the network learns that a clause may suit none.
            listed = self._random.sample(drivers, len(drivers) - self._random.choice((0, 0, 1)))
            concepts = [self._concept(name, domain[name]) for name in (*listed, target)]
            yield Batch([self._sentence(domain) for _ in range(size)], concepts)

    def _concept(self, name: str, entry: Mapping[str, str]) -> Concept:
        nouns = ", ".join(self._pick(entry["nouns"]) for _ in range(2))
        about = entry["about"]
        return Concept(
            name=name, description=self._random.choice((about, about, f"{about}: {nouns}"))
        )

    def _sentence(self, domain: Domain) -> Example:
        """Returns up to three clauses, joined, with no two about the same concept."""
        if self._random.random() < 0.12:
            return self._contrast(domain)
        parts = [self._clause(domain)]
        for _ in range(self._random.choice((0, 0, 0, 1, 1, 2))):
            agrees = self._random.random() < SAME_TONE
            part = self._clause(domain, parts[-1].tone if agrees else None)
            if not any(part.labels.keys() & each.labels.keys() for each in parts):
                parts.append(part)
        if self._random.random() < 0.15:
            aside = Example(self._pick(self._loose["neutral"]), "neutral", {})
            parts.insert(self._random.choice((0, len(parts))), aside)
        joins = [self._random.choice(_JOINS) for _ in parts]
        joins[0] = ""
        text = "".join(join + part.text for join, part in zip(joins, parts, strict=True))
        tones = {part.tone for part in parts} - {"neutral"} or {"neutral"}
        labels = {name: tone for part in parts for name, tone in part.labels.items()}
        return Example(self._as_typed(text), tones.pop() if len(tones) == 1 else UNKNOWN, labels)

    def _contrast(self, domain: Domain) -> Example:
        """Returns praise of one driver and a complaint about another, in a few words."""
        names, tones = self._random.sample(list(domain)[1:], 2), ["positive", "negative"]
        self._random.shuffle(tones)
        form = self._random.choice(("{a} {n}", "{a} {n}", "the {n} was {a}", "{n} {a}"))
        parts = (
            form.format(
                a=self._pick(self._patterns["slots"][_KEYS[t]]), n=self._pick(domain[n]["nouns"])
            )
            for n, t in zip(names, tones, strict=True)
        )
        text = self._random.choice((*_JOINS, " with ")).join(parts)
        return Example(text, UNKNOWN, dict(zip(names, tones, strict=True)))

    def _as_typed(self, text: str) -> str:
        """Sometimes drops articles and apostrophes, or drops or doubles a letter."""
        if self._random.random() < 0.2:
            text = text.replace("n't", self._random.choice(("nt", " n't"))).replace("the ", "")
        letters = [found.start() for found in re.finditer(r"(?<=\w\w)\w", text)]
        if letters and self._random.random() < 0.2:
            at = self._random.choice(letters)
            text = text[:at] + text[at] * self._random.choice((0, 2)) + text[at + 1 :]
        return text.strip()

    def _nonsense(self) -> str:
        """Returns made-up words, like the names and foreign words that have no tone to read."""
        syllables = (
            self._random.choice("bdfghjklmnrstwyz") + self._random.choice("aeiou")
            for _ in range(self._random.randint(2, 7))
        )
        return "".join(each + self._random.choice(("", "", "n", " ")) for each in syllables)

    def _clause(self, domain: Domain, tone: str | None = None) -> Example:
        target, name = next(iter(domain)), self._random.choice([*domain, next(iter(domain))])
        entry = domain[name]
        tone = tone or self._random.choices(list(_KEYS), (7, 5, 3 if name == target else 0.6))[0]
        chance = self._random.random()
        if name == target and tone == "neutral":
            clauses = entry["none"] if chance < 0.75 else self._patterns["verdicts"][tone]
            return Example(self._pick(clauses), tone, {})
        if name == target and chance < 0.4:
            pattern = self._patterns["verdicts"][tone]
        elif chance > (0.7 if name == target else 0.45) and _KEYS[tone] in entry:
            pattern = entry[_KEYS[tone]]
        else:
            pattern = self._patterns[tone]
        slots = self._patterns["slots"] | {"n": entry["nouns"]}
        text = re.sub(r"\{(\w+)\}", lambda slot: self._pick(slots[slot[1]]), self._pick(pattern))
        return Example(text, tone, {name: tone})

    def _pick(self, alternatives: str) -> str:
        return self._random.choice(alternatives.split("|")).strip()

    def _of_similar_length(self, examples: list[Example], size: int) -> Iterator[list[Example]]:
        while True:
            ordered = sorted(examples, key=lambda e: len(e.text) + 20 * self._random.random())
            batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
            yield from self._random.sample(batches, len(batches))
