import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run"], "Nothing to load"),
        (["run", "--news", "absent.csv"], "absent.csv: no such file"),
        (["run", "--config", "absent.yaml"], "cannot be read"),
        (["run", "--set", "nonsense"], "KEY=VALUE"),
        (["run", "--set", "ray.address=ray://head:10001"], "cannot use Ray Client"),
        (["maintain"], "There is no lake"),
        (["maintain", "--retain-hours=1"], "--force"),
        (["status"], "There is no lake"),
        (["sql", "SELECT 1"], "There is no lake"),
        (["simulate", "staff=1"], "There is no lake"),
        (["export", "--out", "map.png"], "written as gexf or csv"),
    ],
)
def test_bad_input_exits_2_and_makes_no_lake(moodlake, tmp_path, arguments, message):
    result = moodlake(*arguments, "--lake", tmp_path / "lake")
    assert (result.code, result.out) == (2, "")
    assert message in result.err
    assert not (tmp_path / "lake").exists()


@pytest.mark.parametrize(
    ("variables", "until", "code", "remedy"),
    [
        ({"JAVA_HOME": "absent"}, "bronze", 1, "Install Java 17"),
        ({"HF_HOME": "absent", "HF_HUB_OFFLINE": "1"}, "annotate", 2, "give its folder"),
    ],
)
def test_a_missing_prerequisite_gets_one_message(tmp_path, variables, until, code, remedy):
    (tmp_path / "news.csv").write_text("date,title\n2021-03-01,A story\n")
    command = [Path(sys.executable).with_name("moodlake"), "run", "--lake", "lake"]
    result = subprocess.run(
        [*command, "--news", "news.csv", "--until", until],
        cwd=tmp_path,
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )
    *progress, message = result.stderr.splitlines()
    assert result.returncode == code
    assert remedy in message
    assert len(progress) <= 1
