"""What the released commits wrote and offered. The make_ scripts say how it was recorded."""

import json
import shutil
import tarfile
from pathlib import Path

import pytest

from moodlake_lakehouse.storage.lake import Lake


def unpack(name, folder):
    with tarfile.open(Path(__file__).with_name(f"{name}.tar.xz")) as packed:
        packed.extraction_filter = getattr(tarfile, "data_filter", None)  # since Python 3.11.4
        packed.extractall(folder)
    return folder


@pytest.fixture(scope="session")
def archive(tmp_path_factory):
    """The folder of what 995ff2e wrote. Tests only read it."""
    return unpack("format_1", tmp_path_factory.mktemp("format_1"))


@pytest.fixture
def later_archive(tmp_path):
    """The folder of what 3460151 wrote. The paths that its lake remembers lead into it."""
    folder = unpack("3460151", tmp_path)
    settings = folder / "lake/_settings/last_run.json"
    settings.write_text(settings.read_text().replace("/data/3460151", str(folder)))
    return folder


@pytest.fixture(scope="session")
def release(archive):
    return json.loads((archive / "release.json").read_bytes())


@pytest.fixture
def old_lake(archive, tmp_path):
    """A copy of the release's lake."""
    return Lake(str(shutil.copytree(archive / "lake", tmp_path / "lake")))
