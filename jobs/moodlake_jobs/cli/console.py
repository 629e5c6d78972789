"""Keeps what libraries print out of a long command's results, log and progress bars."""

import io
import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from typing import TextIO

from moodlake_jobs.pipeline.engines import workspace
from moodlake_jobs.pipeline.logs import log_to, log_to_stderr
from moodlake_lakehouse.spark.session import redirect_output


class _Results(io.StringIO):
    """Holds what the command prints. What other threads print, such as Ray's, goes to stderr."""

    def write(self, text: str) -> int:
        own = threading.current_thread() is threading.main_thread()
        return super().write(text) if own else sys.stderr.write(text)


@contextmanager
def quiet_console(title: str, log_format: str, verbose: bool) -> Iterator[None]:
    """Sends libraries' output to a log file, shows bars in a terminal, and prints results last."""
    owns_streams = sys.__stderr__ is not None and sys.stderr is sys.__stderr__
    if not owns_streams:  # as in a notebook
        yield
        return
    results = _Results()
    try:
        with ExitStack() as stack:
            # A copy of the descriptor, which no redirection reaches.
            stream = stack.enter_context(
                open(os.dup(2), "w", encoding=sys.stderr.encoding, errors="backslashreplace")
            )
            stack.enter_context(redirect_output(workspace() / "libraries.log"))
            stack.callback(sys.stderr.flush)
            stack.enter_context(redirect_stdout(results))
            stack.callback(log_to_stderr, log_format, verbose)
            log_to(stack.enter_context(_handler(stream, title, log_format)), log_format, verbose)
            yield
    finally:
        print(results.getvalue(), end="", flush=True)


@contextmanager
def _handler(stream: TextIO, title: str, log_format: str) -> Iterator[logging.Handler]:
    if log_format == "text" and stream.isatty():
        from rich.console import Console

        from moodlake_jobs.cli.bars import Bars

        if (console := Console(file=stream)).is_interactive:  # unlike TERM=dumb
            bars = Bars(console, title)
            with bars.showing():
                yield bars
            return
    yield logging.StreamHandler(stream)
