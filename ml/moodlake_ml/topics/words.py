"""The words of a review that may name a topic."""

import re
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

MAX_CHARACTERS = 2000  # of a review
MAX_LETTERS = 24  # of a word

# All but digits, punctuation, symbols and emoji, since \w lacks accents and vowel signs.
_LETTERS = r"[^\0-@\[-`{-¿×÷،؟।॥፠-፨\u2000-\u303f\ufe00-\uff20\U0001f000-\U0010ffff]+"
_WORD, _WORD_OR_BREAK = re.compile(_LETTERS), re.compile(rf"{_LETTERS}|[.,;:!?\n]")
_LISTED = Path(__file__).with_name("stop_words.txt").read_text("utf-8")
STOP_WORDS = frozenset(re.sub("#.*", "", _LISTED).split())


def words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def is_topical(word: str) -> bool:
    return 1 < len(word) <= MAX_LETTERS and word not in STOP_WORDS


def singular(word: str) -> str:
    """Drops a plural's s. It need only give "option" and "options" the same answer."""
    return word[:-1] if len(word) > 3 and word[-1] == "s" and word[-2] != "s" else word


@lru_cache(100_000)
def _topic(token: str) -> str:
    return singular(token) if is_topical(token) else ""


def phrases(text: str) -> set[str]:
    """Returns the topical words, and the pairs of adjacent ones, in the singular."""
    topics = list(map(_topic, _WORD_OR_BREAK.findall(text.casefold())))
    return {*topics, *[f"{a} {b}" for a, b in pairwise(topics) if a and b]} - {""}


def as_written(text: str) -> dict[str, str]:
    """Maps each of the text's `phrases` to the way that the text writes it."""
    tokens = [token if _topic(token) else "" for token in _WORD_OR_BREAK.findall(text.casefold())]
    written = [*filter(None, tokens), *(f"{a} {b}" for a, b in pairwise(tokens) if a and b)]
    return {" ".join(map(singular, each.split())): each for each in written}
