from noisy_model import noisy

from moodlake_jobs.markets.news.stages import annotate_news
from moodlake_jobs.pipeline import annotation_cache
from moodlake_jobs.pipeline.context import StageContext
from moodlake_jobs.pipeline.scoring import score_texts
from moodlake_jobs.settings import Config
from moodlake_lakehouse.storage import ops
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
