"""The words of a review that may name a topic."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

MAX_CHARACTERS = 2000  # of a review
MAX_LETTERS = 24  # of a word

_WORD = re.compile(r"[^\W\d_]+")
_WORD_OR_BREAK = re.compile(r"[^\W\d_]+|[.,;:!?\n]")
_LISTED = Path(__file__).with_name("stop_words.txt").read_text("utf-8")
STOP_WORDS = frozenset(re.sub("#.*", "", _LISTED).split())


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def is_topical(word: str) -> bool:
    return 1 < len(word) <= MAX_LETTERS and word not in STOP_WORDS


@cache
def singular(word: str) -> str:
    """Drops a plural's s. It need only give "option" and "options" the same answer."""
    return word[:-1] if len(word) > 3 and word[-1] == "s" and word[-2] != "s" else word


def phrases(text: str) -> dict[str, str]:
    """Returns each topical word and pair of adjacent ones as it is written, by its singular."""
    tokens = [w if is_topical(w) else "" for w in _WORD_OR_BREAK.findall(text.lower())]
    found = {singular(word): word for word in tokens if word}
    pairs = ((a, b) for a, b in pairwise(tokens) if a and b)
    return found | {f"{singular(a)} {singular(b)}": f"{a} {b}" for a, b in pairs}
