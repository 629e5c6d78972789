"""Writes a file atomically, so that no reader sees it half written."""

import uuid

from upath import UPath


def write_atomically(file: UPath, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.protocol:  # writes to an object store are atomic already
        file.write_bytes(content)
        return
    temporary = file.with_name(f".{uuid.uuid4().hex}")
    try:
        temporary.write_bytes(content)
        temporary.replace(file)
    finally:
        temporary.unlink(missing_ok=True)
