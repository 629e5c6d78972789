"""Shows how a file would be read, from its first records and with no Spark."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from datetime import UTC, datetime
from typing import Any

from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import Record
from moodlake_lakehouse.formats.options import normalize
from moodlake_lakehouse.formats.reader import Head, read_head
from moodlake_lakehouse.ingest import decide
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.ingest.reading.fields import ValueType, words_in
from moodlake_lakehouse.ingest.source import Source, SourceSettings
from moodlake_lakehouse.ingest.values.dates import join_clock, join_period, parse_timestamp
from moodlake_lakehouse.ingest.values.numbers import parse_number, parse_rating, to_stars
from moodlake_lakehouse.ingest.values.text import MISSING, clean_text, to_one_line, trim
from moodlake_lakehouse.ingest.values.tickers import parse_ticker, parse_tickers
from moodlake_lakehouse.storage.paths import uri

RECORDS_READ, RECORDS_READ_IN_DOUBT, ROWS_SHOWN = 1000, 20_000, 5


@dataclass
class _Attempt:
    decision: decide.Decision
    head: Head
    refused: str | None = None


def preview_file(
    path: UPath, candidates: Sequence[tuple[Source, SourceSettings]]
) -> dict[str, Any]:
    """Returns the reading of `path` as whichever of the `candidates` it suits best."""
    source, settings = candidates[0] if len(candidates) == 1 else _best_kind(path, candidates)
    attempt = _attempt(path, source, settings, RECORDS_READ)
    if attempt.refused and not attempt.head.complete:  # a later record may settle it
        attempt = _attempt(path, source, settings, RECORDS_READ_IN_DOUBT)
    decision, head, reading = attempt.decision, attempt.head, attempt.decision.reading
    prefix = f"sources.{source.name}"
    shown = [] if attempt.refused else head.records[:ROWS_SHOWN]
    return {
        "file": reading.path,
        "kind": source.name,
        "kind_is_a_guess": len(candidates) > 1,
        "records": len(head.records),
        "whole_file": head.complete,
        "columns": reading.columns,
        "ignored": [column for column in decision.header if column not in reading.columns.values()],
        "conventions": reading.conventions,
        "settings": {"columns": f"{prefix}.columns.FIELD"}
        | {n: f"{prefix}.{c.setting}" for n, c in source.conventions.items() if c.setting},
        "rows": [_parsed(record, source, reading) for record in shown],
        "notes": [*head.layout.notes, *decision.notes],
        "refused": attempt.refused,
    }


def _attempt(path: UPath, source: Source, settings: SourceSettings, limit: int) -> _Attempt:
    try:
        head = read_head(path, source.read_options(settings), limit)
    except InputError as error:
        raise InputError(f"{uri(path)}: {error}") from None
    decision = decide.Decision.for_new_file(source, settings, uri(path), head.columns, head.records)
    attempt, reading = _Attempt(decision, head), decision.reading
    header = head.columns if head.records else []
    try:
        decide.require_named_columns(source, header, reading.settings.get("columns", {}))
        decision.choose_columns()
        counted = {
            name: column
            for name, column in reading.columns.items()
            if source.schema.fields[name].type in decide.COUNTED_TYPES
        }
        cells = decide.cells_by_column(
            {n: r.get(c) for n, c in counted.items()} for r in head.records
        )
        decision.decide_conventions({name: Counter(cells[name]) for name in cells})
    except InputError as error:
        attempt.refused = str(error)
    return attempt


def _best_kind(
    path: UPath, candidates: Sequence[tuple[Source, SourceSettings]]
) -> tuple[Source, SourceSettings]:
    """Of the kinds whose required fields the file has, returns the one most like its header."""
    fits, errors, words = {}, [], set[str]()
    for position, (source, settings) in enumerate(candidates):
        try:
            attempt = _attempt(path, source, settings, decide.SAMPLE_RECORDS)
        except InputError as error:
            errors.append(error)
            continue
        made_up = astuple(source.wide) if source.wide else ()  # the columns that unpivoting adds
        words.update(w for c in attempt.decision.header if c not in made_up for w in words_in(c))
        columns, known = attempt.decision.reading.columns, source.read_options(settings).known_names
        named = sum(normalize(column) in known for column in columns.values())
        fits[position] = (bool(columns), named)
    if not fits:
        raise errors[0]

    def fit(position: int) -> tuple[bool, int, int]:
        typical = words.intersection(candidates[position][0].schema.typical_words.split())
        return fits[position][0], len(typical), fits[position][1]

    return candidates[max(fits, key=fit)]


def _parsed(record: Record, source: Source, reading: Reading) -> dict[str, Any]:
    """Returns each field's value, with those that the file's name supplies."""
    conventions = reading.conventions
    row = {n: v for n, v in conventions.items() if n in source.schema.fields and v}
    for name, column in reading.columns.items():
        cell = trim(record.get(column))
        value_type = source.schema.fields[name].type
        if value_type == ValueType.DATE:
            cell = _whole_date(cell, record, reading.columns)
        missing = not cell or (cell.lower() in MISSING and value_type != ValueType.TEXT)
        row[name] = None if missing else _value(name, cell, value_type, reading)
        unrated = value_type == ValueType.RATING and parse_rating(cell)[0] is not None
        if row[name] is None and not (missing or unrated):
            row[name] = f"unreadable: {cell}"
    return row


def _whole_date(cell: str, record: Record, columns: Mapping[str, str]) -> str:
    """Returns the date with the time of day, or the month, that the file has in another column."""
    if "month" in columns:
        return join_period(cell, trim(record.get(columns["month"])), columns["month"])
    if "time" in columns and cell.lower() not in MISSING:
        return join_clock(cell, trim(record.get(columns["time"])))
    return cell


def _value(name: str, cell: str, value_type: ValueType, reading: Reading) -> Any:
    conventions = reading.conventions
    match value_type:
        case ValueType.DATE:
            formats = map(conventions.get, ("day_first", "zone", "days_in_utc"))
            parsed = parse_timestamp(to_one_line(cell), *formats)
            if parsed and parsed.epoch_us is not None and "zone" in conventions:
                return datetime.fromtimestamp(parsed.epoch_us / 1e6, UTC).isoformat()
            return parsed.day.isoformat() if parsed and parsed.day else None
        case ValueType.NUMBER:
            return parse_number(cell, bool(conventions.get("decimal_comma")))
        case ValueType.RATING:
            own_scale = conventions.get(f"{name}_scale")
            return to_stars(cell, [1, own_scale] if own_scale else conventions["scale"])
        case ValueType.TICKER:
            if name == "tickers":
                return ", ".join(parse_tickers(to_one_line(cell)))
            return parse_ticker(cell)
    personal = value_type == ValueType.TEXT and bool(reading.settings.get("redact"))
    return clean_text(cell, personal=personal)
