"""Writes a file so that no reader finds a part of it."""

import uuid

from upath import UPath


def write_atomically(file: UPath, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    if file.protocol:  # an object appears at once
        file.write_bytes(content)
        return
    unfinished = file.with_name(f".{uuid.uuid4().hex}")
    try:
        unfinished.write_bytes(content)
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)
