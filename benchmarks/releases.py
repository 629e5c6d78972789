"""Runs this checkout and an earlier release in the same environment, to time them side by side."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.measure import Cost, cost_of, last_run
from moodlake_lakehouse.storage.lake import Lake

BASELINE = "3460151"
ROOT = Path(__file__).parents[1]
_IMPORT_ROOTS = (".", "jobs", "expectations", "lakehouse", "ml")


@dataclass(frozen=True)
class Release:
    name: str
    folder: Path

    def run(self, *arguments: object) -> Cost:
        main = "import sys; from moodlake_jobs.cli.main import main; sys.exit(main())"
        return self.python("-c", main, *arguments)

    def run_on(self, lake: Lake, what: str, *arguments: object) -> Cost:
        """Runs a command that updates the lake, and prints its cost and its stages' times."""
        cost = self.run(*arguments, *lake.flags)
        print(f"{self.name}, {what}: {cost}")
        cost.stages = last_run(lake)
        return cost

    def python(self, *arguments: object) -> Cost:
        roots = (str(self.folder / root) for root in _IMPORT_ROOTS)
        path = f"PYTHONPATH={os.pathsep.join(roots)}"
        return cost_of("env", path, sys.executable, "-P", *arguments)


CURRENT = Release("now", ROOT)


def baseline(folder: Path) -> Release:
    return Release(BASELINE, unpack(BASELINE, folder / BASELINE))


def unpack(commit: str, folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-xC", folder], input=archive.stdout, check=True)
    return folder
