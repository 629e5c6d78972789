"""Runs this checkout and an earlier release in the same environment, to time them side by side."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from benchmarks.measure import Cost, cost_of

BASELINE = "995ff2e"
ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Release:
    name: str
    folder: Path
    cli: str  # the module with `main`
    roots: tuple[str, ...] = (".", "jobs", "expectations", "lakehouse", "ml")  # of its imports

    def run(self, *arguments: object) -> Cost:
        main = f"import sys; from {self.cli} import main; sys.exit(main())"
        return self._python("-c", main, *arguments)

    def run_cheaply(self, weights: Path, *arguments: object) -> Cost:
        """Runs with the bag-of-words scorers of `cheap_models`."""
        return self._python("-m", "benchmarks.cheap_models", weights, *arguments)

    def _python(self, *arguments: object) -> Cost:
        roots = (str(self.folder / root) for root in self.roots)
        path = f"PYTHONPATH={os.pathsep.join(roots)}"
        return cost_of("env", path, sys.executable, "-P", *arguments)


CURRENT = Release("now", ROOT, "moodlake_jobs.cli.main")


def baseline(folder: Path) -> Release:
    """Returns the first release."""
    return Release(BASELINE, unpack(BASELINE, folder), "jobs.cli", roots=(".",))


def unpack(commit: str, folder: Path) -> Path:
    folder.mkdir(exist_ok=True)
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True)
    subprocess.run(["tar", "-xC", folder], input=archive.stdout, check=True)
    return folder
