import pytest

import moodlake
from moodlake_jobs.pipeline import inputs
from moodlake_jobs.pipeline.inputs import days_of, fill_dates
from moodlake_jobs.pipeline.stage import select
from moodlake_jobs.settings import Config
from moodlake_jobs.settings.loading import load_config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import InputError
from moodlake_lakehouse.ingest.bronze.discovery import given_frame
from moodlake_lakehouse.registry import find_files
from moodlake_lakehouse.storage.lake import Lake

PATHS = ["all/", "in/{date}.csv", "in/{date:%Y/%m}/"]


def test_a_path_for_each_day_that_the_interval_touches_in_its_own_zone():
    days = days_of(["2024-02-28T23:30:00-05:00", "2024-03-01T00:00:00-05:00"])
    assert fill_dates(PATHS, days) == (
        ["all/"],
        [
            "in/2024-02-28.csv",
            "in/2024-02-29.csv",
            "in/2024-03-01.csv",
            "in/2024/02/",
            "in/2024/03/",
        ],
    )


def test_no_interval_is_every_day():
    assert fill_dates(PATHS, days_of(None)) == (["all/", "in/*-*-*.csv", "in/*/*/"], [])


@pytest.mark.parametrize(
    "interval",
    [("2024-03-02", "2024-03-01"), ("1/3/2024", "2024-03-01"), ("1900-01-01", "2024-03-01")],
)
def test_a_bad_interval_is_refused(interval):
    with pytest.raises(InputError, match="--interval"):
        days_of(interval)


def test_an_update_is_small_only_if_no_stage_has_much_to_do(spark, tmp_path, monkeypatch):
    monkeypatch.setattr(inputs, "MAX_NEW_ROWS", 2)
    monkeypatch.setattr(inputs, "SMALL_BYTES", 60)
    lake, first, short, long = Lake(str(tmp_path / "lake")), *(tmp_path / f"{n}.csv" for n in "abc")
    for file, rows in ((first, 3), (short, 1), (long, 3)):
        lines = (f"2020-01-0{2 + n},Boeing wins order {file.stem}{n}\n" for n in range(rows))
        file.write_text("date,title\n" + "".join(lines))

    def is_small(*files, until="silver", config=None, frames=()):
        given = {"news": [*find_files(list(map(str, files)))[0], *frames]}
        return inputs.is_small_update(select(STAGES, until, ()), config or Config(), lake, given)

    moodlake.run(lake.root, news=first, until="silver")
    assert is_small(first, short)  # the file that is already loaded does not count
    assert not is_small(long)
    assert not is_small(frames=[given_frame(object())])
    assert not is_small(until="annotate")  # a stage that has never run
    assert not is_small(config=load_config(None, ["linking.repeat_days=9"]))
    with monkeypatch.context() as patch:
        patch.setattr(inputs, "MAX_TABLE_ROWS", 2)
        assert not is_small(short)
    moodlake.run(lake.root, news=long, until="bronze")
    assert not is_small()
