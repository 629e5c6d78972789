"""Hashes a file and unpacks it to staging. This may run on Spark's executors."""

import errno
import hashlib
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from upath import UPath

from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.formats.options import ReadOptions
from moodlake_lakehouse.formats.parts import Copy
from moodlake_lakehouse.formats.pieces import Piece, find_pieces
from moodlake_lakehouse.formats.suffixes import NotDataError
from moodlake_lakehouse.formats.unpack import unpack
from moodlake_lakehouse.storage.paths import to_path

_CHUNK_BYTES = 1 << 20


@dataclass(frozen=True)
class Task:
    location: str
    size: int
    target: str
    known_hashes: Collection[str]  # a file with one of these is in bronze already
    earlier_sizes: Collection[int]  # of the file's earlier versions


@dataclass(frozen=True)
class Staged:
    sha256: str = ""
    prefix_hashes: Collection[str] = ()  # of its first bytes, for each of the earlier sizes
    copy: Copy | None = None  # None if it was not unpacked
    pieces: Sequence[Piece] = ()
    problem: str | None = None
    absent: bool = False
    not_data: bool = False


def stage_file(task: Task, options: ReadOptions, piece_bytes: int | None = None) -> Staged:
    """Returns the file's hashes and copy, or else what is wrong with it.

    With `piece_bytes`, a file that can be cut gives its pieces, for the caller to unpack.
    """
    sha256 = ""
    try:
        path = to_path(task.location)  # here, where the store's keys must be
        sha256, prefixes = _hashes(path, task.earlier_sizes)
        if sha256 in task.known_hashes:
            return Staged(sha256)
        target = to_path(task.target)
        if piece_bytes and (pieces := find_pieces(path, target, options, piece_bytes)):
            return Staged(sha256, prefixes, pieces=pieces)
        return Staged(sha256, prefixes, unpack(path, target, options))
    except InputError as error:
        not_data = isinstance(error, NotDataError)
        return Staged(sha256, problem=f"{task.location}: {error}", not_data=not_data)
    except FileNotFoundError:
        return Staged(problem=f"{task.location}: it is no longer there.", absent=True)
    except Exception as error:  # each format's library has errors of its own for a damaged file
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):  # no fault of the file's
            raise
        cause = f"{type(error).__name__}: {error}"
        return Staged(problem=f"{task.location}: it cannot be read ({cause}).")


def _hashes(path: UPath, sizes: Collection[int]) -> tuple[str, list[str]]:
    """Returns the file's hash, and those of its first `sizes` bytes."""
    digest, prefixes, size = hashlib.sha256(), [], 0
    with path.open("rb") as stream:
        for end in [*sorted(sizes), sys.maxsize]:
            while chunk := stream.read(min(_CHUNK_BYTES, end - size)):
                digest.update(chunk)
                size += len(chunk)
            prefixes.append(digest.hexdigest())
    return prefixes.pop(), prefixes
