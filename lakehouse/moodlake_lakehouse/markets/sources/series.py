"""What prices and macro series share: a number for each name and date."""

from collections.abc import Sequence

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import BatchRefusedError
from moodlake_lakehouse.ingest.silver.batch import Batch, of_file, raw
from moodlake_lakehouse.ingest.values.dates import DateOptions
from moodlake_lakehouse.ingest.values.numbers import number
from moodlake_lakehouse.ingest.values.text import one_line, present

_NOTES_SHOWN = 5
_TOLERANCE = 0.001


def dated_numbers(batch: Batch, written_date: Column, field: str) -> DataFrame:
    """Adds `date` and `field`, and the columns that their rules test."""
    date_options = DateOptions(of_file("day_first"), as_utc_day=of_file("days_in_utc"))
    return batch.decoded(one_line(present(written_date)), date_options).rows.withColumns(
        {
            "number_text": present(raw(field)),
            field: number(raw(field), of_file("decimal_comma")),
            "date": F.col("parsed_date.day"),
        }
    )


def disagreements(
    source: str,
    key: Sequence[str],
    value: str,
    field: str,
    classified: DataFrame,
    new: Sequence[int],
) -> list[str]:
    """Returns notes on rows that have one `key` and different values.

    A new file with many such rows holds several series that nothing tells apart, and is refused.
    The user is asked for the column of `field`.
    """
    name, repeats = key[0], classified.where(F.col("duplicate_of") == "same_key")
    if repeats.isEmpty():
        return []
    kept = classified.where(F.col("status") == "kept")
    supplying = kept.select(name, "load_id", F.lit(True).alias("supplies")).distinct()
    other = F.struct(value, "source_file", "load_id").alias("other")
    dropped = repeats.join(supplying, [name, "load_id"], "left").select(*key, "supplies", other)
    # If a new version replaces every value of a series, the series cannot jump: it needs no note.
    differing = kept.join(dropped, list(key), "inner").where(
        (F.abs(F.col(f"other.{value}") - F.col(value)) > _TOLERANCE * F.abs(value))
        & ((F.col("source_file") != F.col("other.source_file")) | F.col("supplies"))
    )
    groups = differing.groupBy("source_file", "other.source_file", "load_id", "other.load_id")
    notes = []
    for winner, loser, load_id, other_id, count in sorted(map(tuple, groups.count().collect())):
        if load_id != other_id:
            notes.append(
                f"{winner} and {'an earlier version' if loser == winner else loser} disagree on "
                f"{count:,} {value}s; took the first, as it was read later. A series pieced from "
                "both may jump."
            )
            continue
        problem = f"{winner}: {count:,} rows repeat another row but for its {value}"
        rows = classified.where(F.col("load_id") == load_id)
        if load_id in new and count > 1 and count > rows.count() / 4:
            raise BatchRefusedError(
                f"{problem}, so it seems to hold several series. Name the column that tells them "
                f"apart with --set sources.{source}.columns.{field}=COLUMN",
                [load_id],
            )
        notes.append(f"{problem}; took the last.")
    if len(notes) > _NOTES_SHOWN:
        return [*notes[:_NOTES_SHOWN], "There are more such disagreements."]
    return notes
