"""Finds a passage's kind of news, and a page's boilerplate, by `reference/news_kinds.yaml`."""

import re
from collections.abc import Iterable
from functools import cache

from pydantic import TypeAdapter

from moodlake_lakehouse.markets.reference_files import Entry, read_reference

MAX_BOILERPLATE = 300  # characters: a longer sentence has news in it too

# It does not split "U.S. Steel" or "Mr. Cook", and works in both Python and Spark.
SPACE_AFTER_SENTENCE = r"(?<=[a-z0-9%)”\"]{3}[.!?])\s+"
_SENTENCE_END = re.compile(SPACE_AFTER_SENTENCE + r"(?=[A-Z“\"])|(?<=[a-z]{3}\.)(?=[A-Z][a-z])|\n")
_MAY_BE_BOILERPLATE = re.compile(
    "facebook|twitter|instagram|linkedin|youtube|pinterest|whatsapp|snapchat|flipboard|reddit"
    "|subscribe|listen|download|sign up|rights reserved|position|motley|(?:apple|google) news"
)


class Patterns(Entry):
    kinds: dict[str, list[str]]
    price_move: list[str]
    boilerplate: list[str]


@cache
def load_patterns() -> Patterns:
    return read_reference("news_kinds", None, TypeAdapter(Patterns))


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)")


class Passages:
    def __init__(self) -> None:
        patterns = load_patterns()
        self._kinds = {kind: _any_of(listed) for kind, listed in patterns.kinds.items()}
        self._price_move = _any_of(patterns.price_move)
        self._boilerplate = _any_of(patterns.boilerplate)

    def kind(self, passage: str) -> tuple[str | None, bool]:
        """Returns the kind of news, and whether the passage only retells a price move."""
        lowered = passage.lower()
        kind = next((name for name, found in self._kinds.items() if found.search(lowered)), None)
        return kind, kind is None and bool(self._price_move.search(lowered))

    def without_boilerplate(self, body: str) -> str:
        if not _MAY_BE_BOILERPLATE.search(body.lower()):
            return body
        return "\n".join(
            each for each in _SENTENCE_END.split(body) if not self._is_boilerplate(each.lower())
        )

    def _is_boilerplate(self, sentence: str) -> bool:
        may_be = len(sentence) <= MAX_BOILERPLATE and _MAY_BE_BOILERPLATE.search(sentence)
        return bool(may_be and self._boilerplate.search(sentence))


def sentence_at(text: str, position: int, reach: int = 400) -> str:
    before = _SENTENCE_END.split(text[max(0, position - reach) : position + 1])[-1]
    return before + _SENTENCE_END.split(text[position + 1 : position + reach])[0]
