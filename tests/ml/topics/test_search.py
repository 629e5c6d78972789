import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_ml.topics.search import Known, widened

CLAUSES = {
    "en": [
        "We never got our refund",
        "We will definitely return",
        "The air conditioning was noisy",
        "The fresh air did us good",
        "The bed was hard",
        "There were bugs in the bed",
        "Never again",
        "We had to check the bill",
        "Check-out was slow",
    ],
    "fr": ["Aucun remboursement", "Ils refusent de nous rembourser", "Le lit était dur"],
    "es": ["No hay aire acondicionado", "Volveremos seguro"],
    "de": ["Die Straße war laut"],
    "zh": ["早餐很好吃"],
    "ja": ["エアコンが壊れていた", "コンビニが近い"],
}
TEXTS = [text for texts in CLAUSES.values() for text in texts]


@pytest.fixture(scope="module")
def known(encode):
    languages = [language for language, texts in CLAUSES.items() for _ in texts]
    return Known(TEXTS, languages, encode(TEXTS))


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("refund", [CLAUSES["en"][0], *CLAUSES["fr"][:2]]),
        ("Air Conditioning", [CLAUSES["en"][2], CLAUSES["es"][0]]),
        ("bed bugs", ["There were bugs in the bed"]),
        ("never again", ["Never again"]),
        ("breakfast", CLAUSES["zh"]),
        ("check out", ["Check-out was slow"]),
        ("餐", CLAUSES["zh"]),
        ("helicopter", []),
    ],
)
def test_a_query_finds_what_means_it_in_any_language(known, encode, text, found):
    query = widened(text, known, encode)
    assert query.clauses_in(". ".join(TEXTS)) == found


def test_a_sharp_s_is_matched_either_way():
    assert widened("strasse", None, None).clauses_in(". ".join(TEXTS)) == CLAUSES["de"]


def test_a_word_without_spaces_is_matched_whole():
    assert widened("エアコン", None, None).clauses_in("。".join(CLAUSES["ja"])) == CLAUSES["ja"][:1]


@given(st.text("ab ß'\\%_.*()|😀空调", min_size=1, max_size=12))
def test_a_querys_pattern_is_safe_in_sql_and_finds_the_query_itself(text):
    query = widened(f"{text} wifi", None, None)
    assert not set("'\\") & set(query.pattern)
    assert re.search(query.pattern, f"{text} wifi")
    assert query.matches(f"{text} wifi")
