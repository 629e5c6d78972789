"""The rules that send a row to the quarantine. A row's reason is the first rule that it breaks."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_lakehouse.ingest.bronze.tombstones import is_erased
from moodlake_lakehouse.ingest.reading.fields import Field

SET_ASIDE = "refused_file"
ERASED = "erased"


@dataclass(frozen=True)
class RowRule:
    reason: str
    broken: str  # a condition in Spark SQL, on the parser's columns
    # Blank rows and placeholders are normal in real files, so they have a looser limit than faults.
    empty: bool = False


RECORD_RULES = (
    RowRule("malformed_record", "malformed IS NOT NULL"),
    RowRule("blank_row", r"concat_ws('', map_values(record)) NOT RLIKE r'[^\s\p{Z}]'", empty=True),
)


def today() -> date:
    """Returns the date in UTC, by which a row's date is in the future or not."""
    return datetime.now(UTC).date()


def date_rules(field: Field, required: bool, earliest: str = "earliest_date") -> list[RowRule]:
    """Returns the rules on the columns `date_text` and `parsed_date`."""
    precisions = ", ".join(map(repr, field.precisions))
    return [
        *([RowRule("missing_date", "date_text IS NULL")] if required else []),
        RowRule("unreadable_date", "date_text IS NOT NULL AND parsed_date.precision IS NULL"),
        RowRule("incomplete_date", f"parsed_date.precision NOT IN ({precisions})"),
        RowRule(
            "date_out_of_range", f"parsed_date.day NOT BETWEEN {earliest} AND date_add(today, 1)"
        ),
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
    day = F.col("parsed_date.day") if "parsed_date" in rows.columns else F.lit(None).cast("date")
    retry_on = F.when(F.date_sub(day, 1) > F.col("today"), F.date_sub(day, 1))
    dated = rows.withColumns({"earliest_date": F.lit(earliest_date), "today": F.lit(today())})
    return dated.withColumns({"retry_on": retry_on, "reason": reason})


def with_record_text(rows: DataFrame) -> DataFrame:
    """Adds the record's hash, and its text if it broke a rule, so that no shuffle need carry it."""
    text = F.coalesce("malformed", F.to_json("record"))
    broken = F.col("reason").isNotNull()
    return rows.withColumns({"record_hash": F.sha2(text, 256), "record_text": F.when(broken, text)})
