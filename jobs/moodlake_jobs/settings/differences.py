"""Says how a run's settings differ from the last run's."""

import json
from collections.abc import Mapping
from typing import Any

from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import as_dotted


def describe_differences(last: Mapping[str, Any], now: Mapping[str, Any]) -> list[str]:
    """Returns a line for each effective value that differs, given two runs' explicit settings."""
    defaults, lines = as_dotted(Config()), []
    for key in sorted((last.keys() | now.keys()) & defaults.keys()):
        was, value = last.get(key, defaults[key]), now.get(key, defaults[key])
        if was != value:
            forgotten = key.startswith("sources.") and key not in now
            consequence = _consequence(key, was) if forgotten else ""
            lines.append(f"{key}: was {_shown(was)}, now {_shown(value)}{consequence}")
    return lines


def _consequence(key: str, was: Any) -> str:
    kept = ". Files that are already loaded keep the earlier value."
    if key.endswith(".redact") and was:
        return f"{kept} WARNING: new files will not be masked. To mask them: --set {key}=true"
    return kept


def _shown(value: Any) -> str:
    if value is None:
        return "not set"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
