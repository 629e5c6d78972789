"""SystemExit simulates a crash here. tests/ml/distributed crashes real processes."""

from dataclasses import dataclass

import pandas as pd
import pytest
from upath import UPath

from moodlake_ml.models.annotator import Annotation, AnnotatorSpec
from moodlake_ml.models.checkpoints import ModelError
from moodlake_ml.models.scorer import CRASHED, MAX_TRIES, Scorer


@dataclass(frozen=True)
class Fragile(AnnotatorSpec):
    def load(self):
        def annotator(texts):
            if "poison" in texts:
                raise SystemExit
            return [Annotation({"length": len(text)}) for text in texts]

        return annotator


def until_done(texts, folder):
    """Starts a new worker after each crash, as Ray does."""
    spec, folder = Fragile("sentiment", "fragile", "", "1"), UPath(folder)
    batch = pd.DataFrame({"text": texts, "fingerprint": spec.fingerprint})
    batch["text_hash"] = batch.index.astype(str)
    for _ in range(MAX_TRIES + 1):
        try:
            return Scorer([spec], folder / "out", folder / "scratch", 1)(batch)
        except SystemExit:
            continue
    raise AssertionError("it would go on for ever")


@pytest.fixture(autouse=True)
def _own_threads(monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "1")


def test_a_text_that_kills_its_worker_fails_alone(tmp_path):
    results = pd.read_parquet(until_done(["a", "poison", "bb", "poison"], tmp_path))
    assert results["error"].tolist() == [None, CRASHED, None, CRASHED]
    assert results["scores"].tolist() == [[("length", 1)], None, [("length", 2)], None]


def test_a_model_that_every_text_kills_stops_the_run(tmp_path):
    with pytest.raises(ModelError, match="keeps crashing"):
        until_done(["poison"] * 20, tmp_path)
