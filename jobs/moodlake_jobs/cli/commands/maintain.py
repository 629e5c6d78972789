"""`moodlake maintain`: compacts and vacuums the tables."""

import logging
from argparse import Namespace

from moodlake_jobs.cli.common import config_of, lake_of
from moodlake_jobs.migrations import migrate
from moodlake_jobs.pipeline.engines import start_spark
from moodlake_jobs.present.output import as_table
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.registry import existing_tables, require_tables
from moodlake_lakehouse.storage import maintenance
from moodlake_lakehouse.storage.store import Store

log = logging.getLogger(__name__)


def main(arguments: Namespace) -> None:
    config, hours = config_of(arguments), arguments.retain_hours
    if hours < (0 if arguments.force else maintenance.SAFE_RETAIN_HOURS):
        raise InputError(
            f"--retain-hours {hours} could delete files that a running query still reads. Keep "
            f"at least {maintenance.SAFE_RETAIN_HOURS}, or give --force with 0 or more."
        )
    lake = lake_of(arguments, config)
    require_tables(lake)

    with lake.lock():
        spark, done = start_spark(config, lake), []
        migrate(lake, config, lambda: Store(spark, lake))
        for table in existing_tables(lake):
            log.info("%s: compacting and vacuuming", table.name)
            done.append(maintenance.maintain(spark, lake, table, hours))
    print(as_table(["Table", "Files before", "Files after"], done, counts=True))
    print(f"\nDeleted the files that no version of the last {hours} hours needs.")
