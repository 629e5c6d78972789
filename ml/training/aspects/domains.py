"""Reads the labelled reviews: people's labels of public sets, and model-written reviews.

A file in `examples/aspects/written` maps domains to their concepts, the target first, and their
reviews, one a line. A line has the stars, or `?`, and then passages with their labels:

    4 Lovely room {comfort +2} but a slow lift. {amenities -1} We came in May. {}

A label runs from -3 to 3, where 0 is a plain fact. `other` is an opinion of no listed concept.
"""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd
import yaml

from moodlake_ml.aspects.concepts import SHIPPED

EXAMPLES = Path(__file__).parents[1] / "examples" / "aspects"
UNKNOWN = "?"
SIGN_VERDICTS = {"positive": 0.7, "negative": -0.7}
MAX_CHARACTERS = 900  # longer reviews cost much and say little of which clause is which

_PASSAGE = re.compile(r"([^{}]+)\{([^{}]*)\}")
_TONES = {1: "positive", 0: "neutral", -1: "negative"}


class Label(NamedTuple):
    tone: str  # one of POLARITIES, or mixed; UNKNOWN if it may not even be mentioned
    strength: int | None = None  # from 1 to 3


class Passage(NamedTuple):
    text: str
    labels: Mapping[str, Label]  # a concept that is not listed is not mentioned


class Review(NamedTuple):
    passages: list[Passage]
    verdict: float | None  # from -1 to 1


class Domain(NamedTuple):
    name: str
    concepts: dict[str, dict[str, str]]  # with `about` and `words`, whose choices a bar separates
    reviews: list[Review]
    shipped: str | None  # the shipped set whose names the concepts have
    weight: float  # how often it is drawn


def written_domains() -> Iterator[Domain]:
    for path in sorted((EXAMPLES / "written").glob("*.yaml")):
        for name, entry in yaml.safe_load(path.read_bytes()).items():
            reviews = list(map(_written_review, entry["reviews"].splitlines()))
            passages = sum(len(review.passages) for review in reviews)
            shipped = name if name in SHIPPED else None
            yield Domain(name, entry["concepts"], reviews, shipped, passages / 700)


def _written_review(line: str) -> Review:
    stars, _, text = line.partition(" ")
    passages = []
    for words, listed in _PASSAGE.findall(text):
        values = {name: int(value) for name, value in re.findall(r"(\w+) ([+-]?\d)", listed)}
        labels = {n: Label(_TONES[(v > 0) - (v < 0)], abs(v) or None) for n, v in values.items()}
        passages.append(Passage(words.strip(), labels))
    return Review(passages, None if stars == UNKNOWN else _verdict(int(stars)))


def public_domains(labelled: Path) -> Iterator[Domain]:
    for name, entry in yaml.safe_load((EXAMPLES / "public.yaml").read_bytes()).items():
        rows = _cebab(labelled) if entry["file"] == "cebab" else _open_set(labelled, entry)
        patterns = {name: each["categories"] for name, each in entry["concepts"].items()}
        reviews = [
            _public_review(text, tones, verdict, patterns)
            for text, tones, verdict in rows
            if len(text) <= MAX_CHARACTERS
        ]
        yield Domain(name, entry["concepts"], reviews, entry.get("shipped"), entry["weight"])


def _public_review(
    text: str, tones: Mapping[str, str], verdict: float | None, patterns: Mapping[str, str]
) -> Review:
    """Without stars, the verdict is the sign of all the labels, if they agree."""
    labels = {}
    for name, pattern in patterns.items():
        found = {tone for category, tone in tones.items() if re.search(pattern, category)}
        if found:
            opinions = found - {"neutral"} or found
            labels[name] = Label(opinions.pop() if len(opinions) == 1 else "mixed")
    if verdict is None and len(signs := set(tones.values())) == 1:
        verdict = SIGN_VERDICTS.get(signs.pop())
    return Review([Passage(text, labels)], verdict)


Row = tuple[str, dict[str, str], float | None]  # a text, its categories' tones, and its verdict


def _open_set(labelled: Path, entry: Mapping[str, Any]) -> Iterator[Row]:
    table = pd.read_csv(labelled / "open" / f"{entry['file']}.csv.gz", keep_default_na=False)
    if "domain" in entry:
        table = table[table["domain"] == entry["domain"]]
    for text, labels in zip(table["text"], table["labels"], strict=True):
        yield text, json.loads(labels), None


def _cebab(labelled: Path) -> Iterator[Row]:
    table = pd.read_csv(labelled / "dining_cebab_train.csv.gz", dtype=str, keep_default_na=False)
    for row in table.to_dict("records"):
        tones = {name: row[name] for name in ("food", "service", "ambience", "noise") if row[name]}
        yield row["text"], tones, _verdict(int(row["stars"])) if row["stars"].isdigit() else None


def _verdict(stars: int) -> float:
    return 0.95 * (stars - 3) / 2
