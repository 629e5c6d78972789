"""Expands {date} in input paths to one path for each day of a scheduler's interval."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from moodlake_lakehouse.errors import InputError

MAX_DAYS = 3660

_DATE = re.compile(r"\{date(?::([^{}]+))?\}")


def days_of(interval: Sequence[str | date] | None) -> list[date] | None:
    """Returns every day that the interval touches, in its own time zone."""
    if interval is None:
        return None
    try:
        first, last = (datetime.fromisoformat(str(end)).date() for end in interval)
    except ValueError:
        raise InputError("--interval takes a start and an end, such as 2024-03-01.") from None
    if not 0 <= (last - first).days < MAX_DAYS:
        raise InputError(f"--interval must run forwards, over at most {MAX_DAYS:,} days.")
    return [first + timedelta(n) for n in range((last - first).days + 1)]


def fill_dates(paths: Sequence[str], days: Sequence[date] | None) -> tuple[list[str], list[str]]:
    """Returns (required paths, optional daily paths). With no days, {date} becomes a wildcard."""
    if days is None:
        return [
            _DATE.sub(lambda found: re.sub("%.", "*", _date_format(found)), p) for p in paths
        ], []
    dated = [path for path in paths if _DATE.search(path)]
    filled = (_for_day(day, path) for path in dated for day in days)
    return [path for path in paths if path not in dated], list(dict.fromkeys(filled))


def _for_day(day: date, path: str) -> str:
    return _DATE.sub(lambda found: day.strftime(_date_format(found)), path)


def _date_format(found: re.Match[str]) -> str:
    return found[1] or "%Y-%m-%d"
