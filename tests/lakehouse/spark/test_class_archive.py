import atexit
import os
import shlex
import subprocess
import threading

import pytest

from moodlake_lakehouse.spark.class_archive import ClassArchive
from moodlake_lakehouse.spark.jars import find_java


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Starts Java as a run would, and returns the option that it got."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "a cache"))

    def start(class_path=""):
        archive, before = ClassArchive(find_java(), [], tmp_path), set(threading.enumerate())
        (option,) = shlex.split(archive.java_option())
        # With this, Java refuses to start if it cannot use an archive.
        strict = ["-Xshare:on"] if "Shared" in option else []
        subprocess.run([find_java(), option, *strict, "-version"], check=True, capture_output=True)
        with monkeypatch.context() as patch:
            patch.setattr(atexit, "register", lambda at_exit: at_exit())
            archive.take_next_step(class_path)
        for thread in set(threading.enumerate()) - before:
            thread.join()
        return option.removeprefix("-XX:").partition("=")[0]

    return start


def test_the_third_run_has_an_archive_until_it_is_old(run, tmp_path):
    assert [run(), run(), run()] == [*["DumpLoadedClassList"] * 2, "SharedArchiveFile"]
    for file in tmp_path.glob("a cache/moodlake/classes/*"):
        os.utime(file, (0, 0))
    assert run() == "DumpLoadedClassList"


def test_a_cache_that_cannot_be_written_stops_no_run(run, tmp_path):
    (tmp_path / "a cache").write_text("")
    assert [run(), run(), run()] == ["DumpLoadedClassList"] * 3
