"""The command line. Results go to standard output, everything else to standard error."""

import importlib
import io
import logging
import os
import re
import signal
import sys
import tempfile
import traceback
from argparse import Namespace
from collections.abc import Sequence

from moodlake_jobs.cli.arguments import build_parser
from moodlake_jobs.pipeline.logs import describe_error, log_to_stderr
from moodlake_lakehouse.errors import MoodlakeError

log = logging.getLogger(__name__)

# The JVM and Ray pass the system's error on as text.
_DISK_FULL = re.compile("No space left on device|Disk quota exceeded|OutOfDisk")
# These run engines or models for a while, and print their results at the end.
_LONG_COMMANDS = ("demo", "distill", "doctor", "erase", "evaluate", "maintain", "run", "score")


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    log_to_stderr(arguments.log_format, arguments.verbose)
    if isinstance(sys.stdout, io.TextIOWrapper):  # its encoding may lack a review's characters
        sys.stdout.reconfigure(errors="backslashreplace")
    # A scheduler's SIGTERM then acts like Ctrl-C, which stops Spark and Ray too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    from moodlake_ml.models.checkpoints import ModelError

    try:
        _run(arguments)
    except MoodlakeError as error:
        return _fail(str(error), error.exit_code)
    except ModelError as error:
        return _fail(str(error), 2)
    except BrokenPipeError:  # as in `moodlake sql ... | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return _fail("Interrupted. Run the same command again to resume.", 1)
    except Exception as error:
        cause = getattr(error, "cause", None) or error  # Ray wraps a task's error
        if _DISK_FULL.search(f"{error} {cause}"):
            return _fail("The disk is full. Free some space, and run the same command again.", 1)
        return _fail(f"{describe_error(cause)}\nThe details are in {_crash_report()}", 1)
    return 0


def _run(arguments: Namespace) -> None:
    module = arguments.command.replace("-", "_")
    command = importlib.import_module(f"moodlake_jobs.cli.commands.{module}")
    if arguments.command not in _LONG_COMMANDS:
        command.main(arguments)
        return
    from moodlake_jobs.cli.console import quiet_console

    with quiet_console(f"moodlake {arguments.command}", arguments.log_format, arguments.verbose):
        command.main(arguments)


def _fail(message: str, code: int) -> int:
    log.error("%s", message, extra={"exit_code": code})
    return code


def _crash_report() -> str:
    """Writes the traceback and the engines' logs to a temporary file, and returns its path."""
    from moodlake_jobs.pipeline.engines import workspace

    with tempfile.NamedTemporaryFile("w", prefix="moodlake-", suffix=".log", delete=False) as file:
        traceback.print_exc(file=file)
        for path in workspace().glob("*.log"):
            file.write(f"\n{path.name}:\n{path.read_text(errors='replace')}")
    return file.name
