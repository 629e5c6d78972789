"""The settings with which a lake was last scored."""

from typing import Any

from moodlake_jobs.models.extractors import has_earlier_default
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.stored import last_run_settings, saved_defaults
from moodlake_lakehouse.storage.lake import Lake


def lake_settings(lake: Lake) -> dict[str, Any]:
    """Returns the lake's defaults, overridden by its last run's settings.

    That run's reading settings are left out: each file keeps its own, and they may be the very
    mistake that is being undone.
    """
    last = last_run_settings(lake).items()
    return saved_defaults(lake) | {
        key: value
        for key, value in last
        if not key.startswith("sources.") or key.endswith(".redact")
    }


def keeping_default(config: Config, lake: Lake) -> Config:
    """Returns `config` with the extractor that was the default when the lake was scored."""
    if not has_earlier_default(config, lake):
        return config
    aspects = config.aspects.model_copy(update={"extractor": "compact"})
    return config.model_copy(update={"aspects": aspects})
