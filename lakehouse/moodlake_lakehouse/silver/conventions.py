"""Works out how each file writes dates and decimals. A file that cannot tell is refused."""

from pyspark.sql import Column
from pyspark.sql import functions as F

from moodlake_lakehouse.bronze.ledger import Load
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.silver.batch import Batch
from moodlake_lakehouse.silver.cells import figure_in
from moodlake_lakehouse.silver.timestamps import NUMERIC_DATE


def _example(text: Column, condition: Column) -> Column:
    return F.min(F.when(condition, text))


def attach_day_first(batch: Batch, text: Column, setting: bool | None) -> None:
    """One 25/03 settles a file. The setting decides for a file that settles nothing."""
    first, second = (figure_in(text, NUMERIC_DATE, n) for n in (1, 3))
    dotted = F.regexp_extract(text, NUMERIC_DATE, 2) == "."
    found = batch.survey(
        day_first=_example(text, first.between(13, 31) & (second <= 12)),
        month_first=_example(text, second.between(13, 31) & (first <= 12)),
        either=_example(text, (first <= 12) & (second <= 12) & (first != second)),
        dotted=F.bool_or(dotted),
    )

    def day_first(load: Load) -> bool:
        seen = found[load.load_id]
        if bool(seen.day_first) != bool(seen.month_first):
            return bool(seen.day_first)
        if setting is not None:
            return setting
        if seen.either and not seen.dotted:  # 03.04.2021 is day first wherever it is written so
            raise InputError(
                f"the date {seen.either} could be day first or month first. "
                f"Say which with --set sources.{batch.source}.day_first=true (or false)"
            )
        return True

    batch.attach("day_first", "boolean", day_first)


def attach_decimal_comma(batch: Batch, text: Column, setting: str | None) -> None:
    """One 12,5 or 1,234.5 settles a file; 1,234 alone does not."""
    digits = F.regexp_replace(text, r"[^\d.,]", "")

    def decimal(mark: str, grouping: str) -> Column:
        pattern = (
            rf"^(0|\d{{4,}})[{mark}]\d+$|[{mark}](\d\d?|\d{{4,}})$|[{grouping}]\d{{3}}[{mark}]"
        )
        return _example(text, digits.rlike(pattern))

    found = batch.survey(
        comma=decimal(",", "."),
        point=decimal(".", ","),
        either=_example(text, digits.rlike(r"^[1-9]\d{0,2},\d{3}$")),
    )

    def decimal_comma(load: Load) -> bool:
        seen = found[load.load_id]
        if bool(seen.comma) != bool(seen.point):
            return bool(seen.comma)
        if setting is None and seen.either:
            raise InputError(
                f"the comma in {seen.either} could mark decimals or thousands. "
                f"Say which with --set sources.{batch.source}.decimal=comma (or point)"
            )
        return setting == "comma"

    batch.attach("decimal_comma", "boolean", decimal_comma)
