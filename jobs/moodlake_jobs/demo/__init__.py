"""Generates the demo's sample from a seed, with effects planted for the pipelines to find.

Every name, text and price in it is made up.
"""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

import yaml

from moodlake_jobs.demo.markets import UNIVERSE_FILE, Row, news_and_prices
from moodlake_jobs.demo.reviews import hotel_reviews

_CONFIG = """\
# Synthetic sample: fictional companies and hotels, model-written text and seeded prices.
synthetic: true
universe: universe.yaml
sources:
  news: {paths: [synthetic_news.csv]}
  prices: {paths: [synthetic_prices.csv]}
  reviews: {paths: [synthetic_reviews.csv], updates: replace}
"""


def write_sample(folder: Path) -> Path:
    """Writes the sample's files, and returns the path of their config."""
    phrases, languages = (
        yaml.safe_load(Path(__file__).with_name(name).read_bytes())
        for name in ("phrases.yaml", "languages.yaml")
    )
    news, prices = news_and_prices(phrases)
    reviews = hotel_reviews(phrases, list(languages.values()))
    files = {
        "synthetic_news.csv": _csv(("published_at", "headline"), news),
        "synthetic_prices.csv": _csv(("ticker", "date", "close"), prices),
        "synthetic_reviews.csv": _csv(("hotel", "date", "stars", "text"), reviews),
        "universe.yaml": UNIVERSE_FILE.read_text(encoding="utf-8"),
        "moodlake.yaml": _CONFIG,
    }
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        path = folder / name
        if not path.exists() or path.read_bytes() != text.encode():  # so a rerun sees no change
            path.write_bytes(text.encode())
    return folder / "moodlake.yaml"


def _csv(header: Row, rows: Iterable[Row]) -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([header, *rows])
    return text.getvalue()
