"""The settings with which a lake was last scored."""

from typing import Any

from moodlake_jobs.models.extractors import scored_by_compact
from moodlake_jobs.settings.stored import last_run_settings, saved_defaults
from moodlake_lakehouse.storage.lake import Lake


def lake_settings(lake: Lake) -> dict[str, Any]:
    """Returns the lake's defaults, overridden by its last run's settings.

    That run's reading settings are left out: each file keeps its own, and they may be the very
    mistake that is being undone.
    """
    last = last_run_settings(lake).items()
    earlier = {"aspects.extractor": "compact"} if scored_by_compact(lake) else {}
    return (
        saved_defaults(lake)
        | earlier
        | {
            key: value
            for key, value in last
            if not key.startswith("sources.") or key.endswith(".redact")
        }
    )
