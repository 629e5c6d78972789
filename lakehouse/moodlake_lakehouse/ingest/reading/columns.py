"""Decides which of a file's columns holds which field."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import matching, normalize
from moodlake_lakehouse.ingest.reading.fields import (
    Field,
    Schema,
    ValueType,
    is_prose,
    share_of_type,
    unwrapped,
    words_in,
)

_UNNAMED = re.compile(r"_c\d+")

Sample = Mapping[str, Sequence[str]]  # by column, the filled cells of a file's first records

# A date or rating that cannot be read sends its row to the quarantine, so few may fail.
MIN_SHARE = 0.95
_LONGEST_NAME = 5  # in words. A longer one is a survey's question, which may hold any word
_NAMING_WORDS = {"name", "id", "title", "display", "code"}
_BOOLEANS = {"true", "false", "yes", "no", "y", "n"}


@dataclass
class Choice:
    columns: dict[str, str] = field(default_factory=dict)  # by field
    notes: list[str] = field(default_factory=list)


def choose_columns(
    source: str,
    schema: Schema,
    header: Sequence[str],
    overrides: Mapping[str, str | None],
    sample: Sample,
) -> Choice:
    """Matches columns to fields: by the user's choice, then by name, then by their values.

    Raises an InputError if a required field has no column.
    """
    chosen = named_choices(schema, header, overrides)
    open_fields = {
        name: each
        for name, each in schema.fields.items()
        if name not in chosen and overrides.get(name, name) is not None
    }
    objects = {column.rpartition(".")[0] for column in header}
    candidates: dict[str, list[str]] = {}

    def free() -> list[str]:
        return [
            c for c in header if c not in chosen.values() and not _is_object(c, objects, sample)
        ]

    def take(name: str, columns: Sequence[str]) -> None:
        if columns:
            chosen[name], candidates[name] = columns[0], list(columns)

    for name, each in open_fields.items():
        take(name, _by_alias(each, free(), sample))
    by_alias = dict(chosen)
    for name, each in open_fields.items():
        if _needs_inference(name, each, schema, chosen, sample):
            required = any(name == group[0] for group in schema.required)
            take(name, _infer(each, free(), sample, required))
        elif name in chosen and (twin := _utc_twin(chosen[name], free())):
            take(name, [twin])
        if each.else_first and name not in chosen:
            named = [column for column in free() if not _UNNAMED.fullmatch(column)]
            named = [c for c in named if each.avoid.isdisjoint(words_in(c))]
            take(name, sorted(named, key=lambda column: _misfits(each, column, sample)))
            if name in chosen:
                by_alias[name] = chosen[name]

    def setting(name: str) -> str:
        return f"--set sources.{source}.columns.{name}=COLUMN"

    for group in schema.required:
        if not any(name in chosen for name in group):
            likely = _lookalikes(schema.fields[group[0]], free(), sample)
            hint = f"It may be {' or '.join(likely[:5])}. " if likely else ""
            raise InputError(
                f"no column for {group[0]} among {', '.join(header[:30]) or 'its records'}. "
                f"{hint}Name it with {setting(group[0])}"
            )

    # A note names a field's other candidates, unless another field took them. These two fields
    # do not count, since their column may well be the one that holds the stars or the close.
    used = [c for name, c in chosen.items() if name not in ("official_rating", "raw_close")]
    used += [column.partition(".")[0] for column in used]  # an object that holds a chosen field
    notes = []
    for name, each in open_fields.items():
        if name in chosen:
            others = ", ".join(c for c in candidates[name][1:] if c not in used)
            if others or by_alias.get(name) != chosen[name]:
                rivals = f", not {others}" if others else ""
                notes.append(f"took {chosen[name]} for {name}{rivals}. To choose: {setting(name)}")
        elif each.warn and sample and (likely := _lookalikes(each, free(), sample)):
            notes.append(
                f"has no column for {name}, but {' or '.join(likely[:3])} looks like one and is "
                f"not used. To use it: {setting(name)}"
            )
        elif each.warn and sample and (named := _named_like(each, free(), sample)):
            notes.append(
                f"has no column for {name}. {named[0]} is named like one, but its values, such as "
                f"{sample[named[0]][-1][:30]}, cannot all be read. To use it: {setting(name)}"
            )
    return Choice(chosen, notes)


def find_column(columns: Sequence[str], wanted: str) -> str | None:
    """Returns the column that a user means. A survey's `Q2: How was it?` answers to `Q2`."""
    questions = (c for c in columns if normalize(c.partition(": ")[0]) == normalize(wanted))
    found = [*matching(columns, [wanted]), *questions]
    return wanted if wanted in found else next(iter(found), None)


def named_choices(
    schema: Schema, header: Sequence[str], overrides: Mapping[str, str | None]
) -> dict[str, str]:
    """Returns the user's choices that the file has a column for, then those of a known export."""
    chosen = {
        name: column
        for name, wanted in overrides.items()
        if wanted and (column := find_column(header, wanted))
    }
    for name, wanted in (schema.dialect(header) if schema.dialect else {}).items():
        column = find_column([c for c in header if c not in chosen.values()], wanted)
        if column and overrides.get(name, name) is not None:
            chosen.setdefault(name, column)
    return chosen


def _by_alias(each: Field, free: Sequence[str], sample: Sample) -> list[str]:
    found = matching(free, each.aliases)
    inner = {unwrapped(column): column for column in free if column in sample}
    found = list(dict.fromkeys([*found, *map(inner.__getitem__, matching([*inner], each.aliases))]))
    return sorted(found, key=lambda column: _misfits(each, column, sample))


def _needs_inference(
    name: str, each: Field, schema: Schema, chosen: Mapping[str, str], sample: Sample
) -> bool:
    if name in chosen:
        return _misfits(each, chosen[name], sample)
    return not any(name in group and chosen.keys() & group for group in schema.required)


def _misfits(each: Field, column: str, sample: Sample) -> bool:
    """Whether the values contradict the name, as a `time` with no dates does."""
    checked = each.type in (ValueType.DATE, ValueType.RATING, ValueType.NUMBER)
    if not (checked and sample):
        return False
    if not sample.get(column):
        return each.type == ValueType.NUMBER
    return share_of_type(sample[column][:20], each, named=True) < 0.5


def _is_object(column: str, objects: set[str], sample: Sample) -> bool:
    """Whether it holds JSON whose fields are columns too."""
    return column in objects and all(cell[0] == "{" for cell in sample.get(column, ()))


def _infer(field: Field, free: Sequence[str], sample: Sample, required: bool) -> list[str]:
    """Returns the columns that can be taken for `field`, best first."""
    usable = [column for column in free if not _is_ruled_out(field, column)]
    ranks = {column: rank for column in usable if (rank := _hint_rank(field, column)) is not None}
    hinted = [c for c in sorted(ranks, key=ranks.__getitem__) if _suits(field, sample, c, True)]
    unnamed = _lookalikes(field, usable, sample)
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


def _lookalikes(field: Field, free: Sequence[str], sample: Sample) -> list[str]:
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


def _named_like(field: Field, free: Sequence[str], sample: Sample) -> list[str]:
    """Returns the columns that are named like a date or rating `field`, and are not empty."""
    if field.type not in (ValueType.DATE, ValueType.RATING):
        return []
    specific = set(field.hints) - {"review", "at"}
    named = (column for column in free if specific.intersection(words_in(column)))
    return [column for column in named if column in sample and not _is_ruled_out(field, column)]


def _utc_twin(column: str, free: Sequence[str]) -> str | None:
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
