"""How far each running stage has come. Stages report here from any thread."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

log = logging.getLogger(__name__)

LOG_SECONDS, SLOW_SECONDS = 15, 30
_RATE_SECONDS = 2  # workers' first results come in a burst, which says nothing of the rate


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
    logged: float = 0
    counts: tuple[Count, Count] | None = None  # the first and the latest of one piece of work

    def record(self, count: Count) -> None:
        first, latest = self.counts or (count, count)
        is_same_work = (latest.what, latest.total) == (count.what, count.total)
        if not is_same_work or count.done < latest.done:
            first = count
        self.counts = (first, count)

    def pace(self, now: float) -> str:
        """Returns the rate and the time left, or "" while they are unknown.

        The rate is taken from the first count on, so it leaves out the loading of models.
        """
        if not self.counts:
            return ""
        first, latest = self.counts
        done, seconds = latest.done - first.done, latest.at - first.at
        if not done or seconds < _RATE_SECONDS or latest.done >= latest.total:
            return ""
        rate = done / seconds
        left = max(0, (latest.total - latest.done) / rate - (now - latest.at))
        shown = f"{rate:,.0f}" if rate >= 10 else f"{rate:.2g}"
        return f"{shown}/s, {clock(left)} left"


_tasks: dict[str, Task] = {}


def clock(seconds: float) -> str:
    """Formats a duration as 4:05 or 1:04:05."""
    minutes, rest = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{rest:02}" if hours else f"{minutes}:{rest:02}"


def tasks() -> list[Task]:
    """Returns what is running, the oldest first."""
    return list(_tasks.copy().values())


@contextmanager
def running(name: str) -> Iterator[None]:
    """Lists `name` among the running tasks, and logs it if it turns out to be slow."""
    now = time.monotonic()
    _tasks[name] = Task(name, began=now, logged=now)
    still_running = partial(log.info, "%s: still running", name, extra={"has_bar": True})
    (timer := threading.Timer(SLOW_SECONDS, still_running)).start()
    try:
        yield
    finally:
        timer.cancel()
        _tasks.pop(name, None)


def advance(name: str, done: int, total: int, what: str) -> None:
    """Records a task's count, and logs it every LOG_SECONDS. Quick work is only in the details."""
    now = time.monotonic()
    task = _tasks.get(name) or Task(name, began=now, logged=now)
    task.record(Count(done, total, what, now))
    if done == total or now - task.logged > LOG_SECONDS:
        level = logging.INFO if now - task.began > LOG_SECONDS else logging.DEBUG
        shown = {"has_bar": level == logging.INFO, "pace": task.pace(now)}
        log.log(level, "%s: %s of %s %s", name, f"{done:,}", f"{total:,}", what, extra=shown)
        task.logged = now
