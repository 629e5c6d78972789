"""Declares the settings that can hold a secret. Such a value is never stored or printed."""

import re
from collections.abc import Callable
from typing import Annotated, Any

from pydantic import AfterValidator

# Fields of a request or of vLLM's engine whose text is known to be harmless. Any other text might
# be a key, whatever its field is called.
_HARMLESS_FIELDS = frozenset(
    """chat_template_kwargs provider reasoning reasoning_effort response_format service_tier stop
    thinking verbosity distributed_executor_backend dtype kv_cache_dtype load_format quantization
    structured_outputs_config tokenizer tokenizer_mode""".split()
)


def _url_has_credentials(url: str) -> bool:
    """Whether it has a user, a query or a fragment, which is where a URL carries a token."""
    return any(mark in url for mark in "@?#")


def _has_unknown_text(value: Any) -> bool:
    if isinstance(value, dict):
        return any(_has_unknown_text(value[name]) for name in value.keys() - _HARMLESS_FIELDS)
    if isinstance(value, list):
        return any(map(_has_unknown_text, value))
    return isinstance(value, str)


# For each setting, whether a value of it may be secret. llm.url accepts no such value.
CAN_HOLD_A_SECRET: dict[str, Callable[[Any], bool]] = {
    "llm.body": _has_unknown_text,
    "llm.engine": _has_unknown_text,
    "forecast.fingpt.url": _url_has_credentials,
    "forecast.mlflow.uri": _url_has_credentials,
    "pull.fred_url": _url_has_credentials,
    "spark.conf": _has_unknown_text,
    "spark.maven_repository": _url_has_credentials,
}


def may_be_secret(key: str, value: Any) -> bool:
    return bool(value) and key in CAN_HOLD_A_SECRET and CAN_HOLD_A_SECRET[key](value)


def _check_variable_name(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError("give the upper-case name of a variable, never the key itself")
    return name


VariableName = Annotated[str, AfterValidator(_check_variable_name)]
