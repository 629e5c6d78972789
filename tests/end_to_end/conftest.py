import pytest

from moodlake_lakehouse.storage.lake import Lake


@pytest.fixture(scope="session")
def demo(spark, moodlake, tmp_path_factory):
    """One run of the demo on the real engines. Tests that change its lake work on a copy."""
    lake = Lake(str(tmp_path_factory.mktemp("demo") / "a user's lake"))
    result = moodlake("demo", "--lake", lake.root)
    assert result.code == 0, result.err
    result.lake, result.verbose = lake, moodlake("demo", "--lake", lake.root, "--verbose").out
    return result
