"""The examples that the tuned extractor's weights are made from."""

from pathlib import Path

import pandas as pd
import pytest

from moodlake_ml.aspects.concepts import load_concepts
from training.aspects.domains import written_domains
from training.aspects.sampler import Sampler


@pytest.fixture(scope="module")
def domains():
    return list(written_domains())


def passages(domain):
    return [passage for review in domain.reviews for passage in review.passages]


def test_every_label_names_a_concept_of_its_domain(domains):
    for domain in domains:
        labelled = {name for passage in passages(domain) for name in passage.labels}
        assert labelled - {"other"} <= domain.concepts.keys(), domain.name
        if domain.shipped:
            assert domain.concepts.keys() == set(load_concepts(domain.shipped).names)


def test_no_hard_sentence_is_trained_on(domains):
    hard = pd.read_csv(Path(__file__).with_name("hard_sentences.csv"))["text"].str.lower()
    trained_on = {passage.text.lower() for domain in domains for passage in passages(domain)}
    assert trained_on.isdisjoint(hard)


def test_a_concepts_examples_never_give_away_a_clause_of_its_batch(domains):
    sampler = Sampler([domain for domain in domains if domain.name == "vet"])
    shown = 0
    for concepts, examples in (sampler.batch() for _ in range(60)):
        phrases = {phrase.rstrip(".") for concept in concepts for phrase in concept.examples}
        clauses = {c.text for each in examples for p in each.passages for c in p.clauses}
        assert phrases.isdisjoint(clauses)
        shown += len(phrases)
    assert shown
