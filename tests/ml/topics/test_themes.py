import random

import numpy as np
import pytest

from moodlake_ml.topics.assigning import ByVector, ByWords, nearest, other_themes
from moodlake_ml.topics.grouping import find_groups, verdict_phrases
from moodlake_ml.topics.themes import Clause, find_themes, fit_word_weights
from moodlake_ml.topics.vectors import packed, unit

NAMES = ["the hotel", "Zebrawood"]
# The first two of each are English.
COMPLAINTS = {
    "parking": ["Parking was expensive", "The parking costs too much", "Le parking est trop cher"],
    "pool": ["The pool was closed", "They had shut the pool", "La piscina estaba cerrada"],
    "staff": ["The receptionist was rude", "A rude receptionist", "Réceptionniste très impoli"],
    "fridge": ["No fridge in the room", "The room lacks a fridge", "Pas de frigo dans la chambre"],
}
VERDICTS = ["Terrible", "Never again", "Zebrawood is awful", "Très déçu", "A horrible hotel"]
PRAISE = ["Breakfast was delicious", "A delicious breakfast", "The breakfast was tasty"]


def sample():
    rng = random.Random(0)
    listed = [(text, name) for name, texts in COMPLAINTS.items() for text in texts]
    listed += [(text, None) for text in (*VERDICTS, *PRAISE)]
    return [
        Clause(
            text,
            is_complaint=text not in PRAISE,
            is_english=name is None or text in COMPLAINTS[name][:2],
            occasion=str(rng.randrange(40)),
            drivers=["staff"] if name == "staff" else [],
        )
        for text, name in listed
        for _ in range(8)
    ]


@pytest.fixture(scope="module")
def themes(encode):
    verdicts = verdict_phrases(NAMES)
    vectors = dict(zip(verdicts, encode(verdicts), strict=True))

    def find(clauses, count=30):
        if texts := [each.text for each in clauses if each.text not in vectors]:
            vectors.update(zip(texts, encode(texts), strict=True))
        return find_themes(clauses, vectors, verdicts, NAMES, count)

    return find


def test_clauses_that_mean_the_same_are_one_theme_and_verdicts_are_none(themes):
    found = [theme for theme in themes(sample()) if theme.keywords]
    assert {frozenset(theme.members): (theme.concept, theme.is_complaint) for theme in found} == {
        frozenset(PRAISE): (None, False),
        **{
            frozenset(texts): ("staff" if name == "staff" else None, True)
            for name, texts in COMPLAINTS.items()
        },
    }
    english = [*PRAISE, *(text for texts in COMPLAINTS.values() for text in texts[:2])]
    assert all(theme.label in english and theme.examples[0] == theme.label for theme in found)
    assert len({theme.theme for theme in found}) == len(found)


def test_a_clause_outside_the_sample_finds_its_group_by_its_vector_or_its_words(themes, encode):
    clauses = [each for each in sample() if each.is_complaint]
    found = themes(clauses)
    fit_word_weights(found, [each.text for each in clauses])
    groups = list(map(vars, found))
    (pool,) = (theme.theme for theme in found if "pool" in theme.keywords)
    new = ["Sadly the pool was closed all week", "Awful", "I was charged twice"]
    for fits in (ByVector(groups)(list(map(packed, encode(new))), ["1"] * 3), ByWords(groups)(new)):
        assert [fit.theme for fit in fits] == [pool, None, None]
    reviews = [("Awful. The pool was closed", []), ("The pool was closed", ["The pool was closed"])]
    assert other_themes([*reviews, ("", [])], ByWords(groups)) == [[pool], [], []]


@pytest.mark.parametrize(
    ("cosine", "occasions", "is_one"),
    [(0.45, (7, 7), True), (0.45, (7, 8), False), (0.1, (7, 7), False), (0.95, (7, 8), True)],
)
def test_related_wordings_are_one_fault_only_if_they_appear_together(cosine, occasions, is_one):
    rng, axes = np.random.default_rng(0), np.eye(64, dtype=np.float32)
    second = cosine * axes[0] + (1 - cosine**2) ** 0.5 * axes[1]
    centres = np.repeat([axes[0], second, *axes[2:12]], 30, axis=0)
    vectors = unit(centres + rng.normal(0, 0.03, centres.shape)).astype(np.float32)
    written = list(map(str, [*np.repeat(occasions, 30), *rng.integers(40, size=300)]))
    groups = {tuple(group.members) for group in find_groups(vectors, written, axes[-3:])}
    assert len(groups) == (11 if is_one else 12)
    assert tuple(range(60 if is_one else 30)) in groups


def test_an_outbreaks_centre_is_favoured_only_on_its_occasion():
    clause, centres = unit(np.array([[0.6, 0.5]] * 2)), np.eye(2)
    assert nearest(clause, centres, ["A", "B"], [None, "A"]).tolist() == [1, 0]


def test_the_count_limits_the_listed_themes_but_not_the_issues(themes):
    found = [theme for theme in themes(sample(), count=1) if theme.keywords]
    assert (len(found), sum(theme.is_listed for theme in found)) == (len(COMPLAINTS), 1)


@pytest.mark.parametrize("texts", [[], ["good"] * 50, ["No fridge"] * 2, ["👍", "酒店"]])
def test_too_few_clauses_that_name_something_give_no_themes(themes, texts):
    found = themes([Clause(text, True, True, "", []) for text in texts])
    assert [theme for theme in found if theme.keywords] == []


def test_one_repeated_clause_is_a_theme(themes):
    clauses = [Clause("房间里没有冰箱", True, False, "", [])] * 3
    (theme,) = themes(clauses)
    fit_word_weights([theme], [each.text for each in clauses])
    assert (theme.label, "冰箱" in theme.keywords) == ("房间里没有冰箱", True)
