"""The lake's record of erasures that have begun, so that one that was killed is finished.

An entry is a small file, since it is written before Spark starts. It holds the hash of an author
or an id, and never the name or the id itself.
"""

import json
from dataclasses import asdict, dataclass, field

from upath import UPath

from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.storage.paths import list_names
from moodlake_ml.models.atomic import write_atomically

_UNFINISHED, _FINISHED = ".json", ".done"


@dataclass(frozen=True)
class Entry:
    request: str  # its hash, as in ops.erasures
    flag: str  # file, review-id or author
    file: str | None  # the path, which ops.source_files keeps in any case
    # Set once the records have left the tables: the sources whose old versions still hold them.
    erased_from: list[str] = field(default_factory=list)


def folder(lake: Lake) -> UPath:
    return lake.root / "_erasures"


def unfinished(lake: Lake) -> list[Entry]:
    files = (_file(lake, request, _UNFINISHED) for request in _requests(lake, _UNFINISHED))
    return [Entry(**json.loads(file.read_bytes())) for file in files]


def finished_requests(lake: Lake) -> list[str]:
    """Returns the hashes of the finished requests for reviews, which ops.erasures must hold."""
    return _requests(lake, _FINISHED)


def write(lake: Lake, entry: Entry) -> None:
    lake.confirm_lock()
    write_atomically(_file(lake, entry.request, _UNFINISHED), json.dumps(asdict(entry)).encode())


def withdraw(lake: Lake, entry: Entry) -> None:
    _file(lake, entry.request, _UNFINISHED).unlink(missing_ok=True)


def finish(lake: Lake, entry: Entry) -> None:
    if entry.flag != "file":
        write_atomically(_file(lake, entry.request, _FINISHED), b"")
    withdraw(lake, entry)


def _requests(lake: Lake, suffix: str) -> list[str]:
    names = sorted(list_names(folder(lake)))
    return [name.removesuffix(suffix) for name in names if name.endswith(suffix)]


def _file(lake: Lake, request: str, suffix: str) -> UPath:
    return folder(lake) / f"{request}{suffix}"
