import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
from staged_reviews import NO_COUNTS, staged_table

from moodlake_ml.distributed.ray_executor import RayExecutor
from moodlake_ml.fcm.evaluation import Topology
from moodlake_ml.fcm.training import Segment, train_maps

KNOWN = [0.8, -0.4, 0.2]


def test_data_parallel_training_finds_the_map_of_all_the_reviews(ray_folder):
    rng = np.random.default_rng(0)
    draw = rng.random(3000)
    x = rng.uniform(-1, 1, (3000, 3))
    # No worker could find both of these weights from its own shard.
    x[draw < 0.5, 0], x[draw >= 0.5, 1] = np.nan, np.nan
    y = np.tanh(np.nan_to_num(x) @ KNOWN) + rng.normal(0, 0.05, 3000)
    columns = {"review_id": range(3000), "scores": list(np.c_[x, y]), "draw": draw, "stars": y}
    (ray_folder / "staged").mkdir()
    pq.write_table(staged_table(pd.DataFrame(columns)), ray_folder / "staged" / "part.parquet")
    segments = [Segment("all", ray_folder / "staged", 3000, NO_COUNTS)]
    topology = Topology(["a", "b", "c", "target"])
    list(train_maps(segments, [ray_folder / "staged"], topology, 1000, ray_folder, RayExecutor()))
    assert (ray_folder / "0" / "train").is_dir()
    weights = pd.read_parquet(ray_folder / "fcm_weights")
    assert weights["weight"].tolist() == pytest.approx(KNOWN, abs=0.02)
    assert weights["mentions"].tolist() == np.isfinite(x).sum(axis=0).tolist()
    results = pd.read_parquet(ray_folder / "fcm_evaluation").set_index(["test", "model"])
    assert results["value"].to_dict()["kfold_r2", "fcm"] > 0.97
    assert pd.read_parquet(ray_folder / "subject_scores")["reviews"].tolist() == [3000]
