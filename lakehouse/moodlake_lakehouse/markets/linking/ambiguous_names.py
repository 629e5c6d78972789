"""Tells Target the retailer from a price target, by the lists in `reference/names.yaml`."""

import hashlib
from collections.abc import Collection
from functools import cache

from pydantic import TypeAdapter

from moodlake_lakehouse.markets.linking.words import Text
from moodlake_lakehouse.markets.reference_files import SHIPPED, Entry, read_reference

_JOINERS = ("and", "&", "or", "vs", "v")


class AmbiguousNames(Entry):
    everyday: frozenset[str]
    other_senses: dict[str, frozenset[str]]
    cues: frozenset[str]
    ignore: frozenset[str]

    def suggests_another(self, text: Text, position: int) -> bool:
        others = self.other_senses.get(text.words[position].title(), frozenset())
        return not others.isdisjoint(text.lowered)

    def has_cue(self, text: Text, position: int) -> bool:
        following = text.lowered[position + 1 : position + 3]
        gap = text.gaps[position + 1].strip()
        if following[:1] == ("s",) and gap in ("'", "’"):
            return True
        phrases = {" ".join(following[:1]), " ".join(following)}
        return (gap == "" or following[:1] == ("com",)) and not self.cues.isdisjoint(phrases)


def listed_with(text: Text, position: int, taken: Collection[int]) -> bool:
    """As in "Walmart, Target" and "Visa and Mastercard". `taken` are other companies' words."""
    return any(
        (position + step in taken and text.gaps[position + max(step, 0)].strip() in (",", "/"))
        or (position + 2 * step in taken and text.lowered[position + step] in _JOINERS)
        for step in (-1, 1)
    )


@cache
def load_ambiguous_names() -> AmbiguousNames:
    return read_reference("names", None, TypeAdapter(AmbiguousNames))


def ambiguous_names_digest() -> str:
    return hashlib.sha256((SHIPPED / "names.yaml").read_bytes()).hexdigest()
