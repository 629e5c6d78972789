"""Draws batches of reviews from one domain, with its concepts as some user might write them."""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from moodlake_ml.aspects.clauses import Clause, split_clauses
from moodlake_ml.aspects.concepts import Concept, load_concepts
from training.aspects.domains import SIGN_VERDICTS, Domain, Label, Passage, Review

CHARACTERS = 1300  # of a batch's reviews
CONTRASTS, SHORT = 3, 45  # in a batch, at most; and the characters of each of their halves
JOINED = 0.7  # the chance that two passages of one sentence are given as one
HEADED = 0.12  # the chance that a review is put under Liked and Disliked headings
MISFILED = 0.07  # the chance that a passage is then under the wrong one

_HEADING = re.compile("(Liked|Disliked): ")
_SIGNS = {"Liked": 1, "Disliked": -1, "positive": 1, "negative": -1}


class Labelled(NamedTuple):
    """A passage. Its labels do not say which of its clauses each is for."""

    clauses: list[Clause]
    labels: dict[str, Label]


class Example(NamedTuple):
    passages: list[Labelled]
    verdict: float | None


class Batch(NamedTuple):
    concepts: list[Concept]  # the drivers, then the target
    examples: list[Example]


class Sampler:
    def __init__(self, domains: Sequence[Domain]) -> None:
        self._domains, self._random = domains, random.Random(0)
        shipped = {domain.shipped for domain in domains if domain.shipped}
        self._shipped = {name: load_concepts(name).ordered for name in shipped}

    def batch(self) -> Batch:
        (domain,) = self._random.choices(self._domains, [each.weight for each in self._domains])
        reviews, size = [], 0
        for review in self._random.sample(domain.reviews, min(40, len(domain.reviews))):
            if size < CHARACTERS:
                reviews.append(review)
                size += sum(len(passage.text) + 10 for passage in review.passages)
        examples = map(self._example, [*reviews, *self._contrasts(reviews)])
        return Batch(self._concepts(domain, reviews), [e for e in examples if e.passages])

    def _contrasts(self, reviews: Sequence[Review]) -> Iterator[Review]:
        """Joins short praise and short complaints in one clause, since few reviews have that."""
        short = [
            Passage(_HEADING.sub("", text).strip(" ,.!。"), labels)
            for review in reviews
            for text, labels in review.passages
            if len(text) < SHORT and len(labels) == 1
        ]
        praise, complaints = (
            [each for each in short if max(each.labels.values()).tone == tone]
            for tone in SIGN_VERDICTS
        )
        for pair in islice(zip(praise, complaints, strict=False), CONTRASTS):
            first, second = self._random.sample(pair, 2)
            if first.labels.keys() != second.labels.keys():
                text = self._random.choice((", ", " and ", " ")).join((first.text, second.text))
                yield Review([Passage(text, {**first.labels, **second.labels})], None)

    def _concepts(self, domain: Domain, shown: Sequence[Review]) -> list[Concept]:
        """Some drivers are left out, so that the network learns that a clause may suit none."""
        target, *drivers = domain.concepts
        kept = self._random.choice((len(drivers), self._random.randint(2, len(drivers))))
        names = [*self._random.sample(drivers, kept), target]
        if domain.shipped and self._chance(0.7):
            shipped = {concept.name: concept for concept in self._shipped[domain.shipped]}
            return [shipped[name] for name in names]
        has_keywords, has_examples = self._chance(0.3), self._chance(0.2)
        return [
            Concept(
                name=name,
                description=self._description(domain, name),
                keywords=_choices(domain.concepts[name], "words") if has_keywords else (),
                examples=self._passages_about(name, domain, shown) if has_examples else (),
            )
            for name in names
        ]

    def _description(self, domain: Domain, name: str) -> str:
        shipped = self._shipped.get(domain.shipped or "", ())
        own = [concept.description for concept in shipped if concept.name == name]
        return self._random.choice([*own, *_choices(domain.concepts[name], "about")])

    def _passages_about(
        self, name: str, domain: Domain, shown: Sequence[Review]
    ) -> tuple[str, ...]:
        others = (review for review in domain.reviews[:150] if review not in shown)
        texts = [
            _HEADING.sub("", passage.text)
            for review in others
            for passage in review.passages
            if passage.labels.keys() == {name} and 10 < len(passage.text) < 60
        ][:8]
        return tuple(self._random.sample(texts, min(len(texts), self._random.randint(1, 5))))

    def _example(self, review: Review) -> Example:
        passages, verdict = review
        if len(passages) > 1 and self._chance(0.1):  # a passage can be a whole review
            passages, verdict = [self._random.choice(passages)], None
        if verdict is None and len(passages) == 1:
            verdict = _verdict_of(passages[0])
        is_headed = self._chance(HEADED) and not any(_HEADING.match(p.text) for p in passages)
        labelled, sign = [], 0
        for text, labels in self._joined(passages) if not is_headed else passages:
            if heading := _HEADING.match(text):
                text, sign = text[heading.end() :], _SIGNS[heading[1]]
            elif is_headed:
                sign = self._heading_for(Passage(text, labels))
            clauses = split_clauses(self._as_typed(text))
            if clauses:
                labelled.append(Labelled([Clause(c.text, sign) for c in clauses], dict(labels)))
        return Example(labelled, verdict)

    def _joined(self, passages: Sequence[Passage]) -> list[Passage]:
        """Joins passages that no full stop divides, as they would come in a real review."""
        joined = [passages[0]]
        for text, labels in passages[1:]:
            before = joined[-1]
            is_apart = _HEADING.match(text) or before.labels.keys() & labels.keys()
            if not is_apart and self._chance(0.1 if before.text[-1] in ".!?。" else JOINED):
                joined[-1] = Passage(
                    f"{before.text.rstrip('.!?。')} {text}", {**before.labels, **labels}
                )
            else:
                joined.append(Passage(text, labels))
        return joined

    def _heading_for(self, passage: Passage) -> int:
        signs = {_SIGNS.get(label.tone, 0) for label in passage.labels.values()}
        sign = signs.pop() if len(signs) == 1 else 0
        return -sign if self._chance(MISFILED) else sign

    def _as_typed(self, text: str) -> str:
        """Sometimes drops or doubles a letter."""
        letters = [found.start() for found in re.finditer(r"(?<=\w\w)\w", text)]
        if not (letters and self._chance(0.15)):
            return text
        at = self._random.choice(letters)
        return text[:at] + text[at] * self._random.choice((0, 2)) + text[at + 1 :]

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability


def _verdict_of(passage: Passage) -> float | None:
    """Returns the verdict of a passage on its own, if its labels have strengths and one sign."""
    labels = passage.labels.values()
    if len({label.tone for label in labels}) != 1 or not all(each.strength for each in labels):
        return None
    tone, strength = max(labels)
    return SIGN_VERDICTS[tone] * (1 + (strength or 0)) / 3


def _choices(concept: dict[str, str], key: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, concept.get(key, "").split("|"))))
