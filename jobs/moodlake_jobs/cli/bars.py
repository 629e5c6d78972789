"""Draws the running tasks' progress in a terminal, with the log's lines above."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.spinner import Spinner
from rich.table import Column, Table
from rich.text import Text

from moodlake_jobs.pipeline import progress

_FRAME_SECONDS = 0.25
_BAR_WIDTH, _NARROW = 24, 100


class Bars(logging.Handler):
    def __init__(self, console: Console, title: str) -> None:
        """`title` stands in for the tasks while there is none, as when Spark starts."""
        super().__init__()
        self._console, self._idle = console, progress.Task(title, time.monotonic())
        self._spinner = Spinner("line" if console.options.ascii_only else "dots")
        # Rich's own refresh thread can leave a stale bar behind a line that another thread logs.
        self._live = Live(
            console=console,
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )

    def emit(self, record: logging.LogRecord) -> None:
        if not getattr(record, "has_bar", False):
            try:
                self._console.print(Text(self.format(record)), soft_wrap=True)
            except OSError:  # the terminal has gone, which should not fail a stage
                self.handleError(record)

    @contextmanager
    def showing(self) -> Iterator[None]:
        """Keeps the bars up to date, and erases them on exit."""
        stopped = threading.Event()
        thread = threading.Thread(target=self._draw_until, args=[stopped], daemon=True)
        with self._live:
            self._console.show_cursor()  # or a killed run would leave it hidden
            thread.start()
            try:
                yield
            finally:
                stopped.set()
                thread.join()

    def _draw_until(self, stopped: threading.Event) -> None:
        while not stopped.wait(_FRAME_SECONDS):
            self.acquire()
            try:
                self._live.update(self._frame(time.monotonic()), refresh=True)
            finally:
                self.release()

    def _frame(self, now: float) -> Table:
        """Returns a line for each task. In a narrow terminal, only the last column is cut."""
        fixed = (Column(no_wrap=True) for _ in range(4))
        grid = Table.grid(*fixed, Column(no_wrap=True, ratio=1), padding=(0, 1), expand=True)
        for task in progress.tasks() or [self._idle]:
            elapsed = Text(progress.clock(now - task.began), "dim")
            grid.add_row(self._spinner, Text(task.name), elapsed, *self._bar(task, now))
        return grid

    def _bar(self, task: progress.Task, now: float) -> list[RenderableType]:
        if not task.counts or (count := task.counts[1]).done >= count.total:
            return []
        width = _BAR_WIDTH if self._console.width >= _NARROW else _BAR_WIDTH // 2
        figures = filter(None, (task.pace(now), f"{count.done:,} of {count.total:,} {count.what}"))
        return [ProgressBar(count.total, count.done, width), Text(", ".join(figures))]
