"""What several commands do with their arguments."""

from argparse import Namespace
from collections.abc import Mapping, Sequence
from typing import Any

from moodlake_jobs.migrations import lake_config
from moodlake_jobs.pipeline.engines import open_lake
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import Given
from moodlake_lakehouse.registry import require_tables
from moodlake_lakehouse.storage.lake import Lake


def config_of(arguments: Namespace, values: Mapping[str, Any] | None = None) -> Config:
    """Returns the settings of --config and --set, over those that --lake remembers."""
    return _over_the_lakes(arguments, Given.read(arguments.config, arguments.set, values))


def as_last_run(arguments: Namespace, more: Sequence[str] = ()) -> tuple[Config, Lake | None]:
    """Returns the settings with which to read as --lake did, and that lake if one is given."""
    config = _over_the_lakes(arguments, Given.read(arguments.config, [*arguments.set, *more]))
    if not arguments.lake:
        return config, None
    lake = lake_of(arguments, config)
    require_tables(lake)
    return config, lake


def _over_the_lakes(arguments: Namespace, given: Given) -> Config:
    return lake_config(Lake(arguments.lake), given) if arguments.lake else given.config()


def lake_of(arguments: Namespace, config: Config | None = None) -> Lake:
    """Opens the lake that --lake and --catalog name."""
    config = config or config_of(arguments)
    return open_lake(arguments.lake, arguments.catalog, config, vars(arguments).get("wait", 0))
