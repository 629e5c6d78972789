"""What a file shows of its own conventions, such as its date order."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass
class Evidence:
    source: str
    path: str
    header: Sequence[str]
    columns: Mapping[str, str]  # by field
    settings: Mapping[str, Any]  # only those that the user gave
    sample: Mapping[str, Sequence[str]]  # by column, the filled cells of the first records
    # By field, the whole file's dates, numbers or ratings. One value may stand for all like it.
    counts: Mapping[str, Counter[str]]
    earlier: Mapping[str, Any]  # the conventions of the file's previous version
    notes: list[str] = field(default_factory=list)

    def first_values(self, name: str) -> Sequence[str]:
        return self.sample.get(self.columns.get(name, ""), ())

    def values(self, name: str) -> Counter[str]:
        return self.counts.get(name, Counter())

    def flag(self, setting: str) -> str:
        return f"--set sources.{self.source}.{setting}"


@dataclass(frozen=True)
class Convention:
    type: str  # in Spark SQL's spelling
    decide: Callable[[Evidence], Any]  # raises an InputError where the file is ambiguous
    setting: str | None = None  # that changes it
