import random
from functools import partial

import pytest

from moodlake_ml.aspects.catalog import encoder
from moodlake_ml.models.checkpoints import Checkpoint, ModelError
from moodlake_ml.topics.themes import Review, find_themes, word_vectors

TOPICS = {
    "parking": ["parking", "garage", "valet", "car"],
    "breakfast": ["breakfast", "eggs", "toast", "pancakes"],
    "noise": ["noise", "loud", "noisy", "earplugs"],
    "internet": ["wifi", "internet", "router", "bandwidth"],
    "staff": ["staff", "receptionist", "manager", "concierge"],
}
LISTED = ("breakfast", "staff")


def reviews(count, seed=0):
    rng = random.Random(seed)
    for _ in range(count):
        topics = rng.sample(list(TOPICS), rng.randint(1, 3))
        clauses = ("The {} and the {} were great".format(*rng.sample(TOPICS[t], 2)) for t in topics)
        text = ". ".join([*clauses, "Loved Zebrawood" if rng.random() < 0.2 else ""])
        yield Review(text, "The Zebrawood", [topic for topic in topics if topic in LISTED])


def themes(sample, count=30):
    return find_themes(list(sample), partial(word_vectors, encoder(None)), count)


@pytest.mark.parametrize("seed", range(2))
def test_planted_themes_are_found_with_the_concepts_that_cover_them(seed):
    found = themes(reviews(400, seed))
    assert {frozenset(theme.keywords): theme.concept for theme in found} == {
        frozenset(words): name if name in LISTED else None for name, words in TOPICS.items()
    }
    for theme in found:
        assert theme.label.startswith(theme.theme)
        assert all(set(example.split()) & set(theme.keywords) for example in theme.examples)


def test_the_count_keeps_the_commonest_and_a_second_run_is_the_same():
    assert themes(reviews(300), 2) == themes(reviews(300))[:2]


@pytest.mark.parametrize("texts", [[], ["good"] * 50, ["wifi"] * 50, ["👍", "酒店"]])
def test_reviews_with_too_few_words_have_no_themes(texts):
    assert themes(Review(text, None, []) for text in texts) == []


def test_an_encoder_without_its_files_is_named(tmp_path):
    with pytest.raises(ModelError, match="has no tokenizer"):
        word_vectors(Checkpoint(str(tmp_path), ""), ["a"])
