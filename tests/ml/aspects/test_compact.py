from itertools import pairwise

import pytest
import yaml

from moodlake_jobs.reviews.aspects.extractors import extraction
from moodlake_jobs.settings.loading import load_config
from moodlake_ml.aspects.clauses import Clause, split_clauses
from moodlake_ml.aspects.extractor import identify


def load(*settings):
    return extraction(load_config(None, ["aspects.extractor=compact", *settings])).first.load()


@pytest.fixture(scope="module")
def read():
    extractor = load()
    return lambda text: extractor([text])[0]


def test_clauses_keep_the_sign_of_their_heading():
    assert split_clauses("Nice, but small!\nLiked: The bar. The bed\nDisliked: Parking") == [
        Clause("Nice", 0),
        Clause("small", 0),
        Clause("The bar", 1),
        Clause("The bed", 1),
        Clause("Parking", -1),
    ]


def test_the_evidence_is_the_clause_behind_the_score(read):
    evidence = read("We came in May. The staff were so kind, but the sheets were filthy.").evidence
    assert evidence["staff"] == "The staff were so kind"
    assert evidence["cleanliness"] == "the sheets were filthy"


def test_a_bare_noun_takes_its_sign_from_its_column(read):
    found = read("Liked: The location\nDisliked: The breakfast").scores
    assert found["location"] > 0.3
    assert found["breakfast"] < -0.3


def test_an_overall_opinion_outweighs_a_few_details(read):
    details = "The wifi was bad. The breakfast was poor."
    assert read(details).scores["satisfaction"] < 0
    assert read(f"{details} We loved our stay, a wonderful hotel!").scores["satisfaction"] > 0


@pytest.mark.parametrize(
    ("text", "readable"),
    [
        ("Liked: Super\nDisliked: very noisy hotel", True),
        ("👍👍", True),
        ("Liked: La habitación era amplia\nDisliked: El ruido", False),
        ("房间很干净", False),
    ],
)
def test_only_clearly_foreign_text_is_unreadable(text, readable):
    assert identify(text, ["en"]).readable == readable


def test_the_multilingual_encoder_reads_greek():
    (result,) = load("models.aspects=multilingual")(
        ["Το προσωπικό ήταν πολύ φιλικό και εξυπηρετικό, αλλά το πρωινό ήταν απαίσιο."]
    )
    assert result.scores["staff"] > 0 > result.scores["breakfast"]


def test_twenty_concepts_need_only_names_and_descriptions(tmp_path):
    parts = """battery screen keyboard speakers webcam trackpad price delivery packaging warranty
        fan weight storage graphics bluetooth charger hinge software ports""".split()
    concepts = {part: f"The {part} of the laptop" for part in parts} | {"overall": "The verdict"}
    path = tmp_path / "laptops.yaml"
    path.write_text(yaml.safe_dump({"target": "overall", "concepts": concepts}))
    texts = [f"The {a} is superb, but the {b} is awful." for a, b in pairwise(parts)]
    results = load(f"aspects.concepts={path}")(texts)
    for good, bad, result in zip(parts, parts[1:], results, strict=False):
        assert result.scores.keys() == {good, bad, "overall"}
        assert result.scores[good] > 0 > result.scores[bad]
