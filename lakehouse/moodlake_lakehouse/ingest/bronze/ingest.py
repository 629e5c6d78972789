"""Loads the files and tables that bronze does not hold yet."""

from collections.abc import Mapping, Sequence

from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.parts import Copy
from moodlake_lakehouse.ingest.bronze.discovery import (
    SourceFile,
    SourceTable,
    parts_of_delta_tables,
)
from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.bronze.moves import follow_lake, follow_records
from moodlake_lakehouse.ingest.bronze.readers import read_records
from moodlake_lakehouse.ingest.bronze.scheduling import stage_files
from moodlake_lakehouse.ingest.bronze.staging import Staged, Task
from moodlake_lakehouse.ingest.bronze.tables.ingest import ingest_table
from moodlake_lakehouse.ingest.bronze.tombstones import without_erased
from moodlake_lakehouse.ingest.bronze.writing import Ingested, count_records, stamped
from moodlake_lakehouse.ingest.reading.file_names import have_different_owners
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import conform
from moodlake_lakehouse.storage.paths import uri
from moodlake_lakehouse.storage.store import Store

_VERSIONS_COMPARED = 5  # of a file's earlier ones, to see whether it has only grown since


def ingest(
    store: Store, files: Sequence[SourceFile], options: ReadOptions, tombstones: Table | None
) -> Ingested:
    """Loads the new and changed files, and then each table's changes."""
    ledger = Ledger(store.lake, options.source)
    if ledger.was_reset:  # or its old entries would describe the new table, if this run is killed
        ledger.save(store)
    unseen = ledger.unseen(files)
    follow_lake(store.lake, ledger, files)
    plain = [file for file in unseen if not isinstance(file, SourceTable)]
    tables = [file for file in unseen if isinstance(file, SourceTable)]
    results = []
    if plain:
        results.append(_ingest_files(store, ledger, plain, options, tombstones, bool(tables)))
    results += [ingest_table(store, ledger, table, options, tombstones) for table in tables]
    return Ingested(
        [load for each in results for load in each.loads],
        [note for each in results for note in each.notes],
    )


def _ingest_files(
    store: Store,
    ledger: Ledger,
    files: Sequence[SourceFile],
    options: ReadOptions,
    tombstones: Table | None,
    with_tables: bool,
) -> Ingested:
    """Appends the files to bronze: all of them, or none if one cannot be read."""
    source, staging, result = options.source, store.scratch(), Ingested()
    first_id, latest = ledger.last_id + 1, ledger.latest()
    new_files = dict(enumerate(files, first_id))
    known = {n: _same_content_as(latest, file) for n, file in new_files.items()}
    earlier = {n: ledger.versions(file.uri)[-_VERSIONS_COMPARED:] for n, file in new_files.items()}
    tasks = [
        Task(f.uri, f.size, uri(staging / str(n)), set(known[n]), {old.size for old in earlier[n]})
        for n, f in new_files.items()
    ]
    results = stage_files(store.spark, tasks, options)
    staged = dict(zip(new_files, results, strict=True))
    result.notes += _leave_out_erased(ledger, new_files, staged)
    # A folder may hold notes and archives beside its data.
    skipped = {n for n, each in staged.items() if each.not_data and not new_files[n].named}
    if not (latest or with_tables or staged.keys() - skipped):
        skipped = set()
    if problems := [
        each.problem for n, each in staged.items() if each.problem and n not in skipped
    ]:
        raise InputError("\n".join([*problems[:10], f"No {source} file was loaded."]))

    for n, file in new_files.items():
        each, load = staged[n], Load(source, n, file.uri, file.size, file.modified_ns, "", [], 0)
        load.sha256 = each.sha256
        if each.copy:
            layout, load.records = each.copy.layout, each.copy.records
            constants = dict(layout.constants) if load.records else {}
            load.columns = list(dict.fromkeys([*layout.columns, *constants]))
            # A file that only grew holds all that it did, even if it was read while half written.
            load.replaces = [old.load_id for old in earlier[n] if old.sha256 in each.prefix_hashes]
            result.notes += [f"{file.path.name}: {note}" for note in layout.notes]
        elif n in skipped:
            result.notes.append(f"left out {each.problem}")
        else:
            continue
        result.loads.append(load)
    result.notes += [
        f"{uri(root)} is a Delta table. Only some of its files were given, so rows that it later "
        "deletes will stay. To follow its changes, give the table's folder."
        for root in parts_of_delta_tables(file.path for file in files)
    ]
    if copies := {n: each.copy for n, each in staged.items() if each.copy}:
        loads = [load for load in result.loads if load.load_id in copies]
        _write(store, ledger, loads, copies, tombstones)
    ledger.loads += result.loads
    for n, each in staged.items():
        if each.sha256 in known[n]:
            ledger.follow(known[n][each.sha256], new_files[n])
    first_versions = [load for load in result.loads if load.records and not earlier[load.load_id]]
    follow_records(store, ledger, first_versions)
    ledger.save(store)
    return result


def _write(
    store: Store,
    ledger: Ledger,
    loads: Sequence[Load],
    copies: Mapping[int, Copy],
    tombstones: Table | None,
) -> None:
    """Adds the records of `loads`, which are not in the ledger yet, to bronze."""
    table = ledger.bronze
    by_origin = {(load.load_id, load.source_file): copies[load.load_id] for load in loads}
    # Each part is in order already, so these files are committed as they are.
    rows = store.materialize(conform(stamped(read_records(store.spark, by_origin)), table))
    if in_json := [n for n, copy in copies.items() if copy.layout.format == "lines"]:
        count_records(loads, rows.where(F.col("load_id").isin(in_json)))
    rows = without_erased(store, rows, loads, ledger, tombstones)
    if store.lake.rows(table) == ledger.records:
        store.append(table, rows)
    else:  # a killed run has left rows with no entry in the ledger
        store.replace(table, rows, where=f"load_id > {ledger.last_id}")


def _leave_out_erased(
    ledger: Ledger, files: dict[int, SourceFile], staged: dict[int, Staged]
) -> list[str]:
    """Drops the files whose bytes were erased, unless the user names them. Returns notes."""
    erased, notes = ledger.erased_hashes(), []
    for n, file in list(files.items()):
        if staged[n].sha256 in erased and file.own_path:
            notes.append(f"{file.path.name} was erased, and is loaded again since it was named.")
        elif staged[n].sha256 in erased:
            notes.append(f"left out {file.uri}: it was erased. To load it, give its own path.")
            del files[n], staged[n]
    return notes


def _same_content_as(latest: dict[str, Load], file: SourceFile) -> dict[str, Load]:
    """Returns by hash the loads that `file` may merely repeat: its last version, or its namesakes.

    A namesake in a folder beside its own, as MSFT/prices.csv is to XOM/prices.csv, is another file.
    """
    if own := latest.get(file.uri):
        return {own.sha256: own}
    return {
        load.sha256: load
        for load in latest.values()
        if load.status == "published"
        and load.name == file.path.name
        and not (have_different_owners(load.source_file, file.uri) and load.is_still_there())
    }
