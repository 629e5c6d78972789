import sys

import pytest

import moodlake
from moodlake_jobs.cli.task import task


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"reviews": "absent.csv"}, "absent.csv: no such file"),
        ({"settings": {"fcm.segmnts": []}}, "Did you mean segments"),
        ({"only": "fmc"}, "the stages are"),
    ],
)
def test_the_api_raises_what_the_command_would_print(tmp_path, arguments, message):
    with pytest.raises(moodlake.InputError, match=message):
        moodlake.run(tmp_path, **arguments)


def test_a_wheel_task_fails_by_raising_and_succeeds_by_returning(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["task", "init", str(tmp_path / "moodlake.yaml")])
    assert task() is None
    with pytest.raises(RuntimeError, match="exit code 2"):
        task()  # the file is there now
