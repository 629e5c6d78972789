"""The demo's hotel reviews, in five languages."""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import cycle
from typing import Any, NamedTuple

Phrases = Mapping[str, Any]


class Fault(NamedTuple):
    name: str  # among the phrases
    hotel: str
    first_day: date
    last_day: date


SEED = 7
REVIEWS, FIRST_DAY, DAYS = 600, date(2023, 1, 1), 181
ENGLISH_SHARE = 0.6
# How much each driver moves a guest's verdict; the rest count for little.
DRIVER_WEIGHTS, OTHER_WEIGHT = {"staff": 0.9, "comfort": 0.3}, 0.05
# One fault appears, and lasts to the end. The other is there from the start, and is mended.
OUTAGE = Fault("elevator", "Villa Ostrelle", date(2023, 6, 1), date(2023, 6, 30))
MENDED = Fault("hot_water", "Hotel Marrowgate", FIRST_DAY, date(2023, 2, 28))
FAULT_REVIEWS, FAULT_WEIGHT = 30, 0.3  # of each fault, and how much it moves a verdict


def hotel_reviews(english: Phrases, others: Sequence[Phrases]) -> Iterator[Sequence[Any]]:
    """Yields each review's hotel, date, stars and text."""
    rng, hotels = random.Random(SEED), english["hotels"]
    chances = {hotel: 0.8 - 0.07 * rank for rank, hotel in enumerate(hotels)}
    for _ in range(REVIEWS):
        hotel, day = rng.choice(hotels), FIRST_DAY + timedelta(days=rng.randrange(DAYS))
        phrases = english if rng.random() < ENGLISH_SHARE else rng.choice(others)
        yield hotel, day, *_stars_and_text(rng, phrases, chances[hotel])
    in_turn = [phrases for other in others for phrases in (english, other)]
    for fault in (OUTAGE, MENDED):
        step = (fault.last_day - fault.first_day) / (FAULT_REVIEWS - 1)
        for number, phrases in zip(range(FAULT_REVIEWS), cycle(in_turn)):
            review = _stars_and_text(rng, phrases, chances[fault.hotel], fault)
            yield fault.hotel, fault.first_day + number * step, *review
    yield hotels[0], date(2023, 3, 1), 4, "N/A"


def _stars_and_text(
    rng: random.Random, phrases: Phrases, chance_to_please: float, fault: Fault | None = None
) -> tuple[int, str]:
    sentences = [rng.choice(phrases["faults"][fault.name])] if fault else []
    mood = -FAULT_WEIGHT if fault else 0
    for driver in rng.sample(list(phrases["reviews"]), rng.randint(2, 4)):
        praises, complaints = phrases["reviews"][driver]
        is_pleased = rng.random() < chance_to_please
        mood += DRIVER_WEIGHTS.get(driver, OTHER_WEIGHT) * (1 if is_pleased else -1)
        sentences.append(rng.choice(praises if is_pleased else complaints))
    stars = min(5, max(1, round(3 + 2.4 * math.tanh(mood) + rng.gauss(0, 0.3))))
    sentences.append(rng.choice(phrases["verdicts"][stars - 1]))
    return stars, "".join(each + phrases.get("full_stop", ". ") for each in sentences).strip()
