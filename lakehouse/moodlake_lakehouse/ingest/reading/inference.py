"""Finds the column of a field that has none of its usual names, from words and values."""

from collections.abc import Mapping, Sequence

from moodlake_lakehouse.ingest.reading.fields import Field, ValueType, words_in
from moodlake_lakehouse.ingest.reading.values import is_prose, share_of_type

Sample = Mapping[str, Sequence[str]]  # by column, the filled cells of a file's first records

# A date or rating that cannot be read sends its row to the quarantine, so few may fail.
MIN_SHARE = 0.95
_LONGEST_NAME = 5  # in words. A longer one is a survey's question, which may hold any word
_NAMING_WORDS = {"name", "id", "title", "display", "code"}
_BOOLEANS = {"true", "false", "yes", "no", "y", "n"}


def infer(field: Field, free: Sequence[str], sample: Sample, required: bool) -> list[str]:
    """Returns the columns that can be taken for `field`, best first."""
    usable = [column for column in free if not _is_ruled_out(field, column)]
    ranks = {column: rank for column in usable if (rank := _hint_rank(field, column)) is not None}
    hinted = [c for c in sorted(ranks, key=ranks.__getitem__) if _suits(field, sample, c, True)]
    unnamed = lookalikes(field, usable, sample)
    if field.type == ValueType.TEXT:
        prose = [column for column in hinted if column in unnamed]
        prose.sort(key=lambda column: (ranks[column], -sum(map(len, sample[column]))))
        hinted = prose or (hinted if required and not unnamed else [])
    if field.type == ValueType.RATING and hinted[1:] and ranks[hinted[0]] == ranks[hinted[1]]:
        return []  # ratings of parts, such as food and service
    if hinted:
        return hinted
    sure = required and field.type in (ValueType.DATE, ValueType.TEXT)
    return unnamed if sure and len(unnamed) == 1 else []


def lookalikes(field: Field, free: Sequence[str], sample: Sample) -> list[str]:
    """Returns the columns whose values alone suggest `field`."""

    def distinctive(column: str) -> bool:
        values = sample[column]
        distinct = {value.lower() for value in values}
        if field.type != ValueType.DATE and _is_ruled_out(field, column):
            return False
        match field.type:
            case ValueType.TEXT:
                return is_prose(values)
            case ValueType.RATING:
                row_numbers = list(values) in (_count_from(n, len(values)) for n in (0, 1))
                return not row_numbers and not distinct <= {"0", "1", "0.0", "1.0"}
            case ValueType.LABEL:
                short = max(map(len, values)) <= 60
                return short and len(distinct) <= len(values) / 2 and not distinct <= _BOOLEANS
            case ValueType.TICKER:
                return not distinct <= _BOOLEANS
        return True

    return [c for c in free if _suits(field, sample, c, False) and distinctive(c)]


def unreadable(field: Field, free: Sequence[str], sample: Sample) -> list[str]:
    """Returns the columns that are named like a date or rating `field`, and are not empty."""
    if field.type not in (ValueType.DATE, ValueType.RATING):
        return []
    specific = set(field.hints) - {"review", "at"}
    named = (column for column in free if specific.intersection(words_in(column)))
    return [column for column in named if column in sample and not _is_ruled_out(field, column)]


def utc_twin(column: str, free: Sequence[str]) -> str | None:
    """Returns `date_gmt` for `date`: the same time, in a zone that is known."""
    twins = ([*words_in(column), zone] for zone in ("gmt", "utc"))
    return next((other for twin in twins for other in free if words_in(other) == twin), None)


def _is_ruled_out(field: Field, column: str) -> bool:
    words = words_in(column)
    return len(words) <= _LONGEST_NAME and not field.avoid.isdisjoint(words)


def _suits(field: Field, sample: Sample, column: str, named: bool) -> bool:
    return share_of_type(sample.get(column, ()), field, named) >= MIN_SHARE


def _hint_rank(field: Field, column: str) -> tuple[bool, int] | None:
    """Lower is better. A label's name must hold nothing else: `app_name`, but not `app_version`."""
    words = set(words_in(column))
    if field.type == ValueType.LABEL and not words <= {*field.hints, *_NAMING_WORDS}:
        return None
    found = [rank for rank, hint in enumerate(field.hints) if hint in words]
    return ("id" in words, found[0]) if found else None


def _count_from(start: int, length: int) -> list[str]:
    return [str(number) for number in range(start, start + length)]
