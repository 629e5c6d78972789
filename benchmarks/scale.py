"""Times 100,000 rows, a million, and then one more day's rows, from a CSV file to gold.

python -m benchmarks.scale [ROWS [news|reviews]]
"""

import sys
import tempfile
from pathlib import Path

from benchmarks import cheap_models, corpora
from benchmarks.measure import Cost, at_most, cost_of, gates_percent, last_run
from moodlake_lakehouse.storage.lake import Lake

# A batch is about a second's work, as the default is for a neural model.
SETTINGS = ("--set=annotate.batch_size=5000", "--set=annotate.chunk_size=200000")
SOURCES = {
    "news": (corpora.spliced_news, ("--until=gold", f"--prices={corpora.DATA}/prices/sectors"), 3),
    "reviews": (corpora.spliced_reviews, (), 1),
}


def run(folder: Path, source: str, lake: Lake, file: Path) -> Cost:
    moodlake = (sys.executable, "-m", "benchmarks.cheap_models", folder)
    cost = cost_of(
        *moodlake, "run", *lake.flags, f"--{source}", file, *SOURCES[source][1], *SETTINGS
    )
    memory = f"{cost.peak_gb:.1f} GB, of which the Python driver {cost.driver_gb:.2f}"
    print(f"{file.name}: {cost.seconds:.0f} s, {memory}")
    return cost


def measure(folder: Path, source: str, rows: int) -> None:
    (splice, _, models), day = SOURCES[source], rows // 100
    costs = []
    for count in (rows // 10, rows):
        table, file = splice(count, day), folder / f"{source}_{count}.csv"
        table.head(count).to_csv(file, index=False)
        table.tail(day).to_csv(folder / "day.csv", index=False)
        del table
        lake = Lake(str(file.with_suffix("")))
        costs.append(run(folder, source, lake, file))
        stages = last_run(lake)
    tenth, whole = costs
    at_most(f"{rows:,} {source}, minutes", whole.seconds / 60, 20)
    at_most("GB", whole.peak_gb, 12)
    at_most("over the time of a tenth", whole.seconds / tenth.seconds, 11)
    at_most("driver memory over a tenth's", whole.driver_gb / tenth.driver_gb, 1.2)
    at_most("gates, % of the run", gates_percent(stages, whole), 15)
    added = run(folder, source, lake, folder / "day.csv")
    scored = sum(stage["texts_scored"] or 0 for stage in last_run(lake))
    at_most("a day's texts scored, for each row and model", scored / day / models, 1)
    at_most("a day's seconds", added.seconds, round(max(120, whole.seconds / 5)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        cheap_models.train(Path(name))
        for each in sys.argv[2:] or SOURCES:
            measure(Path(name), each, int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
