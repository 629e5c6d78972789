"""Logs to standard error, as text or as one JSON object per line."""

import json
import logging
import os
import sys
from datetime import UTC, datetime

from moodlake_lakehouse.errors import MoodlakeError

_PACKAGES = ("moodlake_jobs", "moodlake_expectations", "moodlake_lakehouse", "moodlake_ml")


class _Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        ends_the_command = hasattr(record, "exit_code")
        prefix = "moodlake:" if ends_the_command else self.formatTime(record, "%H:%M:%S")
        pace = getattr(record, "pace", "")
        return f"{prefix} {record.getMessage()}" + (f"; {pace}" if pace else "")


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        extra = ("run_id", "stage", "seconds", "rows_out", "exit_code")
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
        }
        return json.dumps(entry | {key: vars(record)[key] for key in extra if key in vars(record)})


def describe_error(error: BaseException) -> str:
    """Returns our own message in full, or the first line of a library's, which may be pages."""
    if isinstance(error, MoodlakeError):
        return str(error)
    first_line = str(error).strip().partition("\n")[0]
    return f"{type(error).__name__}: {first_line[:300]}"


def log_to_stderr(form: str = "text", verbose: bool = False) -> None:
    log_to(logging.StreamHandler(sys.stderr), form, verbose)


def log_to(handler: logging.Handler, form: str, verbose: bool) -> None:
    handler.setFormatter(_Json() if form == "json" else _Text())
    for package in _PACKAGES:
        logger = logging.getLogger(package)
        logger.handlers, logger.propagate = [handler], False
        logger.setLevel(logging.DEBUG if verbose or form == "json" else logging.INFO)
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    os.environ.setdefault("HF_HUB_VERBOSITY", "error")
