import pytest

from moodlake_lakehouse.reviews.fcm import map_inputs
from moodlake_lakehouse.reviews.fcm.map_inputs import by_segment, by_task


def test_maps_get_a_sample_and_subjects_every_review(spark, monkeypatch):
    monkeypatch.setattr(map_inputs, "REVIEWS_PER_GROUP", 2000)
    matrix = spark.range(5000).selectExpr(
        "string(id) AS review_id",
        "if(id < 4900, string(id % 30), NULL) AS subject",
        *("1.0 AS stars", "1.0 AS official_rating", "array(1D, 1D) AS scores"),
        *(
            "true AS is_read",
            "true AS is_recent",
            "1.0 AS confidence",
            "if(id = 4999, array(1D, 1D), NULL) AS model_scores",
        ),
        "array('all', if(id < 300, 'few', string(id))) AS segments",
    )

    def tasks(rows):
        return by_task(by_segment(rows, 2), {"all": 5000, "few": 300}, 1000, "all", 5000).toPandas()

    rows = tasks(matrix)
    sample = rows[rows["task"] == "map0"]
    assert len(sample) == pytest.approx(1000, rel=0.1)
    assert sample["model_scores"].notna().sum() == 1
    assert sample["draw"].mean() == pytest.approx(0.5, abs=0.05)
    assert (rows["task"] == "map1").sum() == 300
    assessed = rows[~rows["task"].isin(["map0", "map1"])]
    assert sorted(assessed["review_id"].astype(int)) == list(range(4900))
    assert assessed["task"].nunique() == 3
    assert assessed.groupby("subject")["task"].nunique().max() == 1
    shuffled = tasks(matrix.repartition(3))
    assert set(shuffled["review_id"][shuffled["task"] == "map0"]) == set(sample["review_id"])
