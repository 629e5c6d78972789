"""Reads a lake's versions and small results with the `deltalake` package, with no JVM."""

import fnmatch
import logging
import os
import re
import tempfile
import threading
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import pyarrow as pa
from deltalake import DeltaTable, QueryBuilder
from deltalake.exceptions import DeltaError
from upath import UPath

from moodlake_lakehouse.errors import InputError, MoodlakeError
from moodlake_lakehouse.storage.contract import FORMAT, FORMAT_PROPERTY, Table
from moodlake_lakehouse.storage.locks import Lease, Lock, SystemLock
from moodlake_lakehouse.storage.paths import list_names, remove, to_path, uri

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, DataFrameWriter, SparkSession

log = logging.getLogger(__name__)

# Hadoop reads these as a pattern or a scheme, and Spark SQL as the end of a name.
_RESERVED = "*?[]{}\\:`%"
# The operations that leave every row as it was, as Spark, Databricks and `deltalake` name them.
ROW_PRESERVING = frozenset(
    {
        *("OPTIMIZE", "REORG", "VACUUM START", "VACUUM END", "CLUSTER BY", "COMPUTE STATS"),
        *("SET TBLPROPERTIES", "UNSET TBLPROPERTIES", "UPDATE TABLE METADATA"),
        *("CHANGE COLUMN", "CHANGE COLUMNS", "UPDATE FIELD METADATA"),
        *("ADD CONSTRAINT", "DROP CONSTRAINT", "ADD FEATURE", "DROP FEATURE", "UPGRADE PROTOCOL"),
        *("ROW TRACKING BACKFILL", "ROW TRACKING UNBACKFILL", "DOMAIN METADATA CLEANUP"),
    }
)
# Marks a commit that only merges files, which `deltalake` would record as a write.
COMPACTION = "moodlake.compaction"
_DELTA_FILE_NAME = re.compile(r"\.|_delta_log|part-\d+-.*\.parquet")
_SECONDS_BETWEEN_TRIES = 2


class Commit(NamedTuple):
    version: int
    operation: str
    at: datetime
    parameters: Mapping[str, str]

    @property
    def changes_rows(self) -> bool:
        return self.operation not in ROW_PRESERVING

    @property
    def rebuilds(self) -> bool:
        """Whether it may have replaced the whole table."""
        adds = self.operation == "WRITE" and self.parameters.get("mode") == "Append"
        return not (adds or self.operation in ("MERGE", "UPDATE", "DELETE"))


class ChangedFiles(NamedTuple):
    added: list[str]
    removed: list[str]


class Lake:
    """A folder or object-store prefix, with a table at <layer>/<table>."""

    def __init__(self, location: str, wait: float = 0) -> None:
        """`wait` is how many seconds a run waits for another to finish."""
        root = to_path(location)
        self.root = root if root.protocol else root.resolve()
        self._wait = wait
        self._lock: Lock | None = None
        if reserved := set(_RESERVED) & set(self.root.path):
            raise InputError(
                f"--lake {self}: Spark cannot use a path with {min(reserved)}. Rename it."
            )
        if root.protocol:
            _require_bucket(root)
        elif root.is_file():
            raise InputError(f"--lake {location} is a file. Name a folder.")

    def __str__(self) -> str:
        return uri(self.root)

    @property
    def flags(self) -> list[str]:
        """The command-line flags that name this lake."""
        return ["--lake", uri(self.root)]

    @property
    def report(self) -> UPath:
        return self.root / "report.html"

    @cached_property
    def has_hard_links(self) -> bool:
        """Whether the tables are in a folder with hard links, which `deltalake` needs to commit."""
        if self.root.protocol:
            return False
        self.root.mkdir(parents=True, exist_ok=True)
        try:
            with tempfile.NamedTemporaryFile(dir=self.root.path, prefix="_link") as file:
                os.link(file.name, link := f"{file.name}.link")
                os.unlink(link)
        except OSError:
            return False
        return True

    def path(self, table: Table) -> str:
        return uri(self._folder(table))

    def sql_name(self, table: Table) -> str:
        return f"delta.`{self.path(table)}`"

    def exists(self, table: Table) -> bool:
        return bool(self._commit_files(table))

    def open(self, table: Table) -> DeltaTable:
        """Returns the table's latest version. A local log is read again only if it has changed."""
        if self.root.protocol:
            delta = DeltaTable(self.path(table))
        else:
            # The folder's time shows if the log was edited or made anew, but it ticks coarsely.
            changed_at = os.stat(Path(self.path(table), "_delta_log")).st_mtime_ns
            stamp = (changed_at, max(self._commit_files(table), default=None))
            delta = _load(self.path(table), stamp, threading.get_ident())
        self._require_format(table, delta.metadata().configuration)
        return delta

    def version(self, table: Table) -> int | None:
        """Returns the version of the last data change, so that upkeep makes nothing stale."""
        return self._last_change(table).version if self.exists(table) else None

    def updated_at(self, table: Table) -> datetime:
        return self._last_change(table).at

    def table_id(self, table: Table) -> str:
        return str(self.open(table).metadata().id)

    def format_of(self, table: Table) -> int:
        """Returns the table's format. Raises InputError for a foreign or newer table."""
        return int(self.open(table).metadata().configuration[FORMAT_PROPERTY])

    def rows(self, table: Table) -> int:
        if not self.exists(table):
            return 0
        if _may_hide_data(delta := self.open(table)):
            return int(self.query(table, "SELECT count(*) AS n FROM t")[0]["n"])
        return sum(_file_statistic(delta, "num_records"))

    def may_hide_data(self, table: Table) -> bool:
        """Whether its current files may hold what was deleted, as with deletion vectors."""
        return _may_hide_data(self.open(table))

    def has_column(self, table: Table, name: str) -> bool:
        """A table lacks a newer column until its stage has run."""
        return (
            self.exists(table) and name in self.arrow(table, "SELECT * FROM t LIMIT 0").column_names
        )

    def query(
        self, table: Table, sql: str = "SELECT * FROM t", **others: Table
    ) -> list[dict[str, Any]]:
        """Runs a small query on `table`, which the SQL calls `t`. A missing table gives no rows.

        The SQL must mean the same to DataFusion and to Spark. It may join `others`, by their names.
        """
        if not all(map(self.exists, (table, *others.values()))):
            return []
        return list(self.arrow(table, sql, **others).to_pylist())

    def arrow(self, table: Table, sql: str, **others: Table) -> pa.Table:
        """Like `query`, for a large result. The tables must exist."""
        builder = QueryBuilder()
        # With this on, a query with ORDER BY and LIMIT can fail at random on a table of two files.
        builder.execute("SET datafusion.optimizer.enable_dynamic_filter_pushdown = false")
        for name, each in {"t": table, **others}.items():
            builder = builder.register(name, self.open(each))
        return pa.table(builder.execute(sql).read_all())

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Holds the lake's write lock."""
        self._lock = self._take_lock()
        try:
            yield
        finally:
            self._lock.release()
            self._lock = None

    def confirm_lock(self) -> None:
        """Raises MoodlakeError if this run may have lost the lock."""
        if self._lock:
            self._lock.confirm()

    @contextmanager
    def writing(self, table: Table) -> Iterator[None]:
        """Encloses any change that Spark makes to the table. It first confirms the lock."""
        self.confirm_lock()
        yield

    def read(self, spark: "SparkSession", table: Table) -> "DataFrame":
        """Returns the table as a DataFrame.

        A local table is read as its Parquet files, since Delta's own reader runs a Spark job to
        list them for every query.
        """
        delta = self.open(table)
        if self.root.protocol or not _is_only_files(delta):
            return spark.read.format("delta").load(self.path(table))
        return self.read_files(spark, table, _file_statistic(delta, "path"))

    def read_files(self, spark: "SparkSession", table: Table, names: Iterable[str]) -> "DataFrame":
        """Returns the rows of some of the table's Parquet files."""
        folder = self.path(table)
        return spark.read.schema(table.ddl).parquet(*(f"{folder}/{name}" for name in names))

    def changes_after(self, table: Table, version: int) -> list[int] | None:
        """Returns the later versions that changed rows, or None after a rebuild or expiry."""
        later = self._history(table, 1)[0].version - version
        commits = self._history(table, later) if later > 0 else []
        changes = [each for each in commits if each.changes_rows]
        if len(commits) != later or any(each.rebuilds for each in changes):
            return None
        return sorted(each.version for each in changes)

    def changed_files(self, table: Table, before: int, after: int) -> ChangedFiles | None:
        """Returns the files in which two versions differ, or None if they cannot all be read."""
        try:
            versions = [DeltaTable(self.path(table), version) for version in (before, after)]
        except DeltaError:  # the log has expired
            return None
        old, new = (set(_file_statistic(each, "path")) for each in versions)
        readable = _is_only_files(versions[1]) and old ^ new <= set(list_names(self._folder(table)))
        return ChangedFiles(sorted(new - old), sorted(old - new)) if readable else None

    def table_properties(self, table: Table) -> dict[str, str]:
        """Returns the properties that a new table needs in this kind of lake."""
        return {}

    def save(self, writer: "DataFrameWriter", table: Table) -> None:
        writer.save(self.path(table))

    def prepare_new_table(self, table: Table) -> None:
        """Checks that the folder has no foreign files, and clears a killed first write's log."""
        folder = self._folder(table)
        names = set(list_names(folder)) - {folder.name}  # a store may list a folder's own marker
        if foreign := [name for name in names if not _DELTA_FILE_NAME.match(name)]:
            raise InputError(
                f"{self.path(table)} is not a moodlake table, and holds {min(foreign)}. "
                "Move its files away, or use another lake."
            )
        if not self.root.protocol:  # in a store, a commit appears whole or not at all
            remove(folder / "_delta_log")

    def _take_lock(self) -> Lock:
        lock, deadline = self._new_lock(), time.monotonic() + self._wait
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            if not (taken := lock.take()) and self._wait:
                log.info("waiting for another run to finish with %s", self)
            while not taken and time.monotonic() < deadline:
                time.sleep(_SECONDS_BETWEEN_TRIES)
                taken = lock.take()
        except OSError as error:
            raise InputError(f"--lake {self} cannot be written: {_cause(error)}.") from None
        if not taken:
            raise MoodlakeError(
                f"Another run is writing to {self}. Wait for it, or give --wait SECONDS."
            )
        return lock

    def _new_lock(self) -> Lock:
        return Lease(self.root) if self.root.protocol else SystemLock(self.root)

    def _last_change(self, table: Table) -> Commit:
        for limit in (1, 20, None):
            commits = self._history(table, limit)
            if changes := [each for each in commits if each.changes_rows]:
                return changes[0]
        return commits[-1]  # the last data change has expired from the log

    def _history(self, table: Table, limit: int | None) -> list[Commit]:
        return [
            Commit(
                c["version"],
                "OPTIMIZE" if COMPACTION in c else c["operation"],
                datetime.fromtimestamp(c["timestamp"] / 1000, UTC),
                c.get("operationParameters") or {},
            )
            for c in self.open(table).history(limit)
        ]

    def _folder(self, table: Table) -> UPath:
        return self.root.joinpath(*table.name.split("."))

    def _commit_files(self, table: Table) -> list[str]:
        return fnmatch.filter(list_names(self._folder(table) / "_delta_log"), "[0-9]*.json")

    def _require_format(self, table: Table, properties: Mapping[str, str]) -> None:
        if (found := properties.get(FORMAT_PROPERTY)) is None:
            raise InputError(f"{table.name} in {self} is not a moodlake table. Use another lake.")
        if int(found) > FORMAT:
            raise InputError(
                f"{table.name} has format {found}, and this moodlake reads up to {FORMAT}. "
                "Upgrade moodlake."
            )


@lru_cache(maxsize=256)
def _load(path: str, stamp: object, thread: int) -> DeltaTable:
    """Each thread has its own copy, since two could block each other inside `deltalake`."""
    return DeltaTable(path)


def _is_only_files(delta: DeltaTable) -> bool:
    """Whether its Parquet files hold just its rows, with no partitions or deletion vectors."""
    return not (_may_hide_data(delta) or delta.metadata().partition_columns)


def _may_hide_data(delta: DeltaTable) -> bool:
    return delta.protocol().min_reader_version > 1


def _file_statistic(delta: DeltaTable, name: str) -> list[Any]:
    return list(delta.get_add_actions().column(name).to_pylist())


def _require_bucket(root: UPath) -> None:
    """Raises InputError if the bucket cannot be listed. A write would create a misspelt one."""
    try:
        try:
            root.fs.ls(root.path)
        except FileNotFoundError:
            root.fs.ls(root.drive)
    except FileNotFoundError:
        raise InputError(f"--lake {uri(root)} cannot be reached: no such bucket.") from None
    except Exception as error:  # each store's client has errors of its own
        raise InputError(f"--lake {uri(root)} cannot be reached: {_cause(error)}.") from None


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).rstrip(".")
