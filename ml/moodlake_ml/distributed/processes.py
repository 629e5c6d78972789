"""A pool of plain processes on this machine, for work too small to be worth Ray's start."""

import atexit
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Self

from moodlake_ml.distributed.worker import Worker
from moodlake_ml.models.checkpoints import ModelError

MAX_CRASHES = 10  # on one task. A scorer gives up sooner, with advice of its own

_idle: list[Worker] = []  # shared by all pools
_lock = threading.Lock()


def cores() -> int:
    """Returns the cores that this process may use, which a container may limit."""
    from joblib import cpu_count  # type: ignore[import-untyped]

    return int(cpu_count())


class Processes:
    """Runs tasks in order on `count` workers. One that dies is replaced, and its task run again."""

    def __init__(self, count: int, log: Path) -> None:
        self._threads, self._log = ThreadPoolExecutor(count), log
        self._busy: set[Worker] = set()
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """Ends the unfinished tasks, so that none outlives the lake's lock."""
        with _lock:
            self._closed = True
            for worker in self._busy:
                worker.kill()
        self._threads.shutdown(cancel_futures=True)

    def submit(self, function: Callable[..., Any], *arguments: Any) -> Future[Any]:
        return self._threads.submit(self._run, partial(function, *arguments))

    def _run(self, task: Callable[[], Any]) -> Any:
        for _ in range(MAX_CRASHES):
            worker, reply = self._take(), None
            try:
                reply = worker.call(task)
            finally:
                self._release(worker, alive=reply is not None)
            if reply:
                result, error = reply
                if error:
                    raise error
                return result
        raise ModelError("A worker process keeps crashing, most often for lack of memory.")

    def _take(self) -> Worker:
        with _lock:
            if self._closed:
                raise CancelledError
            while _idle and not _idle[-1].is_reusable():
                _idle.pop().close()
            worker = _idle.pop() if _idle else Worker(self._log)
            self._busy.add(worker)
            return worker

    def _release(self, worker: Worker, alive: bool) -> None:
        with _lock:
            self._busy.remove(worker)
            if alive and not self._closed:
                _idle.append(worker)
            else:
                worker.close()


@atexit.register
def stop_idle() -> None:
    with _lock:
        while _idle:
            _idle.pop().close()
