import pytest

from moodlake_lakehouse.errors import MoodlakeError
from moodlake_lakehouse.spark.jars import find_jars, find_java


def test_a_missing_or_old_java_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    with pytest.raises(MoodlakeError, match=r"none in JAVA_HOME .* Install Java 17"):
        find_java()
    java = tmp_path / "bin" / "java"
    java.parent.mkdir()
    java.write_text("#!/bin/sh\necho 'openjdk version \"1.8.0_392\"' >&2\n")
    java.chmod(0o755)
    with pytest.raises(MoodlakeError, match=r"is Java 1.8.0_392. Install Java 17"):
        find_java()


def test_missing_jars_say_how_to_get_them(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(MoodlakeError, match=r"could not be fetched.*spark.maven_repository"):
        find_jars(find_java(), (tmp_path / "empty").as_uri())
