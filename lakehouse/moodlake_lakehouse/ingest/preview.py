"""Shows how a run would read a file, and whether it would stop. It needs no Spark."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field
from datetime import UTC, date, datetime
from itertools import count
from typing import Any

from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.contents import Record
from moodlake_lakehouse.formats.names import is_prose
from moodlake_lakehouse.formats.options import file_format, normalize
from moodlake_lakehouse.formats.reader import Head, read_head
from moodlake_lakehouse.ingest import decide
from moodlake_lakehouse.ingest.reading.columns import choose_columns
from moodlake_lakehouse.ingest.reading.conventions import Reading
from moodlake_lakehouse.ingest.reading.fields import ValueType, base_field, words_in
from moodlake_lakehouse.ingest.reading.sample import FIRST_RECORDS, Sample, is_sampled, repeats
from moodlake_lakehouse.ingest.silver.row_rules import reasons_without_spark
from moodlake_lakehouse.ingest.source import Source, SourceSettings
from moodlake_lakehouse.ingest.values.dates import join_clock, join_period, parse_timestamp
from moodlake_lakehouse.ingest.values.numbers import parse_number, parse_rating, to_stars
from moodlake_lakehouse.ingest.values.text import MISSING, clean_text, to_one_line, trim
from moodlake_lakehouse.ingest.values.tickers import parse_ticker, parse_tickers
from moodlake_lakehouse.storage.paths import uri

RECORDS_READ, WORKBOOK_RECORDS_READ, ROWS_SHOWN = 20_000, 2000, 5

Row = dict[str, Any]


@dataclass(frozen=True)
class Limits:
    """The settings under `gates` that can stop a file."""

    max_quarantined_share: float
    max_empty_share: float
    earliest_date: date


@dataclass
class _Findings:
    reading: Reading
    notes: list[str]
    rows: list[Row] = field(default_factory=list)  # the first that would be kept
    quarantined: Counter[str] = field(default_factory=Counter)  # by reason
    first_records: dict[str, int] = field(default_factory=dict)  # by reason, a record's number


def preview_file(
    path: UPath, candidates: Sequence[tuple[Source, SourceSettings]], limits: Limits
) -> dict[str, Any]:
    """Returns the reading of `path` as whichever of the `candidates` it suits best."""
    source, settings = candidates[0] if len(candidates) == 1 else _best_kind(path, candidates)
    limit = WORKBOOK_RECORDS_READ if file_format(path) == "xlsx" else RECORDS_READ
    head = _read(path, source, settings, limit)
    found = _Findings(Reading(uri(path)).with_settings(settings.explicit()), [*head.layout.notes])
    if head.malformed:
        found.quarantined["malformed_record"] = len(head.malformed)
        found.first_records["malformed_record"] = head.malformed[0]
    records, reading, refused = len(head.records) + len(head.malformed), found.reading, None
    try:
        if head.records:
            _judge(found, source, head, limits.earliest_date)
        _check_shares(source, found, records, limits)
    except InputError as error:
        refused = str(error)
    prefix = f"sources.{source.name}"
    return {
        "file": reading.path,
        "kind": source.name,
        "kind_is_a_guess": len(candidates) > 1,
        "records": records,
        "whole_file": head.complete,
        "columns": reading.columns,
        "ignored": [column for column in head.columns if column not in reading.columns.values()],
        "conventions": reading.conventions,
        "settings": {"columns": f"{prefix}.columns.FIELD"}
        | {n: f"{prefix}.{c.setting}" for n, c in source.conventions.items() if c.setting},
        "rows": found.rows,
        "quarantined": dict(found.quarantined.most_common()),
        "quarantined_is_an_estimate": len(head.records) > source.schema.sample_records,
        "first_quarantined": found.first_records,
        "notes": found.notes,
        "refused": refused,
    }


def _read(path: UPath, source: Source, settings: SourceSettings, limit: int) -> Head:
    try:
        return read_head(path, source.read_options(settings), limit)
    except InputError as error:
        raise InputError(f"{uri(path)}: {error}") from None


def _judge(found: _Findings, source: Source, head: Head, earliest_date: date) -> None:
    """Decides the reading as a run does, and applies the row rules to the run's sample."""
    reading, malformed = found.reading, set(head.malformed)
    numbers = (number for number in count(1) if number not in malformed)
    share = source.schema.sample_records / len(head.records)
    sampled = {
        n: record for n, record in zip(numbers, head.records, strict=False) if is_sampled(n, share)
    }
    sample = Sample.of_file(reading.path, head.columns, sampled.values())
    given = reading.settings.get("columns", {})
    decide.require_named_columns(source, head.columns, given)
    reading.columns, notes = choose_columns(source.name, source.schema, sample, given, {})
    found.notes += notes
    counts = _counts(source, reading, head)
    found.notes += decide.decide_conventions(source, reading, sample, counts)

    rows = [_parsed(record, source, reading) for record in sampled.values()]
    source.preview(rows, reading)
    reasons = reasons_without_spark(rows, source.rules, earliest_date)
    # The first records are all in the sample, and each later one stands for several.
    weight = max(len(head.records) - FIRST_RECORDS, 1) / max(len(rows) - FIRST_RECORDS, 1)
    estimates: dict[str, float] = defaultdict(float)
    for number, row, reason in zip(sampled, rows, reasons, strict=True):
        if reason:
            found.first_records.setdefault(reason, number)
            estimates[reason] += weight if number > FIRST_RECORDS else 1
        elif len(found.rows) < ROWS_SHOWN:
            found.rows.append(_shown(row, source, reading))
    found.quarantined.update({reason: round(times) for reason, times in estimates.items()})


def _counts(source: Source, reading: Reading, head: Head) -> dict[str, Counter[str]]:
    counts = {}
    for name in decide.counted_types(source).keys() & reading.columns.keys():
        cells = (" ".join((r.get(reading.columns[name]) or "").split()) for r in head.records)
        counts[name] = Counter(cell for cell in cells if cell.lower() not in MISSING)
    return counts


def _check_shares(source: Source, found: _Findings, records: int, limits: Limits) -> None:
    quarantined = found.quarantined
    for kind, setting in (("faulty", "max_quarantined_share"), ("empty", "max_empty_share")):
        reasons = [rule.reason for rule in source.rules if rule.empty == (kind == "empty")]
        share = sum(quarantined[reason] for reason in reasons) / max(records, 1)
        if share > getattr(limits, setting):
            commonest = max(reasons, key=quarantined.__getitem__)
            raise InputError(
                f"{share:.0%} of its rows are {kind}, mostly as {commonest}. Correct it, or raise "
                f"gates.{setting}."
            )


def _best_kind(
    path: UPath, candidates: Sequence[tuple[Source, SourceSettings]]
) -> tuple[Source, SourceSettings]:
    """Of the kinds whose required fields the file has, returns the one most like its header."""
    fits, errors, words = {}, [], set[str]()
    for position, (source, settings) in enumerate(candidates):
        try:
            head = _read(path, source, settings, FIRST_RECORDS)
        except InputError as error:
            errors.append(error)
            continue
        made_up = astuple(source.wide) if source.wide else ()  # the columns that unpivoting adds
        words.update(word for c in head.columns if c not in made_up for word in words_in(c))
        sample = Sample.of_file(uri(path), head.columns, head.records)
        try:
            columns, _ = choose_columns(source.name, source.schema, sample, settings.columns, {})
        except InputError:
            columns = {}
        known = source.read_options(settings).known_names
        named = sum(normalize(c) in known and c not in made_up for c in columns.values())
        has_prose = any(is_prose(sample[c]) and not repeats(sample[c]) for c in head.columns)
        fits[position] = (bool(columns), has_prose != bool(source.wide), named, "stars" in columns)
    if not fits:
        raise errors[0]

    def fit(position: int) -> tuple[int, ...]:
        typical = words.intersection(candidates[position][0].schema.typical_words.split())
        return fits[position][0], len(typical), *fits[position][1:]

    return candidates[max(fits, key=fit)]


def _parsed(record: Record, source: Source, reading: Reading) -> Row:
    """Returns each field's value, and the columns that the rules of all sources test."""
    fields, conventions = source.schema.fields, reading.conventions
    row: Row = dict.fromkeys([*fields, "malformed", "date_text", "date_precision", "date_day"])
    row |= dict.fromkeys(("number_text", "stars_text", "epoch_us"))
    row |= {name: conventions[name] or None for name in fields if name in conventions}
    row |= {"record": record, "is_blank": not any(map(trim, record.values()))}
    cells = {name: trim(record.get(column)) for name, column in reading.columns.items()}
    for name, cell in cells.items():
        value_type = fields[base_field(name)].type
        row.setdefault(name, None)
        if not cell or (cell.lower() in MISSING and value_type != ValueType.TEXT):
            continue
        match value_type:
            case ValueType.DATE:
                row |= _date(name, cells, reading)
            case ValueType.NUMBER:
                row[name] = parse_number(cell, bool(conventions["decimal_comma"]))
                if source.wide and name == source.wide.value:
                    row["number_text"] = cell
            case ValueType.RATING:
                own_scale = conventions.get(f"{name}_scale")
                row[name] = to_stars(cell, [1, own_scale] if own_scale else conventions["scale"])
                if name == "stars" and parse_rating(cell)[0] is None:
                    row["stars_text"] = cell
            case ValueType.TICKER:
                several = name == "tickers"
                row[name] = ", ".join(parse_tickers(cell)) if several else parse_ticker(cell)
            case _:
                row[name] = cell
    return row


def _date(name: str, cells: Mapping[str, str], reading: Reading) -> Row:
    """Parses the date with the time of day, or the month, that the file has in another column."""
    text, conventions = cells[name], reading.conventions
    if "month" in cells:
        text = join_period(text, cells["month"], reading.columns["month"])
    elif "time" in cells:
        text = join_clock(text, cells["time"])
    formats = map(conventions.get, ("day_first", "zone", "days_in_utc"))
    precision, day, epoch_us = parse_timestamp(to_one_line(text), *formats) or (None, None, None)
    value = iso_day = day.isoformat() if day else None
    if epoch_us is not None and "zone" in conventions:
        value = datetime.fromtimestamp(epoch_us / 1e6, UTC).isoformat()
    return {
        name: value,
        "date_text": text,
        "date_precision": precision,
        "date_day": iso_day,
        "epoch_us": epoch_us,
    }


def _shown(row: Row, source: Source, reading: Reading) -> Row:
    """Returns the fields that the file fills, with their texts cleaned."""
    from_path = [name for name in source.schema.fields if reading.conventions.get(name)]
    shown, redact = {}, bool(reading.settings.get("redact"))
    for name in [*from_path, *reading.columns]:
        is_text = source.schema.fields[base_field(name)].type == ValueType.TEXT
        shown[name] = clean_text(row[name], redact) if is_text else row[name]
    return shown
