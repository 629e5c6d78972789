"""Loads ten million headlines from one CSV file, and then a day's.

python -m benchmarks.ten_million [FLAG ...]   such as --until=silver
"""

import sys

from benchmarks import cheap_models, corpora
from benchmarks.measure import MAX_GB, at_most, working_folder
from benchmarks.scale import DAY, load
from moodlake_lakehouse.storage.lake import Lake

ROWS = 10_000_000

if __name__ == "__main__":
    with working_folder() as folder:
        cheap_models.train(folder)
        table = corpora.spliced_news(ROWS, DAY)
        files = (folder / "ten_million.csv", folder / "ten_million_day.csv")
        table[:ROWS].to_csv(files[0], index=False)
        table[ROWS:].to_csv(files[1], index=False)
        del table
        lake = Lake(str(folder / "ten_million"))
        costs = [load("news", lake, file, *sys.argv[1:]) for file in files]
        at_most("GB", max(cost.peak_gb for cost in costs), MAX_GB)
