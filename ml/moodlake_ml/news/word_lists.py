"""Reads a lexicon of Plutchik's emotions: the shipped one, NRC's, or a user's own."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import yaml

from moodlake_ml.models.checkpoints import ModelError

# Also the order that breaks a tie.
EMOTIONS = ("fear", "anger", "disgust", "sadness", "joy", "trust", "surprise", "anticipation")

_KNOWN = frozenset({*EMOTIONS, "positive", "negative"})  # NRC lists the last two as well
_HEADINGS = re.compile(r"emotion|affect|label|category|sentiment|feeling")
_WORDS = re.compile(r"^(words?|terms?|phrases?)$")
_FLAGS = re.compile(r"assoc|flag|score|intensity|value|weight")
_NUMBER = re.compile(r"\d*[.,]?\d+")

Entry = tuple[str, str]  # a word or phrase, and one of its emotions


def read_lexicon(path: Path) -> list[Entry]:
    read = _mapping if path.suffix.lower() in (".yaml", ".yml", ".json") else _table
    try:
        entries = list(read(path.read_text(encoding="utf-8-sig")))
    except (OSError, ValueError, csv.Error, yaml.YAMLError) as error:
        raise ModelError(f"The lexicon {path} cannot be read: {error}") from None
    if wrong := next((entry for entry in entries if entry[1] not in _KNOWN), None):
        raise ModelError(
            f"The lexicon {path} gives {wrong[0][:40]!r} the emotion {wrong[1][:40]!r}. "
            f"The emotions are {', '.join(EMOTIONS)}."
        )
    if not (with_emotion := [entry for entry in entries if entry[1] in EMOTIONS]):
        raise ModelError(
            f"The lexicon {path} gives no word an emotion. Write entries such as `panic,fear`."
        )
    return with_emotion


def _items(value: Any) -> list[str]:
    listed = value if isinstance(value, list) else str(value).split(",")
    return list(filter(None, (str(item).strip().lower() for item in listed)))


def _mapping(text: str) -> Iterator[Entry]:
    """Parses a mapping from each word to its emotions, or from each emotion to its words."""
    document = yaml.load(text.expandtabs(2), yaml.BaseLoader)
    if not isinstance(document, dict):
        raise ValueError("write it as a mapping, such as `panic: [fear, surprise]`")
    pairs = [(key.lower(), item) for key, value in document.items() for item in _items(value)]
    by_emotion = sum(key in _KNOWN for key, _ in pairs) > sum(item in _KNOWN for _, item in pairs)
    return ((item, key) if by_emotion else (key, item) for key, item in pairs)


def _table(text: str) -> Iterator[Entry]:
    """Parses rows of a word, its emotions and an optional flag, or a column per emotion."""
    first = text.lstrip().partition("\n")[0]
    sample = first if re.search("[\t,;]", first) else text[:2000]  # a title has no delimiter
    delimiter = "\t" if "\t" in sample else max(",;", key=sample.count)
    lines = csv.reader(io.StringIO(text.lower()), delimiter=delimiter)
    rows = [[cell.strip() for cell in row] for row in lines if "".join(row).strip()]
    rows = _named_columns(rows) or rows
    header = rows[0] if rows else []
    if len(rows) > 1 and _KNOWN.intersection(header[1:]) and _numbers(rows[1][1:2]):
        for word, *cells in rows[1:]:
            flags = zip(header[1:], cells, strict=False)
            yield from ((word, e) for e, cell in flags if e in _KNOWN and any(_numbers([cell])))
        return
    has_header = _HEADINGS.search(" ".join(header[1:]))
    for word, *cells in filter(None, rows[1:] if has_header else rows):
        if word and all(_numbers(cells)):
            yield from ((word, emotion) for emotion in _names(cells))


def _named_columns(rows: list[list[str]]) -> list[list[str]]:
    """Returns the word, emotion and flag columns, if a header in the first 50 rows names them."""
    for position, row in enumerate(rows[:50]):
        kinds = (_WORDS, _HEADINGS, _FLAGS)
        found = [[n for n, cell in enumerate(row) if kind.search(cell)] for kind in kinds]
        if found[0] and found[1] and found[0][0] not in found[1]:
            wanted = dict.fromkeys([found[0][0], *found[1], *found[2]])
            return [[each[n] for n in wanted if n < len(each)] for each in rows[position:]]
    return []


def _names(cells: Iterable[str]) -> list[str]:
    return re.findall(r"[^\W\d]+", " ".join(cells))


def _numbers(cells: Iterable[str]) -> list[float]:
    return [float(cell.replace(",", ".")) for cell in cells if _NUMBER.fullmatch(cell)]
