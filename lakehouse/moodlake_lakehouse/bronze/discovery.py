"""Turns the paths a user gave into files."""

import glob
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import PurePath

from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.sources.formats.suffixes import FORMATS, file_format
from moodlake_lakehouse.storage.paths import to_path, uri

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


def find_files(
    patterns: Iterable[str], if_present: Iterable[str] = ()
) -> tuple[list[SourceFile], list[UPath]]:
    """The files that can be read, in path order, and those in a folder or glob that cannot."""
    found = {uri(file): file for pattern in if_present for file in _expand(pattern)}
    named, own_paths = set(), set()
    for pattern in patterns:
        files = _expand(pattern)
        if not any(map(file_format, files)):
            problem = (
                f"nothing to read; {_SUPPORTED}" if files else "no such file, or no files in it"
            )
            raise InputError(f"{pattern}: {problem}.")
        found |= {uri(file): file for file in files}
        if len(files) == 1:
            named.add(uri(files[0]))
            own_paths |= {uri(files[0])} if to_path(pattern).is_file() else set()
    paths = [found[name] for name in sorted(found, key=PurePath)]
    readable = [_described(path, uri(path) in named) for path in paths if file_format(path)]
    readable = [replace(file, own_path=file.uri in own_paths) for file in readable]
    return readable, [path for path in paths if not file_format(path)]


def _described(path: UPath, named: bool) -> SourceFile:
    facts = path.stat()
    modified_ns = getattr(facts, "st_mtime_ns", None) or int(facts.st_mtime * 1e9)
    return SourceFile(path, facts.st_size, modified_ns, named)


def _expand(pattern: str) -> list[UPath]:
    path = to_path(pattern)
    try:
        return _in_store(path) if path.protocol else _on_disk(path)
    except Exception as error:  # each store's client has errors of its own
        raise InputError(f"{pattern} cannot be listed: {error}") from None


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
    """Hidden files, Spark's markers and Excel's lock files."""
    inside = PurePath(file).relative_to(folder)
    return any(part.startswith((".", "_", "~$")) for part in inside.parts)
