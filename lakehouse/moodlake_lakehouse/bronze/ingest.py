"""Loads the files that bronze does not hold yet."""

import errno
import hashlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial, reduce
from io import BufferedReader
from typing import cast

from pyspark.sql import DataFrame
from pyspark.sql import functions as F
from upath import UPath

from moodlake_lakehouse.bronze.discovery import SourceFile
from moodlake_lakehouse.bronze.ledger import Ledger, Load
from moodlake_lakehouse.bronze.readers import read_records
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.formats.layout import Layout
from moodlake_lakehouse.sources.formats.options import ReadOptions
from moodlake_lakehouse.sources.formats.unpack import unpack
from moodlake_lakehouse.storage.paths import to_path, uri
from moodlake_lakehouse.storage.store import Store, local_frame
from moodlake_lakehouse.tables import bronze


@dataclass
class Ingested:
    loads: list[Load] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Inspection:
    sha256: str = ""
    layout: Layout | None = None  # None for a file that bronze already holds
    problem: str | None = None
    absent: bool = False


def ingest(store: Store, files: Sequence[SourceFile], options: ReadOptions) -> Ingested:
    """Append new and changed files to bronze: all of them, or none if one cannot be read."""
    source = options.source
    ledger, staging, result = Ledger(store.lake, source), store.scratch(), Ingested()
    if ledger.forgotten:  # or its old entries would describe the new table, if this run is killed
        ledger.save(store)
    first_id = ledger.last_id + 1
    latest = ledger.latest()
    numbered = list(enumerate(ledger.unseen(files), first_id))
    held = {n: _held(latest, file) for n, file in numbered}
    tasks = [(file.uri, uri(staging / str(n)), set(held[n])) for n, file in numbered]
    inspect = partial(_inspect, options=options)
    on_executors = store.spark.sparkContext.parallelize(tasks).map(inspect).collect()
    # A file on the driver's own disk is one that only the driver can copy.
    inspections = [
        inspect(task) if found.absent else found
        for task, found in zip(tasks, on_executors, strict=True)
    ]
    if problems := [found.problem for found in inspections if found.problem]:
        raise InputError("\n".join([*problems[:10], f"No {source} file was loaded."]))

    staged: dict[Layout, list[UPath]] = defaultdict(list)
    for (load_id, file), found in zip(numbered, inspections, strict=True):
        path = file.uri
        if found.layout:
            staged[found.layout].append(staging / str(load_id))
            facts = (path, file.size, file.modified_ns, found.sha256, list(found.layout.columns))
            result.loads.append(Load(source, load_id, *facts, records=0))
            result.notes += [f"{file.path.name}: {note}" for note in found.layout.notes]
    if staged:
        frames = (read_records(store.spark, layout, paths) for layout, paths in staged.items())
        records = store.materialize(reduce(DataFrame.unionByName, frames))
        _describe(result.loads, records)
        # Replacing, not appending, clears rows that a killed run left without a ledger entry.
        rows = _with_origin(records, result.loads)
        store.replace(bronze.TABLES[source], rows, where=f"load_id >= {first_id}")
    ledger.loads += result.loads
    for (load_id, file), found in zip(numbered, inspections, strict=True):
        if not found.layout:
            ledger.follow(held[load_id][found.sha256], file)
    ledger.save(store)
    return result


def _held(latest: dict[str, Load], file: SourceFile) -> dict[str, Load]:
    """By hash, what makes `file` old news: its last version, or a namesake from another folder."""
    if own := latest.get(file.uri):
        return {own.sha256: own}
    published = (load for load in latest.values() if load.status == "published")
    return {load.sha256: load for load in published if load.name == file.path.name}


def _inspect(task: tuple[str, str, set[str]], options: ReadOptions) -> _Inspection:
    location, target, held = task
    try:
        path = to_path(location)  # here, where the keys must be
        with path.open("rb") as stream:
            sha256 = hashlib.file_digest(cast("BufferedReader", stream), "sha256").hexdigest()
        if sha256 in held:
            return _Inspection(sha256)
        return _Inspection(sha256, unpack(path, to_path(target), options))
    except InputError as error:
        return _Inspection(problem=f"{location}: {error}")
    except FileNotFoundError:
        return _Inspection(problem=f"{location}: it is no longer there.", absent=True)
    except Exception as error:  # each format's library has errors of its own for a damaged file
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):  # no fault of the file's
            raise
        return _Inspection(
            problem=f"{location}: it cannot be read ({type(error).__name__}: {error})."
        )


def _describe(loads: Sequence[Load], records: DataFrame) -> None:
    """Fill in each load's record count, and the columns that only its records reveal."""
    shapes = records.groupBy("load_id", F.map_keys("record").alias("columns")).count()
    names = F.array_distinct(F.flatten(F.sort_array(F.collect_list("columns"))))
    totals = shapes.groupBy("load_id").agg(F.sum("count"), names)
    by_id = {load.load_id: load for load in loads}
    for load_id, count, columns in totals.collect():
        by_id[load_id].records, by_id[load_id].columns = count, columns


def _with_origin(records: DataFrame, loads: Sequence[Load]) -> DataFrame:
    paths = local_frame(records.sparkSession, map(vars, loads), "load_id int, source_file string")
    located = records.join(F.broadcast(paths), "load_id", "inner")
    return located.withColumn("ingested_at", F.current_timestamp())
