"""Paths that work both on disk and in an object store."""

from contextlib import suppress
from pathlib import Path

from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.storage.object_stores import STORES


def to_path(location: str) -> UPath:
    """Returns the path of a folder or URI, after checking that its store can be used."""
    scheme, is_uri, rest = location.partition("://")
    if not is_uri or scheme == "file":
        return UPath(Path(rest or location).expanduser())
    if scheme not in STORES or not rest.partition("/")[0]:
        schemes = ", ".join(f"{name}://BUCKET" for name in STORES)
        raise InputError(f"{location}: give a local or mounted path, or one under {schemes}.")
    STORES[scheme].prepare(location)
    # Spark and Ray write from other processes, so a cached listing would go stale.
    path: UPath = UPath(location, use_listings_cache=False, **STORES[scheme].options)
    return path


def uri(path: UPath) -> str:
    """Returns the path in the form that Spark, Delta and `to_path` accept."""
    if account := path.storage_options.get("account_name"):
        container, _, key = path.path.partition("/")
        return f"{path.protocol}://{container}@{account}.dfs.core.windows.net/{key}"
    return str(path)


def list_names(folder: UPath) -> list[str]:
    """Returns the names in a folder. Unlike `glob`, it raises if the listing fails."""
    try:
        return [Path(entry).name for entry in folder.fs.ls(folder.path, detail=False)]
    except (FileNotFoundError, NotADirectoryError):
        return []


def remove(folder: UPath) -> None:
    with suppress(OSError):
        folder.fs.rm(folder.path, recursive=True)
