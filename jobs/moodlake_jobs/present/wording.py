"""Words names, numbers, dates and quotes for a finding."""

import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

MAX_CHARACTERS = 300

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]+")


def printable(text: str) -> str:
    """Replaces control characters with a space."""
    return _CONTROL.sub(" ", text)


def clipped(text: object, limit: int = MAX_CHARACTERS) -> str:
    """Returns the text without control characters, cut to `limit` characters."""
    plain = printable(str(text))
    return plain if len(plain) <= limit else plain[: limit - 1] + "…"


def capitalized(text: str) -> str:
    """Upper-cases the first letter and, unlike `str.capitalize`, leaves the rest."""
    return text[:1].upper() + text[1:]


def display_name(name: str) -> str:
    return name.replace("_", " ")


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def count_of(number: int, noun: str) -> str:
    """Returns "1 session" or "5 sessions", for a noun whose plural adds an s."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def first_few(names: Sequence[str], limit: int = 8) -> str:
    listed, left_out = ", ".join(names[:limit]), len(names) - limit
    return f"{listed} and {left_out} more" if left_out > 0 else listed


def figure(value: float | None, form: str = ".2f") -> str:
    """Formats a number, or returns "" for None. One that rounds to zero has no sign."""
    if value is None:
        return ""
    is_zero = format(abs(value), form) == format(0.0, form)
    return format(0.0, form).lstrip("+") if is_zero else format(value, form)


def from_to(low: float | None, high: float | None, form: str) -> str:
    return "" if low is None else f"{figure(low, form)} to {figure(high, form)}"


def interval(row: Mapping[str, Any], name: str, form: str) -> str:
    """Formats the columns `name`_low and `name`_high, or returns "" if they are null."""
    return from_to(row[f"{name}_low"], row[f"{name}_high"], form)


def quoted(text: str | None) -> str:
    return f"“{clipped(text, 200)}”" if text else ""


def excerpt(clause: str | None) -> str:
    """Quotes a clause, with an ellipsis wherever its sentence may go on."""
    if not clause:
        return ""
    before = "…" if clause[0].islower() else ""
    after = "" if clause[-1] in ".!?…。" else "…"
    return quoted(before + clause + after)
