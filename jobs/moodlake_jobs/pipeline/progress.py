"""How far each running stage has come. Stages report here from any thread."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

log = logging.getLogger(__name__)

LOG_SECONDS = 15


@dataclass(frozen=True)
class Count:
    done: int
    total: int
    what: str
    at: float  # by time.monotonic


@dataclass
class Task:
    """A running stage, or other work that takes a while."""

    name: str
    began: float
    logged: float
    counts: tuple[Count, Count] | None = None  # the first and the latest of one piece of work

    def record(self, count: Count) -> None:
        first, latest = self.counts or (count, count)
        goes_on = (latest.what, latest.total) == (count.what, count.total)
        self.counts = (first if goes_on and latest.done <= count.done else count, count)


_tasks: dict[str, Task] = {}


def tasks() -> list[Task]:
    """Returns what is running, the oldest first."""
    return list(_tasks.copy().values())


@contextmanager
def running(name: str) -> Iterator[None]:
    """Lists `name` among the running tasks."""
    now = time.monotonic()
    _tasks[name] = Task(name, began=now, logged=now)
    try:
        yield
    finally:
        _tasks.pop(name, None)


def advance(name: str, done: int, total: int, what: str) -> None:
    """Records a task's count, and logs it at the end and every LOG_SECONDS until then."""
    now = time.monotonic()
    task = _tasks.get(name) or Task(name, began=now, logged=now)
    task.record(Count(done, total, what, now))
    if done == total or now - task.logged > LOG_SECONDS:
        shown = {"has_bar": done != total}
        log.info("%s: %s of %s %s", name, f"{done:,}", f"{total:,}", what, extra=shown)
        task.logged = now
