"""The ids that reviews had before their file was read again, which users may still quote."""

from collections import defaultdict
from collections.abc import Iterable

from moodlake_lakehouse.storage.contract import Column, Table
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.lookups import rows_with

FORMER_IDS = Table(
    "ops.former_review_ids",
    "The reviews whose id a migration changed. Corrections and erase accept either id",
    (
        Column("former_id", "string", "The id that no review has any more"),
        Column("review_id", "string", "The review, in silver.reviews"),
    ),
    key=("former_id", "review_id"),
)


def current_ids(lake: Lake, ids: Iterable[str]) -> dict[str, list[str]]:
    """Returns the present ids of those that have changed. One review may have become several."""
    found = defaultdict(list)
    for row in rows_with(lake, FORMER_IDS, "former_id", *ids):
        found[row["former_id"]].append(row["review_id"])
    return dict(found)
