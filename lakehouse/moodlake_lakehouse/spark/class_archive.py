"""Keeps the classes that Spark loads in Java's class archive, which spares a run seconds.

One run lists the classes, and the next makes the archive. So a machine that keeps no cache from one
run to the next never pays for it. Java ignores an archive that does not fit.
"""

import atexit
import hashlib
import logging
import shutil
import subprocess
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from moodlake_lakehouse.spark.jars import cache_folder

log = logging.getLogger(__name__)

KEPT_SECONDS = 30 * 24 * 3600  # so that those of an earlier Java or Spark do not pile up


class ClassArchive:
    def __init__(self, java: str, jars: Sequence[str], workspace: Path) -> None:
        import pyspark

        self._java, self._listing = java, workspace / "classes.txt"
        parts = [Path(each).resolve() for each in (java, pyspark.__file__, *jars)]
        key = hashlib.sha256(repr([(each, each.stat().st_mtime) for each in parts]).encode())
        stem = cache_folder() / "classes" / key.hexdigest()[:12]
        self._archive, self._classes = stem.with_suffix(".jsa"), stem.with_suffix(".txt")

    def java_option(self) -> str:
        """Returns the option that uses the archive, or else the one that lists classes for it."""
        with suppress(OSError):  # the cache may be read-only
            for file in self._archive.parent.glob("*"):
                if file.stat().st_mtime < time.time() - KEPT_SECONDS:
                    file.unlink()
        if self._archive.exists():
            return f'"-XX:SharedArchiveFile={self._archive}"'
        return f'"-XX:DumpLoadedClassList={self._listing}"'

    def take_next_step(self, class_path: str) -> None:
        """Keeps this run's list at its exit, or makes the archive meanwhile from an earlier one."""
        if not self._classes.exists():
            atexit.register(self._keep_list)
        elif not self._archive.exists():
            threading.Thread(target=self._make_archive, args=(class_path,)).start()

    def _keep_list(self) -> None:
        with suppress(OSError):
            self._classes.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self._listing, self._classes)

    def _make_archive(self, class_path: str) -> None:
        """It is tried only once, since a Java that cannot make it would delay every run."""
        draft, tried = (self._archive.with_suffix(suffix) for suffix in (".part", ".tried"))
        with suppress(OSError, subprocess.CalledProcessError):
            tried.touch(exist_ok=False)
            log.info("archiving Spark's classes, once, so that later runs start sooner")
            files = (f"-XX:SharedClassListFile={self._classes}", f"-XX:SharedArchiveFile={draft}")
            command = [self._java, "-Xshare:dump", "-XX:+UseParallelGC", *files, "-cp", class_path]
            subprocess.run(command, capture_output=True, check=True)
            draft.replace(self._archive)
