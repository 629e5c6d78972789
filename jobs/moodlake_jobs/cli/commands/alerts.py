"""`moodlake alerts`: lists the alerts, for a person or a monitor."""

import logging
import sys
from argparse import Namespace
from datetime import UTC, datetime, timedelta

from moodlake_jobs.cli.common import lake_of
from moodlake_jobs.cli.names import find
from moodlake_jobs.pipeline.state import stage_states
from moodlake_jobs.present.output import write_rows
from moodlake_jobs.present.text import as_terminal
from moodlake_jobs.reviews.topics.findings import alert_grid, read_alerts
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import AlertError, InputError, StaleError
from moodlake_lakehouse.registry import require_tables
from moodlake_lakehouse.reviews.topics.trends import ALERTS, ASPECT_TRENDS
from moodlake_lakehouse.storage.lookups import distinct

log = logging.getLogger(__name__)

MAX_HOURS = 1_000_000


def main(arguments: Namespace) -> None:
    lake, hours, subjects = lake_of(arguments), arguments.hours, None
    require_tables(lake)
    if hours is not None and not 0 < hours <= MAX_HOURS:
        raise InputError(f"--hours must be above 0, and at most {MAX_HOURS:,}.")
    if not lake.rows(ASPECT_TRENDS):
        raise InputError(f"{lake} has no trends, and so no alerts. Run it with dated reviews.")
    if arguments.subject is not None:
        subjects = [find(arguments.subject, distinct(lake, ASPECT_TRENDS, "subject"), "subject")]
    raised_after = datetime.now(UTC) - timedelta(hours=hours) if hours else None
    alerts = read_alerts(lake, subjects, arguments.since, raised_after)
    if arguments.json:
        names = ALERTS.column_names
        write_rows(names, ([row[name] for name in names] for row in alerts), "json", sys.stdout)
    else:
        print(as_terminal([alert_grid(alerts)]) if alerts else "No alerts.")
    state = stage_states(lake, STAGES)["trends"]
    if arguments.check and alerts:
        raise AlertError(f"Alerts: {len(alerts):,}.")
    if not state.is_fresh and arguments.check:  # a monitor must not take a broken run for no alerts
        raise StaleError(f"The alerts are {state}.")
    if not state.is_fresh:
        log.warning("The alerts are %s.", state)
