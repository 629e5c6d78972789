"""Decides a file's date order and time zone."""

import re
from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import matching
from moodlake_lakehouse.ingest.reading.evidence import Convention, Evidence
from moodlake_lakehouse.ingest.reading.fields import words_in
from moodlake_lakehouse.ingest.reading.timestamps import (
    AMBIGUOUS_ZONES,
    NUMERIC_DATE,
    ZONE_NAME,
    ZONES,
    parse_timestamp,
)
from moodlake_lakehouse.markets.calendar import exchange

# A setting gives way only to a file in which no date supports it, and this many contradict it.
MIN_CONTRADICTIONS, MIN_CONTRADICTING_SHARE = 2, 0.25
_ORDER = {True: "day first", False: "month first"}
_SHORT_DATE = re.compile(r"(\d\d[./-]\d\d)[./-](\d\d)\b")
_RFC_822 = re.compile(r"[A-Z][a-z]{2}, \d\d? [A-Z][a-z]{2} \d{4} ")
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


def time_zone(field: str) -> Convention:
    """The zone of times that state none, and of those with an ambiguous name such as IST."""

    def decide(file: Evidence) -> str:
        names = {name: v for v in file.values(field) for name in re.findall(ZONE_NAME, v)}
        zone: str | None = file.settings.get("timezone")
        if stated := _zone_in_names(file.columns[field], file.columns.get("time", "")):
            return stated
        if not zone and (columns := matching(file.header, ("timezone", "tz"))):
            file.notes.append(
                f"its column {columns[0]} is not used. Times with no zone are on the "
                f"exchange's clock, unless you give {file.flag('timezone')}=ZONE"
            )
        if not zone and "CST" in names and ("CDT" in names or _RFC_822.match(names["CST"])):
            zone = "America/Chicago"
        zone = zone or _exchange_zone(file)
        for name in sorted(names.keys() & AMBIGUOUS_ZONES.keys()):
            if zone not in AMBIGUOUS_ZONES[name]:
                raise InputError(
                    f"{name}, in {names[name]}, is the name of several time zones. Say which "
                    f"with {file.flag('timezone')}={' or '.join(AMBIGUOUS_ZONES[name])}"
                )
        return zone

    return Convention("string", decide, "timezone")


def _zone_in_names(*columns: str) -> str | None:
    """Returns the zone of a column such as `published_utc` or `Time (CET)`."""
    names = " ".join(columns)
    if {"utc", "gmt"} & set(words_in(names)):
        return "UTC"
    return next((ZONES[word] for word in re.findall(r"[A-Z]+", names) if word in ZONES), None)


def _exchange_zone(file: Evidence) -> str:
    if (code := file.settings.get("calendar", "XNYS")) == "XNYS":  # spares a second's import
        return "America/New_York"
    return str(exchange(code, date.today() - timedelta(days=365)).tz)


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
