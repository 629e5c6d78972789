"""Paths with {date} in them, which a scheduler's interval turns into a path a day."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from moodlake_lakehouse.errors import InputError

MAX_DAYS = 3660

_DATE = re.compile(r"\{date(?::([^{}]+))?\}")


def days_of(interval: Sequence[str | date] | None) -> list[date] | None:
    """Every day that it touches, in its own time zone."""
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
    """The paths that must exist, and the days' paths, which need not. No interval is every day."""
    if days is None:
        return [_DATE.sub(lambda found: re.sub("%.", "*", _form(found)), p) for p in paths], []
    dated = [path for path in paths if _DATE.search(path)]
    filled = (_on(day, path) for path in dated for day in days)
    return [path for path in paths if path not in dated], list(dict.fromkeys(filled))


def _on(day: date, path: str) -> str:
    return _DATE.sub(lambda found: day.strftime(_form(found)), path)


def _form(found: re.Match[str]) -> str:
    return found[1] or "%Y-%m-%d"
