"""Times a million rows from a CSV file to gold, and then a day's, beside a tenth as many.

python -m benchmarks.scale [news|reviews]
"""

import sys
from pathlib import Path

from benchmarks import cheap_models, corpora
from benchmarks.measure import MAX_GB, Cost, at_most, gates_percent, last_run, working_folder
from benchmarks.releases import CURRENT
from moodlake_lakehouse.storage.lake import Lake

ROWS, DAY = 1_000_000, 10_000
# A batch is about a second's work, as the default is for a neural model.
SETTINGS = ("--set=annotate.batch_size=5000", "--set=annotate.chunk_size=200000")
FLAGS = {"news": ("--until=gold", f"--prices={corpora.DATA}/prices/sectors"), "reviews": ()}
SPLICED = {"news": corpora.spliced_news, "reviews": corpora.spliced_reviews}
MODELS = {"news": 3, "reviews": 1}


def load(source: str, lake: Lake, file: Path, *flags: str) -> Cost:
    """Runs with the cheap models whose weights are beside the file, and prints the cost."""
    run = ("run", *lake.flags, f"--{source}", file, *FLAGS[source], *SETTINGS, *flags)
    cost = CURRENT.python("-m", "benchmarks.cheap_models", file.parent, *run)
    print(f"{file.name} into {lake.root.name}: {cost}")
    cost.stages = last_run(lake)
    return cost


def measure(folder: Path, source: str) -> None:
    table = SPLICED[source](ROWS, DAY)
    parts = {"tenth": table[:ROWS:10], "whole": table[:ROWS], "day": table[ROWS:]}
    for name, rows in parts.items():
        rows.to_csv(folder / f"{source}_{name}.csv", index=False)
    del table, parts, rows

    def load_and_add_a_day(part: str) -> tuple[Cost, Cost]:
        lake = Lake(str(folder / f"{source}_{part}"))
        first = load(source, lake, folder / f"{source}_{part}.csv")
        return first, load(source, lake, folder / f"{source}_day.csv")

    tenth, day_on_tenth = load_and_add_a_day("tenth")
    whole, day = load_and_add_a_day("whole")
    at_most("a day's time, over the same day's on a tenth", day.seconds / day_on_tenth.seconds, 1.5)
    scored = sum(stage["texts_scored"] or 0 for stage in day.stages)
    at_most("a day's texts scored, for each row and model", scored / DAY / MODELS[source], 1)
    at_most("GB", max(whole.peak_gb, day.peak_gb), MAX_GB)
    at_most("a first load, over a tenth's", whole.seconds / tenth.seconds, 11)
    at_most("driver memory, over a tenth's", whole.driver_gb / tenth.driver_gb, 1.2)
    at_most("gates, % of the first load", gates_percent(whole.stages, whole), 15)


if __name__ == "__main__":
    with working_folder() as working:
        cheap_models.train(working)
        for each in sys.argv[1:] or SPLICED:
            measure(working, each)
