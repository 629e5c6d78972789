from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from moodlake_jobs.reviews.aspects.extractors import extraction
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import InputError
from moodlake_ml.aspects import catalog
from moodlake_ml.aspects.clauses import split_clauses
from moodlake_ml.aspects.concepts import Concepts

# Model-written, apart from the training examples and without sight of them.
HARD = pd.read_csv(Path(__file__).with_name("hard_sentences.csv"))


@pytest.fixture(scope="module")
def extract(loaded):
    return loaded(extraction(load_config(None)).first)


def test_it_is_the_default_unless_an_encoder_is_named():
    def model(*given):
        return extraction(load_config(None, given)).first.model.rpartition("-")[2]

    encoder = f"models.aspects={catalog.ENCODER}"
    assert (model(), model(encoder)) == ("tuned", "compact")
    with pytest.raises(InputError, match="its own encoder"):
        model(encoder, "aspects.extractor=tuned")


@pytest.mark.parametrize(
    ("text", "signs"),
    [
        ("This app crashes everytime, please fix it", {"satisfaction": False}),
        ("The staff could not have been more helpful", {"staff": True, "satisfaction": True}),
        ("We waited 90 minutes to check in", {"check_in": False, "satisfaction": False}),
        ("Great breakfast and terrible staff", {"breakfast": True, "staff": False}),
        ("Lovely room with rude staff", {"comfort": True, "staff": False}),
        ("I wish the pool had been open", {"amenities": False}),
        ("Liked: The location\nDisliked: The breakfast", {"location": True, "breakfast": False}),
        ("Liked: convenient for airport", {"location": True}),  # like an example, with no keyword
        ("Best👌", {"satisfaction": True}),
        ("Liked: Nothing", {"satisfaction": False}),
    ],
)
def test_tone_follows_meaning(extract, text, signs):
    (result,) = extract([text])
    assert {name: result.scores[name] > 0 for name in signs} == signs


@pytest.mark.parametrize(
    ("text", "praise", "complaint"),
    [
        (
            "Petit-déjeuner excellent, mais personnel impoli",
            "Petit-déjeuner excellent",
            "personnel impoli",
        ),
        (
            "Το πρωινό ήταν υπέροχο.Το προσωπικό αγενές",
            "Το πρωινό ήταν υπέροχο",
            "Το προσωπικό αγενές",
        ),
        ("Завтрак отличный, но персонал грубый", "Завтрак отличный", "персонал грубый"),
        ("早餐很好吃，但是服务员态度很差。", "早餐很好吃", "服务员态度很差"),
        (
            "朝食は美味しかったが、スタッフは失礼だった。",
            "朝食は美味しかったが",
            "スタッフは失礼だった",
        ),
        ("อาหารเช้าอร่อยมาก แต่พนักงานหยาบคายมาก", "อาหารเช้าอร่อยมาก", "แต่พนักงานหยาบคายมาก"),
        ("नाश्ता बहुत अच्छा था। कर्मचारी असभ्य थे", "नाश्ता बहुत अच्छा था", "कर्मचारी असभ्य थे"),
    ],
)
def test_other_languages_get_their_signs_and_their_own_quotes(extract, text, praise, complaint):
    (result,) = extract([text])
    assert result.scores["breakfast"] > 0 > result.scores["staff"]
    assert (result.evidence["breakfast"], result.evidence["staff"]) == (praise, complaint)


def test_a_mild_opinion_scores_nearer_zero_than_a_strong_one(extract):
    opinions = ("absolutely disgusting", "a little plain", "decent enough", "absolutely superb")
    scores = [r.scores["breakfast"] for r in extract([f"Breakfast was {o}" for o in opinions])]
    assert scores[0] + 0.2 < scores[1] < 0 < scores[2] < scores[3] - 0.2


def test_the_verdict_weighs_a_grave_complaint_above_a_niggle(extract):
    praise = "Good location and a nice breakfast. "
    grave, niggle = extract([f"{praise}Bed bugs bit us all night.", f"{praise}The lift is slow."])
    assert grave.scores["satisfaction"] < 0 < niggle.scores["satisfaction"]


def test_a_reviews_scores_do_not_depend_on_the_reviews_beside_it(extract):
    texts = list(HARD["text"][:20])
    for text, together in zip(texts[::5], extract(texts)[::5], strict=True):
        assert extract([text])[0].scores == pytest.approx(together.scores, abs=0.01)


def test_seven_in_ten_hard_sentences_get_their_sign(extract):
    scores = pd.Series([result.scores["satisfaction"] for result in extract(list(HARD["text"]))])
    assert (scores * HARD["sentiment"].map({"positive": 1, "negative": -1}) > 0).mean() >= 0.7


@settings(max_examples=15)
@given(st.lists(st.sampled_from(list(HARD["text"])), min_size=2, max_size=5))
def test_evidence_is_a_quote_with_the_sign_of_its_score(extract, sentences):
    (result,) = extract([review := "\n".join(sentences)])
    assert result.evidence.keys() == result.scores.keys()
    assert 0 < result.confidence <= 1
    for name, quote in result.evidence.items():
        assert quote in review
        if name != "satisfaction":  # a verdict near zero can have the sign of no clause
            assert extract([quote])[0].scores[name] * result.scores[name] > 0


def test_concepts_of_an_untrained_domain_need_only_one_line():
    described = {
        "overall": "How pleased the visitor is with the zoo",
        "animals": "The animals and their enclosures",
        "tickets": "Ticket prices and admission",
        "keepers": "The keepers and their talks",
    }
    concepts = Concepts.model_validate({"target": "overall", "concepts": described})
    text = "The enclosures were spacious and green. Admission is a rip-off. We came on Sunday."
    (result,) = catalog.tuned(concepts, catalog.encoder(catalog.MULTILINGUAL), None).load()([text])
    assert result.scores.keys() == {"animals", "tickets", "overall"}
    assert result.scores["animals"] > 0 > result.scores["tickets"]


def test_a_title_ends_no_clause():
    found = split_clauses("Dr. Okoro and Prof . Lind were kind. Good items. Ask")
    assert [c.text for c in found] == ["Dr. Okoro and Prof . Lind were kind", "Good items", "Ask"]
