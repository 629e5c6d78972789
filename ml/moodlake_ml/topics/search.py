"""Finds the clauses that speak of something, by widening a query with the lake's own words.

A term is taken if the encoder finds that it means the query. But the encoder knows some words only
in their clauses, and alone it takes "return" for "refund". So a language in which too little was
found also gets its one word that is used most as the query is.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

import numpy as np

from moodlake_ml.aspects.clauses import is_unspaced, spaced, split_clauses
from moodlake_ml.topics.assigning import indicator_matrix
from moodlake_ml.topics.vectors import Vectors, unit
from moodlake_ml.topics.words import as_written, is_topical, words

STEM = 8  # letters of a word that are kept, so that its forms and compounds are one term
CANDIDATES = 800  # terms that are encoded, for the query and its words together
SAME = 0.83  # the cosine with the query at which a term means it
RELATED = 0.35  # and at which it may, if it is used as the query is
# That is the mean cosine of its clauses with those found, and its least share of their own.
MIN_USE, MIN_USE_SHARE = 0.37, 0.6
MIN_CLAUSES = 4  # that were found, and that have the word
MAX_COVERAGE = 0.75  # a language's share of matching clauses, over that of all, if it lacks a word

Encode = Callable[[Sequence[str]], Vectors]


class Known(NamedTuple):
    """Some of a lake's clauses."""

    texts: Sequence[str]
    languages: Sequence[str]
    vectors: Vectors


def terms(text: str) -> dict[str, str]:
    """Maps the stems of the text's topical words, and of their pairs, to the way it writes them."""
    return {
        " ".join(word[:STEM] for word in phrase.split()): written
        for phrase, written in as_written(spaced(text)).items()
    }


@dataclass(frozen=True)
class Query:
    """A clause matches by the `text` itself, a term for the `whole`, or one for all its `parts`."""

    text: str
    whole: set[str]
    parts: list[set[str]]

    @cached_property
    def pattern(self) -> str:
        """A regular expression that every matching text has, and few others."""
        found = (*self.whole, *min(self.parts, key=len, default=()), " ".join(words(self.text)))
        stems = {max(term.split(), key=len) for term in found}
        return f"(?iu){'|'.join(each.replace('ss', '(ss|ß)') for each in sorted(stems))}"

    def matches(self, clause: str) -> bool:
        edge = "" if is_unspaced(self.text) else " "
        if f"{edge}{' '.join(words(self.text))}{edge}" in f" {' '.join(words(clause))} ":
            return True
        used = terms(clause).keys()
        if not used.isdisjoint(self.whole):
            return True
        return bool(self.parts) and not any(map(used.isdisjoint, self.parts))

    def clauses_in(self, review: str) -> list[str]:
        may_match = re.compile(self.pattern).search
        clauses = (clause.text for clause in split_clauses(review))
        return [clause for clause in clauses if may_match(clause) and self.matches(clause)]


def widened(text: str, known: Known | None, encode: Encode) -> Query:
    """Returns the query with every term that means it."""
    parts = [] if is_unspaced(text) else list(dict.fromkeys(filter(is_topical, words(text))))
    asked = [text.lower(), *parts] if len(parts) > 1 else [text.lower()]
    found: list[set[str]] = [set() for _ in asked]
    if known and any(map(terms, known.texts)):
        vocabulary, count = _Vocabulary(known), CANDIDATES // len(asked)
        same, missed = zip(
            *(vocabulary.terms_for(v, encode, count) for v in encode(asked)), strict=True
        )
        found = [a | b for a, b in zip(same, missed, strict=True)]
        found[0] -= missed[0].intersection(chain(*same[1:]))  # "agua" is only a part of "hot water"
    own = [{term for term in terms(part) if " " not in term} for part in parts]
    if len(parts) > 1:
        return Query(text, found[0], [a | b for a, b in zip(found[1:], own, strict=True)])
    if len(words(text)) == 1:
        return Query(text, found[0].union(*own), [])
    return Query(text, found[0], [])  # "check" alone does not stand for "check out"


class _Vocabulary:
    def __init__(self, known: Known) -> None:
        written = list(map(terms, known.texts))
        self._spellings: dict[str, Counter[str]] = defaultdict(Counter)
        for term, spelling in chain.from_iterable(each.items() for each in written):
            self._spellings[term][spelling] += 1
        self._names = np.array(sorted(self._spellings))
        columns = {name: column for column, name in enumerate(self._names.tolist())}
        self._has_term = indicator_matrix(written, columns)
        self._counts = self._has_term.sum(axis=0)
        self._centre = known.vectors.mean(axis=0)
        self._vectors = unit(known.vectors - self._centre)
        self._languages = np.array(known.languages)

    def terms_for(self, query: Vectors, encode: Encode, count: int) -> tuple[set[str], set[str]]:
        """Returns the terms that mean the query, and the words that are only used as it is.

        It encodes only the `count` terms whose clauses are nearest to the query.
        """
        use = self._use(unit(query - self._centre))
        chosen = np.argsort(-use * np.sqrt(self._counts.clip(max=10)), kind="stable")[:count]
        spellings = [self._spellings[name].most_common(1)[0][0] for name in self._names[chosen]]
        alone = np.zeros(len(self._names), np.float32)
        alone[chosen] = encode(spellings) @ query
        same, missed = self._names[alone >= SAME], self._names[list(self._missed(alone))]
        return set(same.tolist()), set(missed.tolist())

    def _use(self, direction: Vectors) -> Vectors:
        """Returns the mean cosine of each term's clauses with a direction. Few count for less."""
        return np.asarray(self._has_term.T @ (self._vectors @ direction) / (self._counts + 2))

    def _missed(self, alone: Vectors) -> Iterator[int]:
        """Yields a word for each language that has too few of the clauses found."""
        is_found = self._has_term @ (alone >= SAME) > 0
        if is_found.sum() < MIN_CLAUSES:
            return
        mean = self._vectors[is_found].mean(axis=0)
        use = self._use(unit(mean))
        is_used_so = use >= max(MIN_USE, MIN_USE_SHARE * float(np.linalg.norm(mean)))
        # A word that mostly stands beside a term that was found only describes the thing.
        stands_alone = self._has_term.T @ is_found < self._counts / 3
        is_word = np.char.find(self._names, " ") < 0
        is_likely = is_word & is_used_so & stands_alone & (alone >= RELATED)
        for language in np.unique(self._languages):
            is_in = self._languages == language
            uses = self._has_term.T @ is_in
            own = np.flatnonzero(is_likely & (uses >= MIN_CLAUSES) & (2 * uses > self._counts))
            if len(own) and is_found[is_in].mean() < MAX_COVERAGE * is_found.mean():
                yield own[(use + alone / 2)[own].argmax()]
