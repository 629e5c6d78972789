"""Checks that a lake can be opened and written."""

import os
import shutil
import uuid

from moodlake_jobs.doctor.findings import Caution
from moodlake_jobs.doctor.machine import GB
from moodlake_jobs.settings.stored import read_memory
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.registry.tables import check_format, existing_tables
from moodlake_lakehouse.storage.lake import Lake

MIN_FREE_GB = 2


def store(location: str | None) -> str:
    """Writes, reads and deletes one small file. It creates no folder and takes no lock."""
    if not location:
        return "not checked: give --lake"
    lake = Lake(location)
    check_format(lake)
    read_memory(lake)
    folder = lake.root
    while not (folder.protocol or os.path.exists(folder.path)):
        folder = folder.parent
    probe = folder / f"_doctor-{uuid.uuid4().hex}"
    try:
        probe.write_text("moodlake")
        probe.read_text()
        probe.unlink()
    except Exception as error:  # each store's client has errors of its own
        raise InputError(
            f"A file in {folder} cannot be written, read and deleted ({error}). Grant those "
            "rights, or name another --lake."
        ) from None
    found = f"{lake} can be written, and has {len(existing_tables(lake))} tables"
    if folder.protocol:
        return found
    if (free := shutil.disk_usage(folder.path).free / GB) < MIN_FREE_GB:
        raise Caution(f"{found}, but only {free:.1f} GB are free. Free some, or use another disk.")
    return f"{found}; {free:.0f} GB are free"
