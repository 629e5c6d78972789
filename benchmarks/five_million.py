"""Takes a million reviews to gold with the fast extractor, and then five million.

Their lengths are drawn from those of Booking's reviews.

python -m benchmarks.five_million
"""

from pathlib import Path

import pandas as pd

from benchmarks import corpora
from benchmarks.measure import MAX_GB, Cost, at_most, last_run, working_folder
from benchmarks.releases import CURRENT
from moodlake_lakehouse.storage.lake import Lake


def booking_reviews() -> list[str]:
    real = pd.read_csv(corpora.DATA / "reviews" / "booking_boston.csv").fillna("")
    both = real["review_text_positive"] + real["review_text_negative"]
    return [text for text in both.str.strip() if text]


def first_load(folder: Path, millions: int) -> Cost:
    file, lake = folder / f"reviews_{millions}.csv", Lake(str(folder / f"lake_{millions}"))
    corpora.reviews_as_long_as(booking_reviews(), millions * 1_000_000).to_csv(file, index=False)
    cost = CURRENT.run("run", *lake.flags, "--reviews", file, "--set=aspects.extractor=fast")
    print(f"{millions} million reviews, {file.stat().st_size / 1e6:.0f} MB: {cost}")
    last_run(lake)
    return cost


if __name__ == "__main__":
    with working_folder() as working:
        one, five = (first_load(working, millions) for millions in (1, 5))
    at_most("GB", five.peak_gb, MAX_GB)
    at_most("five million's time, over a million's", five.seconds / one.seconds, 5.5)
