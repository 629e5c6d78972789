"""Tells from their words what some reviews are about, and so which shipped concepts suit them."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache

import yaml

from moodlake_ml.aspects.concepts import GENERAL, REFERENCE

MAX_CHARACTERS = 1000  # of each review
LONG_REVIEW = 50  # characters. A shorter review is often a bare verdict, which names nothing
MIN_VOTES = 5
MIN_LEAD = 2  # times the runner-up's votes
MIN_SHARE = 0.25  # of the long reviews
MIN_FOR_GENERAL = 20  # long reviews. Fewer may lack every telling word by chance
RULING_LEAD = 4  # times a set's votes, for another to rule it out
ABSENT_SHARE = 0.05  # of the long reviews. A set with fewer votes is ruled out


@dataclass(frozen=True)
class Votes:
    """Each review votes for the shipped set of which it has the most words, if there is one."""

    by_set: Counter[str] = field(default_factory=Counter)
    long_reviews: int = 0

    def __add__(self, other: "Votes") -> "Votes":
        return Votes(self.by_set + other.by_set, self.long_reviews + other.long_reviews)

    @classmethod
    def of(cls, reviews: Iterable[str]) -> "Votes":
        texts = [review[:MAX_CHARACTERS].lower() for review in reviews]
        long_reviews = sum(len(text) >= LONG_REVIEW for text in texts)
        return cls(Counter(filter(None, map(_vote, texts))), long_reviews)

    @property
    def leader(self) -> str | None:
        """Returns the set that is far ahead, however few the votes are."""
        if not self.by_set:
            return None
        (best, most), *others = self.by_set.most_common(2)
        second = others[0][1] if others else 0
        is_ahead = most >= max(1, MIN_LEAD * second, MIN_SHARE * self.long_reviews)
        return best if is_ahead else None

    @property
    def plain_kind(self) -> str | None:
        """Returns the set that the reviews plainly call for, if there is one."""
        leader = self.leader
        return leader if leader and self.by_set[leader] >= MIN_VOTES else None

    @property
    def best_set(self) -> str | None:
        """Returns the plain kind, or else the general set. With too few reviews, returns None."""
        return self.plain_kind or (GENERAL if self.long_reviews >= MIN_FOR_GENERAL else None)

    def rule_out(self, name: str) -> bool:
        """Whether the reviews are plainly of another kind than this set is for."""
        own, kind = self.by_set[name], self.plain_kind
        if kind == name:
            return False
        if kind and name == GENERAL:  # it suits anything a little, so it takes a majority
            return self.by_set[kind] > self.long_reviews / 2
        if kind:
            return self.by_set[kind] >= RULING_LEAD * own
        is_absent = self.long_reviews >= MIN_FOR_GENERAL and own < ABSENT_SHARE * self.long_reviews
        return is_absent and name != GENERAL


def _vote(text: str) -> str | None:
    hits = Counter({name: len(set(words.findall(text))) for name, words in _patterns().items()})
    (best, most), (_, second) = hits.most_common(2)
    return best if most > second else None


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    listed = yaml.safe_load((REFERENCE / "kinds.yaml").read_bytes())
    return {
        name: _any_of([word.strip() for words in groups.values() for word in words.split(",")])
        for name, groups in listed.items()
    }


def _any_of(words: list[str]) -> re.Pattern[str]:
    """Returns a pattern for the words. One shared test for a word's start keeps it fast."""

    def pattern(word: str) -> str:
        return re.escape(word.strip("*")) + ("" if word.endswith("*") else r"\b")

    at_start = "|".join(pattern(word) for word in words if not word.startswith("*"))
    anywhere = [pattern(word) for word in words if word.startswith("*")]
    return re.compile("|".join([rf"\b(?:{at_start})", *anywhere]))
