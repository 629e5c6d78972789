"""Runs the tests of a rise over a stream of rows, holding one subject's last year at a time."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import Any

import pyarrow as pa

from moodlake_ml.topics.alerts import find_rises
from moodlake_ml.topics.periods import Complaint, Period
from moodlake_ml.topics.rises import Tally

_COUNTS, _TALLIES = ("reviews", "read_reviews", "complaining"), ("aspects", "phrases")


def tested_periods(
    batches: Iterable[pa.RecordBatch],
    number_of: Callable[[date], int],
    start_of: Callable[[int], date],
    max_p: float,
    schema: pa.Schema,
) -> Iterator[pa.RecordBatch]:
    """Yields a row for each period that comes with its `complaints`: its tallies, tests and rises.

    A period that has its tallies in their place only serves as a baseline. The rows come in the
    order of their subject, segment and period.
    """
    rows = (row for batch in batches for row in batch.to_pylist())
    for (subject, segment), own in groupby(rows, itemgetter("subject", "segment")):
        periods = (_period(row, number_of(row["period"])) for row in own)
        tested = [
            {"subject": subject, "segment": segment, "period": start_of(period.number)}
            | {name: getattr(period, name) for name in _COUNTS}
            | {name: getattr(period, name).to_bytes() for name in _TALLIES}
            | {"tests": tests, "rises": [rise._asdict() for rise in rises]}
            for period, tests, rises in find_rises(periods, max_p)
        ]
        if tested:
            yield pa.RecordBatch.from_pylist(tested, schema)


def _period(row: dict[str, Any], number: int) -> Period:
    reviews, read, complaining = itemgetter(*_COUNTS)(row)
    if row["complaints"] is None:
        aspects, phrases = (Tally.from_bytes(row[name]) for name in _TALLIES)
        return Period(number, reviews, read, complaining, aspects, phrases)
    complaints = [
        Complaint(each["review_id"], dict(each["negative"] or ()), each["complaint"])
        for each in row["complaints"]
    ]
    return Period.of(number, reviews, read, complaints)
