"""Company names that are also ordinary words, such as Target, from `reference/names.yaml`."""

import hashlib
from collections.abc import Collection
from functools import cache

import simplemma
from pydantic import TypeAdapter

from moodlake_lakehouse.markets.news.words import Text
from moodlake_lakehouse.markets.reference_files import SHIPPED, Entry, read_reference

_JOINERS = ("and", "&", "or", "vs", "v")
_AFTER_A_SUBJECT = ("to", "and", "will", "may", "could", "must", "in", "chief", "chair")
_AFTER_A_PLURAL = frozenset({"are", "were", "have", "rise", "fall", "hit", "soar"})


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
    return any(
        (
            position + step in company_positions
            and text.gaps[position + max(step, 0)].strip() in (",", "/")
        )
        or (position + 2 * step in company_positions and text.lowered[position + step] in _JOINERS)
        for step in (-1, 1)
    )


@cache
def load_ambiguous_names() -> AmbiguousNames:
    return read_reference("names", None, TypeAdapter(AmbiguousNames))


def ambiguous_names_digest() -> str:
    """Returns the file's hash, so that the link stage runs again when it changes."""
    return hashlib.sha256((SHIPPED / "names.yaml").read_bytes()).hexdigest()
