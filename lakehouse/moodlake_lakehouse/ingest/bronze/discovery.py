"""Turns the paths a user gave into files and tables."""

import glob
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import PurePath
from typing import Any

from deltalake import DeltaTable
from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import FORMATS, file_format
from moodlake_lakehouse.storage.paths import list_names, to_path, uri

TABLE_PREFIX = "table:"
DATAFRAME = "dataframe"  # stands for the path of every DataFrame

_NAME = r"(?:[\w-]+|`(?:[^`]|``)+`)"
_DELTA_LOG = "_delta_log"
_SIGNS_OF_A_LAKE = {"_lock", "_leases", "_settings"}
_SUPPORTED = f"moodlake reads {', '.join(FORMATS)}, gzipped or not"


@dataclass(frozen=True)
class SourceFile:
    path: UPath
    size: int
    modified_ns: int
    named: bool = True  # by the user, and not merely found in a folder or by a glob
    own_path: bool = False  # the user gave this very path

    @property
    def uri(self) -> str:
        return uri(self.path)


@dataclass(frozen=True, eq=False)
class SourceTable(SourceFile):
    """A Delta folder, a table or view in a catalog, a DataFrame, or the pulled series."""

    location: str = DATAFRAME
    version: int | None = None  # if it has one. In a catalog, only Spark can tell it
    frame: Any = None  # Spark's or pandas'

    @property
    def uri(self) -> str:
        return self.location

    @property
    def in_catalog(self) -> bool:
        return self.location.startswith(TABLE_PREFIX)


def given_frame(frame: object) -> SourceTable:
    return SourceTable(UPath(DATAFRAME), 0, 0, frame=frame)


def table_of_files(folder: UPath, files: Iterable[UPath], frame: object) -> SourceTable:
    """Returns the table whose rows are `frame`, which was read from the folder's `files`."""
    sizes, times = zip(*map(_size_and_time, files), strict=True)
    return SourceTable(
        folder, sum(sizes), max(times), location=uri(folder), version=len(sizes), frame=frame
    )


def parts_of_delta_tables(files: Iterable[UPath]) -> dict[UPath, set[UPath]]:
    """Returns the Parquet files that lie in a Delta table or its partitions, by its folder."""
    by_root: dict[UPath, set[UPath]] = {}
    for file in files:
        if file.suffix == ".parquet":
            root = next(folder for folder in file.parents if "=" not in folder.name)
            by_root.setdefault(root, set()).add(file)
    return {root: parts for root, parts in by_root.items() if _commits(root)}


def discover(
    patterns: Iterable[str], if_present: Iterable[str], lake_folders: Collection[str]
) -> tuple[list[SourceFile], list[UPath]]:
    """Returns the readable files and tables in path order, and the files of other kinds.

    Each of `patterns` must match something. `lake_folders`, such as `gold.themes`, are passed over
    where they lie in a lake.
    """
    found: dict[str, UPath] = {}
    tables: dict[str, SourceFile] = {}
    named, own_paths = set(), set()
    is_required = dict.fromkeys(if_present, False) | dict.fromkeys(patterns, True)
    for pattern, required in is_required.items():
        files, in_pattern = _expand(pattern, lake_folders)
        if required and not (in_pattern or any(map(file_format, files))):
            problem = (
                f"nothing to read; {_SUPPORTED}" if files else "no such file, or no files in it"
            )
            raise InputError(f"{pattern}: {problem}.")
        found |= {uri(file): file for file in files}
        tables |= {table.uri: table for table in in_pattern}
        if required and len(files) == 1 and not in_pattern:
            named.add(uri(files[0]))
            if to_path(pattern).is_file():
                own_paths.add(uri(files[0]))
    paths = [found[name] for name in sorted(found, key=PurePath)]
    readable = [
        SourceFile(path, *_size_and_time(path), uri(path) in named, uri(path) in own_paths)
        for path in paths
        if file_format(path)
    ]
    readable += [tables[name] for name in sorted(tables)]
    return readable, [path for path in paths if not file_format(path)]


def _size_and_time(path: UPath) -> tuple[int, int]:
    facts = path.stat()
    return facts.st_size, getattr(facts, "st_mtime_ns", None) or int(facts.st_mtime * 1e9)


def _expand(pattern: str, lake_folders: Collection[str]) -> tuple[list[UPath], list[SourceTable]]:
    """Returns the files and the tables that a path, folder, glob or table name stands for."""
    if pattern.startswith(TABLE_PREFIX):
        return [], [_catalog_table(pattern)]
    path = to_path(pattern)
    try:
        listed = _in_store(path) if path.protocol else _on_disk(path)
        files = _outside_lakes(listed, path, lake_folders)
        roots = {file.parent.parent for file in files if file.parent.name == _DELTA_LOG}
        # A Delta table's log says which of its Parquet files and rows still count.
        loose = [
            file
            for file in files
            if _DELTA_LOG not in file.parts
            and (file.suffix not in (".parquet", ".bin") or roots.isdisjoint(file.parents))
        ]
        for root, parts in parts_of_delta_tables(loose).items():
            if glob.has_magic(pattern) and len(parts) == _count_parquet_files(root):
                roots.add(root)
                left_out = parts
            else:
                current = {PurePath(name).name for name in DeltaTable(uri(root)).file_uris()}
                left_out = {file for file in parts if file.name not in current}
            loose = [file for file in loose if file not in left_out]
        return loose, [_delta_folder(root, path) for root in roots]
    except InputError:
        raise
    except Exception as error:  # each store's client has errors of its own
        raise InputError(f"{pattern} cannot be listed: {error}") from None


def _catalog_table(pattern: str) -> SourceTable:
    name = pattern.removeprefix(TABLE_PREFIX).strip()
    if not re.fullmatch(rf"{_NAME}(\.{_NAME}){{0,2}}", name):
        raise InputError(
            f"{pattern}: write it as table:CATALOG.SCHEMA.NAME, with backticks around a part "
            "that has more than letters, digits, _ and -."
        )
    return SourceTable(UPath(name), 0, 0, own_path=True, location=TABLE_PREFIX + name.lower())


def _delta_folder(root: UPath, given: UPath) -> SourceTable:
    if not (commits := _commits(root)):
        raise InputError(f"{uri(root)}: its {_DELTA_LOG} has no commits, so it cannot be read.")
    last = root / _DELTA_LOG / max(commits)
    _, modified_ns = _size_and_time(last)
    size, version = root.fs.du(root.path), int(last.stem)
    own = root.path == (given if given.protocol else given.resolve()).path.rstrip("/")
    return SourceTable(root, size, modified_ns, own_path=own, location=uri(root), version=version)


def _count_parquet_files(root: UPath) -> int:
    keys = (key for key in root.fs.find(root.path) if _DELTA_LOG not in key)
    return sum(key.endswith(".parquet") and not _is_clutter(key, root.path) for key in keys)


def _commits(folder: UPath) -> list[str]:
    return [n for n in list_names(folder / _DELTA_LOG) if re.fullmatch(r"\d{20}\.json", n)]


def _on_disk(path: UPath) -> list[UPath]:
    matches = [path] if path.exists() else map(UPath, glob.glob(str(path), recursive=True))
    files = []
    for match in matches:
        inside = [file for file in match.rglob("*") if not _is_clutter(file.path, match.path)]
        files += [file for file in inside or [match] if file.is_file()]
    # A link keeps its own name, which may be the ticker.
    return [file.parent.resolve() / file.name for file in files]


def _in_store(path: UPath) -> list[UPath]:
    matches = [path.path] if path.exists() else path.fs.glob(path.path)
    return [
        path.with_segments(key)
        for match in matches
        for key in path.fs.find(match)
        if not (key.endswith("/") or _is_clutter(key, match))
    ]


def _is_clutter(file: str, folder: str) -> bool:
    """Returns whether it is hidden, or is one of Spark's markers or Excel's lock files."""
    inside = PurePath(file).relative_to(folder)
    return any(part.startswith((".", "_", "~$")) and part != _DELTA_LOG for part in inside.parts)


def _outside_lakes(files: Iterable[UPath], given: UPath, folders: Collection[str]) -> list[UPath]:
    """Returns the files that no lake wrote. They were found under the path or glob `given`.

    What the user names within a lake, such as another lake's table, is kept.
    """
    start = (given if given.protocol else given.resolve()).path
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
