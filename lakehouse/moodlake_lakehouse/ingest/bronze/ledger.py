"""The ledger: each version of each file in bronze, with its status and how it is read."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import dropwhile
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.bronze.discovery import SourceFile, SourceTable
from moodlake_lakehouse.ingest.tables import SOURCE_FILES, bronze_table
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import to_path

if TYPE_CHECKING:
    from moodlake_lakehouse.storage.store import Store

Status = Literal["loaded", "published", "refused", "set_aside", "erased"]

_IDS_LISTED = 100  # at most, in the condition of a write


@dataclass
class Load:
    """One version of one file, or one set of changes to a table."""

    source: str
    load_id: int
    source_file: str
    size: int
    modified_ns: int
    sha256: str
    columns: list[str]
    records: int
    status: Status = "loaded"
    reading: str | None = None  # a Reading as JSON, once it is published
    replaces: list[int] | None = None  # by load_id
    source_table: str | None = None  # the table whose rows are this load's and its other loads'
    table_id: str | None = None
    table_version: int | None = None
    removes_from: list[int] | None = None  # the loads with rows that the table has now lost
    silver_state: str | None = None  # a hash of all that decided its rows in silver
    retry_on: date | None = None  # when a row that is dated in the future will be in range
    superseded: bool | None = None  # whether later versions of the file have all its records

    @property
    def is_live(self) -> bool:
        return self.status not in ("set_aside", "erased")

    @property
    def name(self) -> str:
        return Path(self.source_file).name

    def is_still_there(self) -> bool:
        try:
            return to_path(self.source_file).exists()
        except (InputError, PermissionError):  # this run may not look there
            return False


def removers(loads: Sequence[Load]) -> dict[int, list[int]]:
    """Returns, by load_id, the values of bronze's `removed_by` that count for the load's rows.

    Any other value was left by a killed run, or by a load that has been set aside.
    """
    found: dict[int, list[int]] = {load.load_id: [] for load in loads}
    for load in loads:
        for earlier in found.keys() & set(load.removes_from or ()):
            found[earlier].append(load.load_id)
    return found


class Ledger:
    def __init__(self, lake: Lake, source: str) -> None:
        self.source, self._own = source, f"source = '{source}'"
        self.bronze = bronze_table(source)
        rows = lake.query(SOURCE_FILES, f"SELECT * FROM t WHERE {self._own} ORDER BY load_id")
        loads = [Load(**row) for row in rows]
        self._saved = _snapshot(loads)
        # Deleting a bronze table is the way to start its source afresh. Erased files stay out.
        self.was_reset = bool(loads) and not lake.exists(self.bronze)
        self.loads = loads
        if self.was_reset:
            erased = self.erased_hashes()
            self.loads = [replace(load, records=0) for load in loads if load.sha256 in erased]

    @property
    def last_id(self) -> int:
        return max((load.load_id for load in self.loads), default=0)

    @property
    def records(self) -> int:
        """The number of rows that bronze should have."""
        return sum(load.records for load in self.loads)

    def live(self) -> list[Load]:
        return [load for load in self.loads if load.is_live]

    def erased_hashes(self) -> set[str]:
        """Returns the hashes of the files that were erased, and have not been loaded since."""
        erased = {load.sha256 for load in self.loads if load.status == "erased"}
        return erased - {load.sha256 for load in self.live()}

    def versions(self, path: str) -> list[Load]:
        return [load for load in self.live() if load.source_file == path]

    def latest(self) -> dict[str, Load]:
        """Returns each path's newest version."""
        return {load.source_file: load for load in self.live()}

    def unseen(self, files: Iterable[SourceFile]) -> list[SourceFile]:
        """Returns the files and tables that may have changed, going by size, time and version."""
        latest = self.latest()
        return [file for file in files if not _is_unchanged(file, latest.get(file.uri))]

    def of_table(self, table: str) -> list[Load]:
        return [load for load in self.live() if load.source_table == table]

    def was_erased(self, table: SourceTable) -> bool:
        """Returns whether the table was erased from the lake, and has not changed since."""
        last = next((x for x in reversed(self.loads) if x.source_file == table.uri), None)
        return bool(last and last.status == "erased" and _is_unchanged(table, last))

    def blocked(self, table: str) -> list[Load]:
        """Returns a table's first refused load, and the later ones, which build on it."""
        unpublished = (load for load in self.of_table(table) if load.status != "published")
        return list(dropwhile(lambda load: load.status != "refused", unpublished))

    def adopt(self, table: str, table_id: str) -> None:
        """Gives a Delta table its loads from an earlier path or name, or from its loose files."""
        delta_id = table_id.partition("/")[0]
        same = (load for load in self.loads if (load.table_id or "").startswith(delta_id))
        former = {load.source_table for load in same if not load.is_still_there()}
        for load in self.loads:
            if load.source_table and load.source_table in former:
                if load.source_file == load.source_table:
                    load.source_file = table
                load.source_table = table
            elif load.source_file.startswith(f"{table}/") and load.name.endswith(".parquet"):
                load.source_table = load.source_table or table

    def set_aside(self, loads: Iterable[Load]) -> None:
        for load in loads:
            load.status = "set_aside"

    def refuse(self, load_ids: Collection[int]) -> None:
        for load in self.live():
            if load.load_id in load_ids and load.status != "published":
                load.status = "refused"

    def follow(self, known: Load, file: SourceFile) -> None:
        """Records that `file` is `known` again: touched, moved or copied."""
        old, new = known.source_file, file.uri
        if old != new and known.is_still_there():
            known = replace(
                known, load_id=self.last_id + 1, source_file=new, records=0, replaces=None
            )
            self.loads.append(known)
        else:
            self.move(old, new)
        known.modified_ns = file.modified_ns

    def move(self, old: str, new: str) -> None:
        """Gives every load of a file or table its new path."""
        for load in self.loads:
            if load.source_file == old:
                load.source_file = new
            if load.source_table == old:
                load.source_table = new

    def set_aside_refused(self, offered: Iterable[SourceFile] | None) -> list[Load]:
        """Sets aside refused files that were changed or left out, so that they block no run.

        `offered` is None for a run with no input files at all, which tries them again.
        """
        latest = self.latest()
        paths = latest if offered is None else {file.uri for file in offered}
        abandoned = [
            load
            for load in self.loads
            if load.status == "refused"
            and not load.source_table
            and (load.source_file not in paths or latest[load.source_file] is not load)
        ]
        left_out = {load.source_table for load in self.loads} - set(paths)
        abandoned += [load for table in left_out if table for load in self.blocked(table)]
        self.set_aside(abandoned)
        return abandoned

    def save(self, store: "Store") -> None:
        """Writes the entries that have changed, in at most one commit."""
        now, saved = _snapshot(self.loads), self._saved
        changed = sorted(n for n in now.keys() | saved.keys() if now.get(n) != saved.get(n))
        if not changed:
            return
        if saved.keys().isdisjoint(changed):
            where = None
        elif len(changed) <= _IDS_LISTED:
            where = f"{self._own} AND load_id IN ({', '.join(map(str, changed))})"
        else:
            where = f"{self._own} AND load_id >= {changed[0]}"
            changed = [n for n in now if n >= changed[0]]
        store.write_small(SOURCE_FILES, (vars(now[n]) for n in changed if n in now), where)
        self._saved = now


def _snapshot(loads: Iterable[Load]) -> dict[int, Load]:
    """Copies the loads. Their lists are replaced, never changed in place."""
    return {load.load_id: replace(load) for load in loads}


def _is_unchanged(file: SourceFile, load: Load | None) -> bool:
    if load is None or (load.size, load.modified_ns) != (file.size, file.modified_ns):
        return False
    if isinstance(file, SourceTable):
        return file.version is not None and file.version == load.table_version
    return True
