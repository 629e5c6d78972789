"""What prices and macro series share: a number for each name and date."""

from collections.abc import Iterable, Sequence
from typing import Any

from pyspark.sql import Column, DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.errors import BatchRefusedError, InputError
from moodlake_lakehouse.ingest.reading.fields import Choice, has_word
from moodlake_lakehouse.ingest.reading.sample import FILE, conflicts
from moodlake_lakehouse.ingest.silver.batch import Batch, of_file, raw
from moodlake_lakehouse.ingest.values.dates import DateOptions, parse_timestamp
from moodlake_lakehouse.ingest.values.numbers import number
from moodlake_lakehouse.ingest.values.text import one_line, present

_NOTES_SHOWN = 5
_TOLERANCE = 0.001
_FIGURES = ("open", "high", "low", "volume", "raw_close")  # which are no part of a row's key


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


def telling_apart(choice: Choice, columns: Sequence[str], value: str) -> list[str]:
    """Returns those of `columns` without which two rows would give one series two values at once.

    Where several would do, the first are kept: publishers put codes and flags on the right.
    """
    chosen = choice.columns
    needed = [column for column in columns if len(set(choice.sample[column])) > 1]
    if not (needed and {"date", value} <= chosen.keys()):
        return []
    key = [FILE, *(chosen[n] for n in chosen if n not in ("date", value) and n not in _FIGURES)]
    rows = [row for row in choice.sample.rows if chosen[value] in row and chosen["date"] in row]
    dates = {row[chosen["date"]] for row in rows}
    # A year, its first quarter and its first month all start on one day.
    starts = {d: p.day for d in dates if len(d) < 9 and (p := parse_timestamp(d))}

    def conflicts_with(more: Iterable[str]) -> int:
        names, pairs = [*key, *more], []
        for row in rows:
            day = starts.get(row[chosen["date"]], row[chosen["date"]])
            pairs.append(((day, *map(row.get, names)), row[chosen[value]]))
        return conflicts(pairs)

    fewest = conflicts_with(needed)
    for column in reversed(list(needed)):
        # A few revised rows make no second series, least of all under another flag.
        is_remark = has_word(column, "flag* status note* footnote* comment*")
        tolerated = len(rows) / 4 if is_remark else min(1, len(rows) // 10)
        if conflicts_with(set(needed) - {column}) <= fewest + tolerated:
            needed.remove(column)
    return needed


def refuse_if_mixed(source: str, field: str, pairs: Sequence[tuple[Any, float | None]]) -> None:
    """Refuses in a preview what `disagreements` would refuse. `pairs` are keys and values."""
    count = conflicts(pair for pair in pairs if pair[1] is not None)
    if _is_mixed(count, len(pairs)):
        raise InputError(
            f"{count:,} rows repeat another row but for its value{_ask(source, field)}"
        )


def _is_mixed(contradictions: int, rows: int) -> bool:
    return contradictions > max(1, rows / 4)


def _ask(source: str, field: str) -> str:
    return (
        ", so it seems to hold several series. Name the column that tells them apart with "
        f"--set sources.{source}.columns.{field}=COLUMN"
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
    # The pulled series' folder is the new version of any file that was loaded from it.
    own, others = (F.concat(each, F.lit("/")) for each in ("source_file", "other.source_file"))
    differing = kept.join(dropped, list(key), "inner").where(
        (F.abs(F.col(f"other.{value}") - F.col(value)) > _TOLERANCE * F.abs(value))
        & (~others.startswith(own) | F.col("supplies"))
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
        if load_id in new and count > 1 and _is_mixed(count, rows.count()):
            raise BatchRefusedError(problem + _ask(source, field), [load_id])
        notes.append(f"{problem}; took the last.")
    if len(notes) > _NOTES_SHOWN:
        return [*notes[:_NOTES_SHOWN], "There are more such disagreements."]
    return notes
