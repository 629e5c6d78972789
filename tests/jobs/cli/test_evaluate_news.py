import json

import pytest

from moodlake_jobs.cli.commands.evaluate.news import TASKS, by_class


@pytest.fixture
def evaluate(moodlake, tmp_path):
    def run(task, name, text):
        (tmp_path / name).write_bytes(text.encode())
        result = moodlake("evaluate", task, tmp_path / name, "--json")
        return json.loads(result.out) if result.code == 0 else (result.code, result.err)

    return run


def test_macro_f1_gives_each_class_the_same_weight():
    found = by_class([{"a"}, {"a"}, {"a", "c"}], [{"a"}, {"a"}, {"b"}])
    assert found["macro_f1"] == pytest.approx((0.8 + 0 + 0) / 3)


def test_the_table_of_classes_has_its_headings():
    report = by_class([{"a"}], [{"a"}]) | {"model": "m", "texts": 1, "failed": 0, "seconds": 0}
    _, describe = TASKS["sentiment"]
    assert "Class Labels F1 Precision Recall" in " ".join(describe(report).split())


def test_sentiment_by_text_or_by_entity(evaluate):
    by_text = "Sentence;Label\r\nProfit soars;Positive\r\nLosses widen;positive\r\n"
    assert evaluate("sentiment", "a.csv", by_text)["classes"]["positive"]["recall"] == 0.5
    by_entity = (
        "Title,Decisions\nDr Ode's profit soars,{'Dr Ode's': 'positive'}\n"
        "A up B down,\"{'A': 'positive', 'B': 'negative'}\"\n"
    )
    found = evaluate("sentiment", "b.csv", by_entity)
    assert (found["texts"], found["macro_f1"]) == (1, 1)


def test_emotions(evaluate):
    found = evaluate("emotions", "a.csv", "text,emotions\nThank you!,gratitude grief\n")
    assert (found["classes"]["gratitude"]["f1"], found["macro_f1"]) == (1, 0.5)


def test_companies_counts_what_the_linker_misses(evaluate):
    records = {
        "Nike Inc and Tesla rose": ["Nike Inc", "Untracked Ltd"],
        "Shares of NVIDIa and Boeing fell": ["NVIDIa", "Boeing Co"],
    }
    lines = (
        json.dumps({"text": t, "entities": [{"name": n} for n in e]}) for t, e in records.items()
    )
    found = evaluate("companies", "a.jsonl", "\n".join(lines))
    assert (found["precision"], found["recall"]) == pytest.approx((2 / 3, 2 / 3))
    assert [error["ticker"] for error in found["errors"]] == ["TSLA", "NVDA"]


@pytest.mark.parametrize(
    ("task", "text", "message"),
    [
        ("sentiment", "text,sentiment\nFine,2\n", "record 1 has '2'"),
        ("sentiment", "text,sentiment\n,positive\n", "record 1 has no text"),
        ("emotions", "text,emotions\nFine,glee\n", "record 1 has 'glee'"),
        ("emotions", "text,mood\nFine,joy\n", "no column called emotions"),
        ("companies", "text,entities\nFine,[oops\n", "record 1 does not list entities"),
        ("companies", "text,entities\nFine,Untracked\n", "none of the universe's companies"),
    ],
)
def test_a_wrong_file_is_explained(evaluate, task, text, message):
    code, output = evaluate(task, "a.csv", text)
    assert code == 2
    assert message in output
