"""A file's reading, and the conventions that several sources decide from a file's values."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from itertools import pairwise
from typing import Any, Self

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.names import is_date, is_number
from moodlake_lakehouse.ingest.reading.sample import FIRST_RECORDS, Sample
from moodlake_lakehouse.ingest.values.dates import NUMERIC_DATE, parse_timestamp

# A setting gives way only to a file in which no date supports it, and this many contradict it.
MIN_CONTRADICTIONS, MIN_CONTRADICTING_SHARE = 2, 0.25
_ORDER = {True: "day first", False: "month first"}
_SHORT_DATE = re.compile(r"(\d\d[./-]\d\d)[./-](\d\d)\b")
_DAY_MICROSECONDS = 86_400 * 10**6


@dataclass
class Reading:
    path: str  # where the file was first found; moving it changes no ticker or subject
    settings: dict[str, Any] = field(default_factory=dict)  # those that the user has given for it
    columns: dict[str, str] = field(default_factory=dict)  # by field
    conventions: dict[str, Any] = field(default_factory=dict)
    limited: bool = False  # some of its settings were given for it, and not for all files
    fixed: dict[str, Any] = field(default_factory=dict)  # conventions that only a setting changes

    def to_json(self) -> str:
        return json.dumps(asdict(self), ensure_ascii=False)

    @classmethod
    def from_json(cls, text: str) -> Self:
        return cls(**json.loads(text))

    def with_settings(self, given: Mapping[str, Any]) -> Self:
        """Returns a blank reading of the same file, with `given` over the settings it has."""
        settings = {**self.settings, **given}
        settings["columns"] = self.settings.get("columns", {}) | given.get("columns", {})
        settings = {key: value for key, value in settings.items() if value not in (None, {})}
        return type(self)(self.path, settings, limited=self.limited, fixed=self.fixed)


@dataclass
class Evidence:
    source: str
    path: str
    columns: Mapping[str, str]  # by field
    settings: Mapping[str, Any]  # only those that the user gave
    sample: Sample
    # By field, the whole file's dates, numbers or ratings. One value may stand for all like it.
    counts: Mapping[str, Counter[str]]
    earlier: Mapping[str, Any]  # the conventions of the file's previous version
    notes: list[str] = field(default_factory=list)

    def sampled(self, name: str) -> Sequence[str]:
        return self.sample[self.columns.get(name)]

    def values(self, name: str) -> Counter[str]:
        return self.counts.get(name, Counter())

    def flag(self, setting: str) -> str:
        return f"--set sources.{self.source}.{setting}"


@dataclass(frozen=True)
class Convention:
    type: str  # in Spark SQL's spelling
    decide: Callable[[Evidence], Any]  # raises an InputError where the file is ambiguous
    setting: str | None = None  # the name of the setting that overrides it


def date_order(field: str) -> Convention:
    """Whether the day comes first. One 25/03 settles a file for which there is no setting."""

    def decide(file: Evidence) -> bool | None:
        # With the year last, 24-03-14 and 24-03-15 would be the same day in two years.
        first = file.sampled(field)[:FIRST_RECORDS]
        short = [found.groups() for value in first if (found := _SHORT_DATE.match(value))]
        if any(a[0] == b[0] and a[1] != b[1] for a, b in pairwise(short)):
            file.notes.append(
                "read its dates with the year last. If it is first, write it in full."
            )
        return _day_first(file, file.values(field), file.sampled(field))

    return Convention("boolean", decide, "day_first")


def _day_first(file: Evidence, values: Counter[str], dates: Sequence[str]) -> bool | None:
    """Returns None if no date of the file depends on it."""
    proofs: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    ambiguous, dotted, firsts, seconds = [], False, set(), set()
    for value, count in values.items():
        if found := re.search(NUMERIC_DATE, value):
            first, second = int(found[1]), int(found[3])
            dotted |= found[2] == "."
            firsts.add(first)
            seconds.add(second)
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
    # Over several years, a number that is always 1 is the day of a monthly series.
    years = {found[0][-2:] for value in dates if (found := re.search(NUMERIC_DATE, value))}
    if len(years) > 1 and (len(firsts) > 2 or len(seconds) > 2) and {1} in (firsts, seconds):
        return firsts == {1}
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
    """Whether every time is midnight in UTC, such as 20:00-04:00, and so stands for a date."""

    def decide(file: Evidence) -> bool:
        parsed = filter(None, map(parse_timestamp, file.sampled(field)[:FIRST_RECORDS]))
        instants = {each.epoch_us for each in parsed if each.epoch_us is not None}
        if len(instants) < 3 or any(us % _DAY_MICROSECONDS for us in instants):
            return False
        file.notes.append("its times are all midnight UTC, so they were read as dates.")
        return True

    return Convention("boolean", decide)


def decimal_comma(field: str) -> Convention:
    """One 12,5 or 1,234.5 settles a file, in whichever column. 1,234 alone does not."""

    def decide(file: Evidence) -> bool | None:
        values = file.values(field)
        patterns = _decimals(",", "."), _decimals(".", ",")
        comma, point = (_example(values, pattern) for pattern in patterns)
        setting = file.settings.get("decimal")
        proofs = sum(n for v, n in values.items() if any(_example([v], p) for p in patterns))
        few = proofs < 2 or proofs <= values.total() / 4  # an odd row does not overrule a setting
        if bool(comma) != bool(point) and not (setting and few):
            if setting and (setting == "comma") != bool(comma):
                file.notes.append(
                    f"read its numbers against decimal={setting}, as {comma or point} shows."
                )
            return bool(comma)
        if setting:
            return bool(setting == "comma")
        figures = _other_figures(file)
        comma, point = (_example(figures, pattern) for pattern in patterns)
        if bool(comma) != bool(point):
            if comma and (grouped := _example(values, r"^\d{1,3}\.\d{3}$")):
                file.notes.append(f"read the point in {grouped} as thousands, as {comma} shows.")
            return bool(comma)
        if file.earlier.get("decimal_comma") is not None:
            return bool(file.earlier["decimal_comma"])
        if either := _example(values, r"^[1-9]\d{0,2},\d{3}$"):
            raise InputError(
                f"the comma in {either} could mark decimals or thousands. "
                f"Say which with {file.flag('decimal')}=comma (or point)"
            )
        return None  # no number of the file depends on it

    return Convention("boolean", decide, "decimal")


def _other_figures(file: Evidence) -> list[str]:
    """Returns the numbers, such as 0,36% and 7,12B, in all columns but the date's."""
    columns = (c for c in file.sample.header if c != file.columns.get("date"))
    cells = (cell for column in columns for cell in file.sample[column][:FIRST_RECORDS])
    figures = (cell for cell in cells if is_number(cell.rstrip("KMB")) and not is_date(cell))
    return [cell for cell in figures if len(cell) > 3]  # 1,2 may be a list


def _decimals(mark: str, grouping: str) -> str:
    decimals = rf"^(0|\d{{4,}})[{mark}]\d+$|[{mark}](\d\d?|\d{{4,}})$"
    return rf"{decimals}|[{grouping}]\d{{3}}([{mark}]|[{grouping}]\d{{3}}$)"


def _example(values: Iterable[str], pattern: str) -> str | None:
    return min((v for v in values if re.search(pattern, re.sub(r"[^\d.,]", "", v))), default=None)
