"""Finds the data files that a range of Delta commits added and removed, from the table's log.

Spark cannot be asked for some of a table's files, and plain Parquet would miss deletion vectors,
column mapping and partitions. So the files are listed in a shallow clone, which Spark can read.
See https://github.com/delta-io/delta/blob/master/PROTOCOL.md.
"""

import base64
import json
import string
import uuid
from collections import Counter
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from deltalake import DeltaTable
from upath import UPath

from moodlake_lakehouse.storage.paths import uri

Action = dict[str, Any]

_MAY_REPEAT_FILES = ("CLONE", "RESTORE", "CONVERT")
_Z85_TO_BASE85 = str.maketrans(
    string.digits + string.ascii_lowercase + string.ascii_uppercase + ".-:+=^!/*?&<>()[]{}@%$#",
    string.digits + string.ascii_uppercase + string.ascii_lowercase + "!#$%&()*+-;<=>?@^_`{|}~",
)


def changed_files(folder: UPath, after: int, last: int) -> tuple[list[Action], list[Action]] | None:
    """Returns the files added and removed after a version, or None if they may not tell all."""
    net, actions = Counter[tuple[str, str]](), {}
    for version in range(after + 1, last + 1):
        commit = (folder / "_delta_log" / f"{version:020}.json").read_bytes()
        for line in map(json.loads, commit.splitlines()):
            operation = line.get("commitInfo", {}).get("operation")
            if "metaData" in line or operation in _MAY_REPEAT_FILES:
                return None
            # Compaction moves rows between files, and marks that as no change of data.
            if (action := line.get("add") or line.get("remove")) and action["dataChange"]:
                key = action["path"], json.dumps(action.get("deletionVector"), sort_keys=True)
                net[key] += 1 if "add" in line else -1
                actions[key] = action
    return [actions[key] for key in +net], [actions[key] for key in -net]


def write_shallow_clone(folder: UPath, version: int, files: Sequence[Action], to: UPath) -> None:
    """Writes the log of a Delta table that has only these files of the table in `folder`."""
    table = DeltaTable(uri(folder), version=version)
    protocol, metadata = table.protocol(), table.metadata()
    mapping = {k: v for k, v in metadata.configuration.items() if "columnMapping" in k}
    root = quote(uri(folder), safe="/:@") if folder.protocol else f"file://{quote(folder.path)}"
    versions = {
        "minReaderVersion": protocol.min_reader_version,
        "minWriterVersion": protocol.min_writer_version,
        "readerFeatures": protocol.reader_features,
        "writerFeatures": protocol.writer_features,
    }
    described = {
        "id": str(uuid.uuid4()),
        "format": {"provider": "parquet", "options": {}},
        "schemaString": table.schema().to_json(),
        "partitionColumns": metadata.partition_columns,
        "configuration": mapping,
    }
    lines = [
        {"protocol": {name: value for name, value in versions.items() if value is not None}},
        {"metaData": described},
        *({"add": _with_absolute_paths(file, root)} for file in files),
    ]
    (to / "_delta_log").mkdir(parents=True, exist_ok=True)
    (to / "_delta_log" / f"{0:020}.json").write_text("\n".join(map(json.dumps, lines)))


def _with_absolute_paths(file: Action, root: str) -> Action:
    path, vector = file["path"], file.get("deletionVector")
    if vector and vector["storageType"] == "u":  # a folder, then a UUID in 20 characters of Z85
        prefix, encoded = vector["pathOrInlineDv"][:-20], vector["pathOrInlineDv"][-20:]
        name = uuid.UUID(bytes=base64.b85decode(encoded.translate(_Z85_TO_BASE85)))
        parts = filter(None, (root, quote(prefix), f"deletion_vector_{name}.bin"))
        vector = vector | {"storageType": "p", "pathOrInlineDv": "/".join(parts)}
    return {
        "path": path if ":/" in path else f"{root}/{path}",
        "partitionValues": file["partitionValues"],
        "size": file["size"],
        "modificationTime": 0,
        "dataChange": True,
        "deletionVector": vector,
    }
