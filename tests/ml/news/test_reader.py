import json
from pathlib import Path

import pytest

from moodlake_ml.news import catalog
from moodlake_ml.news.catalog import Target, request


@pytest.fixture
def read(loaded):
    def annotation(text, *companies):
        targets = [Target("company", name, name) for name in companies]
        return loaded(catalog.reader())([request(text, targets)])[0]

    return annotation


@pytest.mark.parametrize(
    ("text", "tones"),
    [
        ("Boeing's 737 MAX back in spotlight after second fatal crash", {"Boeing": -1}),
        ("Citigroup bad-loan provisions surge", {"Citigroup": -1}),
        ("Tesla loss narrows", {"Tesla": 1}),
        ("Regulator opens a probe into Nike", {"Nike": -1}),
        ("Boeing wins the order that Airbus lost", {"Boeing": 1, "Airbus": -1}),
        ("Intel shares sink while AMD soars", {"AMD": 1, "Intel": -1}),
    ],
)
def test_the_tone_follows_what_went_up_and_who_won(read, text, tones):
    scores = read(text, *tones).scores
    assert all(scores[f"company:{name}"] * sign > 0.3 for name, sign in tones.items()), scores


@pytest.mark.parametrize(
    ("title", "kind"),
    [
        ("Nike profit beats estimates, shares rise", "earnings"),
        ("Nike cuts its full-year forecast", "guidance"),
        ("Nike to buy a start-up", "deal"),
        ("Nike sued over pay", "legal"),
        ("Nike recalls a shoe", "product"),
        ("Nike names new finance chief", "management"),
        ("Broker downgrades Nike", "rating"),
        ("Nike supplier halts work", "supply"),
        ("Nike shares slide 4%", "price_move"),
        ("Nike and the meaning of sport", "commentary"),
    ],
)
def test_the_kind_of_news(read, title, kind):
    assert read(title, "Nike").evidence["kind of company:Nike"] == kind


def test_a_companys_reputation_does_not_colour_its_news(read):
    one, other = (read(f"{name} delays a launch", name).scores for name in ("Boeing", "Costco"))
    assert list(one.values()) == pytest.approx(list(other.values()), abs=1e-4)


def test_a_long_article_is_read_to_its_end(read):
    opening = "The annual meeting will be held in May, and the agenda is on the website. " * 12
    plain, bad = (read(opening + end).scores for end in (opening, "Profit collapsed. " * 50))
    assert bad["finance_sentiment"] < plain["finance_sentiment"] - 0.3


def test_a_headline_with_two_companies_and_a_place_is_encoded_once(loaded, monkeypatch):
    reader, seen = loaded(catalog.reader()), []
    forward = reader._scorer.forward
    monkeypatch.setattr(
        reader._scorer, "forward", lambda batch: seen.extend(batch["input_ids"]) or forward(batch)
    )
    targets = [Target("company", n, n) for n in ("Apple", "Intel")] + [
        Target("country", "", "Peru")
    ]
    (result,) = reader([request("Quake in Peru hits Apple and Intel", targets)])
    assert (len(seen), len(result.scores)) == (1, 4)


def test_tricky_headlines_that_it_never_saw(moodlake):
    file = Path(__file__).with_name("tricky_headlines.jsonl")
    assert json.loads(moodlake("evaluate", "entities", file, "--json").out)["macro_f1"] >= 0.8


def test_evaluate_sets_the_names_scores_beside_the_articles(moodlake, tmp_path):
    labels = {"AMD": "positive", "Intel": "Negative"}
    entities = [{"name": name, "sentiment": label} for name, label in labels.items()]
    record = {"text": "Intel shares sink while AMD soars", "entities": entities}
    (file := tmp_path / "labels.jsonl").write_text(json.dumps(record))
    report = json.loads(moodlake("evaluate", "entities", file, "--json").out)
    assert report["macro_f1"] == 1 > 0.5 > report["article_macro_f1"]
    file.write_text(json.dumps(record | {"entities": ["AMD"]}))
    assert "record 1 has '' for AMD" in moodlake("evaluate", "entities", file).err
