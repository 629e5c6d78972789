import json
import math

import pytest

from moodlake_jobs.demo.markets import PAIR_MONTH
from moodlake_lakehouse.markets.companies import COMPANY_HEADLINES, COMPANY_RETURNS


def test_a_companys_story_keeps_to_its_period(sample_lake, moodlake):
    period = ("--from", PAIR_MONTH, "--to", "2022-09-30")
    command = ("company", "quillonix systems", *sample_lake.flags, *period)
    story = json.loads(moodlake(*command, "--json").out)
    own = "SELECT * FROM t WHERE ticker = 'QUIL' AND CAST(session_date AS STRING) LIKE '2022-09%'"
    headlines, prices = (sample_lake.query(t, own) for t in (COMPANY_HEADLINES, COMPANY_RETURNS))
    assert story["stories"] < story["headlines"] == len(headlines)
    growth = math.prod(1 + row["return_pct"] / 100 for row in prices)
    assert story["return_pct"] == pytest.approx(100 * (growth - 1), abs=0.01)
    days = [each["session_date"] for each in story["main_stories"]]
    assert "2022-09-01" <= days[0] < days[-1] <= "2022-09-30"
    assert days == sorted(days)
    assert story["main_stories"][0]["story"] in moodlake(*command).out


def test_a_wrong_company_or_period_is_explained(sample_lake, moodlake):
    def company(*arguments):
        return moodlake("company", *arguments, *sample_lake.flags)

    assert "Did you mean QUIL" in company("QUILL").err
    assert "is after" in company("quil", "--from=2023-01-02", "--to=2022-01-01").err
    assert "No headline names it" in company("QUIL", "--from=2031-01-01").out
