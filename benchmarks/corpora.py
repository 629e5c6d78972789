"""Reads the real files, and makes any number of distinct texts by splicing them."""

import os
import random
import re
from collections.abc import Callable, Sequence
from datetime import date, timedelta
from pathlib import Path

import pandas as pd

DATA = Path(os.environ.get("MOODLAKE_DATA", Path(__file__).parents[2] / "shared" / "data"))
FIRST_DAY, DAYS = date(2018, 1, 2), 925  # that the real headlines and prices cover


def headlines() -> list[str]:
    files = sorted((DATA / "news" / "headlines").glob("*.csv"))
    titles = (title for file in files for title in pd.read_csv(file)["Headlines"].dropna())
    distinct = list(dict.fromkeys(" ".join(title.split()) for title in titles))
    random.Random(0).shuffle(distinct)
    return distinct


def spliced_news(count: int, last_day: int) -> pd.DataFrame:
    """Returns headlines that join the start of one real headline to the end of another.

    The final `last_day` rows are dated after all the rest.
    """
    rng, words = random.Random(0), [title.split() for title in headlines()]

    def title() -> str:
        start, end = rng.choices(words, k=2)
        return " ".join(start[: len(start) // 2] + end[len(end) // 2 :])

    titles = _distinct(title, count + last_day)
    return pd.DataFrame({"date": _dates(count, last_day), "title": titles})


def spliced_reviews(count: int, last_day: int) -> pd.DataFrame:
    """Returns reviews that pair one real Liked with another's Disliked, about 500 per subject.

    The stars are those of the Disliked's review, so that complaints cost something.
    """
    real = pd.read_csv(DATA / "reviews" / "booking_boston.csv")
    liked, disliked = (
        [text.strip() for text in real[f"review_text_{side}"].dropna().unique() if len(text) > 25]
        for side in ("positive", "negative")
    )
    rng = random.Random(0)
    pairs = _distinct(lambda: f"{rng.choice(liked)}\0{rng.choice(disliked)}", count + last_day)
    table = pd.DataFrame([pair.split("\0") for pair in pairs], columns=["liked", "disliked"])
    table["subject"] = [f"Subject {rng.randrange(1 + count // 500)}" for _ in pairs]
    rated = real.groupby(real["review_text_negative"].str.strip())["review_score_badge"].first()
    table["stars"] = table["disliked"].map((rated / 2).round().clip(1, 5))
    return table.assign(date=_dates(count, last_day))


def reviews_as_long_as(models: Sequence[str], count: int, last_day: int = 0) -> pd.DataFrame:
    """Returns reviews made of real TripAdvisor sentences, with the lengths of `models`."""
    real = pd.read_csv(DATA / "reviews" / "tripadvisor.csv.gz")["text"].dropna()
    split = (re.split(r"(?<=[.!?]) +", text) for text in real if "showReview(" not in text)
    sentences, rng = [s for each in split for s in each if 20 < len(s) < 250], random.Random(0)
    half = sum(map(len, sentences)) / len(sentences) / 2

    def review() -> str:
        # Whole sentences are too few to give millions of distinct short reviews.
        start, end = (sentence.split() for sentence in rng.choices(sentences, k=2))
        text = " ".join(start[: len(start) // 4 + 1] + end[len(end) // 2 :])
        length = len(rng.choice(models))
        while len(text) + half < length:
            text += f" {rng.choice(sentences)}"
        return text

    texts = _distinct(review, count + last_day)
    table = pd.DataFrame({"text": texts, "date": _dates(count, last_day)})
    table["subject"] = [f"Subject {rng.randrange(1 + count // 500)}" for _ in texts]
    return table.assign(stars=rng.choices(range(1, 6), k=len(texts)))


def _distinct(draw: Callable[[], str], count: int) -> list[str]:
    found: dict[str, str] = {}
    while len(found) < count:
        text = draw()
        found.setdefault(" ".join(text.lower().split()), text)
    return list(found.values())


def _dates(count: int, last_day: int) -> list[date]:
    days = [*(n * DAYS // count for n in range(count)), *[DAYS] * last_day]
    return [FIRST_DAY + timedelta(day) for day in days]
