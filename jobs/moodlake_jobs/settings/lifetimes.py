"""Declares how long each setting lasts. Unless it is listed here, its lake remembers it."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Any

# These describe a run's input and its machine.
NEVER_STORED = ("sources.*.paths", "sources.*.apply_to", "spark.*", "ray.*")
# These steer one run, unless --save-settings keeps them. A file keeps its own `sources` settings.
OF_ONE_RUN = (
    "synthetic",
    "sources.*",
    "pull.*",
    "gates.max_*",
    "annotate.batch_size",
    "annotate.chunk_size",
    "forecast.data_parallel",
    "forecast.mlflow.*",
    "fcm.parallel_above",
)
REDACT = "sources.reviews.redact"


def can_be_stored(key: str) -> bool:
    return not _matches(key, NEVER_STORED)


def is_remembered(key: str, value: Any = None) -> bool:
    """Whether a lake keeps the setting without being asked to."""
    if key == "forecast.protocols" and value == []:  # this means "no experiments today"
        return False
    return key == REDACT or not _matches(key, NEVER_STORED + OF_ONE_RUN)


def _matches(key: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(key, pattern) for pattern in patterns)
