"""Decides which of a file's columns holds which field."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import matching, normalize
from moodlake_lakehouse.ingest.reading.fields import Field, Schema, ValueType, unwrapped, words_in
from moodlake_lakehouse.ingest.reading.inference import (
    Sample,
    infer,
    lookalikes,
    unreadable,
    utc_twin,
)
from moodlake_lakehouse.ingest.reading.values import share_of_type

_UNNAMED = re.compile(r"_c\d+")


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
            take(name, infer(each, free(), sample, required))
        elif name in chosen and (twin := utc_twin(chosen[name], free())):
            take(name, [twin])
        if each.else_first and name not in chosen:
            named = [column for column in free() if not _UNNAMED.fullmatch(column)]
            named = [c for c in named if each.avoid.isdisjoint(words_in(c))]
            take(name, sorted(named, key=lambda column: _misfits(each, column, sample)))
            by_alias |= {name: chosen[name]} if name in chosen else {}

    def setting(name: str) -> str:
        return f"--set sources.{source}.columns.{name}=COLUMN"

    for group in schema.required:
        if not any(name in chosen for name in group):
            likely = lookalikes(schema.fields[group[0]], free(), sample)
            raise InputError(
                f"no column for {group[0]} among {', '.join(header[:30]) or 'its records'}. "
                + f"It may be {' or '.join(likely[:5])}. " * bool(likely)
                + f"Name it with {setting(group[0])}"
            )

    # The column taken for the official rating may hold the stars instead, so the doubt stands.
    # So it does for the close that only serves to adjust a day's range.
    used = [c for name, c in chosen.items() if name not in ("official_rating", "raw_close")]
    used += [column.partition(".")[0] for column in used]  # an object that holds a chosen field
    notes = []
    for name, each in open_fields.items():
        if name in chosen:
            others = ", ".join(c for c in candidates[name][1:] if c not in used)
            if others or by_alias.get(name) != chosen[name]:
                rivals = f", not {others}" if others else ""
                notes.append(f"took {chosen[name]} for {name}{rivals}. To choose: {setting(name)}")
        elif each.warn and sample and (likely := lookalikes(each, free(), sample)):
            notes.append(
                f"has no column for {name}, but {' or '.join(likely[:3])} looks like one and is "
                f"not used. To use it: {setting(name)}"
            )
        elif each.warn and sample and (named := unreadable(each, free(), sample)):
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
    """The user's choices, in every file that has the column; then those of a known export."""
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
    """Whether the values belie the name, as in a `time` with no dates or a `score` of votes."""
    checked = each.type in (ValueType.DATE, ValueType.RATING, ValueType.NUMBER)
    if not (checked and sample):
        return False
    if not sample.get(column):
        return each.type == ValueType.NUMBER
    return share_of_type(sample[column][:20], each, named=True) < 0.5


def _is_object(column: str, objects: set[str], sample: Sample) -> bool:
    """Whether it holds JSON whose fields are columns too."""
    return column in objects and all(cell[0] == "{" for cell in sample.get(column, ()))
