"""Brings a lake of an earlier format to today's. No other package knows those formats.

Format 1 lakes come from commits 995ff2e to 0f23aea. There is no format 2 of lakes, only of saved
models, which load as they are. Each step can be repeated, and the tables get their new format
last, so a migration that is killed starts again at the next write.
"""

import logging
import shlex
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from moodlake_jobs.migrations import scores, settings
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import Given
from moodlake_jobs.settings.memory import read_memory
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.registry import check_format
from moodlake_lakehouse.storage.contract import FORMAT, FORMAT_PROPERTY, Table
from moodlake_lakehouse.storage.lake import Lake

if TYPE_CHECKING:
    from moodlake_lakehouse.storage.store import Store

log = logging.getLogger(__name__)


def migrate(lake: Lake, config: Config, store: Callable[[], "Store"]) -> None:
    """Every command that writes calls this first, with the lock. A current lake starts no Spark."""
    if outdated := check_format(lake):
        _migrate_tables(store(), config, outdated)
    elif settings.are_outdated(lake):  # as when all the tables were deleted
        settings.migrate(lake, config)
    if heirs := scores.claims(lake, config):
        scores.claim(store(), heirs)


def _migrate_tables(store: "Store", config: Config, outdated: Sequence[Table]) -> None:
    from moodlake_jobs.migrations.readings import read_files_again

    log.info("migrating %s to format %d", store.lake, FORMAT)
    read_files_again(store, config)
    scores.list_unclaimed(store)
    settings.migrate(store.lake, config)
    for table in outdated:
        store.set_property(table, FORMAT_PROPERTY, str(FORMAT))
    store.clear_staging()


def require_migrated(lake: Lake, config: Config) -> None:
    """Raises InputError for a dry run, which must foretell a write but may not migrate."""
    if check_format(lake) or scores.claims(lake, config):
        raise InputError(
            "This lake has an earlier format, and a dry run cannot migrate it. First run this with "
            "the same settings, which scores nothing:\n"
            f"  moodlake maintain {shlex.join(lake.flags)}"
        )


def lake_config(lake: Lake, given: Given) -> Config:
    """Returns the settings of a command on this lake, whether or not it has been migrated."""
    memory = settings.migrated_memory(lake) if settings.are_outdated(lake) else read_memory(lake)
    return memory.config(given)
