"""Lets each of several sources or stages fail, so that one run names every cause."""

import logging
from collections.abc import Callable, Iterable
from typing import TypeVar

from moodlake_lakehouse.errors import MoodlakeError

log = logging.getLogger(__name__)

T = TypeVar("T")


def attempt(task: Callable[[], T]) -> T | Exception:
    try:
        return task()
    except Exception as error:
        return error


def results_of(attempts: Iterable[T | Exception]) -> list[T]:
    """Returns the results if no attempt failed. Otherwise raises the first error.

    The other errors are logged, since the caller reports only the one that is raised.
    """
    finished = list(attempts)
    if errors := [each for each in finished if isinstance(each, Exception)]:
        for error in errors[1:]:
            log.error("%s", _cause(error))
        raise errors[0]
    return [each for each in finished if not isinstance(each, Exception)]


def _cause(error: Exception) -> str:
    """Returns our own message in full, and the first line of a library's, which may be pages."""
    if isinstance(error, MoodlakeError):
        return str(error)
    first_line = str(error).strip().partition("\n")[0]
    return f"{type(error).__name__}: {first_line[:300]}"
