"""Times `--help` and `status`, and a small run and the demo beside the first release."""

from pathlib import Path
from statistics import median

from benchmarks.corpora import DATA
from benchmarks.measure import at_most, last_run, working_folder
from benchmarks.releases import CURRENT, Release, baseline
from moodlake_lakehouse.storage.lake import Lake

SMALL_RUN = ("run", f"--reviews={DATA}/reviews/booking_europe.csv", "--until=silver")


def seconds(*arguments: object) -> float:
    return median(CURRENT.run(*arguments).seconds for _ in range(5))


def on_a_new_lake(release: Release, folder: Path, *arguments: str) -> float:
    lake = Lake(str(folder / f"{arguments[0]}_{release.name}"))
    cost = release.run(*arguments, *lake.flags)
    print(f"{release.name}, {arguments[0]}: {cost}")
    last_run(lake)
    return cost.seconds


if __name__ == "__main__":
    at_most("--help, seconds", seconds("--help"), 0.5)
    with working_folder() as working:
        releases = (CURRENT, baseline(working / "baseline"))
        for what, command, target in (("a small run", SMALL_RUN, 0.6), ("demo", ("demo",), 0.7)):
            now, before = (on_a_new_lake(each, working, *command) for each in releases)
            at_most(f"{what}, over the first release's", now / before, target)
        at_most("status, seconds", seconds("status", "--lake", working / "demo_now"), 3)
