"""What the first release wrote and offered. make_format_1.py says how it was recorded."""

import json
import shutil
import tarfile
from pathlib import Path

import pytest

from moodlake_lakehouse.storage.lake import Lake


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    """The unpacked archive's folder. Tests only read it."""
    folder = tmp_path_factory.mktemp("format_1")
    with tarfile.open(Path(__file__).with_name("format_1.tar.xz")) as packed:
        packed.extraction_filter = getattr(tarfile, "data_filter", None)  # since Python 3.11.4
        packed.extractall(folder)
    return folder


@pytest.fixture(scope="session")
def release(archive):
    return json.loads((archive / "release.json").read_bytes())


@pytest.fixture
def old_lake(archive, tmp_path):
    """A copy of the release's lake."""
    return Lake(str(shutil.copytree(archive / "lake", tmp_path / "lake")))
