"""Runs work in loky's worker processes on this machine, which start far sooner than Ray.

Unlike `multiprocessing`, loky does not import the user's script again in a worker.
"""

import gc
import importlib
import math
import multiprocessing
import multiprocessing.resource_tracker
import multiprocessing.util
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, as_completed, wait
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from joblib.externals import loky  # type: ignore[import-untyped]

from moodlake_ml.distributed import WORKER_VARIABLES, environment
from moodlake_ml.distributed.executor import KEEPS_CRASHING, Batch, Executor, Nodes, Pool, T
from moodlake_ml.models.checkpoints import ModelError

MAX_WORKERS = 8  # for `submit`, since each may import scikit-learn or torch
MAX_CRASHES = 10  # of one call. A scorer gives up sooner, with its own advice
IDLE_SECONDS = 60  # so that the next stage finds torch imported, and a notebook gets memory back
POLL_SECONDS = 0.1

_idle: list["_Worker"] = []  # shared by all executors
_idle_lock = threading.Lock()


class ProcessExecutor(Executor):
    """Runs calls in the order given. Whatever the workers print goes to `log`."""

    def __init__(self, log: Path, workers: int | None = None) -> None:
        _set_up_driver(os.getpid())
        self._log = log
        self._threads = ThreadPoolExecutor(workers or min(loky.cpu_count(), MAX_WORKERS))
        self._closed = threading.Event()

    def close(self) -> None:
        self._closed.set()
        self._threads.shutdown(cancel_futures=True)

    def nodes(self) -> Nodes:
        return [{"CPU": loky.cpu_count()}]

    def submit(
        self, function: Callable[..., T], *arguments: Any, on_gpu: bool = False
    ) -> Future[T]:
        return self._threads.submit(self._run, partial(function, *arguments))

    def map_batches(
        self, load: Callable[[], Callable[[Batch], T]], batches: Sequence[Batch], pool: Pool
    ) -> Generator[T, None, None]:
        pickled = pickle.dumps(load)
        with ProcessExecutor(self._log, pool.actors) as actors:
            started = [actors.submit(_run_batch, pickled, batch) for batch in batches]
            for finished in as_completed(started):
                yield finished.result()

    def _run(self, call: Callable[[], T]) -> T:
        for _ in range(MAX_CRASHES):
            if self._closed.is_set():
                raise CancelledError
            worker = _take_worker(self._log)
            with suppress(loky.process_executor.TerminatedWorkerError):
                return worker.run(call, self._closed)
        raise ModelError(KEEPS_CRASHING)


class _Worker:
    """A loky pool of one process.

    When a process dies, loky kills the rest of its pool. In a larger pool, the scorer would then
    blame the crash on the texts that the other processes held.
    """

    def __init__(self, log: Path) -> None:
        # `multiprocessing` lets no daemon have children, as they might outlive it. Ours cannot.
        multiprocessing.current_process().daemon = False
        self.settings = _worker_settings()
        self.pool = loky.ProcessPoolExecutor(
            max_workers=1,
            timeout=IDLE_SECONDS,
            initializer=_set_up_worker,
            initargs=(log, os.getpid()),
            env=self.settings["env"],
        )

    def run(self, call: Callable[[], T], cancelled: threading.Event) -> T:
        """Returns the call's result. The worker then becomes idle, unless its process died."""
        pid = self.pool.submit(os.getpid).result()
        running: Future[T] = self.pool.submit(call)
        while not wait([running], POLL_SECONDS).done:
            # loky does not notice a death while a process that the model started is still alive.
            is_alive = any(child.pid == pid for child in multiprocessing.active_children())
            if cancelled.is_set() or not is_alive:
                _kill_group(pid)
        if isinstance(running.exception(), loky.BrokenProcessPool):
            _kill_group(pid)
            self.pool.shutdown()
        else:
            with _idle_lock:
                _idle.append(self)
        return running.result()


def import_ahead(log: Path, modules: Sequence[str]) -> None:
    """Has a worker import the modules now. It is idle, and takes its next call after that."""
    _set_up_driver(os.getpid())
    worker = _take_worker(log)
    with suppress(loky.BrokenProcessPool):  # it was killed while idle
        worker.pool.submit(_import_all, modules)
        with _idle_lock:
            _idle.append(worker)


def _import_all(modules: Sequence[str]) -> None:
    for module in modules:
        importlib.import_module(module)


def stop_idle_workers() -> None:
    with _idle_lock:
        while _idle:
            _idle.pop().pool.shutdown()


@cache
def _set_up_driver(pid: int) -> None:
    """Runs once in each process that starts workers. `pid` tells a fork from its parent."""
    # If a scheduler started this process with `multiprocessing`, it would wait at its exit for the
    # idle workers to time out.
    multiprocessing.util.Finalize(None, stop_idle_workers, exitpriority=100)
    # These two processes free loky's semaphores if this one is killed. If loky started them, they
    # would import modules from the current folder, and print warnings.
    with environment({"PYTHONSAFEPATH": "1", "PYTHONWARNINGS": "ignore"}):
        loky.backend.resource_tracker.ensure_running()
        multiprocessing.resource_tracker.ensure_running()


def _take_worker(log: Path) -> _Worker:
    """Returns an idle worker that has the settings that a new one would get, or else a new one."""
    with _idle_lock:
        while _idle:
            worker = _idle.pop()
            if worker.settings == _worker_settings():
                return worker
            worker.pool.shutdown()
    return _Worker(log)


def _worker_settings() -> dict[str, Any]:
    own = {
        "PYTHONPATH": os.pathsep.join(map(str, sys.path)),
        "PYTHONSAFEPATH": "1",
        "OMP_NUM_THREADS": "1",
    }
    variables = {**os.environ, **WORKER_VARIABLES, **own}
    # A fork inherits the idle workers, but not the threads that talk to them.
    return {"env": variables, "cwd": os.getcwd(), "driver": os.getpid()}


def _kill_group(pid: int) -> None:
    with suppress(ProcessLookupError, PermissionError):  # macOS refuses to signal a dead group
        os.killpg(pid, signal.SIGKILL)


def _set_up_worker(log: Path, driver_pid: int) -> None:
    """Runs first in each new worker process."""
    # In a group of its own, a worker is spared Ctrl-C, and its models' processes end with it.
    os.setsid()
    multiprocessing.util.Finalize(None, _kill_group, (os.getpid(),), exitpriority=100)
    threading.Thread(target=_die_with_driver, args=(driver_pid,), daemon=True).start()
    with log.open("ab") as output:
        os.dup2(output.fileno(), sys.stdout.fileno())
        os.dup2(output.fileno(), sys.stderr.fileno())
    gc.set_threshold(100_000)  # the default collects again and again while torch is imported
    # loky would take the loading of a second model for a memory leak, and restart the worker.
    loky.process_executor._MAX_MEMORY_LEAK_SIZE = math.inf


def _die_with_driver(driver_pid: int) -> None:
    while os.getppid() == driver_pid:
        time.sleep(POLL_SECONDS)
    _kill_group(os.getpid())


def _run_batch(pickled_load: bytes, batch: Any) -> Any:
    return _loaded(pickled_load)(batch)


@lru_cache(maxsize=1)
def _loaded(pickled_load: bytes) -> Any:
    """Keeps a worker's models loaded from one batch to the next."""
    return pickle.loads(pickled_load)()
