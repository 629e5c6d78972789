"""Whole runs of the demo's sample, each in processes of its own that a test may kill."""

import os
import subprocess
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path

import pandas as pd
import psutil
import pytest
from review_fixtures import serving

from moodlake_jobs.demo import write_sample
from moodlake_lakehouse.registry import existing_tables
from moodlake_lakehouse.storage.lake import Lake

HERE = Path(__file__).parent
SETTINGS = (
    "forecast.models=[ridge]",
    "forecast.live.models=[]",
    "annotate.batch_size=50",
    "annotate.chunk_size=400",
)


class Site:
    """A lake, its input files and its LLM."""

    def __init__(self, folder, config, endpoint, zone="UTC"):
        self.lake, self.config, self.endpoint = Lake(str(folder / "lake")), config, endpoint
        self.log, self.scored = folder / "log", folder / "scored"
        self.mark = uuid.uuid4().hex
        self.env = os.environ | {"RUN_MARK": self.mark, "SCORED_LOG": str(self.scored), "TZ": zone}
        self.env["PYTHONPATH"] = os.pathsep.join([str(HERE), os.environ.get("PYTHONPATH", "")])

    def start(self, *flags, inside=(), **variables):
        command = [*inside, sys.executable, HERE / "crashing.py", "run", *self.lake.flags]
        command += [f"--set={each}" for each in (*SETTINGS, *self.endpoint.settings)]
        command += ["--config", self.config, *flags]
        with self.log.open("w") as log:
            return subprocess.Popen(command, stdout=log, stderr=log, env=self.env | variables)

    def finish(self, run, code=0):
        """What it said. It must leave no process behind."""
        try:
            assert run.wait(900) == code, self.log.read_text()
            self.wait_until(lambda: not self.processes(), seconds=60)
        finally:
            for process in self.processes():
                process.kill()
        return self.log.read_text()

    def run(self, *flags, code=0, **options):
        return self.finish(self.start(*flags, **options), code)

    def wait_until(self, condition, seconds=600):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, (self.processes(), self.log.read_text())
            time.sleep(0.05)

    def processes(self):
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get("RUN_MARK") == self.mark:
                    found.append(process)
        return found

    def assert_same_tables(self, other, layers=("silver", "gold")):
        tables = [table for table in existing_tables(other.lake) if table.name.startswith(layers)]
        assert [
            table for table in existing_tables(self.lake) if table.name.startswith(layers)
        ] == tables
        for table in tables:
            in_order = f"SELECT * FROM t ORDER BY {', '.join(table.key)}"
            both = (pd.DataFrame(site.lake.query(table, in_order)) for site in (self, other))
            mine, theirs = (rows.drop(columns="ingested_at", errors="ignore") for rows in both)
            pd.testing.assert_frame_equal(mine, theirs, atol=1e-4, rtol=1e-3, obj=table.name)


@pytest.fixture(scope="session")
def new_site(tmp_path_factory):
    def make(config=None, **options):
        folder = tmp_path_factory.mktemp("site")
        return Site(folder, config or write_sample(folder / "files"), endpoint, **options)

    with serving() as endpoint:
        yield make


@pytest.fixture(scope="session")
def undisturbed(new_site):
    site = new_site()
    site.run()
    site.asked = len(site.endpoint.seen)
    return site
