"""How a lake gets into trouble with its files, and out again."""

import pytest

from moodlake_lakehouse.ingest.tables import QUARANTINE
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.storage.lake import Lake


def closes(first, last, close):
    return "".join(f"{1990 + n // 12}-{n % 12 + 1:02}-15,{close}\n" for n in range(first, last))


@pytest.fixture
def lake(spark, tmp_path):
    return Lake(str(tmp_path / "lake"))


@pytest.fixture
def run(moodlake, lake):
    return lambda *arguments: moodlake("run", "--lake", lake.root, *arguments)


def test_a_large_file_hides_neither_bad_new_rows_nor_a_bad_setting(lake, run, tmp_path):
    path, good = tmp_path / "A.csv", f"date,close\n{closes(0, 200, 5)}"
    path.write_text(good)
    assert run("--prices", path).code == 0
    version = lake.version(PRICES)
    assert run("--set", "gates.earliest_date=2005-01-01").code == 3
    path.write_text(good + closes(200, 220, -1))
    assert run("--prices", path).code == 3
    assert lake.version(PRICES) == version

    # One bad day is no bad batch. This version is also adjusted otherwise, and starts later.
    path.write_text(f"date,close\n{closes(100, 200, 4)}{closes(200, 201, -1)}")
    result = run("--prices", path)
    assert result.code == 0, result.err
    assert "an earlier version disagree on 100 closes" in result.err
    assert lake.rows(PRICES) == 200


def test_wrong_files_cost_one_failed_run(lake, run, tmp_path):
    wrong = {"A.csv": "when,much\n1,2\n", "B.csv": "date,close\n03/04/2021,1\n"}
    for name, text in {**wrong, "C.csv": f"date,close\n{closes(0, 3, 5)}"}.items():
        (tmp_path / name).write_text(text)
    refused = run("--prices", tmp_path / "*.csv")
    assert refused.code == 2
    assert "A.csv: no column for date" in refused.err
    assert run("--prices", tmp_path / "C.csv").code == 0
    assert (lake.rows(PRICES), lake.rows(QUARANTINE)) == (3, 2)
