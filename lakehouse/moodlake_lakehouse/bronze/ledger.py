"""The ledger: each version of each file in bronze, with its status and how it is read."""

from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from moodlake_lakehouse.bronze.discovery import SourceFile
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import to_path
from moodlake_lakehouse.tables import bronze
from moodlake_lakehouse.tables.ops import SOURCE_FILES

if TYPE_CHECKING:
    from moodlake_lakehouse.storage.store import Store

Status = Literal["loaded", "published", "refused", "set_aside", "erased"]


@dataclass
class Load:
    """One version of one file."""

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

    @property
    def name(self) -> str:
        return Path(self.source_file).name

    def is_still_there(self) -> bool:
        try:
            return to_path(self.source_file).exists()
        except InputError:  # a store for which this run has no keys
            return False


class Ledger:
    def __init__(self, lake: Lake, source: str) -> None:
        self.source = source
        rows = lake.query(SOURCE_FILES, "SELECT * FROM t ORDER BY load_id")
        loads = [Load(**row) for row in rows if row["source"] == source]
        # Deleting a bronze table is the way to start its source afresh.
        self.was_reset = bool(loads) and not lake.exists(bronze.TABLES[source])
        self.loads = [] if self.was_reset else loads

    @property
    def last_id(self) -> int:
        return max((load.load_id for load in self.loads), default=0)

    def live(self) -> list[Load]:
        return [load for load in self.loads if load.status not in ("set_aside", "erased")]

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
        """Returns the files that may hold something new, going by their size and time."""
        seen = {(path, load.size, load.modified_ns) for path, load in self.latest().items()}
        return [file for file in files if (file.uri, file.size, file.modified_ns) not in seen]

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
            for load in self.loads:
                load.source_file = new if load.source_file == old else load.source_file
        known.modified_ns = file.modified_ns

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
            and (load.source_file not in paths or latest[load.source_file] is not load)
        ]
        for load in abandoned:
            load.status = "set_aside"
        return abandoned

    def save(self, store: "Store") -> None:
        store.write_small(SOURCE_FILES, map(asdict, self.loads), where=f"source = '{self.source}'")
