"""The rules that send a row to the quarantine. A row's reason is the first rule that it breaks."""

import re
import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.tombstones import is_erased
from moodlake_lakehouse.ingest.reading.fields import Field

SET_ASIDE = "refused_file"
ERASED = "erased"


@dataclass(frozen=True)
class RowRule:
    reason: str
    # A condition on the parser's columns. Spark tests it in a run, and SQLite in a preview.
    broken: str
    # Blank rows and placeholders are normal in real files, so they have a looser limit than faults.
    empty: bool = False


RECORD_RULES = (
    RowRule("malformed_record", "malformed IS NOT NULL"),
    RowRule("blank_row", "is_blank", empty=True),
)


def today() -> date:
    """Returns the date in UTC, by which a row's date is in the future or not."""
    return datetime.now(UTC).date()


def date_rules(field: Field, required: bool, earliest: str = "earliest_date") -> list[RowRule]:
    """Returns the rules on the columns `date_text`, `date_precision` and `date_day`."""
    precisions = ", ".join(map(repr, field.precisions))
    return [
        *([RowRule("missing_date", "date_text IS NULL")] if required else []),
        RowRule("unreadable_date", "date_text IS NOT NULL AND date_precision IS NULL"),
        RowRule("incomplete_date", f"date_precision NOT IN ({precisions})"),
        RowRule("date_out_of_range", f"date_day NOT BETWEEN {earliest} AND tomorrow"),
    ]


def with_reason(
    rows: DataFrame, rules: Sequence[RowRule], set_aside: Sequence[int], earliest_date: date
) -> DataFrame:
    """Adds `reason`: the first rule that the row breaks, or null.

    A row dated in the future gets `retry_on`, the day from which its date is in range.
    """
    reason = F.when(is_erased(), ERASED).when(F.col("load_id").isin(list(set_aside)), SET_ASIDE)
    for rule in rules:
        reason = reason.when(F.expr(rule.broken), rule.reason)
    limits = {name: F.lit(day) for name, day in _date_limits(earliest_date).items()}
    added = {"is_blank": ~F.concat_ws("", F.map_values("record")).rlike(r"[^\s\p{Z}]"), **limits}
    day = F.lit(None).cast("date")
    if "parsed_date" in rows.columns:
        day = F.col("parsed_date.day")
        added |= {"date_day": day, "date_precision": F.col("parsed_date.precision")}
    retry_on = F.when(day > F.col("tomorrow"), F.date_sub(day, 1))
    return rows.withColumns(added).withColumns({"retry_on": retry_on, "reason": reason})


def reasons_without_spark(
    rows: Sequence[Mapping[str, Any]], rules: Sequence[RowRule], earliest_date: date
) -> list[str | None]:
    """Returns the first rule that each row breaks. The rows have the same keys, and ISO dates."""
    cases = " ".join(f"WHEN {rule.broken} THEN '{rule.reason}'" for rule in rules)
    limits = {name: day.isoformat() for name, day in _date_limits(earliest_date).items()}
    tested = set(re.findall(r"\w+", " ".join(rule.broken for rule in rules)))
    columns = ", ".join(f":{name} AS {name}" for name in [*limits, *rows[0]] if name in tested)
    query = f"SELECT CASE {cases} END FROM (SELECT {columns})"
    with closing(sqlite3.connect(":memory:")) as database:
        database.create_function("regexp", 2, lambda p, text: bool(re.search(p, text or "")))
        return [database.execute(query, {**limits, **row}).fetchone()[0] for row in rows]


def _date_limits(earliest_date: date) -> dict[str, date]:
    return {"earliest_date": earliest_date, "tomorrow": today() + timedelta(days=1)}


def with_record_text(rows: DataFrame) -> DataFrame:
    """Adds the record's hash, and its text if it broke a rule, so that no shuffle need carry it."""
    text = F.coalesce("malformed", F.to_json("record"))
    broken = F.col("reason").isNotNull()
    return rows.withColumns({"record_hash": F.sha2(text, 256), "record_text": F.when(broken, text)})
