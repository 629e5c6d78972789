from datetime import UTC, datetime
from hashlib import sha256

from noisy_model import noisy

from moodlake_expectations.gate import validate
from moodlake_expectations.suites import annotation_suite
from moodlake_jobs.markets.news import annotate_news
from moodlake_jobs.pipeline import annotation_cache
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.scoring import score_texts
from moodlake_jobs.settings import Config
from moodlake_lakehouse.markets.news.scores import article_signals
from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.store import Store


def test_a_search_of_a_large_cache_finds_every_attempt(spark, frame, tmp_path, monkeypatch):
    monkeypatch.setattr(annotation_cache, "SMALL_CACHE", 0)
    store, config = Store(spark, Lake(str(tmp_path))), Config(gates={"max_failed_share": 1})
    first, second = noisy("sentiment"), noisy("emotions")

    def score(*texts):
        context = StageContext(annotate_news, config, store, {})
        rows = frame("id int, text string", *enumerate(texts))
        results = score_texts(
            context, (rows, [first]), (rows.where("id = 0"), [second]), (rows, [])
        )
        in_order = results.orderBy("task", "id").collect()
        found = [(row.scores and row.scores["length"], row.attempts) for row in in_order]
        return context.counts["texts_scored"], found

    assert score("a", "bad", "other") == (4, [(1, 1), (1, 1), (None, 1), (5, 1)])
    assert score("bb") == (2, [(2, 1), (2, 1)])
    assert score("other", "bad", "new", "new") == (3, [(5, 1), (5, 1), (None, 2), (3, 1), (3, 1)])
    assert store.lake.rows(ops.ANNOTATIONS) == 9


def cached(text, fingerprint="m1", hour=0, score=None, error=None):
    return {
        "text_hash": sha256(text.encode()).hexdigest(),
        "fingerprint": fingerprint,
        "task": "sentiment",
        "model": fingerprint,
        "scores": None if error else {"finance_sentiment": score},
        "error": error,
        "scored_at": datetime(2021, 1, 1, hour, tzinfo=UTC),
    }


def test_missing_and_failed_texts_are_cache_misses_and_a_failure_is_null(spark, frame):
    texts = {"1": "cached", "2": "new", "3": "new", "4": "failed", "5": "retried"}
    wanted = annotation_cache.requests(
        frame("article_id string, text string", *texts.items()), ["m1"]
    )
    history = [
        cached("cached", score=0.5),
        cached("new", "another model", score=0.9),
        cached("failed", error="too long"),
        cached("retried", error="out of memory"),
        cached("retried", hour=1, score=-0.5),
    ]
    cache = local_frame(spark, history, ops.ANNOTATIONS.ddl)
    assert sorted(row.text for row in annotation_cache.cache_misses(wanted, cache).collect()) == [
        "failed",
        "new",
    ]

    results = annotation_cache.cached_results(wanted, cache)
    dated = results.selectExpr("*", "DATE'2021-01-04' AS article_session")
    signals = article_signals(dated, "sentiment").orderBy("article_id").collect()
    assert [row.finance_sentiment for row in signals] == [0.5, None, None, None, -0.5]
    assert [bool(row.error) for row in signals] == [False, True, True, True, False]

    (strict,) = validate(annotation_suite(ARTICLE_SIGNALS, results, max_failed=0.5))
    (lenient,) = validate(annotation_suite(ARTICLE_SIGNALS, results, max_failed=0.6))
    assert (strict.success, strict.observed, lenient.success) == (False, "0.6", True)
    assert any("too long" in sample for sample in strict.samples)
