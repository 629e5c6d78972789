import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_ml.news.passages import MARK, around, masked, spell_out


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Sales were $1.2 billion in 2020, compared with $900m", "up from"),
        ("A margin of 4.5 % versus 12 % in 2019", "down from"),
        ("A loss of EUR 3 mn against a profit of EUR 1 mn", "against"),
        ("Earnings of 90 cents a share versus $1.10", "down from"),
        ("Assets of $1.1 trillion compared with $900 billion", "up from"),
        ("Cash flow of -$5m compared with $3m", "down from"),
        ("Sales of EUR 1,5 mn compared to EUR 2 mn", "down from"),
        ("The dollar rose 1% against the yen and 2% this week", "against"),
        ("Sales of $5m in 2020 compared with 2019", "compared with"),
    ],
)
def test_a_comparison_of_amounts_is_put_into_words(text, said):
    assert said in spell_out(text)


@pytest.mark.parametrize(
    ("names", "passage", "expected"),
    [
        (["GE"], "GE <GE.N> and GEC agree https://a.example/b", "[MASK] and GEC agree"),
        (["C++ Inc.", "C"], "C++ Inc. and C rose", "[MASK] and [MASK] rose"),
        (["JNJ.N"], "Up went <JNJ.N>", "Up went <[MASK]>"),
        (["Target", ""], "[MASK]A price target", " A price target"),
    ],
)
def test_the_names_alone_are_masked(names, passage, expected):
    assert masked(passage, names)[0] == expected


@given(st.lists(st.sampled_from(["A", "B", " ", MARK, "<", ">", "http://", ".N", "(NYSE: ", ")"])))
def test_each_mark_has_its_name(pieces):
    text, names = masked("".join(pieces), ["A", "B"])
    assert text.count(MARK) == len(names)


def test_a_name_late_in_a_long_passage_is_kept():
    assert around("Nike", "word " * 200 + "Nike rose").split() == [*["word"] * 30, "Nike", "rose"]
