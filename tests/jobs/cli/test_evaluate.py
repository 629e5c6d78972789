import json

import numpy as np
import pandas as pd
import pytest
from review_fixtures import paid_up_for

from moodlake_jobs.cli.review_files import read_labelled
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import InputError
from moodlake_ml.aspects.agreement import as_labels, report
from moodlake_ml.aspects.concepts import load_concepts


def read(path):
    found = read_labelled(path, load_concepts("hotels"), Config(), need_labels=True)
    return found.texts, found.names, found.labels.tolist()


def test_f1_is_over_the_drivers_and_a_prediction_must_equal_the_label():
    names = ["a", "b", "target"]
    true = np.array([["positive", "negative", "positive"], ["mixed", "", "negative"]])
    predicted = as_labels([{"a": 0.5, "b": -0.5, "target": -1}, {"a": 0, "b": -1}], names)
    found = report(predicted, true, names, "target")
    assert (found["f1"], found["negative_f1"]) == pytest.approx((4 / 7, 2 / 3))
    assert (found["mention_agreement"], found["sign_agreement"]) == pytest.approx((3 / 4, 2 / 3))
    assert (found["aspects"]["a"]["f1"], found["aspects"]["a"]["negative_f1"]) == (0.5, None)


def test_a_file_as_people_save_it_reads_the_same(labelled, tmp_path):
    table = pd.read_csv(labelled)
    typed = table.replace("positive", " Positive").rename(columns={"check_in": "Check-in "})
    typed.to_csv(tmp_path / "a.csv", sep=";", encoding="utf-8-sig", index=False, na_rep="N/A")
    typed.to_excel(tmp_path / "b.xlsx", startrow=2, index=False)
    table.to_json(tmp_path / "c.jsonl", orient="records", lines=True)
    table.to_parquet(tmp_path / "d.parquet")
    assert [read(path) for path in tmp_path.iterdir()] == [read(labelled)] * 4


def test_a_title_is_read_and_a_placeholder_is_left_out_with_its_label(tmp_path):
    (tmp_path / "a.csv").write_text("title,review,staff\n,N/A,positive\nRude,Avoid,negative\n")
    assert read(tmp_path / "a.csv") == (["Rude\nAvoid"], ["staff"], [["negative"]])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("text,staff\nFine,good\n", "record 1 has 'good' for staff"),
        ("words,staff\nFine,positive\n", "no column for text"),
        ("text,staff\nFine, really,positive\n", "more cells than the header"),
        ("text,staff\n,positive\n", "record 1 has no text"),
        ("text,food,location\nFine,positive,\n", "aspects.concepts"),
    ],
)
def test_a_wrong_file_is_explained(tmp_path, text, message):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        read(tmp_path / "a.csv")


def test_a_file_may_label_the_target_alone(moodlake, endpoint, labelled, tmp_path):
    pd.read_csv(labelled)[["text", "satisfaction"]].to_csv(file := tmp_path / "a.csv", index=False)
    result = moodlake("evaluate", "aspects", file, *(f"--set={s}" for s in endpoint.settings))
    (row,) = (line.split() for line in result.out.splitlines() if line.startswith("satisfaction"))
    assert (row[2], "All drivers" in result.out) == ("1.00", False)
    assert "needs a driver too" in moodlake("distill", file, "--out", tmp_path).err


def test_no_measure_is_given_if_the_endpoint_stopped_partway(moodlake, labelled, endpoint):
    endpoint.service = paid_up_for(10)
    result = moodlake("evaluate", "aspects", labelled, *(f"--set={s}" for s in endpoint.settings))
    assert (result.code, result.out, "HTTP 402" in result.err) == (2, "", True)


def test_against_labels_and_against_another_extractor(moodlake, labelled, endpoint):
    def evaluate(*arguments):
        flags = [part for setting in endpoint.settings for part in ("--set", setting)]
        return json.loads(
            moodlake("evaluate", "aspects", labelled, "--json", *flags, *arguments).out
        )

    assert evaluate()["f1"] == 1
    compact = evaluate("--set", "aspects.extractor=compact")
    agreement = evaluate("--against", "compact")
    assert 0.8 < compact["f1"] < 1
    assert agreement["f1"] == compact["f1"]
    assert agreement["precision"] == compact["recall"]
