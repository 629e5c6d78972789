import pandas as pd
import pytest

from moodlake_jobs.reviews.aspects.labels import read_corrections, with_labels
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.reviews.aspects import DDL, corrected

SCORES = {"staff": 0.6, "noise": -0.7, "value": 0.4, "comfort": 0.01, "location": 0.9}
LABELS = {"staff": 1.0, "noise": 1.0, "value": None, "comfort": 0.0, "breakfast": -1.0}
CORRECTED = {"staff": 0.6, "noise": 1, "comfort": 0.01, "location": 0.9, "breakfast": -1}


def read(*paths):
    return read_corrections(
        load_config(None, values={"aspects.corrections": list(map(str, paths))})
    )


def test_only_a_label_that_disagrees_replaces_a_score(frame):
    ddl = "review_id string, aspect string, score double, model string, evidence string"
    aspects = frame(ddl, *((r, name, s, "m", "q") for r in "ab" for name, s in SCORES.items()))
    labels = frame(DDL, *(("a", name, score) for name, score in LABELS.items()))
    rows = corrected(aspects, labels, 0.05).collect()
    found = {key: {r.aspect: r.score for r in rows if r.review_id == key} for key in "ab"}
    assert found == {"a": CORRECTED, "b": SCORES}
    assert {r.aspect for r in rows if r.model == "correction"} == {"noise", "breakfast"}
    assert with_labels(SCORES, LABELS) == CORRECTED


def test_a_sheet_as_people_save_it_reads_the_same(tmp_path):
    table = pd.DataFrame({"Review ID": ["ab1", "cd2"], "Check-in": [" Negative", None], "n": 1})
    table.to_csv(tmp_path / "a.csv", sep=";", encoding="utf-8-sig", index=False)
    table.to_excel(tmp_path / "b.xlsx", index=False)
    expected = {"ab1": {"check_in": -1}, "cd2": {"check_in": None}}
    assert [read(path) for path in tmp_path.iterdir()] == [expected] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("review_id,staff\nab,good\n", "record 1 has 'good' for staff"),
        ("text,staff\nFine,positive\n", "needs rows with a review_id"),
        ("review_id,food\nab,positive\n", "a column for one of cleanliness"),
        ("review_id,staff\n,positive\n", "record 1 has no review_id"),
    ],
)
def test_a_wrong_sheet_is_explained(tmp_path, text, message):
    (tmp_path / "a.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        read(tmp_path / "a.csv")
