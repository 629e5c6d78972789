"""Times the tuned and fast extractors, and a million reviews from a file to gold with the fast one.

python -m benchmarks.fast_reviews [ROWS]
"""

import sys
from collections.abc import Sequence

import pandas as pd

from benchmarks import corpora
from benchmarks.measure import MAX_GB, at_least, at_most, last_run, timed, working_folder
from benchmarks.releases import CURRENT
from moodlake_jobs.cli.commands.evaluate.aspects import evaluate
from moodlake_jobs.reviews.aspects.extractors import extraction_in
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import load_config
from moodlake_lakehouse.storage.lake import Lake

LABELLED = corpora.DATA / "labelled"
BATCH = 256


def settings(extractor: str) -> Config:
    return load_config(None, [f"aspects.extractor={extractor}"])


def rate(extractor: str, lake: Lake, texts: Sequence[str]) -> float:
    """Returns reviews a second in this process, language detection included and loading not."""
    extract = extraction_in(settings(extractor), lake).first.load()
    extract(texts[:10])
    seconds, _ = timed(lambda: [extract(texts[n : n + BATCH]) for n in range(0, len(texts), BATCH)])
    print(f"{extractor}: {len(texts) / seconds:,.0f} reviews a second")
    return len(texts) / seconds


if __name__ == "__main__":
    rows = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    oats = pd.read_csv(LABELLED / "hotels_oats_train.csv")["text"].tolist()
    with working_folder() as folder:
        file, lake = folder / "long_reviews.csv", Lake(str(folder / "fast_reviews"))
        corpora.reviews_as_long_as(oats, rows).to_csv(file, index=False)
        cost = CURRENT.run("run", *lake.flags, "--reviews", file, "--set=aspects.extractor=fast")
        print(f"{rows:,} reviews, {file.stat().st_size / 1e6:.0f} MB: {cost}")
        print(*(note for stage in last_run(lake) for note in stage["notes"]), sep="\n")
        at_most("minutes", cost.seconds / 60, 10)
        at_most("GB", cost.peak_gb, MAX_GB)
        compact, tuned, fast = (rate(each, lake, oats) for each in ("compact", "tuned", "fast"))
        at_least("tuned's speed, over compact's", tuned / compact, 0.4)
        at_least("fast's speed, over tuned's", fast / tuned, 20)
        teacher, student = (
            evaluate(LABELLED / "hotels_oats_dev.csv", settings(each), lake=lake)
            for each in ("tuned", "fast")
        )
        print(f"fast, on OATS dev: F1 {student['f1']:.3f}, negative {student['negative_f1']:.3f}")
        at_most("its F1 below its teacher's", teacher["f1"] - student["f1"], 0.03)
