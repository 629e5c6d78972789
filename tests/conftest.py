import io
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from moodlake_jobs.cli.main import main
from moodlake_jobs.pipeline.engines import start_ray, start_spark
from moodlake_jobs.settings import Config
from moodlake_lakehouse.storage.frames import local_frame
from moodlake_lakehouse.storage.lake import Lake

pytest_plugins = ["catalog_fixtures", "report_pages", "review_fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Divides the tests evenly between two processes. The end-to-end ones share the demo's lake."""
    for item in items:
        is_first = item.path.parent.name in ("end_to_end", "findings")
        item.add_marker(pytest.mark.xdist_group("runs" if is_first else "rest"))


@pytest.fixture(scope="session")
def spark(tmp_path_factory):
    return start_spark(Config(), Lake(str(tmp_path_factory.mktemp("empty"))))


@pytest.fixture
def ray_folder(tmp_path):
    """A folder for Ray's work, with Ray started."""
    lake = Lake(str(tmp_path))
    start_ray(Config(), lake)
    return lake.root


@pytest.fixture(scope="session")
def frame(spark):
    """frame("a int, b string", (1, "x"), ...)"""

    def build(ddl, *rows):
        names = [column.split()[0] for column in ddl.split(", ")]
        return local_frame(spark, [dict(zip(names, row, strict=True)) for row in rows], ddl)

    return build


@pytest.fixture(scope="session")
def moodlake():
    """Runs a command in this process, so that every test shares one Spark and one Ray."""

    def run(*arguments):
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err):
            code = main(list(map(str, arguments)))
        return SimpleNamespace(code=code, out=out.getvalue(), err=err.getvalue())

    return run


@pytest.fixture(scope="session")
def shared_data():
    folder = Path(__file__).parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real files in ../shared/data are not distributed with the project")
    return folder
