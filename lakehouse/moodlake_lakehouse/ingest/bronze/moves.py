"""Recognizes a file that has both moved and changed, so that it is a new version of itself.

A file that has only moved is known by its hash.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice

from pyspark.sql import functions as F

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.bronze.discovery import SourceFile
from moodlake_lakehouse.ingest.bronze.ledger import Ledger, Load
from moodlake_lakehouse.storage.contract import Table
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import list_names, to_path, uri
from moodlake_lakehouse.storage.store import Store

_MIN_SHARED_RECORDS = 2  # two unrelated files may well begin with the same few words


def follow_lake(lake: Lake, ledger: Ledger, offered: Sequence[SourceFile]) -> None:
    """Gives their new paths to the inputs that were moved or copied in one folder with the lake."""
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


def follow_records(store: Store, ledger: Ledger, first_versions: Sequence[Load]) -> None:
    """Makes each load the next version of a file of its name that is gone, if it is an edit of it.

    It is if half of that file's records are in their places, counted from the top or the bottom.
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
    """Returns the latest files that are gone, as many of each name as `loads` have.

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
