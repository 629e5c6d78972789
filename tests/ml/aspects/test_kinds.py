"""The reviews here are model-written."""

import pandas as pd
import pytest

from moodlake_ml.aspects.concepts import SHIPPED, load_concepts
from moodlake_ml.aspects.kinds import Votes, _patterns

HOTEL = "The room was spotless, and the restaurant served a good breakfast."
APP = "Since the update the app crashes whenever I try to send any money."
VAGUE = "They were perfectly pleasant about it, but it all took far too long."


@pytest.mark.parametrize(
    ("review", "kind"),
    [
        (HOTEL, "hotels"),
        (APP, "apps"),
        ("Το δωμάτιο ήταν πεντακάθαρο.", "hotels"),
        ("このアプリはすぐ落ちる", "apps"),
        ("Der Kellner vergaß unser Gericht.", "restaurants"),
        ("I bought this kettle in May, and the plastic has cracked.", "products"),
        ("The flight was late, and the cabin crew forgot our meal.", "general"),
        (VAGUE, "general"),
    ],
)
def test_reviews_get_the_set_for_what_they_are_about(review, kind):
    assert Votes.of([review] * 20).best_set == kind


def test_a_few_reviews_or_bare_verdicts_decide_nothing():
    assert Votes.of([APP] * 4).best_set is Votes.of(["Very good"] * 500).best_set is None
    assert Votes.of([APP]).leader == "apps"


def test_only_plainly_other_reviews_rule_a_set_out():
    assert Votes.of([APP] * 5).rule_out("hotels")
    assert Votes.of([VAGUE] * 20).rule_out("hotels")
    assert not Votes.of([VAGUE] * 19).rule_out("hotels")
    assert not Votes.of([APP] * 6 + [HOTEL] * 2).rule_out("hotels")
    assert not Votes.of([APP] * 8 + [VAGUE] * 12).rule_out("general")


def test_every_shipped_set_loads_and_has_words():
    assert {name for name in SHIPPED if load_concepts(name).names} == _patterns().keys()


@pytest.mark.parametrize(
    ("file", "column", "kind"),
    [
        ("reviews/bank_apps.csv", "review_text", "apps"),
        ("reviews/disney_hotels.csv.gz", "text", "hotels"),
        ("labelled/restaurants_fr_dev.csv", "text", "restaurants"),
        ("labelled/courses_oats_dev.csv", "text", "general"),
    ],
)
def test_real_reviews(shared_data, file, column, kind):
    texts = pd.read_csv(shared_data / file)[column].dropna()
    assert Votes.of(texts.sample(150, random_state=0)).best_set == kind
