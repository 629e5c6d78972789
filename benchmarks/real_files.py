"""Both pipelines on the real files, with the default models.

python -m benchmarks.real_files [LAKE]   keeps the lake
"""

import sys
import tempfile

from benchmarks.corpora import DATA
from benchmarks.measure import MOODLAKE, at_most, cost_of, gates_percent, last_run
from moodlake_lakehouse.storage.lake import Lake

INPUTS = {
    "news/headlines": "news",
    "prices/sectors": "prices",
    "prices/companies": "prices",
    "macro": "macro",
    "trade": "trade",
    "reviews/booking_boston.csv": "reviews",
}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        lake = Lake(sys.argv[1] if sys.argv[1:] else folder)
        flags = [f"--{source}={DATA / path}" for path, source in INPUTS.items()]
        cost = cost_of(*MOODLAKE, "run", *lake.flags, *flags)
        print(f"{cost.seconds / 60:.1f} minutes, {cost.peak_gb:.1f} GB")
        at_most("gates, % of the run", gates_percent(last_run(lake), cost), 15)
        at_most("report, MB", lake.report.stat().st_size / 1e6, 10)
        print(f"the same again: {cost_of(*MOODLAKE, 'run', *lake.flags, *flags).seconds:.1f} s")
