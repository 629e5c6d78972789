"""What one subject's reviews complained of in one period."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from moodlake_ml.topics.rises import Tally
from moodlake_ml.topics.words import phrases


class Complaint(NamedTuple):
    review_id: str
    aspects: dict[str, str | None]  # those that it scores below 0, with their evidence
    text: str  # the part of the review that complains


class Period(NamedTuple):
    number: int  # consecutive periods have consecutive numbers
    reviews: int
    read_reviews: int
    complaining: int
    aspects: Tally
    phrases: Tally
    complaints: Sequence[Complaint] | None = None  # None if it only serves as a baseline

    @classmethod
    def of(cls, number: int, reviews: int, read: int, complaints: Sequence[Complaint]) -> "Period":
        aspects = Tally.of(chain.from_iterable(each.aspects for each in complaints))
        worded = Tally.of(chain.from_iterable(phrases(each.text) for each in complaints))
        return cls(number, reviews, read, len(complaints), aspects, worded, complaints)
