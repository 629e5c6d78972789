"""moodlake's public Python API. The packages beside this one are private."""

from collections.abc import Mapping, Sequence
from datetime import date
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from moodlake_jobs.pipeline.engines import open_lake, use_existing_session
from moodlake_jobs.pipeline.intervals import days_of
from moodlake_jobs.pipeline.logs import log_to_stderr
from moodlake_jobs.pipeline.runner import Outcome
from moodlake_jobs.pipeline.stage import select
from moodlake_jobs.settings.loading import load_config
from moodlake_jobs.settings.stored import saved_defaults
from moodlake_jobs.stages import STAGES
from moodlake_jobs.update import update_lake
from moodlake_lakehouse.errors import GateError, InputError, MoodlakeError
from moodlake_lakehouse.sources import KINDS
from moodlake_lakehouse.storage.lake import Lake
from moodlake_ml.models.checkpoints import ModelError

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

__all__ = ["GateError", "InputError", "MoodlakeError", "Outcome", "run"]

_Path = str | PathLike[str]
_Paths = _Path | Sequence[_Path]


def run(
    lake: _Path,
    *,
    spark: "SparkSession | None" = None,
    catalog: str | None = None,
    config: _Path | None = None,
    settings: Mapping[str, Any] | None = None,
    save_settings: bool = False,
    until: str | None = None,
    only: str | Sequence[str] = (),
    interval: tuple[str | date, str | date] | None = None,
    wait: float = 0,
    **sources: _Paths,
) -> list[Outcome]:
    """`moodlake run`, on `spark` or the active session; with neither, it starts its own.

    Each argument is the flag of that name, and `settings` is `--set`: values by dotted key.
    `sources` are the inputs by kind, such as `news=` and `reviews=`.
    """
    log_to_stderr()
    if unknown := sources.keys() - set(KINDS):
        raise TypeError(f"run() got an unexpected keyword argument {min(unknown)!r}")
    paths = {f"sources.{name}.paths": _listed(given) for name, given in sources.items() if given}
    given, defaults = {**(settings or {}), **paths}, saved_defaults(Lake(str(lake)))
    chosen = load_config(Path(config) if config else None, (), given, defaults)
    stages, days = select(STAGES, until, _listed(only)), days_of(interval)
    try:
        with use_existing_session(spark):
            opened = open_lake(str(lake), catalog, chosen, wait)
            return update_lake(opened, chosen, stages, days, save_settings)
    except ModelError as error:
        raise InputError(str(error)) from None


def _listed(given: _Paths) -> list[str]:
    return [str(given)] if isinstance(given, str | PathLike) else list(map(str, given))
