"""Tells from the words around it whether a name such as Target is the company's.

The lists of such names and of their cues are in `reference/names.yaml`.
"""

import hashlib
import html
import re
import unicodedata
from collections.abc import Collection
from functools import cache
from itertools import islice

import simplemma
from pydantic import TypeAdapter

from moodlake_lakehouse.markets.reference_files import SHIPPED, Entry, read_reference
from moodlake_lakehouse.markets.universe import WORD, Phrase

_JOINERS = ("and", "&", "or", "vs", "v")
_AFTER_A_SUBJECT = ("to", "and", "will", "may", "could", "must", "in", "chief", "chair")
_AFTER_A_PLURAL = frozenset({"are", "were", "have", "rise", "fall", "hit", "soar"})

_SENTENCE_START = re.compile(r"[.!?:;|\n\"“‘—–]|\s[-']|^-$")


class Text:
    """A text split into words. A position is the index of a word."""

    def __init__(self, text: str) -> None:
        self.raw = unicodedata.normalize("NFKC", html.unescape(text))
        self.words: Phrase = tuple(WORD.findall(self.raw))
        self.lowered: Phrase = tuple(map(str.lower, self.words))
        self.gaps = WORD.split(self.raw)  # gap n comes before word n
        longer = [word for word in self.words if len(word) > 3 and word.isalpha()]
        self._title_case = sum(word[0].islower() for word in longer) <= len(longer) // 8

    def span(self, positions: range) -> tuple[int, int]:
        """Returns the start and end in `raw` of these words."""
        found = list(islice(WORD.finditer(self.raw), positions.start, positions.stop))
        return found[0].start(), found[-1].end()

    def follows_a_name(self, position: int) -> bool:
        """Returns whether the word may end a longer name, as in "with Doug Ford"."""
        before = self.words[position - 1] if position else ""
        return before.istitle() and self.gaps[position] == " " and not self._title_case

    def capital_marks_name(self, position: int) -> bool:
        """Returns whether the word is mid-sentence, and not part of a longer name or a title."""
        if self._title_case or self._starts_sentence(position):
            return False
        before = self.words[position - 1] if not self._starts_sentence(position - 1) else ""
        after = self.words[position + 1] if position + 1 < len(self.words) else ""
        neighbours = ((before, self.gaps[position]), (after, self.gaps[position + 1]))
        return not any(word.istitle() and gap == " " for word, gap in neighbours)

    def _starts_sentence(self, position: int) -> bool:
        return position == 0 or bool(_SENTENCE_START.search(self.gaps[position]))


class AmbiguousNames(Entry):
    everyday: frozenset[str]
    never_alone: frozenset[str]
    unclear_countries: frozenset[str]
    other_senses: dict[str, frozenset[str]]
    cues: frozenset[str]
    ignore: frozenset[str]

    def suggests_other_meaning(self, text: Text, position: int) -> bool:
        """Returns whether the text has a word such as "rainforest" for "Amazon"."""
        others = self.other_senses.get(text.words[position].title(), frozenset())
        return not others.isdisjoint(text.lowered)

    def has_cue(self, text: Text, position: int) -> bool:
        """Returns whether a possessive or a word such as "shares" follows the name."""
        following = text.lowered[position + 1 : position + 3]
        gap = text.gaps[position + 1].strip()
        if following[:1] == ("s",) and gap in ("'", "’"):
            return True
        phrases = {" ".join(following[:1]), " ".join(following)}
        return (gap == "" or following[:1] == ("com",)) and not self.cues.isdisjoint(phrases)


@cache
def load_ambiguous_names() -> AmbiguousNames:
    return read_reference("names", None, TypeAdapter(AmbiguousNames))


def ambiguous_names_digest() -> str:
    """Returns the file's hash, so that the link stage runs again when it changes."""
    return hashlib.sha256((SHIPPED / "names.yaml").read_bytes()).hexdigest()


def begins_a_clause(text: Text, position: int) -> bool:
    """Returns whether "to", "and" or what may be a verb follows, as in "Ford to" or "Ford axes"."""
    if position + 1 == len(text.words) or text.gaps[position + 1] not in (" ", ", "):
        return False
    following = text.lowered[position + 1]
    is_inflected = following.endswith(("s", "ed", "ing")) and simplemma.is_known(following, "en")
    is_plural = not _AFTER_A_PLURAL.isdisjoint(text.lowered[position + 2 : position + 3])
    is_verb = is_inflected and not is_plural
    return following in _AFTER_A_SUBJECT or is_verb or text.gaps[position + 1] == ", "


def is_listed_with_company(text: Text, position: int, company_positions: Collection[int]) -> bool:
    """Returns whether the word is listed with a company, as in "Walmart, Target"."""
    for step in (-1, 1):
        neighbour = position + step
        gap = text.gaps[max(position, neighbour)].strip()
        if neighbour in company_positions and gap in (",", "/"):
            return True
        if neighbour + step in company_positions and text.lowered[neighbour] in _JOINERS:
            return True
    return False
