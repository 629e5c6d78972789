import pytest

from moodlake_jobs.pipeline.intervals import days_of, fill_dates
from moodlake_lakehouse.errors import InputError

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
