"""The training examples of the shipped classifiers."""

import ast
import random
import re
from collections.abc import Mapping
from pathlib import Path

import pandas as pd
import yaml

Example = tuple[str, set[str]]  # a text and its labels

RELEASES = Path(__file__).with_name("releases.yaml")
RELEASE_COUNTS = {"positive": 2600, "negative": 1500, "neutral": 3000}


def sentiment_examples(folder: Path) -> list[Example]:
    """Returns the SEntFiN and FinEntity texts in which every entity has the same sentiment."""
    sentfin = pd.read_csv(folder / "sentfin.csv")
    finentity = pd.read_json(folder / "finentity.jsonl", lines=True)
    examples = []
    for title, decisions in zip(sentfin["Title"], sentfin["Decisions"], strict=True):
        try:
            examples.append((title, set(ast.literal_eval(decisions).values())))
        except SyntaxError:  # an apostrophe in an entity's name
            continue
    for text, entities in zip(finentity["text"], finentity["entities"], strict=True):
        examples.append((text, {entity["sentiment"] for entity in entities}))
    return [(text, labels) for text, labels in examples if len(labels) == 1]


def filled(pattern: str, slots: Mapping[str, str], rng: random.Random) -> str:
    """Replaces each {slot} with one of its choices, and {n} with a number."""

    def choose(slot: re.Match[str]) -> str:
        if slot[1] == "n":
            return f"{rng.lognormvariate(2, 1.3):.{rng.randrange(3)}f}"
        return filled(rng.choice(slots[slot[1]].split("|")), slots, rng)

    return re.sub(r"\{(\w+)\}", choose, pattern)


def release_examples() -> list[Example]:
    """Returns synthetic company-release sentences, filled in from model-written patterns."""
    patterns, rng = yaml.safe_load(RELEASES.read_bytes()), random.Random(0)

    def sentence(label: str) -> str:
        """Returns a sentence. A third also get a neutral clause, as real releases often do."""
        parts = [rng.choice(patterns[each]) for each in (label, "neutral")[: rng.choice((1, 1, 2))]]
        pattern = "{lead}" + ", and ".join(rng.sample(parts, len(parts)))
        return filled(pattern, patterns["slots"], rng) + "."

    return [(sentence(label), {label}) for label, n in RELEASE_COUNTS.items() for _ in range(n)]


def emotion_examples(folder: Path) -> list[Example]:
    table = pd.read_csv(folder / "goemotions_train.csv.gz", keep_default_na=False)
    return list(zip(table["text"], table["emotions"].str.split().map(set), strict=True))
