import pandas as pd
import pytest

import moodlake
from moodlake_jobs.settings.stored import read_memory
from moodlake_lakehouse.storage.lake import Lake
from moodlake_lakehouse.tables import ops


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
