"""The example notebook, cell by cell."""

import json
import shutil
from pathlib import Path

from moodlake_jobs.demo.reviews import MENDED, OUTAGE

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_notebook_finds_the_new_fault_and_the_mended_one(spark, tmp_path, monkeypatch):
    shutil.copy(EXAMPLES / "reviews.csv", tmp_path)
    monkeypatch.chdir(tmp_path)
    found = {}
    for cell in json.loads((EXAMPLES / "reviews.ipynb").read_bytes())["cells"]:
        if cell["cell_type"] == "code":
            exec("".join(cell["source"]), found)
    scores = found["review"]["scores"]
    assert scores["noise"] < 0 < scores["staff"]
    statuses = found["changed"][["subject", "status"]].to_numpy().tolist()
    assert [MENDED.hotel, "fixed"] in statuses
    assert [OUTAGE.hotel, "new"] in statuses
    assert len(found["latest"]) == 10
    assert found["costs"]["driver"].iloc[0] == "staff"
    assert (tmp_path / "example-lake" / "report.html").exists()
