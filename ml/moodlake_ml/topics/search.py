"""Finds the clauses that speak of something, by widening a query with the lake's own words.

The encoder judges a term twice: by itself, and by the known clauses that use it. Alone it would
take "return" for "refund". By their clauses alone, "towel" would bring in "bath".
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer

from moodlake_ml.aspects.clauses import spaced, split_clauses
from moodlake_ml.topics.vectors import Vectors, unit
from moodlake_ml.topics.words import as_written, is_topical, words

STEM = 8  # letters of a word that are kept, so that its forms and compounds are one term
CANDIDATES = 1500  # terms that are encoded, for the query and its words together
SAME = 0.8  # the cosine at which a term means the query, whatever its clauses say
RELATED, MIN_USE, MIN_MERIT = 0.45, 0.3, 0.2
MIN_USES = 3

Encode = Callable[[Sequence[str]], Vectors]


def terms(text: str) -> dict[str, str]:
    """Maps the stems of the text's topical words, and of their pairs, to the way it writes them."""
    return {
        " ".join(word[:STEM] for word in phrase.split()): written
        for phrase, written in as_written(spaced(text)).items()
    }


class Query(NamedTuple):
    """A clause matches if it has a term for the `whole` query, or one for each of its `parts`."""

    text: str
    whole: set[str]
    parts: list[set[str]]

    @property
    def pattern(self) -> str:
        """A regular expression that every matching text has, and few others."""
        rarest = min(self.parts, key=len, default=())
        stems = {max(term.split(), key=len) for term in (*self.whole, *rarest)}
        spelt = (each.replace("ss", "(ss|ß)") for each in sorted(stems or words(self.text)))
        return f"(?iu){'|'.join(spelt)}"

    def matches(self, clause: str) -> bool:
        if not (self.whole or self.parts):  # it has only words such as "never again"
            return f" {' '.join(words(self.text))} " in f" {' '.join(words(clause))} "
        used = terms(clause).keys()
        if not used.isdisjoint(self.whole):
            return True
        return bool(self.parts) and not any(map(used.isdisjoint, self.parts))

    def clauses_in(self, review: str) -> list[str]:
        may_match = re.compile(self.pattern).search
        clauses = (clause.text for clause in split_clauses(review))
        return [clause for clause in clauses if may_match(clause) and self.matches(clause)]


def widened(text: str, clauses: Sequence[str], vectors: Vectors, encode: Encode) -> Query:
    """Returns the query with every term that means it, given some clauses and their vectors."""
    parts = list(dict.fromkeys(filter(is_topical, words(text))))
    if not parts:
        return Query(text, set(), [])
    asked = [text.lower(), *parts] if len(parts) > 1 else [text.lower()]
    found: list[set[str]] = [set() for _ in asked]
    if any(map(terms, clauses)):
        found = _nearest_terms(encode(asked), clauses, vectors, encode)
    own = [{term for term in terms(part) if " " not in term} for part in parts]
    if len(parts) == 1:
        return Query(text, found[0] | own[0], [])
    return Query(text, found[0], [a | b for a, b in zip(found[1:], own, strict=True)])


def _nearest_terms(
    asked: Vectors, clauses: Sequence[str], vectors: Vectors, encode: Encode
) -> list[set[str]]:
    """Returns the terms for each of `asked`, which has the whole query first."""
    written = list(map(terms, clauses))
    counter = CountVectorizer(analyzer=list, dtype=np.float32)
    has_term, names = counter.fit_transform(written), counter.get_feature_names_out()
    counts, centre = np.asarray(has_term.sum(axis=0)).T, vectors.mean(axis=0)
    cosines = unit(vectors - centre) @ unit(asked - centre).T
    use = has_term.T @ cosines / (counts + 1)  # terms by asked
    ranked = np.argsort(-use * np.sqrt(counts.clip(max=10)), axis=0, kind="stable")
    chosen = np.unique(ranked[: CANDIDATES // len(asked)])
    names, use, counts = names[chosen], use[chosen], counts[chosen]
    alone = encode(_usual_spellings(names, written)) @ asked.T
    merit = (alone - 0.3) * use / use.max(axis=0).clip(min=MIN_USE)
    is_used_so = (alone >= RELATED) & (use >= MIN_USE) & (counts >= MIN_USES) & (merit >= MIN_MERIT)
    is_near = (alone >= SAME) | is_used_so
    # "Bed" is near "bed bugs", but nearer to one of its words.
    is_near[:, 0] &= alone[:, 0] >= alone.max(axis=1) - 0.02
    return [set(names[column]) for column in is_near.T]


def _usual_spellings(names: Collection[str], written: Iterable[dict[str, str]]) -> list[str]:
    spellings: dict[str, Counter[str]] = {name: Counter() for name in names}
    for listed in written:
        for name in listed.keys() & spellings.keys():
            spellings[name][listed[name]] += 1
    return [each.most_common(1)[0][0] for each in spellings.values()]
