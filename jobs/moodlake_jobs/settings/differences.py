"""Says what a run takes from its lake's memory, and what it changes there."""

import json
from typing import Any

from moodlake_jobs.settings import Config
from moodlake_jobs.settings.lifetimes import can_be_stored, is_remembered
from moodlake_jobs.settings.loading import Given, as_dotted, explicit_settings, is_within
from moodlake_jobs.settings.secrets import without_secrets
from moodlake_jobs.settings.stored import Memory, limited_sources


def describe_remembered(memory: Memory, given: Given) -> list[str]:
    """Returns KEY=VALUE for each remembered setting that is neither given nor at its default."""
    defaults = as_dotted(Config())
    return [
        f"{key}={_shown(value)}"
        for key, value in sorted(memory.after(given).settings.items())
        if not (key in given.in_file or given.is_assigned(key) or value == defaults.get(key))
    ]


def describe_differences(before: Memory, after: Memory) -> list[str]:
    """Returns a line for each setting whose value differs. Neither memory may hold a secret."""
    defaults = as_dotted(Config())

    def shown(memory: Memory, key: str) -> str:
        if any(is_within(each, key) for each in memory.withheld):
            return "a value that may hold a secret"
        return _shown(memory.settings.get(key, defaults[key]))

    return [
        f"{key}: was {shown(before, key)}, now {shown(after, key)}"
        for key in sorted(defaults)
        if shown(before, key) != shown(after, key)
    ]


def describe_unsaved(config: Config, save_all: bool) -> list[str]:
    """Says which of a run's settings the lake will not keep, though the user would expect it to."""
    notes = [
        f"{secret} is not saved, since it may hold a secret. Give it to every run."
        for key, value in explicit_settings(config).items()
        if is_remembered(key) or (save_all and can_be_stored(key))
        for secret in sorted(without_secrets(key, value)[1])
    ]
    if save_all:
        notes += [
            f"{prefix}* is not saved, since it applies only to the given files."
            for prefix in limited_sources(config)
        ]
    return notes


def _shown(value: Any) -> str:
    if value is None:
        return "not set"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
