"""Decides which of a file's columns holds which field. Values decide, and names break ties."""

import re
from collections.abc import Iterator, Mapping, Sequence

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.names import is_prose
from moodlake_lakehouse.formats.options import matching, normalize
from moodlake_lakehouse.ingest.reading.fields import (
    NAME_WORDS,
    Choice,
    Field,
    Schema,
    ValueType,
    has_word,
    unwrapped,
    word_rank,
    words_in,
)
from moodlake_lakehouse.ingest.reading.sample import Sample, repeats, share_of_names
from moodlake_lakehouse.ingest.values.dates import CLOCK_CELL

# The share of its cells that must fit. One that does not sends its row to the quarantine.
_SHARE_IF_NAMED, _SHARE = 0.5, 0.9
_LONGEST_NAME = 5  # in words. A longer one is a survey's question, which may hold any word
_CODE = re.compile(r"[-\w]*\d[-\w]*$", re.ASCII)


def choose_columns(
    source: str,
    schema: Schema,
    sample: Sample,
    given: Mapping[str, str | None],
    earlier: Mapping[str, str],
) -> tuple[dict[str, str], list[str]]:
    """Returns the columns by field, and notes on those that were guessed.

    `given` are the user's choices, and `earlier` those made for a file with the same header. Raises
    an InputError if a required field has no column, or if two columns could each be a field.
    """
    named = named_choices(schema, sample.header, given) | dict(earlier)
    left_empty = [name for name, column in given.items() if not column]
    choice = Choice(sample, given, dict(named), {*named, *left_empty})
    # A folder's name fills a field only if no column does, and an empty column is the last resort.
    steps = [(_by_name, False), (_by_hint, False), (_by_values, False)]
    steps += [(_by_name, True), (_by_hint, True), (_by_name_if_empty, False)]
    rivals = {}
    for find, outside in steps:
        for name, each in schema.fields.items():
            if choice.is_open(name) and (found := find(each, choice, choice.free(outside))):
                if find is _by_values and found[1:]:
                    raise InputError(
                        f"{' or '.join(found[:5])} could each be its {name}. Say which with "
                        f"{_setting(source, name)} (or null)"
                    )
                choice.columns[name], rivals[name] = found[0], found[1:]
    if schema.revise:
        schema.revise(choice)
    _check(source, schema, choice)
    notes = [*_notes(source, schema, choice, rivals), *choice.notes]
    in_order = [*(name for name in schema.fields if name in choice.columns), *choice.columns]
    return {name: choice.columns[name] for name in in_order}, notes


def _setting(source: str, name: str) -> str:
    return f"--set sources.{source}.columns.{name}=COLUMN"


def _check(source: str, schema: Schema, choice: Choice) -> None:
    for name, *others in schema.required:
        if choice.columns.keys().isdisjoint((name, *others)):
            header = ", ".join(choice.sample.header[:30]) or "its records"
            raise InputError(
                f"no column for {name} among {header}.{_misfit(schema.fields[name], choice)} "
                f"Name it with {_setting(source, name)}"
            )
    for name, each in schema.fields.items():
        if each.type == ValueType.DATE and choice.is_guessed(name):
            cells = choice.sample[choice.columns[name]]
            clocks = [cell for cell in cells if re.match(CLOCK_CELL, cell)]
            if len(clocks) > len(cells) / 100:
                raise InputError(
                    f"{choice.columns[name]} has times with no date, such as {clocks[0]}. If they "
                    "continue the row above, write its date in each of them."
                )


def _notes(
    source: str, schema: Schema, choice: Choice, rivals: Mapping[str, list[str]]
) -> Iterator[str]:
    # These two fields do not count, since their column may well hold the stars or the close.
    used = [c for name, c in choice.columns.items() if name not in ("official_rating", "raw_close")]
    used += [column.partition(".")[0] for column in used]  # an object that holds a chosen field
    for name, column in choice.columns.items():
        aliases = schema.fields[name].aliases if name in schema.fields else ()
        is_named = matching([column, unwrapped(column)], aliases)
        is_all_that_is_left = name == "value" and not choice.free()
        others = ", ".join(c for c in rivals.get(name, ()) if c not in used)
        if choice.is_guessed(name) and (others or not (is_named or is_all_that_is_left)):
            passed_over = f", not {others}" if others else ""
            yield f"took {column} for {name}{passed_over}. To choose: {_setting(source, name)}"
    for name, each in schema.fields.items():
        matters = each.by_values and each.type in (ValueType.DATE, ValueType.RATING)
        if matters and choice.is_open(name) and (misfit := _misfit(each, choice)):
            yield f"has no column for {name}.{misfit} To choose: {_setting(source, name)}"


def _misfit(each: Field, choice: Choice) -> str:
    """Returns a sentence on the unused column that is named like the field, if there is one."""
    for column in [*matching(choice.free(), each.aliases), *_hinted(each, choice.free())]:
        for cell in choice.sample[column][:200]:
            if not each.share_that_fits([cell]):
                return f" {column} is named like one, but holds {cell[:30]}."
    return ""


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


def _by_name(each: Field, choice: Choice, free: list[str]) -> list[str]:
    inner = {unwrapped(column): column for column in free}
    found = [*matching(free, each.aliases), *map(inner.get, matching([*inner], each.aliases))]
    return [c for c in dict.fromkeys(found) if c and _can_be(each, choice.sample[c])]


def _can_be(each: Field, cells: Sequence[str]) -> bool:
    """Whether the cells bear out a column that has the field's own name."""
    if each.type in (ValueType.LABEL, ValueType.TICKER):  # these are written in all manner of ways
        are_sentences = is_prose(cells) and share_of_names(cells) < 0.3 and not repeats(cells)
        return bool(cells) and not (are_sentences and each.by_values and len(cells) > 1)
    if each.minor:  # a cell of these that cannot be read costs no row
        return bool(cells)
    if each.type == ValueType.DATE:  # times alone are refused later, with their cause
        cells = [cell for cell in cells if not re.match(CLOCK_CELL, cell)]
    return each.share_that_fits(cells) >= _SHARE_IF_NAMED


def _by_name_if_empty(each: Field, choice: Choice, free: list[str]) -> list[str]:
    """Rows that are not in the sample may fill it."""
    return [column for column in matching(free, each.aliases) if not choice.sample[column]]


def _by_hint(each: Field, choice: Choice, free: list[str]) -> list[str]:
    sample = choice.sample
    shares = {column: each.share_that_fits(sample[column]) for column in _hinted(each, free)}
    found = [column for column in shares if shares[column] >= _least_share(sample[column])]
    if each.type == ValueType.TEXT:  # and not a category or a code
        written = (c for c in found if not repeats(sample[c]) and not _CODE.match(sample[c][0]))
        return sorted(written, key=lambda column: not is_prose(sample[column]))
    ranks = [word_rank(c, each.hints) for c in shares if shares[c] >= _SHARE_IF_NAMED]
    are_parts = each.type == ValueType.RATING and ranks[1:] and ranks[0] == ranks[1]
    return [] if are_parts else found  # such as food_rating and service_rating


def _hinted(each: Field, free: list[str]) -> list[str]:
    """Returns the columns with a word of the hints, best first. An id or a link comes last."""

    def rank(column: str) -> tuple[bool, bool, int | None]:
        return has_word(column, "link url"), has_word(column, "id"), word_rank(column, each.hints)

    found = [c for c in free if has_word(c, each.hints) and not _is_ruled_out(each, c)]
    if each.type == ValueType.LABEL:  # `app_name` names the app, and `app_version` does not
        allowed = f"{each.hints} {NAME_WORDS} id display code link url or de del do du da της του"
        found = [c for c in found if all(has_word(word, allowed) for word in words_in(c))]
    return sorted(found, key=rank)


def _by_values(each: Field, choice: Choice, free: list[str]) -> list[str]:
    if not each.by_values:
        return []
    usable = (column for column in free if not _is_ruled_out(each, column))
    fitting = []
    for column in usable:
        cells, has_gaps = choice.sample[column], each.type == ValueType.NUMBER  # such as `ND`
        if each.share_that_fits(cells) >= (_SHARE_IF_NAMED if has_gaps else _least_share(cells)):
            fitting.append(column)
    return each.by_values(choice, fitting) if fitting else []


def _least_share(cells: Sequence[str]) -> float:
    """One odd cell, such as that of a row of totals, does not rule out a short column."""
    return min(_SHARE, 1 - 1 / len(cells)) if len(cells) > 3 else _SHARE


def _is_ruled_out(each: Field, column: str) -> bool:
    return len(words_in(column)) <= _LONGEST_NAME and has_word(column, each.avoid)
