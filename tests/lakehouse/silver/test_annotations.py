from datetime import UTC, datetime
from hashlib import sha256

from moodlake_expectations.gate import validate
from moodlake_expectations.suites import annotation_suite
from moodlake_lakehouse import annotations
from moodlake_lakehouse.markets.news.tables import ARTICLE_SIGNALS
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.frames import local_frame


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
    wanted = annotations.requests(frame("article_id string, text string", *texts.items()), ["m1"])
    history = [
        cached("cached", score=0.5),
        cached("new", "another model", score=0.9),
        cached("failed", error="too long"),
        cached("retried", error="out of memory"),
        cached("retried", hour=1, score=-0.5),
    ]
    cache = local_frame(spark, history, ops.ANNOTATIONS.ddl)
    assert sorted(row.text for row in annotations.cache_misses(wanted, cache).collect()) == [
        "failed",
        "new",
    ]

    results = annotations.cached_results(wanted, cache)
    dated = results.selectExpr("*", "DATE'2021-01-04' AS article_session")
    signals = annotations.article_signals(dated).orderBy("article_id").collect()
    assert [row.finance_sentiment for row in signals] == [0.5, None, None, None, -0.5]
    assert [bool(row.error) for row in signals] == [False, True, True, True, False]

    (strict,) = validate(annotation_suite(ARTICLE_SIGNALS, results, max_failed=0.5))
    (lenient,) = validate(annotation_suite(ARTICLE_SIGNALS, results, max_failed=0.6))
    assert (strict.success, strict.observed, lenient.success) == (False, "0.6", True)
    assert any("too long" in sample for sample in strict.samples)
