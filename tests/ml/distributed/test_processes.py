import multiprocessing
import os
import subprocess
import sys
import time

import psutil
import pytest

from moodlake_ml.distributed import processes
from moodlake_ml.distributed.processes import ProcessExecutor
from moodlake_ml.models.checkpoints import ModelError

# It has no `if __name__` guard, as a user's script may not.
PARENT = """
import os, pathlib, sys
from moodlake_ml.distributed.processes import ProcessExecutor
pool = ProcessExecutor(pathlib.Path(sys.argv[1]))
pool.submit(os.system, "exec sleep 600").result()
"""

FORKING = """
import multiprocessing, os, pathlib, sys
from moodlake_ml.distributed import processes
processes.IDLE_SECONDS = 600

def worker():
    with processes.ProcessExecutor(pathlib.Path(sys.argv[1]), 1) as pool:
        return pool.submit(os.getpid).result()

first = worker()
fork = multiprocessing.get_context("fork").Process(target=worker, daemon=True)
fork.start()
fork.join(60)
assert fork.exitcode == 0
assert worker() == first
"""


@pytest.fixture
def log(tmp_path):
    return tmp_path / "log"


def test_a_worker_is_reused_until_the_environment_changes(log, monkeypatch):
    def run(*task):
        with ProcessExecutor(log, 1) as pool:
            return pool.submit(*task).result()

    first = run(os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        run(int, "x")
    assert run(os.getpid) == first != os.getpid()
    monkeypatch.setenv("A_KEY", "new")
    assert run(os.getenv, "A_KEY") == "new"
    assert not psutil.pid_exists(first)


def test_leaving_the_executor_waits_until_its_workers_are_gone(log, tmp_path):
    with ProcessExecutor(log, 1) as pool:
        worker = pool.submit(os.getpid).result()
        running = pool.submit(os.system, f"touch {tmp_path}/begun; sleep 600")
        queued = pool.submit(time.sleep, 600)
        while not (tmp_path / "begun").exists():
            time.sleep(0.01)
    assert running.done()
    assert queued.done()
    assert not psutil.pid_exists(worker)


def test_a_death_is_noticed_while_a_process_that_the_worker_started_lives(log, monkeypatch):
    monkeypatch.setattr(processes, "MAX_CRASHES", 1)
    with ProcessExecutor(log, 1) as pool, pytest.raises(ModelError, match="keeps crashing"):
        pool.submit(os.system, "kill -9 $PPID; sleep 600").result()


def test_the_next_call_finds_what_was_imported_ahead(log):
    processes.stop_idle_workers()
    processes.import_ahead(log, ["wave", "no_such_module"])
    with ProcessExecutor(log, 1) as pool:
        assert pool.submit(lambda: "wave" in sys.modules).result()
        processes.stop_idle_workers()
        assert not pool.submit(lambda: "wave" in sys.modules).result()


def test_a_daemon_process_can_have_workers(log, monkeypatch):
    processes.stop_idle_workers()
    monkeypatch.setattr(multiprocessing.current_process(), "daemon", True)
    with ProcessExecutor(log, 1) as pool:
        assert pool.submit(abs, -1).result() == 1


def test_a_fork_starts_its_own_workers_and_exits_without_waiting_for_them(log):
    subprocess.run([sys.executable, "-c", FORKING, log], check=True)


def test_a_worker_that_grows_keeps_what_it_loaded(log):
    def grow():
        sys.ballast = b"x" * 400_000_000
        time.sleep(1.1)  # loky looks for leaks once a second

    with ProcessExecutor(log, 1) as pool:
        worker = pool.submit(os.getpid).result()
        pool.submit(grow).result()
        assert pool.submit(os.getpid).result() == worker
    processes.stop_idle_workers()
    assert not psutil.pid_exists(worker)


def test_workers_and_their_own_processes_die_quietly_with_a_killed_parent(log, tmp_path):
    (script := tmp_path / "parent.py").write_text(PARENT)
    (folder := tmp_path / "current").mkdir()
    (folder / "signal.py").write_text("raise ImportError('a file of the user was imported')")
    command = [sys.executable, script, log]
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE) as parent:
        family = []
        while "sleep" not in [each.name() for each in family]:
            assert parent.poll() is None
            time.sleep(0.01)
            family = psutil.Process(parent.pid).children(recursive=True)
        parent.kill()
        assert parent.stderr.read() == b""
    _, left = psutil.wait_procs(family, timeout=10)
    assert all(each.status() == psutil.STATUS_ZOMBIE for each in left)
