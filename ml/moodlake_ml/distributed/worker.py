"""A worker process that runs one function at a time, and never outlives its parent.

`multiprocessing` would import the user's script again, and its pools break if one worker dies.
"""

import gc
import os
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Any

from moodlake_ml.distributed import WORKER_VARIABLES

IDLE_SECONDS = 60  # so that the next stage finds torch imported, and a notebook gets memory back


class Worker:
    """The parent's end. Whatever the process prints goes to `log`."""

    def __init__(self, log: Path) -> None:
        self._connection, theirs = Pipe()
        self._settings = _process_settings()
        with theirs, log.open("ab") as output:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, str(theirs.fileno())],
                stdin=subprocess.PIPE,
                stdout=output,
                stderr=output,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # a group, so that a model's own processes end with it
                **self._settings,
            )

    def call(self, task: Callable[[], Any]) -> tuple[Any, Exception | None] | None:
        """Returns the task's result and the error that it raised, or None if the process died."""
        with suppress(EOFError, OSError):
            self._connection.send(task)
            result, error = self._connection.recv()
            return result, error
        return None

    def is_reusable(self) -> bool:
        """Whether it is alive, and has the environment that a new one would get."""
        return not self._connection.poll() and self._settings == _process_settings()

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses a dead group
            os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        self._process.communicate()
        self._connection.close()


def _process_settings() -> dict[str, Any]:
    own = {"PYTHONPATH": os.pathsep.join(map(str, sys.path)), "OMP_NUM_THREADS": "1"}
    return {"env": {**os.environ, **WORKER_VARIABLES, **own}, "cwd": os.getcwd()}


def _serve(connection: Connection) -> None:
    while connection.poll(IDLE_SECONDS):
        try:
            connection.send((connection.recv()(), None))
        except Exception as error:
            error.add_note(f"In a worker:\n{traceback.format_exc()}")
            connection.send((None, error))


def _die_with_parent() -> None:
    os.read(0, 1)  # nothing is written to this pipe, and it closes however the parent ends
    os.killpg(0, signal.SIGKILL)


if __name__ == "__main__":
    threading.Thread(target=_die_with_parent, daemon=True).start()
    gc.set_threshold(100_000)  # or it collects again and again while torch is imported
    parent = Connection(int(sys.argv[1]))
    # A model's own process that held the connection open would hide this one's death.
    os.set_inheritable(parent.fileno(), False)
    os.register_at_fork(after_in_child=parent.close)
    _serve(parent)
    os.killpg(0, signal.SIGKILL)
