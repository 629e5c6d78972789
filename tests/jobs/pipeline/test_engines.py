import pytest

from moodlake_jobs.pipeline import engines
from moodlake_jobs.settings import Config


@pytest.mark.parametrize(
    ("ray", "rows", "neural", "gpu", "expected"),
    [
        ({}, 30_000, True, False, False),
        ({}, 100_000, False, False, True),
        ({"min_rows": 0}, 1, False, False, True),
        ({"address": "auto"}, 1, False, False, True),
        ({"gpus": 1}, 1, True, False, True),
        ({}, 1, True, True, True),
        ({}, 1, False, True, False),
    ],
)
def test_ray_is_for_large_work_clusters_and_gpus(ray, rows, neural, gpu, expected, monkeypatch):
    monkeypatch.setattr(engines, "_may_have_gpu", lambda: gpu)
    assert engines.needs_ray(Config(ray=ray), rows, neural) is expected
