"""Decides a file's date order and time zone."""

import re
from collections import Counter
from itertools import pairwise

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.reading.evidence import Convention, Evidence
from moodlake_lakehouse.ingest.reading.timestamps import (
    NUMERIC_DATE,
    parse_timestamp,
)

# A setting gives way only to a file in which no date supports it, and this many contradict it.
MIN_CONTRADICTIONS, MIN_CONTRADICTING_SHARE = 2, 0.25
_ORDER = {True: "day first", False: "month first"}
_SHORT_DATE = re.compile(r"(\d\d[./-]\d\d)[./-](\d\d)\b")
_DAY_MICROSECONDS = 86_400 * 10**6


def date_order(field: str) -> Convention:
    """Whether the day comes first. One 25/03 settles a file for which there is no setting."""

    def decide(file: Evidence) -> bool | None:
        # As 24-03-14 and 24-03-15 would be: the same day of two years, one after the other.
        short = [
            found.groups() for v in file.first_values(field) if (found := _SHORT_DATE.match(v))
        ]
        if any(a[0] == b[0] and a[1] != b[1] for a, b in pairwise(short)):
            file.notes.append(
                "read its dates with the year last. If it is first, write it in full."
            )
        return _day_first(file, file.values(field))

    return Convention("boolean", decide, "day_first")


def _day_first(file: Evidence, values: Counter[str]) -> bool | None:
    """Returns None if no date of the file depends on it."""
    proofs: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    ambiguous, dotted = [], False
    for value, count in values.items():
        if found := re.search(NUMERIC_DATE, value):
            first, second = int(found[1]), int(found[3])
            dotted |= found[2] == "."
            if min(first, second) <= 12 < max(first, second) <= 31:
                proofs[first > 12][value] = count
            elif first != second and max(first, second) <= 12:
                ambiguous.append(value)
    proven = [order for order, examples in proofs.items() if examples]
    setting = file.settings.get("day_first")
    if setting is not None:
        return _check_setting(file, setting, proofs, values.total())
    if len(proven) == 1:
        return proven[0]
    if dotted:  # 03.04.2021 is day first wherever it is written so
        return True
    earlier: bool | None = file.earlier.get("day_first")
    if earlier is not None or not ambiguous:
        return earlier
    raise InputError(
        f"the date {min(ambiguous)} could be day first or month first. "
        f"Say which with {file.flag('day_first')}=true (or false)"
    )


def _check_setting(
    file: Evidence, setting: bool, proofs: dict[bool, Counter[str]], dates: int
) -> bool:
    if not (against := proofs[not setting]):
        return setting
    example, count = min(against), against.total()
    many = len(against) >= MIN_CONTRADICTIONS and count > MIN_CONTRADICTING_SHARE * dates
    if many and not proofs[setting]:
        file.notes.append(
            f"read its dates {_ORDER[not setting]} despite day_first, as {count:,} of them, such "
            f"as {example}, can be read no other way."
        )
        return not setting
    file.notes.append(
        f"read its dates {_ORDER[setting]}, as day_first says, except {count:,} that can only be "
        f"{_ORDER[not setting]}, such as {example}."
    )
    return setting


def days_in_utc(field: str) -> Convention:
    """Whether every time is midnight UTC on another clock, such as 20:00-04:00, and so no time."""

    def decide(file: Evidence) -> bool:
        parsed = filter(None, map(parse_timestamp, file.first_values(field)))
        instants = {each.epoch_us for each in parsed if each.epoch_us is not None}
        if len(instants) < 3 or any(us % _DAY_MICROSECONDS for us in instants):
            return False
        file.notes.append("its times are all midnight UTC, so they were read as dates.")
        return True

    return Convention("boolean", decide)
