"""Which texts the annotation gate counts."""

from datetime import UTC, datetime
from hashlib import sha256
from types import SimpleNamespace

from moodlake_jobs.pipeline.annotation_cache import cached_results
from moodlake_jobs.pipeline.scoring import _texts_of_this_run
from moodlake_jobs.settings import Config
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store

RUNS = {1: "done", 2: "done", 3: "gate_failed", 4: "gate_failed"}  # by day; 5 is today
# For each model: the days on which each text was tried, negative if it failed.
ATTEMPTS = {
    "fails on new texts": {"old": [1], "a": [-5], "b": [5]},
    "keeps failing": {"old": [2], "a": [-3, -4, -5], "b": [-3, -4, -5], "c": [-3, -4, -5]},
    "partly recovers": {"old": [1], "a": [-4, 5], "b": [4], "c": [-4, -5]},
    "has published failures": {"a": [-1, -5], "b": [-2, -5], "c": [-2, -3, -4, -5]},
    "never reads two texts": {"old": [1], "a": [-3, -4, -5], "b": [-3, -4, -5], "c": [3]},
}


def test_the_gate_counts_what_no_successful_run_has_published(spark, frame, tmp_path):
    store = Store(spark, Lake(str(tmp_path)))
    runs = [
        {"stage": stage, "status": status, "started_at": datetime(2021, 1, day, tzinfo=UTC)}
        for stage, days in {"annotate_news": RUNS, "annotate_reviews": {5: "done"}}.items()
        for day, status in days.items()
    ]
    store.append(ops.RUNS, store.frame(ops.RUNS, [run | {"seconds": 7200.0} for run in runs]))
    attempts = [
        {
            "fingerprint": model,
            "text_hash": sha256(text.encode()).hexdigest(),
            "error": "failed" if day < 0 else None,
            "scored_at": datetime(2021, 1, abs(day), 1, tzinfo=UTC),
        }
        for model, texts in ATTEMPTS.items()
        for text, days in texts.items()
        for day in days
    ]
    cache = store.frame(ops.ANNOTATIONS, attempts)
    wanted = frame(
        "fingerprint string, id string, text string",
        *((model, text, text) for model, texts in ATTEMPTS.items() for text in texts),
    ).selectExpr("*", "sha2(text, 256) AS text_hash")
    stage = SimpleNamespace(name="annotate_news")
    context = SimpleNamespace(store=store, stage=stage, config=Config())

    counted = dict.fromkeys(ATTEMPTS, "")
    rows = _texts_of_this_run(context, cached_results(wanted, cache), cache).collect()
    for row in sorted(rows, key=lambda row: row.id):
        counted[row.fingerprint] += row.id.upper() if row.error else row.id
    assert counted == {  # a capital is a failure
        "fails on new texts": "Ab",
        "keeps failing": "ABC",
        "partly recovers": "abC",
        "has published failures": "",
        "never reads two texts": "c",
    }
