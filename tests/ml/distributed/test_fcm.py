import numpy as np
import pandas as pd
import pytest

from moodlake_ml.fcm.evaluation import Topology

KNOWN = [0.8, -0.4, 0.2]


def test_data_parallel_training_finds_the_map_of_all_the_reviews(ray_folder):
    rng = np.random.default_rng(0)
    draw = rng.random(3000)
    x = rng.uniform(-1, 1, (3000, 3))
    # No worker could find both of these weights from its own shard.
    x[draw < 0.5, 0], x[draw >= 0.5, 1] = np.nan, np.nan
    y = np.tanh(np.nan_to_num(x) @ KNOWN) + rng.normal(0, 0.05, 3000)
    columns = {"review_id": range(3000), "scores": list(np.c_[x, y]), "draw": draw, "stars": y}
    staged = pd.DataFrame(columns).assign(subject="one", subject_draw=0.5, official_rating=np.nan)
    (ray_folder / "staged").mkdir()
    staged.to_parquet(ray_folder / "staged" / "part.parquet")
    from moodlake_ml.distributed.fcm import Segment, train_maps

    segments = [Segment("all", ray_folder / "staged", 3000)]
    list(train_maps(segments, Topology(["a", "b", "c", "target"]), 1000, ray_folder))
    assert (ray_folder / "0" / "train").is_dir()
    weights = pd.read_parquet(ray_folder / "fcm_weights.parquet")
    assert weights["weight"].tolist() == pytest.approx(KNOWN, abs=0.02)
    assert weights["mentions"].tolist() == np.isfinite(x).sum(axis=0).tolist()
    results = pd.read_parquet(ray_folder / "fcm_evaluation.parquet").set_index(["test", "model"])
    assert results["value"].to_dict()["kfold_r2", "fcm"] > 0.97
