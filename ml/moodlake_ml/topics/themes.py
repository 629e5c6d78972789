"""Finds the themes in a sample of clauses, and describes each one.

A theme is a group of complaints, which is also called an issue, or a group of other clauses.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, zip_longest
from typing import NamedTuple

import numpy as np
from sklearn.svm import LinearSVC

from moodlake_ml.topics.assigning import INTERCEPT, clause_words, indicator_matrix
from moodlake_ml.topics.grouping import Group, find_groups
from moodlake_ml.topics.vectors import Vectors, packed, unit
from moodlake_ml.topics.words import is_topical, singular, words

MAX_KEYWORDS, EXAMPLES = 15, 3
KEYWORD_RANGE = 200  # how many times less telling than the first a keyword may be
# A theme must name something: this share of its clauses has a keyword, or it had an outbreak.
MIN_NAMING = 0.4
LABEL_WORDS = range(3, 10)
IN_ENGLISH, PER_WORD = 0.3, 0.06  # what a label gains, and what it loses if it is short or long
MIN_DRIVER_SHARE = 0.3  # of a theme's clauses. A driver's score quotes only one clause a review
LENIENCY = 0.3  # added to a clause's score by its words, since a rare group is fitted cautiously


class Clause(NamedTuple):
    text: str
    is_complaint: bool
    is_english: bool
    occasion: str  # where and when it was written
    drivers: Collection[str]  # those whose scores rest on it


@dataclass
class Theme:
    theme: str
    is_complaint: bool
    label: str
    keywords: list[str]
    examples: list[str]
    concept: str | None
    centres: list[bytes]
    outbreaks: list[str | None]
    typical: bytes
    members: list[str] = field(repr=False)
    is_listed: bool = False  # whether it is one of the commonest
    word_weights: dict[str, float] = field(default_factory=dict)


def find_themes(
    clauses: Sequence[Clause],
    vectors: Mapping[str, Vectors],
    verdicts: Sequence[str],
    names: Collection[str],
    count: int,
) -> list[Theme]:
    """Returns every group of complaints, and those of the other groups that are listed.

    The `count` listed themes are the commonest of each kind, in turn. `names` are those of what is
    reviewed, which make no theme. One group with no keywords holds the vague complaints, which
    would otherwise go to the nearest issue.
    """
    ignored = {singular(word) for name in names for word in words(name)}
    ignored |= {"".join(word[0] for word in words(name)) for name in names}
    bare = np.stack([vectors[phrase] for phrase in verdicts])
    kinds = ([each for each in clauses if each.is_complaint == kind] for kind in (True, False))
    of_kinds = [list(_themes(own, vectors, bare, ignored)) if own else [] for own in kinds]
    in_turn = list(filter(None, chain.from_iterable(zip_longest(*of_kinds))))
    for theme in [theme for theme in in_turn if theme.keywords][:count]:
        theme.is_listed = True
    themes = [theme for theme in in_turn if theme.is_listed or theme.is_complaint]
    times: Counter[str] = Counter()
    for theme in themes:
        times[theme.theme] += 1
        if (number := times[theme.theme]) > 1:
            theme.theme += f"_{number}"
    return themes


def _themes(
    clauses: Sequence[Clause],
    vectors: Mapping[str, Vectors],
    verdicts: Vectors,
    ignored: Collection[str],
) -> Iterator[Theme]:
    clauses = [clause for clause in clauses if clause.text in vectors]
    matrix = np.stack([vectors[clause.text] for clause in clauses])
    used = [
        {w for w in clause_words(clause.text) if is_topical(w) and singular(w) not in ignored}
        for clause in clauses
    ]
    overall = Counter(chain.from_iterable(used))
    vague: list[bytes] = []
    for group in find_groups(matrix, [clause.occasion for clause in clauses], verdicts):
        own = [used[n] for n in group.members]
        keywords = _keywords(Counter(chain.from_iterable(own)), overall)
        naming = sum(not each.isdisjoint(keywords) for each in own)
        names_something = naming >= MIN_NAMING * len(own) or (keywords and any(group.outbreaks))
        if group.is_vague or not names_something:
            vague += map(packed, group.centres)
        else:
            yield _described(group, [clauses[n] for n in group.members], matrix, keywords)
    if vague and clauses[0].is_complaint:
        yield Theme("(vague)", True, "", [], [], None, vague, [None] * len(vague), vague[0], [])


def _keywords(own: Counter[str], overall: Counter[str]) -> list[str]:
    """Returns the repeated words, first those that are common in the group and rare outside it."""
    merits = {word: count**3 / overall[word] for word, count in own.items() if count > 1}
    ranked = sorted(merits, key=lambda word: (-merits[word], word))[:MAX_KEYWORDS]
    return [word for word in ranked if merits[word] * KEYWORD_RANGE >= merits[ranked[0]]]


def _described(
    group: Group, clauses: Sequence[Clause], vectors: Vectors, keywords: list[str]
) -> Theme:
    # Unlike the centres, this keeps the tone, so that stray praise is not taken as typical.
    typical = unit(np.unique(vectors[group.members], axis=0).mean(axis=0))
    typicality = (vectors[group.members] @ typical).round(4)

    def merit(n: int) -> tuple[float, str]:
        clause, length = clauses[n], len(words(clauses[n].text))
        misfit = max(LABEL_WORDS.start - length, (length - LABEL_WORDS[-1]) / 4, 0)
        return typicality[n] + IN_ENGLISH * clause.is_english - PER_WORD * misfit, clause.text

    best_first = sorted(range(len(clauses)), key=merit, reverse=True)
    examples = list({clauses[n].text.casefold(): clauses[n].text for n in best_first}.values())
    drivers = Counter(sorted(name for clause in clauses for name in clause.drivers))
    common = (name for name, n in drivers.most_common(1) if n >= MIN_DRIVER_SHARE * len(clauses))
    distinct = list(dict.fromkeys(map(singular, keywords)))
    return Theme(
        theme="_".join(next(w for w in keywords if singular(w) == each) for each in distinct[:2]),
        is_complaint=clauses[0].is_complaint,
        label=clauses[best_first[0]].text,
        keywords=keywords,
        examples=examples[:EXAMPLES],
        concept=next(common, None),
        centres=list(map(packed, group.centres)),
        outbreaks=group.outbreaks,
        typical=packed(typical),
        members=[clause.text for clause in clauses],
    )


def fit_word_weights(themes: Sequence[Theme], clauses: Sequence[str]) -> None:
    """Gives each theme the weights by which words tell its members from the rest of `clauses`."""
    counts = Counter(chain.from_iterable(map(clause_words, clauses)))
    vocabulary = sorted(word for word, count in counts.items() if count > 1)
    columns = {word: column for column, word in enumerate(vocabulary)}
    # A clause of no words is in no theme, even if all the others are in one.
    has_word = indicator_matrix(map(clause_words, [*clauses, ""]), columns)
    for theme in themes:
        if not (members := set(theme.members)):
            continue
        model = LinearSVC(penalty="l1", C=0.5, fit_intercept=False, tol=0.01, random_state=0)
        (weights,) = model.fit(has_word, [each in members for each in (*clauses, "")]).coef_
        weights[columns[INTERCEPT]] += LENIENCY
        theme.word_weights = {vocabulary[n]: round(weights[n], 3) for n in np.flatnonzero(weights)}
