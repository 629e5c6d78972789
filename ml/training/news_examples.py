"""The training examples of the news classifiers: people's labels, and model-written patterns."""

import ast
import json
import random
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

import pandas as pd
import yaml

from moodlake_ml.news.classifiers import marked

Example = tuple[str, set[str]]  # a text and its labels

WRITTEN = Path(__file__).parent / "examples" / "news"
RELEASES, COMPANIES = WRITTEN / "releases.yaml", WRITTEN / "companies.yaml"
RELEASE_COUNTS = {"positive": 2600, "negative": 1500, "neutral": 3000}
PER_PATTERN, PER_PAIR = 16, 24
HELD_OUT = 4  # every fourth record of FinEntity is left for `moodlake evaluate entities`
FINENTITY_COPIES = 3  # it is small, and alone has the sentences of articles
MIXED_COPIES = 2  # of a SEntFiN headline that is good for one name and not for another

_DECISION = re.compile(r"""[{,] ?['"](.+?)['"]: ?['"](positive|negative|neutral)['"]""")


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


def release_examples() -> list[Example]:
    """Returns synthetic company-release sentences, filled in from model-written patterns."""
    patterns, rng = yaml.safe_load(RELEASES.read_bytes()), random.Random(0)

    def sentence(label: str) -> str:
        """Returns a sentence. A third also get a neutral clause, as real releases often do."""
        labels = rng.choice(([label], [label], [label, "neutral"]))
        parts = [rng.choice(patterns[each]) for each in labels]
        pattern = "{lead}" + ", and ".join(rng.sample(parts, len(parts)))
        return _filled(pattern, patterns["slots"], rng) + "."

    return [(sentence(label), {label}) for label, n in RELEASE_COUNTS.items() for _ in range(n)]


def emotion_examples(folder: Path) -> list[Example]:
    table = pd.read_csv(folder / "goemotions_train.csv.gz", keep_default_na=False)
    return list(zip(table["text"], table["emotions"].str.split().map(set), strict=True))


def entity_examples(folder: Path) -> list[Example]:
    return [*_sentfin(folder), *_finentity(folder), *_written_headlines()]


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


def _written_headlines() -> Iterator[Example]:
    patterns, rng = yaml.safe_load(COMPANIES.read_bytes()), random.Random(0)
    singles = {label: patterns[label] for label in ("positive", "negative", "neutral")}
    for group, count in ((singles, PER_PATTERN), (patterns["pairs"], PER_PAIR)):
        for labels, listed in group.items():
            for pattern in listed * count:
                names = rng.sample(patterns["slots"]["name"].split("|"), 2)
                slots = patterns["slots"] | dict(zip("AB", names, strict=True))
                headline = _filled(pattern + "{tail}", slots, rng)
                for name, label in zip(names, labels.split(), strict=False):
                    yield marked(name, headline), {label}


def _filled(pattern: str, slots: Mapping[str, str], rng: random.Random) -> str:
    """Replaces each {slot} with one of its choices, and {n} with a number."""

    def choose(slot: re.Match[str]) -> str:
        if slot[1] == "n":
            return f"{rng.lognormvariate(2, 1.3):.{rng.randrange(3)}f}"
        return _filled(rng.choice(slots[slot[1]].split("|")), slots, rng)

    return re.sub(r"\{(\w+)\}", choose, pattern)
