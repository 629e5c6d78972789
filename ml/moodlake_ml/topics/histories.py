"""Runs the tests of a rise over a stream of reviews, holding one subject's last year at a time."""

from collections.abc import Callable, Iterable, Iterator
from datetime import date
from itertools import groupby
from operator import itemgetter
from typing import Any

import pyarrow as pa

from moodlake_ml.topics.alerts import Complaint, Period, find_rises

_TESTED = pa.schema(
    {
        "subject": pa.string(),
        "segment": pa.string(),
        "period": pa.date32(),
        "tests": pa.int64(),
        "kind": pa.string(),
        "topic": pa.string(),
        "reviews": pa.int64(),
        **dict.fromkeys(("expected", "p_value"), pa.float64()),
        **dict.fromkeys(("review_id", "evidence"), pa.string()),
    }
)


def rises_in(
    batches: Iterable[pa.RecordBatch], number_of: Callable[[date], int], first: date, max_p: float
) -> Iterator[pa.RecordBatch]:
    """Yields a row with the number of tests in each period from `first`, and one for each rise.

    The reviews come in the order of their subject, segment and period.
    """
    reviews = (row for batch in batches for row in batch.to_pylist())
    for (subject, segment), own in groupby(reviews, itemgetter("subject", "segment")):
        periods = (
            _period(start, number_of(start), list(rows))
            for start, rows in groupby(own, itemgetter("period"))
        )
        rows = [
            {"subject": subject, "segment": segment, "period": period.start} | found
            for period, tests, rises in find_rises(periods, first, max_p)
            for found in ({"tests": tests}, *(rise._asdict() for rise in rises))
        ]
        if rows:
            yield pa.RecordBatch.from_pylist(rows, _TESTED)


def _period(start: date, number: int, reviews: list[dict[str, Any]]) -> Period:
    complaints = [
        Complaint(
            review["review_id"],
            {each["aspect"]: each["evidence"] for each in review["negative"] or ()},
            review["complaint"],
        )
        for review in reviews
        if review["complaint"] is not None
    ]
    return Period(start, number, len(reviews), sum(r["is_read"] for r in reviews), complaints)
