import os
import subprocess
import sys
import time

import psutil
import pytest

from moodlake_ml.distributed import processes
from moodlake_ml.distributed.processes import Processes
from moodlake_ml.models.checkpoints import ModelError

# It has no `if __name__` guard, as a user's script may not.
PARENT = """
import os, pathlib, sys
from moodlake_ml.distributed.processes import Processes
pool = Processes(1, pathlib.Path(sys.argv[1]))
pool.submit(os.system, "sleep 600").result()
"""


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log"


def test_a_worker_is_reused_until_the_environment_changes(log, monkeypatch):
    def run(*task):
        with Processes(1, log) as pool:
            return pool.submit(*task).result()

    first = run(os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        run(int, "x")
    assert run(os.getpid) == first != os.getpid()
    monkeypatch.setenv("A_KEY", "new")
    assert run(os.getenv, "A_KEY") == "new"
    assert not psutil.pid_exists(first)


def test_a_task_that_always_crashes_fails_alone(log, monkeypatch):
    monkeypatch.setattr(processes, "MAX_CRASHES", 2)
    with Processes(2, log) as pool:
        crashing, sound = pool.submit(os._exit, 1), [pool.submit(abs, -n) for n in range(5)]
        assert [task.result() for task in sound] == list(range(5))
        with pytest.raises(ModelError, match="keeps crashing"):
            crashing.result()


def test_leaving_the_pool_ends_its_tasks(log):
    with Processes(1, log) as pool:
        worker = pool.submit(os.getpid).result()
        running, queued = (pool.submit(time.sleep, 600) for _ in range(2))
        while not pool._busy:
            time.sleep(0.01)
    assert running.done()
    assert queued.done()
    assert not psutil.pid_exists(worker)


def test_workers_and_their_own_processes_die_with_a_killed_parent(log, tmp_path):
    (script := tmp_path / "parent.py").write_text(PARENT)
    with subprocess.Popen([sys.executable, script, log]) as parent:
        while len(family := psutil.Process(parent.pid).children(recursive=True)) < 2:
            assert parent.poll() is None
            time.sleep(0.01)
        parent.kill()
    _, left = psutil.wait_procs(family, timeout=3)
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in left)
