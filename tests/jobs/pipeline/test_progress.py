import logging
import threading

import pytest

from moodlake_jobs.pipeline import progress
from moodlake_jobs.pipeline.progress import Count, Task


@pytest.mark.parametrize(
    ("counts", "now", "pace"),
    [
        ([(100, 60), (300, 70)], 70, "20/s, 0:35 left"),
        ([(100, 60), (300, 70)], 80, "20/s, 0:25 left"),
        ([(100, 60), (300, 70)], 500, "20/s, 0:00 left"),
        ([(1, 0), (2, 4)], 4, "0.25/s, 1:06:32 left"),
        ([(900, 0), (0, 10), (100, 20)], 20, "10/s, 1:30 left"),
        ([(100, 60), (200, 60.1)], 61, ""),
        ([(100, 60), (100, 70)], 70, ""),
        ([(100, 60), (1000, 70)], 70, ""),
        ([], 70, ""),
    ],
    ids=["steady", "waiting", "overdue", "slow", "again", "burst", "stuck", "done", "uncounted"],
)
def test_the_rate_and_time_left_come_from_the_counts_alone(counts, now, pace):
    task = Task("stage", began=0)
    for done, at in counts:
        task.record(Count(done, 1000, "texts", at))
    assert task.pace(now) == pace


def test_only_slow_work_is_logged(monkeypatch):
    said, was_said = [], threading.Event()

    class Listener(logging.Handler):
        def emit(self, record):
            said.append(record.getMessage())
            was_said.set()

    monkeypatch.setattr(progress, "log", logging.Logger("progress", logging.INFO))
    progress.log.addHandler(Listener())
    with progress.running("quick"):
        progress.advance("quick", 5, 5, "texts")
    monkeypatch.setattr(progress, "SLOW_SECONDS", 0)
    with progress.running("slow"):
        assert was_said.wait(60)
    assert said == ["slow: still running"]
