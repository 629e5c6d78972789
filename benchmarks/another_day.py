"""Times a day's 10,000 reviews on a million, with `fast`, beside an earlier release."""

from pathlib import Path

from benchmarks import corpora
from benchmarks.five_million import booking_reviews
from benchmarks.measure import MAX_GB, Cost, at_most, working_folder
from benchmarks.releases import BASELINE, CURRENT, Release, baseline
from moodlake_lakehouse.storage.lake import Lake

ROWS, DAY = 1_000_000, 10_000


def write_files(folder: Path) -> list[Path]:
    rows = corpora.reviews_as_long_as(booking_reviews(), ROWS, DAY)
    files = [folder / "million.csv", folder / "day.csv"]
    for file, part in zip(files, (rows[:ROWS], rows[ROWS:]), strict=True):
        part.to_csv(file, index=False)
    return files


def load_in_turn(release: Release, files: list[Path]) -> list[Cost]:
    lake = Lake(str(files[0].parent / f"million_{release.name}"))
    run = ("run", "--set=aspects.extractor=fast", "--reviews")
    return [release.run_on(lake, file.name, *run, file) for file in files]


if __name__ == "__main__":
    with working_folder() as working:
        inputs = write_files(working)
        now, before = (load_in_turn(each, inputs) for each in (CURRENT, baseline(working)))
    at_most("GB", max(cost.peak_gb for cost in now), MAX_GB)
    at_most(f"a day, over {BASELINE}'s", now[-1].seconds / before[-1].seconds, 0.6)
