"""Times `--help` and `status`, and a small run and the demo beside an earlier release."""

import shutil
from pathlib import Path
from statistics import median

from benchmarks.corpora import DATA
from benchmarks.measure import at_most, working_folder
from benchmarks.releases import BASELINE, CURRENT, Release, baseline
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake

SMALL_RUN = ("run", f"--reviews={DATA}/reviews/booking_europe.csv")


def seconds(*arguments: object) -> float:
    return median(CURRENT.run(*arguments).seconds for _ in range(5))


def small_run_less_scoring(release: Release, folder: Path) -> float:
    """Times a new lake that has nothing but the scores of another."""
    scored, new = (Lake(str(folder / f"{name}_{release.name}")) for name in ("scored", "cached"))
    release.run_on(scored, "a small run", *SMALL_RUN)
    shutil.copytree(scored.path(ops.ANNOTATIONS), new.path(ops.ANNOTATIONS))
    return release.run_on(new, "less its scoring", *SMALL_RUN).seconds


def demo(release: Release, folder: Path) -> float:
    return release.run_on(Lake(str(folder / f"demo_{release.name}")), "the demo", "demo").seconds


if __name__ == "__main__":
    at_most("--help, seconds", seconds("--help"), 0.5)
    with working_folder() as working:
        releases = (CURRENT, baseline(working))
        now, before = (small_run_less_scoring(each, working) for each in releases)
        at_most(f"a small run less its scoring, over {BASELINE}'s", now / before, 0.6)
        now, before = (demo(each, working) for each in releases)
        at_most(f"the demo, over {BASELINE}'s", now / before, 0.8)
        at_most("status, seconds", seconds("status", "--lake", working / "demo_now"), 3)
