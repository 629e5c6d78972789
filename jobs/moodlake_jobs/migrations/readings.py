"""Reads by today's rules the files of a lake of format 1.

995ff2e recorded no reading, and the later releases went more by names than by values. A file that
today's rules would refuse keeps the columns and conventions that it had. Exports overlap, so files
with one header change their columns together, or a row would count twice.
"""

import json
import logging
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import PurePosixPath
from typing import Any

from pyspark.sql import DataFrame
from pyspark.sql import functions as F

from moodlake_jobs.ingest import reading_settings
from moodlake_jobs.settings import Config
from moodlake_lakehouse.errors import BatchRefusedError, InputError
from moodlake_lakehouse.formats.options import matching, normalize
from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.bronze.tombstones import POSITION, is_erased
from moodlake_lakehouse.ingest.decide import read_loads
from moodlake_lakehouse.ingest.reading.columns import named_choices
from moodlake_lakehouse.ingest.reading.conventions import Convention, Evidence, Reading
from moodlake_lakehouse.ingest.refine import refine
from moodlake_lakehouse.ingest.silver.row_rules import today
from moodlake_lakehouse.ingest.source import Source
from moodlake_lakehouse.ingest.values.numbers import parse_rating
from moodlake_lakehouse.registry import all_sources
from moodlake_lakehouse.reviews.former_ids import FORMER_IDS
from moodlake_lakehouse.storage.store import Store

log = logging.getLogger(__name__)

Readings = dict[int, Reading]  # by load_id


def read_files_again(store: Store, config: Config) -> None:
    """Rewrites each source's readings in one commit, and makes its silver stage due if it must."""
    for source in all_sources():
        ledger = Ledger(store.lake, source.name)
        for load in ledger.loads:
            load.reading = load.reading and _in_todays_form(load.reading)
        if published := [load for load in ledger.loads if load.status == "published"]:
            _read_again(store, config, source, ledger, published)
        ledger.save(store)


def _in_todays_form(reading: str) -> str:
    stored = json.loads(reading)
    stored["settings"].pop("reread", None)
    stored.pop("format_1", None)
    return Reading(**stored).to_json()


def _read_again(
    store: Store, config: Config, source: Source, ledger: Ledger, loads: Sequence[Load]
) -> None:
    records = store.read(source.bronze).where(F.col("load_id") <= ledger.last_id)
    # A file with no recorded reading is taken to have had the settings that are given for all.
    given, only_for = reading_settings(source, config)
    before, after = _readings(source, records, loads, given if only_for is None else {})
    if source.name == "reviews":
        for load_id, reading in after.items():  # of rows with one id, the last read had it
            reading.fixed["precedence"] = reading.conventions["precedence"] = load_id
        ids = partial(_review_ids, source, records, ledger, config)
        _record_former_ids(store, ids(before), ids(after))
        for reading in after.values():
            # Bronze lacks its envelope's subject. A new version that took it would get new ids.
            if re.search(r"(?i)\.json(\.gz)?$", reading.path) and "subject" not in reading.columns:
                reading.settings["columns"] = {
                    "subject": None,
                    **reading.settings.get("columns", {}),
                }
    for load in loads:
        load.reading, load.retry_on = after[load.load_id].to_json(), today()


def _readings(
    source: Source, records: DataFrame, loads: Sequence[Load], given: Mapping[str, Any]
) -> tuple[Readings, Readings]:
    """Returns the readings of `loads` as they were, and as they are once read again."""
    recorded = {load.load_id: Reading.from_json(load.reading) for load in loads if load.reading}
    unrecorded = [load for load in loads if not load.reading]
    blank = {n: own.with_settings({}) for n, own in recorded.items()}
    blank |= {load.load_id: Reading(load.source_file).with_settings(given) for load in unrecorded}
    before = recorded | _by_old_rules(source, records, unrecorded, blank)
    return before, _by_todays_rules(source, records, loads, blank, before)


def _decide(
    source: Source, records: DataFrame, loads: Sequence[Load], start: Readings
) -> tuple[Readings, list[str]]:
    """Fills in those of the readings in `start` that are blank."""
    undecided = [replace(load, reading=start[load.load_id].to_json()) for load in loads]
    return read_loads(source, records, undecided, {})


def _by_todays_rules(
    source: Source, records: DataFrame, loads: Sequence[Load], start: Readings, before: Readings
) -> Readings:
    start, kept = dict(start), set[int]()
    while True:
        try:
            after, notes = _decide(source, records, loads, start)
            break
        except BatchRefusedError as error:
            if not (refused := set(error.load_ids) - kept):
                raise
        kept |= refused
        start |= _as_they_were(source, loads, refused, start, before)
    for note in notes:
        log.warning("read again by today's rules, %s", note)
    return after


def _as_they_were(
    source: Source, loads: Sequence[Load], refused: set[int], start: Readings, before: Readings
) -> Readings:
    """Returns blank readings for the `refused` loads, and for the others with their headers.

    All of them keep their columns, and the refused ones keep their conventions too.
    """
    columns_by_header = {
        frozenset(load.columns): before[load.load_id].columns
        for load in loads
        if load.load_id in refused
    }
    readings = {}
    for load in loads:
        if columns := columns_by_header.get(frozenset(load.columns)):
            own = before[load.load_id].columns  # a file with no records has none
            readings[load.load_id] = _with_columns(source, start[load.load_id], own or columns)
    for load_id in refused:
        decided = before[load_id].conventions.items()
        readings[load_id].fixed = {name: value for name, value in decided if value is not None}
    return readings


def _with_columns(source: Source, blank: Reading, columns: Mapping[str, str]) -> Reading:
    """Returns a blank reading whose settings choose these columns and no others.

    A later file with the same header inherits the choice.
    """
    unused = {name: None for name, each in source.schema.fields.items() if not each.minor}
    return blank.with_settings({"columns": {**unused, **columns}})


def _review_ids(
    source: Source, records: DataFrame, ledger: Ledger, config: Config, readings: Readings
) -> DataFrame:
    """Returns each record's id, where these readings replace those of the ledger."""
    stored = {load.load_id: load.reading for load in ledger.live()}
    every = {n: Reading.from_json(text) if text else Reading("") for n, text in stored.items()}
    wanted = records.where(F.col("load_id").isin(list(readings)))
    calendar, earliest = config.market.calendar, config.gates.earliest_date
    rows = refine(source, wanted, ledger, every | readings, calendar, earliest)
    readable = wanted.where(~is_erased() & F.col("malformed").isNull())
    return rows.join(readable, POSITION, "left_semi").select(*POSITION, "review_id")


def _record_former_ids(store: Store, before: DataFrame, after: DataFrame) -> None:
    former = before.withColumnRenamed("review_id", "former_id")
    pairs = store.materialize(former.join(after, POSITION, "inner"))
    in_use = pairs.select(F.col("review_id").alias("former_id"))
    changed = pairs.join(in_use, "former_id", "left_anti").select("former_id", "review_id")
    if count := store.count(changed := store.materialize(changed.distinct())):
        store.replace(FORMER_IDS, changed)
        log.warning(
            "%s reviews were misread and get new ids, which %s lists.", count, FORMER_IDS.name
        )


def _by_old_rules(
    source: Source, records: DataFrame, loads: Sequence[Load], blank: Readings
) -> Readings:
    """Returns the readings of 995ff2e, as far as they decide an id or today's rules refuse."""
    conventions = {
        name: replace(convention, decide=partial(_old_convention, name, convention))
        for name, convention in source.conventions.items()
    }
    named = {
        load.load_id: _with_columns(
            source, blank[load.load_id], _old_columns(source, load, blank[load.load_id])
        )
        for load in loads
    }
    old_source = replace(source, conventions=conventions, compare_files=None)
    try:
        return _decide(old_source, records, loads, named)[0]
    except BatchRefusedError as error:
        raise InputError(
            "This lake did not record its settings. To migrate it, give the `sources` settings "
            f"that its files were loaded with.\n{error}"
        ) from None


def _old_columns(source: Source, load: Load, blank: Reading) -> dict[str, str]:
    """Columns were chosen by their names alone."""
    given = blank.settings.get("columns", {})
    chosen = named_choices(source.schema, load.columns, given)
    fields = source.schema.fields.items()
    open_fields = {n: each for n, each in fields if n not in chosen and given.get(n, n)}
    for name, each in open_fields.items():
        free = [column for column in load.columns if column not in chosen.values()]
        if found := matching(free, each.aliases):
            chosen[name] = found[0]
    free = [c for c in load.columns if c not in chosen.values() and not re.match(r"_c\d+$", c)]
    if source.name == "macro" and "value" in open_fields and free:
        chosen.setdefault("value", free[0])
    return chosen


def _old_convention(name: str, convention: Convention, file: Evidence) -> Any:
    if name == "scale" and "stars" in file.columns and "stars_scale" not in file.settings:
        return _old_scale(file.columns["stars"], file.values("stars"))
    if name == "numbered_rows":
        return False
    try:
        return convention.decide(file)
    except InputError:
        if name in ("ticker", "series"):
            return _old_name(file.path)
        if name == "zone":
            return file.settings.get("timezone") or "America/New_York"
        raise


def _old_scale(column: str, cells: Counter[str]) -> list[int]:
    """A file was out of 10 if it was Booking's, or over a quarter of its ratings exceeded 5."""
    rated = high = 0
    for cell, count in cells.items():
        rating, stated_top = parse_rating(cell)
        if rating is not None and rating > 0 and stated_top is None:
            rated += count
            high += count if rating > 5 else 0
    is_booking = normalize(column) in ("reviewerscore", "reviewscorebadge")
    return [1, 10 if is_booking or high > rated / 4 else 5]


def _old_name(path: str) -> str:
    """A file was named for its first word in capitals, or else for its first word."""
    stem = PurePosixPath(re.sub(r"(?i)\.gz$", "", path)).stem
    words = re.split(r"[_ ]+|-(?=\d)", stem)
    return next((word for word in words if word.isupper()), words[0]).upper()
