"""Keeps a lake's own files out of the input, where the lake lies in an input folder."""

from collections.abc import Iterable
from functools import cache

from upath import UPath

from moodlake_lakehouse.registry.sources import KINDS
from moodlake_lakehouse.registry.tables import all_tables
from moodlake_lakehouse.storage.paths import list_names

_SIGNS_OF_A_LAKE = {"_lock", "_leases", "_settings"}


def outside_lakes(files: Iterable[UPath], given: UPath) -> list[UPath]:
    """Returns the files that no lake wrote. They were found under the path or glob `given`.

    What the user names within a lake, such as another lake's table, is kept.
    """
    start = (given if given.protocol else given.resolve()).path
    folders = {table.name for table in all_tables()} | {f"pulled.{kind}" for kind in KINDS}
    is_lake = cache(_is_lake)

    @cache
    def belongs_to_a_lake(path: UPath) -> bool:
        parent = path.parent
        if path == parent or f"{start}/".startswith(f"{path.path.rstrip('/')}/"):
            return False
        if (path.name.startswith("_") or path.name == "report.html") and is_lake(parent):
            return True
        if f"{parent.name}.{path.name}" in folders and is_lake(parent.parent):
            return True
        return belongs_to_a_lake(parent)

    return [file for file in files if not belongs_to_a_lake(file)]


def _is_lake(folder: UPath) -> bool:
    if _SIGNS_OF_A_LAKE.intersection(list_names(folder)):
        return True
    return "source_files" in list_names(folder / "ops")
