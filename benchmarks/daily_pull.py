"""Times the 250th daily pull of the sectors' funds beside the 5th.

The real closes stand in for Yahoo's, and each fund's past is restated once a quarter.

python -m benchmarks.daily_pull [LAKE FIRST_DAY LAST_DAY]   with arguments, only pulls those days
"""

import shutil
import sys
from functools import partial
from pathlib import Path
from unittest.mock import patch

import pandas as pd

from benchmarks.corpora import DATA
from benchmarks.measure import Cost, at_most, last_run, working_folder
from benchmarks.releases import CURRENT
from moodlake_jobs.cli.main import main
from moodlake_jobs.settings import Config
from moodlake_lakehouse.storage.lake import Lake

EARLY, LATE = 5, 250
QUARTER, DIVIDEND = 63, 0.005  # in sessions, and as a share of the price
FUNDS = {file.stem: file for file in sorted((DATA / "prices" / "sectors").glob("XL*.csv"))}


def bars_on(day: int, ticker: str, _: Config) -> pd.DataFrame:
    real = pd.read_csv(FUNDS[ticker]).rename(columns=str.lower)
    bars = real[: len(real) - LATE + day].rename(columns={"close": "unadjusted"})
    return bars.drop(columns="adj close").assign(
        ticker=ticker,
        date=pd.to_datetime(bars["date"]).dt.date,
        close=bars["adj close"] * (1 - DIVIDEND) ** (day // QUARTER),
        dividend=0.0,
    )


def pull_days(lake: str, first: int, last: int) -> None:
    for day in range(first, last + 1):
        with patch("moodlake_jobs.markets.pull._download", partial(bars_on, day)):
            if code := main(["run", "--lake", lake, f"--set=pull.yahoo=[{','.join(FUNDS)}]"]):
                sys.exit(code)


def in_a_process(lake: Path, first: int, last: int) -> Cost:
    return CURRENT.python("-m", "benchmarks.daily_pull", lake, first, last)


def compare(folder: Path) -> None:
    """The two pulls are timed one after the other, as a machine's speed drifts."""
    lakes = {day: folder / f"pulled_{day}" for day in (EARLY, LATE)}
    in_a_process(lakes[EARLY], 1, EARLY - 1)
    shutil.copytree(lakes[EARLY], lakes[LATE])
    in_a_process(lakes[LATE], EARLY, LATE - 1)
    costs = {}
    for day, lake in lakes.items():
        costs[day] = in_a_process(lake, day, day)
        print(f"pull {day}: {costs[day]}")
        last_run(Lake(str(lake)))
    at_most(f"pull {LATE}, over pull {EARLY}", costs[LATE].seconds / costs[EARLY].seconds, 1.3)


if __name__ == "__main__":
    if sys.argv[1:]:
        pull_days(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
    else:
        with working_folder() as working:
            compare(working)
