"""`moodlake demo`: runs both pipelines on a small synthetic sample."""

from argparse import Namespace
from pathlib import Path

from moodlake_jobs.demo import write_sample
from moodlake_jobs.demo.markets import UNIVERSE_FILE
from moodlake_jobs.findings.changes import Snapshot
from moodlake_jobs.findings.summary import run_summary
from moodlake_jobs.migrations import lake_config
from moodlake_jobs.pipeline.engines import workspace
from moodlake_jobs.pipeline.stage import run_order
from moodlake_jobs.settings.loading import Given
from moodlake_jobs.stages import STAGES
from moodlake_jobs.update import update_lake
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake


def main(arguments: Namespace) -> None:
    lake = Lake(arguments.lake)
    if lake.query(ops.RUNS, "SELECT 1 FROM t WHERE NOT synthetic LIMIT 1"):
        raise InputError(f"{lake} holds real data. Give the demo a --lake of its own.")
    with lake.lock():
        folder = Path(workspace() if lake.root.protocol else lake.root.path, "_sample")
        # The lake remembers its universe's file, which must outlast a temporary folder.
        lasting = [f"universe={UNIVERSE_FILE}"] if lake.root.protocol else []
        given = Given.read(write_sample(folder), [*lasting, *arguments.set])
    before = Snapshot.of(lake)
    outcomes = update_lake(lake, given, lake_config(lake, given), run_order(STAGES))
    print(run_summary(lake, outcomes, before, arguments.verbose))
