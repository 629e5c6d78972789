"""Errors whose message is written for the user, each with its exit code."""

from collections.abc import Iterable
from importlib.util import find_spec


class MoodlakeError(Exception):
    exit_code = 1


class InputError(MoodlakeError):
    """A file, an argument or a setting is wrong."""

    exit_code = 2


class UnmatchedRequestError(InputError):
    """A request to erase names nothing in the lake, or several reviews where it must name one."""


class BatchRefusedError(InputError):
    """Files that bronze holds cannot go on to silver."""

    def __init__(self, message: str, load_ids: Iterable[int] = ()) -> None:
        super().__init__(message)
        self.load_ids = set(load_ids)


class GateError(BatchRefusedError):
    exit_code = 3


class StaleError(MoodlakeError):
    exit_code = 4


class AlertError(MoodlakeError):
    exit_code = 5


def require_extra(extra: str, module: str, needed_by: str) -> None:
    """Raises InputError unless `module`, which the optional extra installs, is present."""
    if find_spec(module) is None:
        raise InputError(f"{needed_by} needs another package: pip install '.[{extra}]'")
