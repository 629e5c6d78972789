"""How long each setting lasts, and which can hold a secret.

A lake remembers every setting that is not listed here. A secret is never stored or printed.
"""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Annotated, Any

from pydantic import AfterValidator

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
REDACT = "sources.reviews.redact"  # always remembered, since it protects people

# Any of these may carry a token. llm.url accepts no such value.
URLS = ("forecast.fingpt.url", "forecast.mlflow.uri", "pull.fred_url", "spark.maven_repository")
# Text in these might be a key, whatever its field is called.
FREE_FIELDS = ("llm.body", "llm.engine", "spark.conf")
CAN_HOLD_A_SECRET = URLS + FREE_FIELDS

# The fields of a request or of vLLM's engine, at any depth, whose own text is known to be harmless.
_HARMLESS_FIELDS = frozenset(
    """effort order reasoning_effort service_tier sort stop type verbosity backend dtype
    distributed_executor_backend kv_cache_dtype load_format quantization tokenizer
    tokenizer_mode""".split()
)


def is_within(key: str, section: str) -> bool:
    """Whether the dotted key is `section` itself, or a part of it."""
    return f"{key}.".startswith(f"{section}.")


def can_be_stored(key: str) -> bool:
    return not _matches(key, NEVER_STORED)


def is_remembered(key: str, value: Any = None) -> bool:
    """Whether a lake keeps the setting without being asked to."""
    if key == "forecast.protocols" and value == []:  # this means "no experiments today"
        return False
    return key == REDACT or not _matches(key, NEVER_STORED + OF_ONE_RUN)


def _matches(key: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(key, pattern) for pattern in patterns)


def without_secrets(key: str, value: Any) -> tuple[Any, set[str]]:
    """Returns what may be stored of a setting, and the dotted keys of what may not."""
    if key in URLS and value and _has_credentials(value):
        return None, {key}
    if key in FREE_FIELDS and value:
        secret = {name for name, each in value.items() if _may_be_secret(name, each)}
        harmless = {name: each for name, each in value.items() if name not in secret}
        return harmless, {f"{key}.{name}" for name in secret}
    return value, set()


def _has_credentials(url: str) -> bool:
    """Whether it has a user, a query or a fragment, which is where a URL carries a token."""
    return any(mark in url for mark in "@?#")


def _may_be_secret(field: str, value: Any) -> bool:
    if isinstance(value, dict):
        return any(_may_be_secret(name, each) for name, each in value.items())
    if isinstance(value, list):
        return any(_may_be_secret(field, each) for each in value)
    if not isinstance(value, str):
        return False
    return field not in _HARMLESS_FIELDS or ("://" in value and _has_credentials(value))


def _check_variable_name(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError("give the upper-case name of a variable, never the key itself")
    return name


VariableName = Annotated[str, AfterValidator(_check_variable_name)]
