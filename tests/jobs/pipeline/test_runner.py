from datetime import date

import pandas as pd
import pytest

import moodlake
from moodlake_jobs.pipeline.state import stage_states
from moodlake_jobs.settings.memory import read_memory
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.ingest.silver import row_rules
from moodlake_lakehouse.markets.sources.prices import PRICES
from moodlake_lakehouse.storage import ops
from moodlake_lakehouse.storage.lake import Lake


def test_a_later_stages_bad_setting_fails_before_any_scoring(spark, tmp_path):
    lake = tmp_path / "lake"
    reviews = pd.DataFrame({"text": ["A quiet, clean room."], "stars": [5], "trip": ["work"]})
    moodlake.run(
        lake, reviews=reviews, until="silver", settings={"llm.tries": 2}, save_settings=True
    )
    for key, value in {
        "fcm.segments": ["traveller"],
        "fcm.driver_edges": [["noise", "weather"]],
        "market.calendar": "MARS",
    }.items():
        with pytest.raises(moodlake.InputError, match=key):
            moodlake.run(lake, only="annotate_reviews", settings={key: value}, save_settings=True)
    assert not Lake(str(lake)).exists(ops.ANNOTATIONS)
    assert read_memory(Lake(str(lake))).settings == {"llm.tries": 2}


def test_a_row_dated_in_the_future_is_taken_once_its_date_has_come(spark, tmp_path, monkeypatch):
    lake, file = Lake(str(tmp_path / "lake")), tmp_path / "A.csv"
    file.write_text("date,close\n" + "".join(f"2021-03-0{day},5\n" for day in (1, 2, 3, 4, 9)))

    def run_on(day):
        monkeypatch.setattr(row_rules, "today", lambda: date(2021, 3, day))
        outcomes = moodlake.run(lake.root, prices=file, until="silver")
        return [each.stage for each in outcomes if not each.skipped], lake.rows(PRICES)

    assert run_on(4) == (["bronze_prices", "silver_prices", "returns"], 4)
    assert run_on(7) == ([], 4)
    assert run_on(8) == (["silver_prices", "returns"], 5)
    assert run_on(9) == ([], 5)


def test_a_stage_is_stale_while_a_run_has_left_it_behind_a_new_setting(spark, tmp_path):
    lake, file = Lake(str(tmp_path / "lake")), tmp_path / "A.csv"
    file.write_text("date,close\n2021-03-01,5\n")

    def returns_after(until, calendar):
        moodlake.run(lake.root, prices=file, until=until, settings={"market.calendar": calendar})
        return str(stage_states(lake, STAGES)["returns"])

    assert returns_after("silver", "XNYS") == "fresh"
    assert returns_after("bronze", "XLON") == "stale: market.calendar has changed"
    assert returns_after("silver", "XLON") == "fresh"
