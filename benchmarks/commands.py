"""Times `--help`, the demo and `status`."""

import tempfile
from statistics import median

from benchmarks.measure import MOODLAKE, at_most, cost_of, last_run
from moodlake_lakehouse.storage.lake import Lake


def seconds(*arguments: str) -> float:
    return median(cost_of(*MOODLAKE, *arguments).seconds for _ in range(5))


if __name__ == "__main__":
    at_most("--help, seconds", seconds("--help"), 0.5)
    with tempfile.TemporaryDirectory() as folder:
        at_most("demo, minutes", cost_of(*MOODLAKE, "demo", "--lake", folder).seconds / 60, 5)
        last_run(Lake(folder))
        at_most("status, seconds", seconds("status", "--lake", folder), 3)
