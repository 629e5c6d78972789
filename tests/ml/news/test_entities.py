import json

import pytest

from moodlake_ml.news import catalog
from moodlake_ml.news.classifiers import marked


@pytest.mark.parametrize(
    ("text", "winner", "loser"),
    [
        ("Boeing wins the order that Airbus lost", "Boeing", "Airbus"),
        ("Intel shares sink while AMD soars", "AMD", "Intel"),
    ],
)
def test_one_headline_is_good_for_one_name_and_bad_for_another(loaded, text, winner, loser):
    good, bad = loaded(catalog.entities())([f"{winner}\n{text}", f"{loser}\n{text}"])
    assert good.scores["finance_sentiment"] > 0.3 > -0.3 > bad.scores["finance_sentiment"]


@pytest.mark.parametrize(
    ("name", "passage", "expected"),
    [
        ("GE", "GE <GE.N> and GEC agree", "[MASK] and GEC agree"),
        ("C++ Inc.", "c++ inc. [MASK] rose", "[MASK] rose"),
        ("JNJ.N", "Up went <JNJ.N>", "Up went < [MASK] >"),
        ("Absent", "Prices rose", "[MASK] : Prices rose"),
    ],
)
def test_the_name_alone_is_marked(name, passage, expected):
    assert marked(name, passage) == expected


def test_evaluate_sets_the_names_scores_beside_the_articles(moodlake, tmp_path):
    labels = {"AMD": "positive", "Intel": "Negative"}
    entities = [{"name": name, "sentiment": label} for name, label in labels.items()]
    record = {"text": "Intel shares sink while AMD soars", "entities": entities}
    (file := tmp_path / "labels.jsonl").write_text(json.dumps(record))
    report = json.loads(moodlake("evaluate", "entities", file, "--json").out)
    assert report["macro_f1"] == 1 > 0.5 > report["article_macro_f1"]
    file.write_text(json.dumps(record | {"entities": ["AMD"]}))
    assert "record 1 has '' for AMD" in moodlake("evaluate", "entities", file).err
