"""What every engine must do."""

import os
import time
from pathlib import Path

import pytest

from moodlake_ml.distributed import processes
from moodlake_ml.distributed.executor import Call, InlineExecutor
from moodlake_ml.distributed.processes import ProcessExecutor
from moodlake_ml.distributed.ray_executor import RayExecutor
from moodlake_ml.models.checkpoints import ModelError

with_workers = pytest.mark.parametrize("executor", ["processes", "ray"], indirect=True)


@pytest.fixture(params=["inline", "processes", "ray"])
def executor(request, tmp_path):
    if request.param == "ray":
        request.getfixturevalue("ray_folder")
    engines = {
        "inline": InlineExecutor,
        "processes": lambda: ProcessExecutor(tmp_path / "log", 2),
        "ray": RayExecutor,
    }
    with engines[request.param]() as opened:
        yield opened


def test_each_call_gives_its_own_result_or_error(executor):
    calls = [Call(sum, [executor.share([1, 2]), 4]), Call(int, ["x"]), Call(abs, [-1])]
    finished = dict(executor.run_all(calls))
    assert (finished[0].result(), finished[2].result()) == (7, 1)
    error = finished[1].exception()
    assert type(error) is ValueError
    assert str(error) == "invalid literal for int() with base 10: 'x'"


@with_workers
def test_a_call_is_run_again_if_its_worker_dies(executor, tmp_path):
    def die_once(mark: Path):
        if not mark.exists():
            mark.touch()
            os._exit(1)
        return "survived"

    assert executor.submit(die_once, tmp_path / "died").result() == "survived"


@with_workers
def test_a_call_that_always_crashes_fails_alone(executor, monkeypatch):
    monkeypatch.setattr(processes, "MAX_CRASHES", 2)
    crashing = executor.submit(os._exit, 1)
    sound = [executor.submit(abs, -n) for n in range(5)]
    assert [call.result() for call in sound] == list(range(5))
    with pytest.raises(ModelError, match="keeps crashing"):
        crashing.result()


@with_workers
def test_closing_ends_the_unfinished_calls(executor):
    sleeping = executor.submit(time.sleep, 600)
    executor.close()
    assert sleeping.cancelled() or sleeping.exception(timeout=60)
