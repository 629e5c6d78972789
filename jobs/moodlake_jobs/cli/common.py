"""What several commands do with their arguments."""

import json
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from moodlake_jobs.models.lake_settings import keeping_default, lake_settings
from moodlake_jobs.pipeline.engines import open_lake
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import load_config
from moodlake_jobs.settings.stored import saved_defaults
from moodlake_lakehouse.storage.lake import Lake


def config_of(arguments: Namespace, given: Mapping[str, Any] | None = None) -> Config:
    """Returns the settings of --config and --set, over the defaults that --lake has saved."""
    defaults = saved_defaults(Lake(arguments.lake)) if arguments.lake else {}
    return load_config(arguments.config, arguments.set, given, defaults)


def as_last_run(arguments: Namespace, more: Sequence[str] = ()) -> tuple[Config, Lake | None]:
    """Returns --config and --set, over the settings of --lake's last run if a lake is given."""
    assignments = [*arguments.set, *more]
    if not arguments.lake:
        return load_config(arguments.config, assignments), None
    lake = lake_of(arguments)
    lake.require_tables()
    config = load_config(arguments.config, assignments, defaults=lake_settings(lake))
    return keeping_default(config, lake), lake


def lake_of(arguments: Namespace, config: Config | None = None) -> Lake:
    """Opens the lake that --lake and --catalog name."""
    config = config or config_of(arguments)
    return open_lake(arguments.lake, arguments.catalog, config, vars(arguments).get("wait", 0))


def print_result(
    arguments: Namespace, result: dict[str, Any], describe: Callable[[Any], str]
) -> None:
    """Prints `result` as JSON with --json, and otherwise as `describe` words it."""
    print(json.dumps(result, indent=1) if arguments.json else describe(result))
