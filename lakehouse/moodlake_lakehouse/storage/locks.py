"""One writer at a time: a file lock for a local folder, and a lease for an object store."""

import threading
import time
from contextlib import suppress
from typing import Protocol

from filelock import FileLock, Timeout
from upath import UPath

from moodlake_lakehouse.errors import MoodlakeError
from moodlake_lakehouse.storage.paths import list_names


class Lock(Protocol):
    def take(self) -> bool: ...
    def confirm(self) -> None: ...
    def release(self) -> None: ...


class SystemLock:
    """A file lock, which the operating system frees if its holder is killed."""

    def __init__(self, root: UPath) -> None:
        self._lock = FileLock(str(root / "_lock"))

    def take(self) -> bool:
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            return False
        return True

    def confirm(self) -> None:
        """Does nothing, since a file lock cannot be lost."""

    def release(self) -> None:
        self._lock.release()


class Lease:
    """A lock made of numbered files. The highest number holds it, as long as it is renewed.

    A killed holder's file expires. Files are created only if absent, so just one of the waiting
    runs can create the next.
    """

    def __init__(self, root: UPath, seconds: float = 120) -> None:
        self._folder, self._seconds = root / "_leases", seconds
        self._number, self._renewed_at = 0, 0.0
        self._released = threading.Event()
        self._renewal = threading.Thread(target=self._renew, daemon=True)

    def take(self) -> bool:
        self._folder.mkdir(parents=True, exist_ok=True)
        earlier, self._renewed_at = self._numbers(), time.time()
        self._number = max(earlier, default=0) + 1
        try:
            if earlier and self._is_held(self._file(max(earlier))):
                return False
            with self._file(self._number).open("xb") as file:
                file.write(b"held")
        except OSError:  # each store raises its own error when another run created it first
            if max(self._numbers(), default=0) < self._number:
                raise
            return False
        if max(self._numbers()) != self._number:
            return False
        for number in earlier:
            self._file(number).unlink(missing_ok=True)
        self._renewal.start()
        return True

    def confirm(self) -> None:
        expiring = time.time() - self._renewed_at > self._seconds * 0.75
        if expiring or max(self._numbers(), default=0) != self._number:
            raise MoodlakeError(
                "This run could not renew its lock, so another may have taken over the lake. "
                "Run the same command again to resume."
            )

    def release(self) -> None:
        self._released.set()
        self._renewal.join()
        with suppress(OSError):  # the lease then expires by itself
            self._file(self._number).write_bytes(b"free")

    def _file(self, number: int) -> UPath:
        return self._folder / str(number)

    def _numbers(self) -> list[int]:
        return [int(name) for name in list_names(self._folder) if name.isdigit()]

    def _is_held(self, file: UPath) -> bool:
        return file.read_bytes() != b"free" and time.time() - file.stat().st_mtime < self._seconds

    def _renew(self) -> None:
        while not self._released.wait(self._seconds / 8):
            with suppress(Exception):  # the store may be back for the next renewal
                began = time.time()
                self._file(self._number).write_bytes(b"held")
                self._renewed_at = began
