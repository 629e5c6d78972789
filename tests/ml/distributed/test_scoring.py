from pathlib import Path

import pandas as pd
from noisy_model import noisy

from moodlake_ml.distributed import scoring
from moodlake_ml.distributed.processes import ProcessExecutor, stop_idle_workers
from moodlake_ml.distributed.ray_executor import RayExecutor
from moodlake_ml.models.parquet import read_folder
from moodlake_ml.models.scorer import CRASHED

TEXTS = ["a", "bad", "ccc", "poison", "eeeee"]


def test_ray_and_plain_processes_give_the_same_results_quietly(ray_folder, monkeypatch, capfd):
    specs = [noisy("sentiment"), noisy("emotions")]
    rows = [(text, text, specs[0].fingerprint) for text in TEXTS]
    rows += [(text, text, specs[1].fingerprint) for text in ("a", "ccc")]

    def score(name, executor):
        source, target = ray_folder / f"{name}_texts", ray_folder / name
        source.mkdir()
        table = pd.DataFrame(rows, columns=["text", "text_hash", "fingerprint"])
        table.to_parquet(source / "part.parquet")
        scored = scoring.score_staged(executor, specs, source, target, 2)
        assert sorted(n for _, n in scored) == [1, 2, 2, 2]
        return read_folder(target).set_index(["task", "text_hash"]).sort_index()

    stop_idle_workers()  # they write to the log of an earlier test
    local = score("local", ProcessExecutor(Path(ray_folder / "log")))
    assert local["error"].dropna().to_dict() == {
        ("sentiment", "bad"): "ValueError: cannot read it",
        ("sentiment", "poison"): CRASHED,
    }
    assert local["scores"]["emotions", "ccc"] == [("length", 3)]
    assert "chatter" in (ray_folder / "log").read_text()
    monkeypatch.setattr(scoring, "BATCHES_PER_ACTOR", 1)  # so that it takes several jobs
    pd.testing.assert_frame_equal(score("ray", RayExecutor()), local)
    assert capfd.readouterr() == ("", "")
