"""Runs this checkout and the first release in the same environment, to time them side by side."""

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

    def run(self, *arguments: object) -> Cost:
        main = f"import sys; from {self.cli} import main; sys.exit(main())"
        return self._python("-c", main, *arguments)

    def run_cheaply(self, weights: Path, *arguments: object) -> Cost:
        """Runs with the bag-of-words scorers of `cheap_models`."""
        return self._python("-m", "benchmarks.cheap_models", weights, *arguments)

    def _python(self, *arguments: object) -> Cost:
        path = f"PYTHONPATH={self.folder}"
        return cost_of("env", path, sys.executable, "-P", *arguments)


CURRENT = Release("now", ROOT, "moodlake_jobs.cli.main")


def baseline(folder: Path) -> Release:
    """Unpacks the first release from git's history into `folder`."""
    folder.mkdir(exist_ok=True)
    archive = subprocess.run(
        ["git", "archive", BASELINE], cwd=ROOT, capture_output=True, check=True
    )
    subprocess.run(["tar", "-xC", folder], input=archive.stdout, check=True)
    return Release(BASELINE, folder, "jobs.cli")
