from report_pages import write

from moodlake_jobs.findings import health
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake


def test_a_large_cache_is_not_read_to_list_the_models(tmp_path, monkeypatch):
    lake = Lake(str(tmp_path))
    rows = ({"task": "aspects", "model": "m", "error": error} for error in ("no", None, None))
    write(lake, ops.ANNOTATIONS, *rows)
    done = {"annotate_reviews": {"models": ["m"]}}
    assert next(health._models(lake, done)).details[0].rows == [("aspects", "m", 2, 1)]
    monkeypatch.setattr(health, "MAX_COUNTED", 2)
    assert next(health._models(lake, done)).details[0].rows == [("annotate_reviews", "m")]
