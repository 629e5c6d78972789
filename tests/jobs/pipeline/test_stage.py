from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from moodlake_jobs.pipeline.stage import run_order, select
from moodlake_jobs.reference_pages import pages
from moodlake_jobs.settings import Config
from moodlake_jobs.stages import STAGES
from moodlake_lakehouse.errors import InputError


@given(st.permutations(STAGES))
def test_a_table_is_written_before_it_is_read(stages):
    written = set()
    for stage in run_order(stages):
        assert written.issuperset(stage.inputs)
        written.update(stage.writes)


@pytest.mark.parametrize("stage", STAGES, ids=lambda stage: stage.name)
def test_a_declaration_names_real_settings(stage):
    assert len(list(map(Config().get, stage.settings))) == len(stage.settings)


def test_until_and_only():
    def names(until, *only):
        return [stage.name for stage in select(STAGES, until, only)]

    assert names("silver")[-1] == "link"
    assert set(names(None)) - set(names("gold")) == {"forecast", "live_forecast", "fcm"}
    assert names("annotate_news")[-1] == "annotate_news"
    assert names(None, "fcm", "link") == ["link", "fcm"]
    with pytest.raises(InputError, match="name one of bronze, silver"):
        names("platinum")


def test_the_reference_pages_are_current():
    docs = Path(__file__).parents[3] / "docs"
    assert {name: (docs / name).read_text("utf-8") for name in pages()} == pages(), "make docs"
