"""The training examples of the entity sentiment model."""

import json
import random
import re
from collections.abc import Iterator
from pathlib import Path

import pandas as pd
import yaml

from moodlake_ml.news.entities import marked
from moodlake_ml.news.training.examples import Example, filled

PATTERNS = Path(__file__).with_name("companies.yaml")
PER_PATTERN, PER_PAIR = 16, 24
HELD_OUT = 4  # every fourth record of FinEntity is left for `moodlake evaluate entities`
FINENTITY_COPIES = 3  # it is small, and alone has the sentences of articles
MIXED_COPIES = 2  # of a SEntFiN headline that is good for one name and not for another

_DECISION = re.compile(r"""[{,] ?['"](.+?)['"]: ?['"](positive|negative|neutral)['"]""")


def entity_examples(folder: Path) -> list[Example]:
    return [*_sentfin(folder), *_finentity(folder), *_written()]


def _sentfin(folder: Path) -> Iterator[Example]:
    table = pd.read_csv(folder / "sentfin.csv")
    for title, decisions in zip(table["Title"], table["Decisions"], strict=True):
        labels = dict(_DECISION.findall(decisions))
        copies = MIXED_COPIES if {"positive", "negative"} <= set(labels.values()) else 1
        yield from [(marked(name, title), {label}) for name, label in labels.items()] * copies


def _finentity(folder: Path) -> Iterator[Example]:
    for number, line in enumerate((folder / "finentity.jsonl").read_text("utf-8").splitlines()):
        if number % HELD_OUT:
            record = json.loads(line)
            labels = {entity["name"]: entity["sentiment"] for entity in record["entities"]}
            examples = [(marked(name, record["text"]), {label}) for name, label in labels.items()]
            yield from examples * FINENTITY_COPIES


def _written() -> Iterator[Example]:
    patterns, rng = yaml.safe_load(PATTERNS.read_bytes()), random.Random(0)
    singles = {label: patterns[label] for label in ("positive", "negative", "neutral")}
    for group, count in ((singles, PER_PATTERN), (patterns["pairs"], PER_PAIR)):
        for labels, listed in group.items():
            for pattern in listed * count:
                names = rng.sample(patterns["slots"]["name"].split("|"), 2)
                slots = patterns["slots"] | dict(zip("AB", names, strict=True))
                headline = filled(pattern + "{tail}", slots, rng)
                for name, label in zip(names, labels.split(), strict=False):
                    yield marked(name, headline), {label}
