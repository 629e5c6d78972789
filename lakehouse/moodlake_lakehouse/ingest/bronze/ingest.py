"""Loads the files and tables that bronze does not hold yet, and follows files that have moved."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import islice

from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.ingest.bronze.discovery import (
    SourceFile,
    SourceTable,
    parts_of_delta_tables,
)
from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.ingest.bronze.records import Ingested, count_records, read_records, stamped
from moodlake_lakehouse.ingest.bronze.source_tables import ingest_table
from moodlake_lakehouse.ingest.bronze.tombstones import without_erased
from moodlake_lakehouse.ingest.bronze.unpack import Copy, Task, Unpacked, unpack_files
from moodlake_lakehouse.ingest.reading.file_names import have_different_owners
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import conform, local_frame
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import list_names, to_path, uri
from moodlake_lakehouse.storage.store import Store

_VERSIONS_COMPARED = 5  # of a file's earlier ones, to see whether it has only grown since
_MIN_SHARED_RECORDS = 2  # two unrelated files may well begin with the same few words


def ingest(
    store: Store, files: Sequence[SourceFile], options: ReadOptions, tombstones: Table | None
) -> Ingested:
    """Loads the new and changed files, and then each table's changes."""
    ledger = Ledger(store.lake, options.source)
    if ledger.was_reset:  # or its old entries would describe the new table, if this run is killed
        ledger.save(store)
    unseen = ledger.unseen(files)
    _follow_lake(store.lake, ledger, files)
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
    source, folder, result = options.source, store.scratch(), Ingested()
    first_id, latest = ledger.last_id + 1, ledger.latest()
    new_files = dict(enumerate(files, first_id))
    known = {n: _same_content_as(latest, file) for n, file in new_files.items()}
    earlier = {n: ledger.versions(file.uri)[-_VERSIONS_COMPARED:] for n, file in new_files.items()}
    tasks = [
        Task(f.uri, f.size, uri(folder / str(n)), set(known[n]), {old.size for old in earlier[n]})
        for n, f in new_files.items()
    ]
    results = unpack_files(store.spark, tasks, options)
    unpacked = dict(zip(new_files, results, strict=True))
    result.notes += _leave_out_erased(ledger, new_files, unpacked)
    # A folder may hold notes and archives beside its data.
    skipped = {n for n, each in unpacked.items() if each.not_data and not new_files[n].named}
    if not (latest or with_tables or unpacked.keys() - skipped):
        skipped = set()
    problems = [each.problem for n, each in unpacked.items() if each.problem and n not in skipped]
    if problems:
        raise InputError("\n".join([*problems[:10], f"No {source} file was loaded."]))

    for n, file in new_files.items():
        each = unpacked[n]
        load = Load(source, n, file.uri, file.size, file.modified_ns, each.sha256, [], 0)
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
    if copies := {n: each.copy for n, each in unpacked.items() if each.copy}:
        loads = [load for load in result.loads if load.load_id in copies]
        _write(store, ledger, loads, copies, tombstones)
    ledger.loads += result.loads
    for n, each in unpacked.items():
        if each.sha256 in known[n]:
            ledger.follow(known[n][each.sha256], new_files[n])
    first_versions = [load for load in result.loads if load.records and not earlier[load.load_id]]
    _follow_records(store, ledger, first_versions)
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
    ledger: Ledger, files: dict[int, SourceFile], unpacked: dict[int, Unpacked]
) -> list[str]:
    """Drops the files whose bytes were erased, unless the user names them. Returns notes."""
    erased, notes = ledger.erased_hashes(), []
    for n, file in list(files.items()):
        if unpacked[n].sha256 in erased and file.own_path:
            notes.append(f"{file.path.name} was erased, and is loaded again since it was named.")
        elif unpacked[n].sha256 in erased:
            notes.append(f"left out {file.uri}: it was erased. To load it, give its own path.")
            del files[n], unpacked[n]
    return notes


def _same_content_as(latest: dict[str, Load], file: SourceFile) -> dict[str, Load]:
    """Returns by hash the loads that `file` may repeat: its last version, or files of its name.

    Files in folders side by side, such as MSFT/prices.csv and XOM/prices.csv, are never the same.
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


def _follow_lake(lake: Lake, ledger: Ledger, offered: Sequence[SourceFile]) -> None:
    """Updates the paths of the inputs that were moved or copied together with the lake."""
    known, paths = ledger.latest(), {file.uri for file in offered}
    not_offered = defaultdict(list)
    for path in known.keys() - paths:
        not_offered[known[path].name].append(path)
    lake_parts = uri(lake.root).split("/")
    # The deepest go first, since a/x.csv also ends in x.csv.
    for new in sorted(paths - known.keys(), key=lambda path: (-path.count("/"), path)):
        parts = new.split("/")
        depth = _shared_depth(lake_parts, parts)
        folder, within = "/".join(parts[:depth]) + "/", "/".join(parts[depth:])
        matches = [
            old
            for old in not_offered[parts[-1]]
            if old.endswith(f"/{within}")
            and not old.startswith(folder)
            and _came_from(lake, ledger.bronze, old.removesuffix(within), lake_parts[depth:])
        ]
        if len(matches) == 1:
            ledger.move(matches[0], new)
            not_offered[parts[-1]].remove(matches[0])


def _shared_depth(first: Sequence[str], second: Sequence[str]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((n for n, (one, other) in pairs if one != other), min(len(first), len(second)))


def _came_from(lake: Lake, table: Table, folder: str, place: Sequence[str]) -> bool:
    """Returns whether `folder` is gone, or has the original of this lake at `place` within it."""
    try:
        if not list_names(to_path(folder)):
            return True
        original = Lake(folder + "/".join(place))
        return original.exists(table) and original.table_id(table) == lake.table_id(table)
    except (InputError, OSError):  # this run may not look there
        return False


def _follow_records(store: Store, ledger: Ledger, first_versions: Sequence[Load]) -> None:
    """Recognizes a file that has both moved and changed, and makes it a new version of itself.

    A file of the same name must be gone, and half of its records must be in the same places in the
    new one, counted from the top or the bottom. A file that has only moved is known by its hash.
    """
    if not (gone := _gone_namesakes(ledger, first_versions)):
        return
    loads = {load.load_id: load for load in (*gone, *first_versions)}
    listed = (vars(load) | {"name": load.name} for load in loads.values())
    files = local_frame(store.spark, listed, "load_id int, name string, records bigint")
    records = store.read(ledger.bronze).where(F.col("load_id").isin(list(loads)))
    from_bottom = F.col("row_number") - F.col("records") - 1
    placed = records.join(F.broadcast(files), "load_id").select(
        "load_id",
        "name",
        F.xxhash64(F.to_json("record")).alias("cells"),
        F.explode(F.array("row_number", from_bottom)).alias("place"),
    )
    is_old = F.col("load_id").isin([load.load_id for load in gone])
    before = placed.where(is_old).withColumnRenamed("load_id", "old")
    pairs = before.join(placed.where(~is_old), ["name", "cells", "place"])
    counts = pairs.groupBy("old", "load_id", F.signum("place")).count()
    paired: set[int] = set()
    for old, new, _, shared in counts.orderBy(F.desc("count"), "old", "load_id").collect():
        is_edit = shared >= max(_MIN_SHARED_RECORDS, loads[old].records / 2)
        if is_edit and paired.isdisjoint((old, new)):
            paired.update((old, new))
            ledger.move(loads[old].source_file, loads[new].source_file)


def _gone_namesakes(ledger: Ledger, loads: Sequence[Load]) -> list[Load]:
    """Returns for each of `loads` the latest file of the same name that is gone, if any.

    A feed that deletes each day's folder thus costs a comparison with one day, and not with all.
    """
    published = defaultdict(list)
    for load in sorted(ledger.latest().values(), key=lambda load: -load.load_id):
        if load.status == "published" and load.records and not load.source_table:
            published[load.name].append(load)
    found: list[Load] = []
    for name, count in Counter(load.name for load in loads).items():
        found += islice((load for load in published[name] if not load.is_still_there()), count)
    return found
