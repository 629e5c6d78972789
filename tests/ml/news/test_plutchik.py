import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.news import catalog
from moodlake_ml.news.plutchik import MIXES, name_emotion
from moodlake_ml.news.word_lists import EMOTIONS

annotate = catalog.lexicons().load()


@pytest.mark.parametrize(
    ("text", "emotion"),
    [
        ("Panic spreads as the crisis deepens", "fear"),
        ("New sanctions announced", "fear"),
        ("Profits soar to a record high", "joy"),
        ("Investors are not afraid", "none"),
        ("Traders aren’t nervous", "none"),
        ("No deal yet, and panic spreads", "fear"),
        ("The stock market opens on Monday", "none"),
        ("", "none"),
        ("Recession fears ease", "joy"),
        ("Ministers fail to calm recession fears", "fear"),
        ("Shares rally despite trade war worries", "joy"),
        ("Washington lifts sanctions", "joy"),
        ("Virus cases surge", "fear"),
        ("Unemployment falls", "joy"),
        ("No-deal chaos looms", "fear"),
        ("Virus fears sink stocks", "fear"),
        ("Carmaker suspends output due to lockdown", "fear"),
        ("Investors avoid stocks in panic", "fear"),
        ("Hopes fade", "sadness"),
        ("Shares rebound from virus rout", "joy"),
        ("Unemployment hits record low", "joy"),
    ],
)
def test_label(text, emotion):
    assert annotate([text])[0].label == emotion


@pytest.mark.parametrize(
    ("scores", "name"),
    [
        ({"fear": 1, "anticipation": 1}, "anxiety"),
        ({"fear": 1.5, "anticipation": 1}, "fear"),
        ({"fear": 1, "anger": 1}, "fear"),
        ({"joy": 1, "trust": 1, "surprise": 1, "anticipation": 1}, "joy"),
    ],
)
def test_only_two_close_and_dominant_emotions_mix(scores, name):
    assert name_emotion(dict.fromkeys(EMOTIONS, 0) | scores) == name


def test_there_are_22_mixes():
    assert len(set(MIXES.values())) == 22


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("nrc.txt", "otter\tfear\t1\notter\tjoy\t0\notter\tnegative\t1\nsea lion\tjoy\t1\n"),
        ("a.csv", '\ufeffWord,Emotions\r\nOtter,Fear\r\n\r\nsea lion,"joy, positive"\r\n'),
        ("wide.csv", "word;fear;joy;anger\notter;1;0;0\nsea lion;0;1;0\n"),
        ("titled.csv", "My words\n\nid;emotion;word;by\n0;fear;otter;me\n1;joy;sea lion;me\n"),
        ("two.csv", "word,fear,joy\notter,1,0\nsea lion,0,1\n"),
        ("tabs.json", '{\n\t"otter": ["fear"],\n\t"sea lion": ["joy"]\n}'),
        ("a.yaml", "otter: fear\nsea lion: [joy]\n"),
        ("b.yaml", "fear: otter\njoy: [sea lion]\n"),
        ("a.json", '{"otter": ["fear"], "sea lion": ["joy"]}'),
    ],
)
def test_a_users_lexicon_replaces_the_shipped_one(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    spec = catalog.lexicons(tmp_path / name)
    labels = [result.label for result in spec.load()(["Otters!", "Two sea lions", "Panic"])]
    assert labels == ["fear", "joy", "none"]
    assert spec.fingerprint != catalog.lexicons().fingerprint


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (b"otter,fear\nseal,feer", "'seal' the emotion 'feer'"),
        (b"seal,feer\notter,fear", "'feer'"),
        (b"", "no word"),
        (b"\xff", "read"),
    ],
)
def test_a_bad_lexicon_is_explained(tmp_path, text, message):
    (tmp_path / "a.csv").write_bytes(text)
    with pytest.raises(ModelError, match=message):
        catalog.lexicons(tmp_path / "a.csv")


def test_vader_and_textblob_agree_on_plain_cases():
    good, bad = annotate(["A great and wonderful quarter", "A terrible, awful quarter"])
    assert min(good.scores.values()) > 0.3
    assert max(bad.scores.values()) < -0.3


@given(st.text())
def test_any_text_gets_a_known_label_and_bounded_scores(text):
    (result,) = annotate([text])
    assert result.label in {"none", *EMOTIONS, *MIXES.values()}
    assert all(-1 <= score <= 1 for score in result.scores.values())
